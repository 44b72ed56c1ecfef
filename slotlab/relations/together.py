"""`given_with` and `range`: slots that users give in one breath."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd

from slotlab.corpus.table import texts_at
from slotlab.english.relations import ENDS, FROM_AND_TO, STARTS, WANTED_TOGETHER
from slotlab.english.words import words_of
from slotlab.relations.findings import OFTEN, Finding, as_cases, beats_chance
from slotlab.relations.given import Given

_MIN_TOGETHER, _MIN_BOUNDED = 0.2, 0.25
"""The share of the rarer slot's turns that have the other, or for a range have it a turn away at most."""
_SELDOM_LIFT = 3
"""For slots that are only sometimes together. Any two meet at a lower one, in turns that say everything."""
_ORDERED = {"date", "time", "number", "money"}
_MIN_CONTRAST = 0.5
"""Between the two slots' poles. A name, and the words that lead up to values, each give -1 to 1."""
_MOST_ALIKE = 0.3
"""Two slots that repeat each other's value more often than this are one slot in two parts."""
_LEADS_READ, _LEAD_CHARACTERS = 200, 20


def find_given_with(given: Given) -> Iterator[Finding]:
    """The occasions are the turns of the rarer slot; chance is the share of all turns that have the other."""
    turns = {slot: own["turn"].to_numpy() for slot, own in given.mentions.items()}
    commonest_first = sorted(turns, key=lambda slot: -len(turns[slot]))
    for place, head in enumerate(commonest_first):
        nearest, chance = given.nearest(head, reach=0), len(turns[head]) / len(given.turns)
        least = min(max(_MIN_TOGETHER, _SELDOM_LIFT * chance), OFTEN)
        for rarer in commonest_first[place + 1 :]:
            if beats_chance((nearest[turns[rarer]] >= 0).sum(), len(turns[rarer]), chance, least):
                dependents, heads = given.paired(rarer, head, nearest)
                yield Finding(
                    head, "given_with", rarer, as_cases(heads, dependents), len(turns[rarer]), chance
                )


def find_wanted_with(requests: Given) -> Iterator[Finding]:
    """Slots that users ask for in one breath, and that a bot should so answer in one."""
    return (replace(found, wording=WANTED_TOGETHER) for found in find_given_with(requests))


def find_ranges(given: Given, names: Mapping[str, str]) -> Iterator[Finding]:
    """Two slots of one sort, of which one is a start or the other an end, by its name or its words."""
    pairs = [pair for pair in combinations(given.slots, 2) if _are_of_one_sort(given, *pair)]
    poles = {slot: _pole(names[slot]) + _pole_of_leads(given, slot) for slot in set().union(*pairs)}
    found = []
    for pair in pairs:
        start, end = sorted(pair, key=poles.__getitem__)
        if poles[end] - poles[start] >= _MIN_CONTRAST and (one := _range(given, start, end)):
            found.append(one)
    # A slot is the end of one range at most, and the start of one.
    starts, ends = set(), set()
    for one in sorted(found, key=lambda one: -len(one.cases)):
        if one.head not in starts and one.dependent not in ends:
            starts.add(one.head)
            ends.add(one.dependent)
            yield one


def _range(given: Given, start: str, end: str) -> Finding | None:
    """The occasions are the rarer slot's turns. Chance is that the other is near, and on the right side."""
    rarer, other = sorted((start, end), key=lambda slot: len(given.mentions[slot]))
    nearest = given.nearest(other, reach=1)
    sides = dict(zip((rarer, other), given.paired(rarer, other, nearest), strict=True))
    differ = sides[start]["value"].to_numpy() != sides[end]["value"].to_numpy()
    if not differ.any() or 1 - differ.mean() > _MOST_ALIKE:
        return None
    cases = as_cases(sides[start], sides[end])
    # A stay runs from arrival to departure, and a journey the other way; both name their first day first.
    if given.slots[start].kind == "date" and _is_in_order(cases).mean() < 0.5:
        start, end, cases = end, start, as_cases(sides[end], sides[start])
    cases = cases[differ & _is_in_order(cases)]
    occasions, chance = len(given.mentions[rarer]), (nearest >= 0).mean() / 2
    holds = beats_chance(len(cases), occasions, chance, _MIN_BOUNDED)
    wording = "" if given.slots[start].kind in _ORDERED else FROM_AND_TO
    return Finding(start, "range", end, cases, occasions, chance, wording=wording) if holds else None


def _are_of_one_sort(given: Given, one: str, other: str) -> bool:
    first, second = given.slots[one], given.slots[other]
    return first.kind == second.kind and (first.kind in (*_ORDERED, "place") or first.type == second.type)


def _is_in_order(cases: pd.DataFrame) -> np.ndarray:
    by_row = np.sign(cases["dependent_row"] - cases["head_row"])
    return np.asarray(2 * by_row + np.sign(cases["dependent_start"] - cases["head_start"]) > 0)


def _pole(text: str) -> int:
    words = words_of(text)
    return (not ENDS.isdisjoint(words)) - (not STARTS.isdisjoint(words))


def _pole_of_leads(given: Given, slot: str) -> float:
    """By the word before each mention, or before its article."""
    own = given.mentions[slot].head(_LEADS_READ)
    texts = texts_at(given.turns, own["turn"])
    leads = (
        text[max(start - _LEAD_CHARACTERS, 0) : max(start, 0)].removesuffix("the ").split()[-1:]
        for text, start in zip(texts, own["start"].tolist(), strict=True)
    )
    return float(np.mean([_pole("".join(lead)) for lead in leads]))
