"""`narrows`: the value of one slot limits those of another, as a car's make does its model."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.kinds import WORDED_KINDS
from slotlab.relations.findings import Finding, as_cases, beats_chance
from slotlab.relations.given import Given

_REACH = 3
"""User turns. Further apart, two values may belong to different requests."""
_MIN_PURITY, _USUAL_VALUE = 0.8, 0.02
_MIN_VALUES, _MIN_OCCASIONS = 2, 10


def find_narrowing(given: Given) -> Iterator[Finding]:
    """A value of the dependent must mostly come with one value of the head.

    An occasion is a dialogue that has both, with a value of the dependent that another dialogue has too.
    It is a case if the other dialogues predict its head, and chance is guessing the commonest head.
    """
    slots = [slot for slot, item in given.slots.items() if item.kind in WORDED_KINDS]
    nearest = {slot: given.nearest(slot, _REACH) for slot in slots}
    values = {slot: _usual_values(given.mentions[slot]) for slot in slots}
    for head, dependent in permutations(slots, 2):
        if (nearest[head][given.mentions[dependent]["turn"].to_numpy()] >= 0).sum() < _MIN_OCCASIONS:
            continue
        if values[head] & values[dependent]:  # Two roles of one type, or one slot in two parts.
            continue
        dependents, heads = given.paired(dependent, head, nearest[head])
        if found := _narrowing(head, dependent, heads, dependents):
            yield found


def _usual_values(mentions: pd.DataFrame) -> set[str]:
    shares = mentions["value"].value_counts(normalize=True)
    return set(shares.index[shares >= _USUAL_VALUE])


def _narrowing(head: str, dependent: str, heads: pd.DataFrame, dependents: pd.DataFrame) -> Finding | None:
    sides = zip(
        heads["dialogue"].tolist(), heads["value"].tolist(), dependents["value"].tolist(), strict=True
    )
    firsts: dict[tuple[int, str], int] = {}
    for at, (dialogue, broad, narrow) in enumerate(sides):
        if broad.lower() != narrow.lower() and not MASK.search(broad + narrow):
            firsts.setdefault((dialogue, narrow), at)
    rows = np.array(list(firsts.values()), np.int64)
    (broad, broads), (narrow, narrows) = (
        pd.factorize(side["value"].to_numpy(object)[rows], sort=True) for side in (heads, dependents)
    )
    recurs = np.bincount(narrow)[narrow] > 1
    if recurs.sum() < _MIN_OCCASIONS:
        return None
    rows, broad, narrow = rows[recurs], broad[recurs], narrow[recurs]
    # Without itself, a pair must still be more than half of the uses of its narrow value.
    _, pair, counts = np.unique(narrow * len(broads) + broad, return_inverse=True, return_counts=True)
    predicted = 2 * (counts[pair] - 1) > np.bincount(narrow)[narrow] - 1
    chance = np.bincount(broad).max() / len(broad)
    pairs = Counter(zip(broads[broad[predicted]], narrows[narrow[predicted]], strict=True))
    is_tree = _MIN_VALUES <= len({value for value, _ in pairs}) < len(pairs)
    if not is_tree or not beats_chance(predicted.sum(), len(rows), chance, _MIN_PURITY):
        return None
    cases = as_cases(heads.iloc[rows[predicted]], dependents.iloc[rows[predicted]])
    return Finding(head, "narrows", dependent, cases, len(rows), chance, dict(sorted(pairs.items())))
