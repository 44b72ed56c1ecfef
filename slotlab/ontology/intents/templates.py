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
EMPTY_WORDS = {word.replace("'", "") for word in FUNCTION_WORDS} | {*_PHRASING.split(), *_SMALL_TALK.split()}


def templates(analysis: Analysis, rows: np.ndarray) -> pd.Series:
    """The text of each of the sorted `rows`: `a flight to _city on _date`.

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


def is_content(vocabulary: pd.Index) -> np.ndarray:
    """Which words say what a request is about, rather than how it is put or which values it has."""
    return ~vocabulary.isin(EMPTY_WORDS) & vocabulary.str.isalpha() & (vocabulary.str.len() > 1)


def stem_presence(words: Words, kept: np.ndarray) -> sparse.csr_array:
    """Texts by stems, for the words of the vocabulary that are `kept`."""
    stems, distinct = words.vocabulary.str.removesuffix("s").str[:5].factorize(sort=True)
    return words.presence(np.where(kept, stems, -1)[words.word], len(distinct))
