"""Requests into groups, without being told how many: one tree, cut as high as the designer likes."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from slotlab.induction.intents.classify import NOWHERE, centres, nearest
from slotlab.models.readings import unit_vectors

HEIGHTS = {-3: 0.42, -2: 0.34, -1: 0.27, 0: 0.21, 1: 0.15, 2: 0.1, 3: 0.06}
"""Where each level of detail cuts the tree: the mean cosine distance at which two groups stay apart."""
PLAIN_HEIGHT = 0.45
"""The like of `HEIGHTS[0]` for a `plain_tree` of requests, which lie further apart."""
_NEIGHBOURS, _NEIGHBOURLY, _SMOOTHINGS = 0.25, 0.4, 2
"""A request has so many neighbours for the root of the number of requests, if they have this cosine."""
_REWORDING, _NAMESAKE = 0.9, 1.3
"""Times the height."""
_MIN_NEIGHBOURS, _MIN_SIZE = 4, 3


def build_tree(vectors: np.ndarray) -> np.ndarray:
    """Average linkage, after each vector has moved towards its neighbours and so shed its own wording."""
    if not len(vectors):
        return plain_tree(vectors)
    cosines, count = vectors @ vectors.T, max(_MIN_NEIGHBOURS, int(_NEIGHBOURS * len(vectors) ** 0.5))
    count = min(count, len(vectors) - 1)
    nearest_few = np.argpartition(-cosines, count, axis=1)[:, : count + 1]
    weights = (np.take_along_axis(cosines, nearest_few, axis=1) > _NEIGHBOURLY).astype(np.float32)
    for _ in range(_SMOOTHINGS):
        vectors = unit_vectors(np.einsum("nk,nkd->nd", weights, vectors[nearest_few]))
    return plain_tree(vectors)


def plain_tree(vectors: np.ndarray) -> np.ndarray:
    """A row less than there are vectors, as SciPy lays it out."""
    return _average_linkage(1 - vectors @ vectors.T)


def cut(tree: np.ndarray, height: float) -> np.ndarray:
    """A group, from 0, for each leaf."""
    return fcluster(tree, height, "distance") - 1 if len(tree) else np.zeros(1, np.int64)


def prototypes_of(vectors: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For those groups that are large enough."""
    return centres(vectors, _if_large(groups))


def without_rewordings(
    vectors: np.ndarray, prototypes: np.ndarray, namesakes: np.ndarray, height: float
) -> np.ndarray:
    """Stock phrases and values keep groups apart in the tree. Those whose middles are close are one intent.

    `namesakes` says of each two whether they want one name, which lets them lie further apart.
    """
    distances = (1 - prototypes @ prototypes.T) / np.where(namesakes, _NAMESAKE, _REWORDING)
    same = np.append(cut(_average_linkage(distances), height), NOWHERE)
    return prototypes_of(vectors, same[nearest(vectors, prototypes).prototype])


def _average_linkage(distances: np.ndarray) -> np.ndarray:
    if len(distances) < 2:
        return np.empty((0, 4))
    return linkage(squareform(distances.clip(0), checks=False), "average")


def _if_large(groups: np.ndarray) -> np.ndarray:
    return np.where(np.bincount(groups + 1)[groups + 1] >= _MIN_SIZE, groups, NOWHERE)


def halve(vectors: np.ndarray) -> np.ndarray:
    """Whether each of several vectors is in the smaller of their two most natural parts."""
    parts = fcluster(linkage(vectors, "ward"), 2, "maxclust") - 1
    return parts != np.bincount(parts).argmax()


def gather(prototypes: np.ndarray) -> np.ndarray:
    """A topic, from 0, for each intent: about as many as each then has intents."""
    if len(prototypes) < 2:
        return np.zeros(len(prototypes), np.int64)
    return fcluster(linkage(prototypes, "ward"), round(len(prototypes) ** 0.5 * 1.2), "maxclust") - 1
