"""Names for groups of requests, in the users' own words: `change_seat`, `find_round_trip_flight`."""

import numpy as np
import pandas as pd

from slotlab.ontology.intents.templates import is_content
from slotlab.ontology.intents.words import Words

FALLBACK = "request"

_BEFORE_VERBS = ("to", "please", "pls", "you", "i", "me", "we", "lets")
_BEFORE_NOUNS = ("a", "an", "the", "my", "some", "any", "this", "that", "your", "for", "of", "other")
_MIN_SHARE = 0.15
_PHRASE_SHARE = 0.45
"""A neighbour joins the noun when it stands beside it at least this often."""


def name_groups(texts: pd.Series, groups: np.ndarray) -> dict[int, str]:
    """A verb and a noun phrase for each group of templates. Two groups may well get the same name."""
    words = Words.of(texts)
    said = pd.DataFrame(
        {"group": groups[words.text], "text": words.text, "word": words.vocabulary[words.word]}
    )
    by_text = said.groupby("text")["word"]
    said = said.assign(before=by_text.shift(fill_value=""), after=by_text.shift(-1, fill_value=""))
    said = said[is_content(words.vocabulary)[words.word]]
    # Not every request is parsed, but the word before is enough to tell "to book" from "a book".
    verb = said["before"].isin(_BEFORE_VERBS) | (
        said["before"].eq("") & said["after"].isin([*_BEFORE_NOUNS, "me"])
    )
    said = said.assign(verb=verb).drop_duplicates(["text", "word"])
    overall = said["word"].value_counts() / len(texts)
    sizes = pd.Series(groups).value_counts()
    return {group: _name(said[said["group"] == group], size, overall) for group, size in sizes.items()}


def _name(said: pd.DataFrame, size: int, overall: pd.Series) -> str:
    uses = said.groupby("word")["verb"].agg(["size", "mean"])
    share = uses["size"] / size
    telling = (share * np.sqrt(share / overall[share.index]))[(share >= _MIN_SHARE) & (uses["size"] > 1)]
    telling = telling.sort_values(ascending=False, kind="stable").index
    verbs = [word for word in telling if uses.at[word, "mean"] >= 0.5]
    nouns = [word for word in telling if word not in verbs]
    phrase = _phrase(said, nouns) if nouns else []
    return "_".join([*verbs[:1], *phrase]) or FALLBACK


def _phrase(said: pd.DataFrame, nouns: list[str]) -> list[str]:
    """The most telling noun, with the words that usually stand right before and after it."""
    phrase = [nouns[0]]
    for side, end in ("before", 0), ("after", -1), ("after", -1):
        beside = said.loc[said["word"] == phrase[end], side].value_counts(normalize=True).sort_index()
        word = beside.idxmax()
        if len(phrase) < 3 and beside[word] >= _PHRASE_SHARE and word in nouns and word not in phrase:
            phrase.insert(len(phrase) if end else 0, word)
    return phrase
