"""Slots filed as a designer would: under the headings of a general bank, found by meaning."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np

from slotlab.english.themes import THEMES
from slotlab.induction.model import Candidate
from slotlab.induction.vectors import Embed
from slotlab.models.readings import unit_vectors
from slotlab.names import spoken
from slotlab.ranking.tree import Branch

_VALUES_WEIGHT = 0.7
"""Beside a slot's name."""
_MIN_FIT = 0.5
_COMPANY = 0.05
"""A slot that would be alone under its heading takes one that has others, if it fits this nearly as well."""
_HEADINGS = list(THEMES)
_MEMBERS = [member for members in THEMES.values() for member in members]
_FIRSTS = np.cumsum([0, *map(len, THEMES.values())])[:-1]


def themed_tree(
    slots: Sequence[Candidate],
    values: Mapping[str, Sequence[str]],
    bonds: Sequence[tuple[str, str]],
    embed: Embed,
) -> tuple[Branch, ...]:
    """`values` are some of each slot's, by id. The two slots of a bond, such as a range, are never parted."""
    names, words = {slot.id: spoken(slot.name) for slot in slots}, dict(values)
    for pair in bonds:  # "From city to city" is a trip, though either alone is a location.
        words |= {id: (*words.get(id, ()), " to ".join(map(names.__getitem__, pair))) for id in pair}
    fits = _fits([(name, *words.get(id, ())) for id, name in names.items()], embed)
    places = {slot.id: at for at, slot in enumerate(slots)}
    unit = np.arange(len(slots))
    for one, other in bonds:
        unit[unit == unit[places[other]]] = unit[places[one]]
    fits = np.stack([fits[unit == own].mean(axis=0) for own in unit])

    best = np.where(fits.max(axis=1) >= _MIN_FIT, fits.argmax(axis=1), -1)
    for at in np.flatnonzero(best >= 0):
        if (best == best[at]).sum() == 1:
            others = np.delete(best, at)
            near = [one for one in others[others >= 0] if fits[at, one] >= fits[at].max() - _COMPANY]
            best[at] = max(near, key=fits[at].__getitem__, default=best[at])
    filed = [(_HEADINGS[at] if at >= 0 else (), slot) for at, slot in zip(best, slots, strict=True)]
    return _branches(filed, {slot.name for slot in slots})


def _fits(texts: Sequence[Sequence[str]], embed: Embed) -> np.ndarray:
    """Slots, each a name and some values, by headings: the cosine with the heading's nearest member."""
    vectors = embed([*_MEMBERS, *(text for own in texts for text in own)])
    members, *parts, _ = np.split(vectors, np.cumsum([len(_MEMBERS), *map(len, texts)]))
    portraits = np.stack([part[0] + _VALUES_WEIGHT * unit_vectors(part[1:].sum(axis=0)) for part in parts])
    return np.maximum.reduceat(unit_vectors(portraits) @ members.T, _FIRSTS, axis=1)


def _branches(filed: Sequence[tuple[tuple[str, ...], Candidate]], taken: set[str]) -> tuple[Branch, ...]:
    """Each slot comes with its headings, the broadest first. A heading over one branch alone is left out."""
    branches = []
    for heading, own in groupby(sorted(filed, key=lambda one: one[0]), key=lambda one: one[0][:1]):
        if not heading:
            branches += [Branch(slot.name, slot.id) for _, slot in own]
        elif len(children := _branches([(path[1:], slot) for path, slot in own], taken)) == 1:
            branches += children
        else:
            branches.append(
                Branch(f"{heading[0]}_details" if heading[0] in taken else heading[0], None, children)
            )
    return tuple(sorted(branches, key=lambda branch: not branch.children))
