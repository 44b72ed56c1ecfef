"""Ways in which one group of mentions might be two slots."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from slotlab.induction.slots.features import Matrix, Space

VIEWS = (
    {"use": 3, "before": 0.5, "earlier": 0.5, "after": 0.2, "question": 0.4},
    {"use": 0.3, "before": 0.3, "earlier": 1, "after": 0.3, "question": 1},
    {"use": 1, "meaning": 1, "shape": 0.1},
)
"""One by how the mentions are used, which finds roles, and one by what they are, which finds types."""
_MIN_PART = 8


def propose_splits(
    spans: pd.DataFrame, families: Mapping[str, Matrix], dialogues: np.ndarray
) -> Iterator[np.ndarray]:
    """Each proposal says on which side every mention falls."""
    phrases = pd.factorize(spans["phrase"])[0]
    for weights in VIEWS:
        points = Space.of(families, weights, size=100)(families)
        points -= points.mean(axis=0)
        sides = [_two_means(points, _main_axis(points))]
        for together in (spans["turn"].to_numpy(), dialogues):
            firsts = np.flatnonzero((together[1:] == together[:-1]) & (phrases[1:] != phrases[:-1]))
            if len(firsts) >= 4:
                sides.append(_across_pairs(points, firsts))
        for side in sides:
            if min(side.sum(), (~side).sum()) >= max(_MIN_PART, 0.04 * len(side)):
                yield side


def _main_axis(points: np.ndarray) -> np.ndarray:
    axis = points[np.argmax((points**2).sum(axis=1))]
    for _ in range(8):
        axis = points.T @ (points @ axis)
        axis /= np.linalg.norm(axis) + 1e-12
    return axis


def _two_means(points: np.ndarray, axis: np.ndarray) -> np.ndarray:
    side = points @ axis > 0
    for _ in range(5):
        if side.all() or not side.any():
            break
        side = _nearer(points, points[side].mean(axis=0), points[~side].mean(axis=0))
    return side


def _across_pairs(points: np.ndarray, firsts: np.ndarray) -> np.ndarray:
    """Two values said one after the other tend to have different roles: find what sets such pairs apart."""
    earlier, later = points[firsts], points[firsts + 1]
    axis = (later - earlier).mean(axis=0)
    for _ in range(3):  # Some pairs come the other way round.
        turned = ((later - earlier) @ axis < 0)[:, None]
        one, other = (
            np.where(turned, earlier, later).mean(axis=0),
            np.where(turned, later, earlier).mean(axis=0),
        )
        axis = one - other
    return _nearer(points, one, other)


def _nearer(points: np.ndarray, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return (points - (one + other) / 2) @ (one - other) > 0
