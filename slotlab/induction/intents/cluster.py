"""Requests into groups, without being told how many: one tree, cut as high as the designer likes."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import squareform

from slotlab.induction.intents.classify import NOWHERE, centres, members, nearest, sums
from slotlab.models.readings import unit_vectors

HEIGHTS = {-3: 0.39, -2: 0.31, -1: 0.25, 0: 0.19, 1: 0.15, 2: 0.11, 3: 0.07}
"""Where each level of detail cuts the tree: the mean cosine distance at which two groups stay apart."""
PLAIN_HEIGHT = 0.45
"""The like of `HEIGHTS[0]` for a `plain_tree` of requests, which lie further apart."""
_OWN_CONTEXT, _SHARED_CONTEXT = 0.4, 1
"""What its context counts for beside a request's words, and beside a group's, where its noise cancels out."""
_NEIGHBOURS, _NEIGHBOURLY, _SMOOTHINGS = 0.25, 0.4, 2
"""A request has so many neighbours for the root of the number of requests, if they have this cosine."""
_REWORDING, _USUAL_COUNT, _CROWDING = 1.45, 30, 0.25
"""Groups join within so many heights if there are so many of them, and by this power if there are others."""
_LOOSENESS = 0.3
"""At 0 groups are compared by their middles alone, and at 1 by their requests."""
_DWARFING, _VARIETY = 2, 1.65
"""A group may be a variant of one that is so many times its size, and within so many heights."""
_MIN_NEIGHBOURS, _MIN_SIZE = 4, 3
_FAMILIAR, _EVIDENCE = (0.7, 0.85), (7, 2)
"""Times the height: the least of a group's size times the cube of the mean cosine between its requests.
It falls from the first to the second as the group's cosine to a common reason rises."""
_MANY = 1000
"""Among fewer requests than these there are fewer accidents, and less evidence will do."""


def build_tree(vectors: np.ndarray, contexts: np.ndarray) -> np.ndarray:
    """Average linkage, after each vector has moved towards its neighbours and so shed its own wording."""
    if not len(vectors):
        return plain_tree(vectors)
    vectors = unit_vectors(vectors + _OWN_CONTEXT * contexts)
    nearest_few, weights = _neighbours(vectors)
    for _ in range(_SMOOTHINGS):
        vectors = unit_vectors(np.einsum("nk,nkd->nd", weights, vectors[nearest_few]))
    return plain_tree(vectors)


def _neighbours(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The places of each vector's nearest few, and a weight of 1 for those that are near enough."""
    cosines, count = vectors @ vectors.T, max(_MIN_NEIGHBOURS, int(_NEIGHBOURS * len(vectors) ** 0.5))
    count = min(count, len(vectors) - 1)
    # Row by row, since a place for every pair would take twice the memory of the cosines.
    places = np.array([np.argpartition(-row, count)[: count + 1].tolist() for row in cosines])
    return places, (np.take_along_axis(cosines, places, axis=1) > _NEIGHBOURLY).astype(np.float32)


def plain_tree(vectors: np.ndarray) -> np.ndarray:
    """A row less than there are vectors, as SciPy lays it out."""
    if len(vectors) < 2:
        return np.empty((0, 4))
    return linkage(squareform((1 - vectors @ vectors.T).clip(0), checks=False), "average")


def cut(tree: np.ndarray, height: float) -> np.ndarray:
    """A group, from 0, for each leaf."""
    return fcluster(tree, height, "distance") - 1 if len(tree) else np.zeros(1, np.int64)


def find_prototypes(
    vectors: np.ndarray, contexts: np.ndarray, branches: np.ndarray, height: float, common: np.ndarray
) -> np.ndarray:
    """From the `branches` that a cut at `height` leaves. They are of words alone, as a bot has no others.

    `common` has the vectors of reasons that many businesses have.
    """
    placed = unit_vectors(vectors + _OWN_CONTEXT * contexts)
    groups = nearest(placed, centres(placed, _if_large(branches))).prototype
    if groups.max() == NOWHERE:
        return vectors[:0]
    groups = _without_rewordings(unit_vectors(vectors + _SHARED_CONTEXT * contexts), groups, height)
    groups = _if_no_accident(vectors, _if_large(groups), height, common)
    return centres(vectors, _without_variants(vectors, groups, height, common))


def _without_rewordings(vectors: np.ndarray, groups: np.ndarray, height: float) -> np.ndarray:
    """Stock phrases and values keep groups apart in the tree. Those whose middles are close are one intent.

    The fewer reasons a business has, the broader each is.
    """
    found, sizes = np.unique(groups[groups >= 0], return_counts=True)
    means = sums(vectors, groups, found[-1] + 1)[found] / sizes[:, None]
    middles = unit_vectors(means) * np.linalg.norm(means, axis=1, keepdims=True) ** _LOOSENESS
    same = cut(plain_tree(middles), _REWORDING * height * (_USUAL_COUNT / len(found)) ** _CROWDING)
    return np.where(groups >= 0, same[np.searchsorted(found, groups)], NOWHERE)


def _without_variants(
    vectors: np.ndarray, groups: np.ndarray, height: float, common: np.ndarray
) -> np.ndarray:
    """A frequent reason has enough requests for those about one product or value to form their own group.

    That is a small group beside a large one, where the same common reason is nearest to both.
    """
    sizes = members(groups, groups.max() + 1)
    middles = unit_vectors(sums(vectors, groups, len(sizes)))
    reasons = nearest(middles, common).prototype
    is_variant = (sizes > _DWARFING * sizes[:, None]) & (middles @ middles.T > 1 - _VARIETY * height)
    is_variant &= (reasons == reasons[:, None]) & (reasons != NOWHERE)
    return np.append(connected_components(is_variant)[1], NOWHERE)[groups]


def _if_large(groups: np.ndarray) -> np.ndarray:
    return np.where(np.bincount(groups + 1)[groups + 1] >= _MIN_SIZE, groups, NOWHERE)


def _if_no_accident(vectors: np.ndarray, groups: np.ndarray, height: float, common: np.ndarray) -> np.ndarray:
    """A few requests that merely share a word make no intent. A rare one is tight, or else familiar."""
    sizes = members(groups, groups.max() + 1)
    totals = sums(vectors, groups, len(sizes))
    likeness = (np.square(totals).sum(axis=1) - sizes) / (sizes * (sizes - 1)).clip(1)
    evidence = np.interp(nearest(unit_vectors(totals), common).fit, _FAMILIAR, _EVIDENCE)
    least = evidence * height * min(len(vectors) / _MANY, 1) ** 0.5
    return np.where(np.isin(groups, np.flatnonzero(sizes * likeness**3 > least)), groups, NOWHERE)


def halve(vectors: np.ndarray) -> np.ndarray:
    """Whether each of several vectors is in the smaller of their two most natural parts."""
    parts = fcluster(linkage(vectors, "ward"), 2, "maxclust") - 1
    return parts != np.bincount(parts).argmax()
