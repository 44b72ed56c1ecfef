"""How many intents there are: the choice among the partitions of a sample of requests."""

import numpy as np
from scipy import sparse

from slotlab.induction.intents.spectral import partitions, silhouette

MAX_INTENTS = 16
MAX_LIKENESS = 0.92
"""Requests whose two halves are more alike than this are all one intent."""
COST_OF_A_GROUP, NEARLY_AS_WIDE, PLAIN_CONTRAST = 0.002, 0.75, 0.3
LOPSIDED = 0.75
FEW_GROUPS, REWORDING = 9, 0.62

_REQUESTS_AN_INTENT = 15


def choose_groups(similarity: np.ndarray, vectors: np.ndarray, content: sparse.csr_array) -> np.ndarray:
    """A label, from 0, for each request."""
    labels = _best_partition(similarity, vectors, content)
    bulk = labels == np.bincount(labels).argmax()
    # A few odd requests set apart from all others make the widest silhouette, and say nothing of the rest.
    if LOPSIDED < bulk.mean() < 1:
        rest = np.flatnonzero(bulk)
        within = _best_partition(similarity[np.ix_(rest, rest)], vectors[rest], content[rest])
        labels[rest] = labels.max() + 1 + within
    return np.unique(labels, return_inverse=True)[1]


def _best_partition(similarity: np.ndarray, vectors: np.ndarray, content: sparse.csr_array) -> np.ndarray:
    """The partition with the best silhouette, or a finer one while its groups plainly differ in words."""
    whole, *options = partitions(similarity, min(MAX_INTENTS, len(similarity) // _REQUESTS_AN_INTENT))
    if not options or _likeness(vectors, options[0]).max() > MAX_LIKENESS:
        return whole
    widths = np.array([silhouette(similarity, labels) for labels in options])
    plain = np.array([_contrast(content, labels).min() >= PLAIN_CONTRAST for labels in options])
    merit = widths - COST_OF_A_GROUP * np.arange(len(options))
    if not plain[0]:  # Any cloud can be halved with a fair silhouette.
        merit[0] = -np.inf
    best = int(merit.argmax())
    acceptable = plain & (widths >= NEARLY_AS_WIDE * widths[best])
    while best + 1 < len(options) and acceptable[best + 1]:
        best += 1
    labels = options[best]
    return labels if labels.max() < FEW_GROUPS else _without_rewordings(labels, vectors, content)


def group_means(rows: np.ndarray | sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """The mean of the rows under each label, from 0."""
    members = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    return (members / members.sum(axis=0)).T @ rows


def _without_rewordings(labels: np.ndarray, vectors: np.ndarray, content: sparse.csr_array) -> np.ndarray:
    """Among many small groups the silhouette rewards each stock phrase, so those that mean the same merge."""
    while True:
        sameness = _likeness(vectors, labels) - _contrast(content, labels) / 2
        if sameness.max() < REWORDING:
            return labels
        one, other = np.unravel_index(sameness.argmax(), sameness.shape)
        labels = np.unique(np.where(labels == other, one, labels), return_inverse=True)[1]


def _contrast(content: sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """For two groups: by how much each uses its most telling word more than the other, whichever is less."""
    shares = group_means(content, labels)
    margins = np.array([(own - shares).max(axis=1, initial=0) for own in shares])
    return np.minimum(margins, margins.T) + np.eye(len(shares))


def _likeness(vectors: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """For two different groups: the cosine between their centres."""
    centres = group_means(vectors, labels)
    centres /= np.linalg.norm(centres, axis=1, keepdims=True)
    return np.triu(centres @ centres.T, 1)
