"""Requests with their values replaced by their slots, and the words that are left to tell them apart."""

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.english.function_words import FUNCTION_WORDS, PREPOSITIONS
from slotlab.induction.intents.words import Words
from slotlab.induction.model import Analysis, has_concepts

SLOT_MARK = "_"
"""Opens the name of a slot in a template, so that it is never taken for a word that was said."""

_PHRASING = "want wants wanted need needs like just also now then too so up out very really well let lets lot"
_SMALL_TALK = (
    "great good sounds right alright perfect fine help hey morning afternoon evening today tomorrow again "
    "anyone anybody hope"
)
_EMPTY = {word.replace("'", "") for word in FUNCTION_WORDS} | {*_PHRASING.split(), *_SMALL_TALK.split()}
_LIGHT_VERBS = ["get", "give", "know", "make", "see", "show", "tell"]
_SEEKING = r"^(?:look|search|find)(?:ing)?$"
_FEW, _NEARLY_ALL, _LARGEST_SHARE = 15, 0.85, 0.4
_CARRIED, _CARRIED_GAIN, _CARRIER_USES = 0.8, 0.4, 5


def templates(analysis: Analysis, rows: np.ndarray) -> pd.Series:
    """The text of each of `rows`: `a flight to _city on _date`.

    A listed value with no preposition before it may be the very thing requested ("a pizza", "a lemonade"),
    so it stays unless it is one of a few even alternatives. Frames cover most words, and always stay.
    """
    texts = dict(zip(rows.tolist(), analysis.turns["text"].iloc[rows].tolist(), strict=True))
    if not has_concepts(analysis):
        return pd.Series(list(texts.values()), dtype="str")
    slots = {
        item.id: item for item in analysis.candidates.items if item.role == "slot" and not item.cut_reason
    }
    mentions = analysis.candidates.mentions
    given = mentions[mentions["turn"].isin(rows) & mentions["candidate"].isin(list(slots))].dropna(
        subset="value"
    )
    shares = given.groupby("candidate", observed=True)["value"].value_counts(normalize=True)
    by_slot = shares.groupby(level=0)
    few_even = (by_slot.max() <= _LARGEST_SHARE) & (by_slot.head(_FEW).groupby(level=0).sum() >= _NEARLY_ALL)
    for turn, start, end, key in reversed(
        list(given[["turn", "start", "end", "candidate"]].itertuples(index=False))
    ):
        slot, before, after = slots[key], texts[turn][:start], texts[turn][end:]
        introduced = PREPOSITIONS.intersection(before[-24:].lower().split()[-1:])
        if slot.kind not in ("list", "text") or introduced or few_even[key]:
            texts[turn] = f"{before} {SLOT_MARK}{slot.type or slot.name} {after}"
    return pd.Series(list(texts.values()), dtype="str")


def is_content(words: Words) -> np.ndarray:
    """Which words of the vocabulary say what is requested, rather than how, or with which values."""
    vocabulary = words.vocabulary
    return (
        ~vocabulary.isin(_EMPTY) & vocabulary.str.isalpha() & (vocabulary.str.len() > 1) & ~_carriers(words)
    )


def plain_forms(words: Words) -> pd.Index:
    """The vocabulary, with the many ways to say "find" as one."""
    return words.vocabulary.str.replace(_SEEKING, "find", regex=True)


def stems(words: Words) -> np.ndarray:
    """A number for each word of the vocabulary, shared by its inflections."""
    return plain_forms(words).str.removesuffix("s").str[:5].factorize(sort=True)[0]


def content_presence(words: Words) -> sparse.csr_array:
    """Texts by stems, for content words other than verbs that would go with any request."""
    numbers = np.where(is_content(words) & ~words.vocabulary.isin(_LIGHT_VERBS), stems(words), -1)
    return words.presence(numbers[words.word], numbers.max(initial=0) + 1)


def _carriers(words: Words) -> np.ndarray:
    """Words that come with a slot, as "part of town" does with an area."""
    present = words.presence(words.word, len(words.vocabulary))
    slots = present[:, words.vocabulary.str.startswith(SLOT_MARK)]
    uses, both = present.sum(axis=0)[:, None], (present.T @ slots).toarray()
    with_word, without = both / uses, (slots.sum(axis=0) - both) / np.maximum(words.size - uses, 1)
    return ((uses >= _CARRIER_USES) & (with_word >= _CARRIED) & (with_word - without >= _CARRIED_GAIN)).any(
        axis=1
    )
