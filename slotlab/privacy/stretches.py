"""Arithmetic on stretches of a text."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from slotlab.privacy.sorts import Found

_JOINT = re.compile(r"[ .'-]?")


def within(found: Found, others: Iterable[Found]) -> bool:
    return any(other.start <= found.start and found.end <= other.end for other in others)


def rows_with(column: np.ndarray, value: int) -> slice:
    """Of a column that is in order."""
    return slice(*np.searchsorted(column, [value, value + 1]))


def outermost(found: Sequence[Found]) -> list[Found]:
    """In order, without those inside another."""
    kept: list[Found] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        if not within(one, kept[-1:]):
            kept.append(one)
    return kept


def trimmed(text: str, found: Found) -> Found | None:
    """Without the spaces and punctuation at its ends; None if nothing else is left."""
    core = re.compile(r"[@+(]?\w(?:.*\w)?", re.DOTALL).search(text, found.start, found.end)
    return found._replace(start=core.start(), end=core.end()) if core else None


def around(text: str, found: Found, taken: Sequence[Found]) -> list[Found]:
    """What is left of a stretch outside some others, which are in order."""
    inner = [one for one in taken if one.start < found.end and found.start < one.end]
    if not inner:
        return [found]
    edges = [found.start, *(edge for one in inner for edge in (one.start, one.end)), found.end]
    rests = (found._replace(start=start, end=end) for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [core for rest in rests if (core := trimmed(text, rest))]


def joined(text: str, found: Sequence[Found]) -> list[Found]:
    """In order. Those that touch become one, of the sort of whichever comes first in `found`."""
    groups: list[tuple[int, Found]] = []
    for rank, one in sorted(enumerate(found), key=lambda entry: entry[1].start):
        if groups and (
            one.start <= groups[-1][1].end or _JOINT.fullmatch(text, groups[-1][1].end, one.start)
        ):
            best, last = groups.pop()
            rank = min(rank, best)
            one = Found(last.start, max(last.end, one.end), found[rank].sort, max(last.chance, one.chance))
        groups.append((rank, one))
    return [one for _, one in groups]
