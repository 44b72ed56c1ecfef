"""Spectral clustering for every number of groups at once.

scikit-learn would solve the same eigenproblem again for each number, and takes longer to import than this
takes to run.
"""

import numpy as np
from scipy import linalg

_NEIGHBOUR_SHARE, _MIN_NEIGHBOURS = 0.05, 8
_BACKGROUND = 0.05
"""A faint edge between all items, so that a few stragglers do not become a component of their own."""


def partitions(similarity: np.ndarray, most: int) -> list[np.ndarray]:
    """Labels from 0 for 1, 2, ... `most` groups, cut from the graph of each item's nearest neighbours."""
    size = len(similarity)
    if most < 2:
        return [np.zeros(size, np.int64)]
    others = np.where(np.eye(size, dtype=bool), -np.inf, similarity)
    nearest = np.argsort(-others, axis=1, kind="stable")[
        :, : max(_MIN_NEIGHBOURS, int(_NEIGHBOUR_SHARE * size))
    ]
    graph = np.zeros((size, size))
    np.put_along_axis(graph, nearest, 1, axis=1)
    graph = graph + graph.T + 2 * _BACKGROUND * graph.mean()
    scale = graph.sum(axis=1) ** -0.5
    _, vectors = linalg.eigh(graph * np.outer(scale, scale), subset_by_index=[size - most, size - 1])
    return [_labels(vectors[:, -groups:]) for groups in range(1, most + 1)]


def silhouette(similarity: np.ndarray, labels: np.ndarray) -> float:
    """The mean silhouette, by squared distance in the space whose inner products are `similarity`."""
    members = np.eye(labels.max() + 1)[labels]
    sizes = members.sum(axis=0)
    if len(sizes) < 2:
        return -1
    distances = np.add.outer(similarity.diagonal(), similarity.diagonal()) - 2 * similarity
    totals = distances @ members
    inside = (totals * members).sum(axis=1) / np.maximum(sizes[labels] - 1, 1)
    outside = np.where(members, np.inf, totals / sizes).min(axis=1)
    widths = (outside - inside) / np.maximum(np.maximum(inside, outside), 1e-12)
    return float(np.where(sizes[labels] > 1, widths, 0).mean())


def _labels(vectors: np.ndarray) -> np.ndarray:
    """Groups from eigenvectors by pivoted QR, scikit-learn's `cluster_qr`: it needs no random start."""
    _, _, pivots = linalg.qr(vectors.T, mode="economic", pivoting=True)
    left, _, right = linalg.svd(vectors[pivots[: vectors.shape[1]]].T)
    return np.unique(np.abs(vectors @ left @ right).argmax(axis=1), return_inverse=True)[1]
