"""On the phone, a number or a name comes in parts, turn after turn. Only the first says what it is."""

import re

import numpy as np
import pandas as pd

from slotlab.corpus.table import texts_at
from slotlab.english.function_words import NUMBERS
from slotlab.english.steps import is_telling
from slotlab.english.words import LETTER_BY_NAME, words_of
from slotlab.kinds import KINDS

_LIKELY = 0.5
_LETTER = LETTER_BY_NAME.pattern
_NUMBER_WORD = "|".join(NUMBERS)
_FIGURE = re.compile(rf"\d|\b(?:{_NUMBER_WORD})\b", re.IGNORECASE)
_SIGN = rf"(?:{_LETTER}|[a-z]|\d{{1,4}}|oh|double|triple|{_NUMBER_WORD})\b"
_ONLY_SIGNS = re.compile(rf"{_SIGN}(?:[ ,-]+{_SIGN})*+", re.IGNORECASE)
_SIGN_BY_SIGN = re.compile(rf"\b(?:{_LETTER}|{_SIGN}(?: {_SIGN}){{2}})\b", re.IGNORECASE)
_DICTATED = ("pattern", "phone", "email", "person")
_TURNS_TO_SPELLING = 2


def with_parts_as_their_first(records: np.ndarray, turn: np.ndarray, turns: pd.DataFrame) -> np.ndarray:
    """`SPAN` records, where a later part of a dictated value, or a name's spelling, is read as its start."""
    given = np.flatnonzero((records["score"] >= _LIKELY) & (records["asked"] < _LIKELY))
    own, at = records[given], turn[given]
    places = zip(texts_at(turns, at), own["start"].tolist(), own["end"].tolist(), strict=True)
    said = [text[start:end] for text, start, end in places]
    kinds = np.array(KINDS)[own["kinds"].argmax(axis=1)]
    is_spelled = np.isin(kinds, _DICTATED) & np.array([bool(_SIGN_BY_SIGN.search(one)) for one in said], bool)
    if not is_spelled.any():
        return records

    gaps, prompts = np.diff(turns["position"].to_numpy()[at]), turns["prompt"].array
    is_near = (np.diff(turns["dialogue"].to_numpy()[at]) == 0) & (gaps <= _TURNS_TO_SPELLING)
    firsts = np.arange(len(given))
    for before in np.flatnonzero(is_near).tolist():
        part, first = before + 1, firsts[before]
        if kinds[first] == "person":
            goes_on = is_spelled[part] and kinds[part] != "email" and not _FIGURE.search(said[part])
        else:
            goes_on = (
                is_spelled[first]
                and gaps[before] == 1
                and (is_spelled[part] or _ONLY_SIGNS.fullmatch(said[part]))
                and (own["prompted"][part] < _LIKELY or _adds_nothing(prompts[at[part]], prompts[at[before]]))
            )
        if goes_on:
            firsts[part] = first
    records = records.copy()
    for field in ("kinds", "use", "name"):
        records[field][given] = own[field][firsts]
    return records


def _adds_nothing(prompt: str, earlier: str) -> bool:
    """Whether the agent was silent, said no more than "okay, go ahead", or read the signs back."""
    words = (word for word in words_of(prompt) if word.isalpha() and word not in NUMBERS)
    return prompt == earlier or not any(map(is_telling, words))
