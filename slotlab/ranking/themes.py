"""Slots filed as a designer would: under the headings of a general bank, found by meaning."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np

from slotlab.english.function_words import FUNCTION_WORDS, VAGUE_NOUNS
from slotlab.english.relations import ENDS, STARTS
from slotlab.english.themes import HOMES, QUALIFIERS, THEMES
from slotlab.induction.model import Candidate
from slotlab.induction.vectors import Embed
from slotlab.models.readings import unit_vectors
from slotlab.names import spoken
from slotlab.ranking.tree import Branch

_LAST_WORD_WEIGHT, _VALUES_WEIGHT = 0.5, 0.5
"""Beside a slot's whole name. Its last word says what it is: a return_reason is a reason."""
_AT_HOME = 0.2
"""What a slot's kind adds to its fit."""
_TO_FOUND, _TO_JOIN = 0.75, 0.6
"""A heading is used only if some slot clearly fits it, and may then take others that fit less well."""
_COMPANY = 0.1
"""A slot that would be alone under its heading takes one that has others, if it fits this nearly as well."""
_HEADINGS = list(THEMES)
_MEMBERS = [member for members in THEMES.values() for member in members]
_FIRSTS = np.cumsum([0, *map(len, THEMES.values())])[:-1]
_NONE = -1
_NO_THINGS = STARTS | ENDS | VAGUE_NOUNS | FUNCTION_WORDS | QUALIFIERS

_Path = tuple[str, ...]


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
    fits = _fits([(name, _last_word(name), *words.get(id, ())) for id, name in names.items()], embed)
    fits += _AT_HOME * np.array([[path[-1] in HOMES.get(one.kind, ()) for path in THEMES] for one in slots])
    places = {slot.id: at for at, slot in enumerate(slots)}
    unit = np.arange(len(slots))
    for one, other in bonds:
        unit[unit == unit[places[other]]] = unit[places[one]]
    chosen = _choose(np.stack([fits[unit == own].max(axis=0) for own in unit]))
    paths = _with_namesakes([_HEADINGS[at] if at != _NONE else () for at in chosen], list(names.values()))
    return _branches(list(zip(paths, slots, strict=True)), {slot.name for slot in slots})


def _with_namesakes(paths: list[_Path], names: Sequence[str]) -> list[_Path]:
    """A slot that has no company joins those named after the same thing: course_title and course_type."""
    things = [_thing(name) for name in names]
    is_alone = [not path or sum(other[:1] == path[:1] for other in paths) == 1 for path in paths]
    homes: dict[str, _Path] = {thing: (thing,) for thing in things if thing}
    homes |= {thing: path for thing, path, alone in zip(things, paths, is_alone, strict=True) if not alone}
    return [
        homes[thing] if thing and alone else path
        for thing, path, alone in zip(things, paths, is_alone, strict=True)
    ]


def _thing(name: str) -> str:
    """Its first word, unless that only says which of several it is."""
    first = name.partition(" ")[0]
    return "" if first in _NO_THINGS else first


def _last_word(name: str) -> str:
    """The whole name, if its last word says nothing by itself."""
    last = name.rpartition(" ")[2]
    return last if last in _MEMBERS else name


def _fits(texts: Sequence[Sequence[str]], embed: Embed) -> np.ndarray:
    """Slots by headings: the cosine with the nearest member. A slot is a name, a last word and values."""
    vectors = embed([*_MEMBERS, *(text for own in texts for text in own)])
    members, *parts, _ = np.split(vectors, np.cumsum([len(_MEMBERS), *map(len, texts)]))
    portraits = [
        part[0] + _LAST_WORD_WEIGHT * part[1] + _VALUES_WEIGHT * unit_vectors(part[2:].sum(axis=0))
        for part in parts
    ]
    return np.maximum.reduceat(unit_vectors(np.stack(portraits)) @ members.T, _FIRSTS, axis=1)


def _choose(fits: np.ndarray) -> np.ndarray:
    """The place of each slot's heading, or `_NONE`."""
    founded = np.isin(np.arange(len(_HEADINGS)), fits.argmax(axis=1)[fits.max(axis=1) >= _TO_FOUND])
    is_open = founded & (fits >= _TO_JOIN) & (fits >= fits.max(axis=1, keepdims=True) - _COMPANY)
    chosen = np.where(is_open.any(axis=1), (fits * is_open).argmax(axis=1), _NONE)
    for at in np.flatnonzero(chosen != _NONE):
        others = np.delete(chosen, at)
        if chosen[at] not in others:
            near = [heading for heading in others if heading != _NONE and is_open[at, heading]]
            chosen[at] = max(near, key=fits[at].__getitem__, default=chosen[at])
    return chosen


def _branches(filed: Sequence[tuple[_Path, Candidate]], taken: set[str]) -> tuple[Branch, ...]:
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
