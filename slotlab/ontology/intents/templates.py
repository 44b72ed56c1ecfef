"""Requests with their values replaced by their slots, and the words that are left to tell them apart."""

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.candidates.model import Analysis
from slotlab.graphs.build import has_concepts
from slotlab.language.function_words import FUNCTION_WORDS, PREPOSITIONS
from slotlab.ontology.intents.words import Words

SLOT_MARK = "_"
"""Opens the name of a slot in a template, so that it is never taken for a word that was said."""

_PHRASING = "want wants wanted need needs like just also now then too so up out very really well let lets lot"
_SMALL_TALK = "great good sounds right alright perfect fine help hey morning"
_EMPTY = {word.replace("'", "") for word in FUNCTION_WORDS} | {*_PHRASING.split(), *_SMALL_TALK.split()}
_SEEKING = r"^(?:look|search|find)(?:ing)?$"
_CARRIED, _CARRIED_GAIN, _CARRIER_USES = 0.8, 0.4, 5


def templates(analysis: Analysis, rows: np.ndarray) -> pd.Series:
    """The text of each of `rows`: `a flight to _city on _date`.

    A listed value that no preposition introduces stays, as it is usually the very thing requested: a pizza,
    not a drink. So does every frame, since frames cover most words.
    """
    texts = dict(zip(rows.tolist(), analysis.turns["text"].iloc[rows].tolist(), strict=True))
    slots = {item.id: item for item in analysis.candidates.items if item.role == "slot" and not item.doubt}
    mentions = analysis.candidates.mentions
    if has_concepts(analysis):
        given = mentions[mentions["turn"].isin(rows) & mentions["candidate"].isin(list(slots))]
        spans = given.loc[given["value"].notna(), ["turn", "start", "end", "candidate"]]
        for turn, start, end, key in reversed(list(spans.itertuples(index=False))):
            slot, before = slots[key], texts[turn][:start]
            if slot.kind != "list" or PREPOSITIONS.intersection(before[-24:].lower().split()[-2:]):
                texts[turn] = f"{before} {SLOT_MARK}{slot.type or slot.name} {texts[turn][end:]}"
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
    """Texts by stems, for content words."""
    numbers = np.where(is_content(words), stems(words), -1)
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
