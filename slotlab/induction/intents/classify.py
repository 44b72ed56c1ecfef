"""The classifier of intents: a request goes to its nearest prototype, or to the pile if none is near."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from slotlab.models.readings import unit_vectors

NOWHERE = -1
MIN_FIT = 0.5
"""The cosine to its prototype below which a request fits nowhere."""
CONVINCING = 0.65
"""The fit at which a doubtful turn is a request."""
_ROUNDS = 3
_ROWS_AT_ONCE = 10_000


class Nearest(NamedTuple):
    prototype: np.ndarray
    """For each request: a row of the prototypes, or `NOWHERE`."""
    fit: np.ndarray


def nearest(vectors: np.ndarray, prototypes: np.ndarray) -> Nearest:
    best, fit = np.full(len(vectors), NOWHERE), np.zeros(len(vectors), np.float32)
    for first in range(0, len(vectors) if len(prototypes) else 0, _ROWS_AT_ONCE):
        part = slice(first, first + _ROWS_AT_ONCE)
        cosines = vectors[part] @ prototypes.T
        best[part], fit[part] = cosines.argmax(axis=1), cosines.max(axis=1)
    return Nearest(np.where(fit < MIN_FIT, NOWHERE, best), fit)


def members(groups: np.ndarray, count: int) -> np.ndarray:
    """How many each of `count` groups has."""
    return np.bincount(groups[groups >= 0], minlength=count)


def sums(vectors: np.ndarray, groups: np.ndarray, count: int) -> np.ndarray:
    """Of the vectors in each of `count` groups. A negative group leaves a vector out."""
    rows = np.flatnonzero(groups >= 0)
    members = sparse.csr_array((np.ones(len(rows), np.float32), (groups[rows], rows)), (count, len(groups)))
    return members @ vectors


def centres(vectors: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """A prototype for each group that has members, in their order."""
    return unit_vectors(sums(vectors, groups, groups.max(initial=-1) + 1)[np.unique(groups[groups >= 0])])


def grow(examples: Sequence[np.ndarray], rivals: np.ndarray, requests: np.ndarray) -> np.ndarray:
    """A prototype for each set of examples, drawn towards the `requests` that it wins from its `rivals`."""
    anchors = np.stack([own.sum(axis=0) for own in examples])
    grown, to_beat = unit_vectors(anchors), nearest(requests, rivals).fit
    for _ in range(_ROUNDS):
        best, fit = nearest(requests, grown)
        grown = unit_vectors(anchors + sums(requests, np.where(fit > to_beat, best, NOWHERE), len(grown)))
    return grown
