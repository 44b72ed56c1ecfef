"""Requests in a plane. t-SNE lays out a few hundred landmarks; each request goes among its nearest."""

import numpy as np
from scipy.cluster.hierarchy import fcluster
from scipy.special import softmax

from slotlab.induction.intents.classify import centres

_LANDMARKS, _PERPLEXITY, _ITERATIONS = 300, 10, 400
_PULL = 30
"""How much more a near landmark draws a request than one that is a little further."""
_SCATTER = 0.015
"""Of the map's width: enough to tell apart the requests of one landmark."""


def landmarks(vectors: np.ndarray, tree: np.ndarray) -> np.ndarray:
    """A row for each small branch of the vectors' tree: its x and y, from 0 to 1, and then its centre."""
    from sklearn.manifold import TSNE

    marks = centres(vectors, fcluster(tree, _LANDMARKS, "maxclust")) if len(tree) else vectors
    if len(marks) < 3:
        return np.hstack([np.eye(len(marks), 2), marks])
    perplexity = min(_PERPLEXITY, len(marks) / 3)
    places = TSNE(perplexity=perplexity, max_iter=_ITERATIONS, random_state=0).fit_transform(marks)
    return np.hstack([(places - places.min(axis=0)) / np.ptp(places, axis=0).clip(1e-9), marks])


def positions(vectors: np.ndarray, marks: np.ndarray) -> np.ndarray:
    if not len(marks):
        return np.zeros((len(vectors), 2))
    directions = np.random.default_rng(0).normal(size=(vectors.shape[1], 2))
    weights = softmax(_PULL * vectors @ marks[:, 2:].T, axis=1)
    return weights @ marks[:, :2] + _SCATTER * (vectors - weights @ marks[:, 2:]) @ directions
