"""Slots that look like one slot in two parts."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import VAGUE_NOUNS
from slotlab.induction.model import Candidates
from slotlab.kinds import WORDED_KINDS
from slotlab.ranking.hierarchy import Hierarchy

MIN_SIMILARITY = 0.65
_MIN_SHARED = 3
"""With fewer values in common, two slots are alike by accident."""
_MOST_TOGETHER = 0.25
"""Two slots that share more of the rarer one's dialogues are roles, such as origin and destination."""


class Merger(NamedTuple):
    """By id."""

    first: str
    """The commoner."""
    second: str
    similarity: float
    shared: tuple[str, ...]
    """The values that both have, the commonest first."""


def suggest_merges(
    hierarchy: Hierarchy, candidates: Candidates, turns: pd.DataFrame, names: Mapping[str, str]
) -> Iterator[Merger]:
    """Those that are named alike, and lists with values in common. Figures look alike in any slot."""
    slots, given = hierarchy.slots, candidates.mentions.dropna(subset="value")
    given = given.assign(slot=pd.Index(hierarchy.ids).get_indexer(pd.Index(given["candidate"])))
    given = given[given["slot"] >= 0]
    places = turns["dialogue"].to_numpy()[given["turn"]], given["slot"].to_numpy()
    present = sparse.csc_array((np.ones(len(given)), places), shape=(len(turns), len(slots))).sign()
    together = (present.T @ present).toarray()
    values: dict[int, list[str]] = {at: [] for at in range(len(slots))}
    for at, value in given.assign(value=given["value"].str.lower()).value_counts(["slot", "value"]).index:
        values[at] += [] if MASK.search(value.upper()) else [value]

    for one, other in combinations(np.argsort(-together.diagonal(), kind="stable").tolist(), 2):
        first, second, similarity = slots[one], slots[other], hierarchy.similarity[one, other]
        if {first.kind, second.kind} <= WORDED_KINDS:
            theirs = set(values[other])
            shared = tuple(value for value in values[one] if value in theirs and not value.isdigit())
            are_roles = together[one, other] > _MOST_TOGETHER * together[other, other]
            are_alike = similarity >= MIN_SIMILARITY and len(shared) >= _MIN_SHARED and not are_roles
            if are_alike or _words(names[first.id]) == _words(names[second.id]):
                yield Merger(first.id, second.id, float(similarity), shared)
        elif first.kind == second.kind and _telling(names[first.id]) == _telling(names[second.id]):
            yield Merger(first.id, second.id, float(similarity), ())


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in name.split("_") if word != "of" and not word.isdigit()}


def _telling(name: str) -> set[str]:
    return _words(name) - VAGUE_NOUNS or _words(name)
