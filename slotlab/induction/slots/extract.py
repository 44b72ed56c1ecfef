"""The tagger's spans as possible mentions, with all that tells one slot from another."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.corpus.masks import MASK, UNHEARD
from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.words import WORD, plain
from slotlab.induction.lexicon import Lexicon
from slotlab.models.readings import Readings, unit_vectors

Matrix = Any
"""A dense array or a sparse one, with a row a span."""

_MIN_SCORE = 0.04
_REACH = 40
_BUCKETS = 1 << 14
_NEVER_A_VALUE = re.compile(rf"@\w+|(?:https?://|www\.)\S+|{UNHEARD.pattern}")
"""Handles, links and a transcriber's marks."""
_CORE = re.compile(r"(?:[\s,;:?!]|[.-](?!\d))*(.*?)[\s,.;:?!-]*", re.DOTALL)
"""A sentence's punctuation is no part of a value, but a sign or a decimal point is."""


@dataclass(frozen=True, eq=False)
class Spans:
    table: pd.DataFrame
    """`turn`, `start`, `end`, `text`, its `phrase`, whether it `is_masked`, the words `before` and `after`
    it, the agent's `prompt`, and the tagger's chances `score`, `asked`, `prompted` and `personal`."""
    records: np.ndarray
    """The tagger's own."""
    views: dict[str, Matrix]
    """Unit vectors, a family for each way in which two spans can be alike."""

    @classmethod
    def of(cls, readings: Readings, turns: pd.DataFrame) -> "Spans":
        likely = readings.spans["score"] >= _MIN_SCORE
        return cls.at(readings.spans[likely], readings.turn[likely], turns)

    @classmethod
    def at(cls, records: np.ndarray, turn: np.ndarray, turns: pd.DataFrame, **columns: Any) -> "Spans":
        """Some `SPAN` records, each in a `turn` and with any further `columns`."""
        places = zip(
            turns["text"].iloc[turn].tolist(), records["start"].tolist(), records["end"].tolist(), strict=True
        )
        table = pd.DataFrame([_in_context(*place) for place in places], columns=_Context._fields)
        chances = {name: records[name] for name in ("score", "asked", "prompted", "personal")}
        table = table.astype(_Context.__annotations__).assign(
            turn=turn, prompt=turns["prompt"].array.take(turn), **chances, **columns
        )
        is_value = table["phrase"].ne("").to_numpy()
        table, records = table[is_value].reset_index(drop=True), records[is_value]
        return cls(table, records, _views(table, records))

    def __len__(self) -> int:
        return len(self.records)

    def take(self, rows: np.ndarray) -> "Spans":
        views = {name: view[rows] for name, view in self.views.items()}
        return Spans(self.table.iloc[rows].reset_index(drop=True), self.records[rows], views)

    def assign(self, **columns: Any) -> "Spans":
        return replace(self, table=self.table.assign(**columns))


class Usage(NamedTuple):
    """What a whole corpus says of each phrase. A business's own nouns show only by repetition."""

    phrases: np.ndarray
    scores: np.ndarray
    """The sum of each phrase's scores."""
    uses: np.ndarray
    """How often each is said, tagged or not."""

    @classmethod
    def of(cls, spans: Spans, turns: pd.DataFrame) -> "Usage":
        totals = spans.table.groupby("phrase")["score"].agg(["sum", "count"])
        totals = totals[totals.index.str.len() <= _REACH]
        lexicon, said = Lexicon(totals.index.tolist()), Counter[str]()
        for text, count in Counter(turns["text"].tolist()).items():
            for phrase in lexicon.find(text):
                said[phrase] += count
        uses = np.maximum(totals["count"].to_numpy(), [said[phrase] for phrase in totals.index.tolist()])
        return cls(np.array(totals.index, str), totals["sum"].to_numpy(), uses)

    def usual_scores(self, spans: Spans) -> np.ndarray:
        """The mean score of each span's phrase, with the span's own counted once more."""
        known = pd.Index(self.phrases).get_indexer(spans.table["phrase"])
        own = spans.table["score"].to_numpy()
        return (np.append(self.scores, 0)[known] + own) / (np.append(self.uses, 0)[known] + 1)


class _Context(NamedTuple):
    start: int
    end: int
    text: str
    phrase: str
    is_masked: bool
    before: str
    after: str
    """The nearest word first, on either side."""


def _in_context(text: str, start: int, end: int) -> _Context:
    start, end = core.span(1) if (core := _CORE.fullmatch(text, start, end)) else (start, end)
    said = text[start:end]
    is_masked = bool(MASK.search(said))
    phrase = "" if _NEVER_A_VALUE.fullmatch(said) else plain(said) or "*" * is_masked
    before = WORD.findall(text[max(0, start - _REACH) : start].lower())[:-4:-1]
    after = WORD.findall(text[end : end + _REACH].lower())[:2]
    return _Context(start, end, said, phrase, is_masked, " ".join(before), " ".join(after))


def _views(table: pd.DataFrame, records: np.ndarray) -> dict[str, Matrix]:
    return {
        "use": unit_vectors(records["use"]),
        "name": unit_vectors(records["name"]),
        "kind": np.sqrt(records["kinds"].astype(np.float32)),
        "words": _bags(table["phrase"], str.split),
        "shape": _bags(table["text"], _shapes),
        "before": _bags(table["before"], _nearest_words),
        "after": _bags(table["after"], _nearest_words),
        "prompt": _bags(table["prompt"], _content_words),
    }


def _bags(texts: pd.Series, terms_of: Callable[[str], Iterable[str]]) -> sparse.csr_array:
    """A unit row of hashed terms for each text; a row of zeros where there are none."""
    from sklearn.feature_extraction.text import HashingVectorizer

    codes, distinct = pd.factorize(texts)
    hasher = HashingVectorizer(
        analyzer=terms_of, n_features=_BUCKETS, alternate_sign=False, binary=True, dtype=np.float32
    )
    return sparse.csr_array(hasher.transform([*distinct.tolist(), ""]))[codes]


def _nearest_words(words: str) -> list[str]:
    """The very nearest counts twice: once for its place."""
    return [*words.split(), f"^{words.partition(' ')[0]}"]


def _content_words(prompt: str) -> list[str]:
    return [word for word in WORD.findall(prompt[-4 * _REACH :].lower()) if word not in FUNCTION_WORDS]


def _shapes(text: str) -> list[str]:
    """`AB 1234` gives its outline `A 0`, its count of digits and its count of words."""
    outline = re.sub(r"[^\W\d_]+", lambda word: "A" if word[0].isupper() else "a", text)
    digits = sum(map(str.isdigit, text))
    return [re.sub(r"\d+", "0", outline), f"{min(digits, 12)} digits", f"{min(text.count(' '), 3)} spaces"]
