"""A linear classifier of mentions, fitted to the corpus's own groups."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import linalg

from slotlab.induction.slots.features import Matrix, Space, one_hot

# The words around a mention weigh much here, so that it is they that tell roles apart.
WEIGHTS = {
    "use": 1,
    "meaning": 1,
    "words": 0.5,
    "shape": 0.3,
    "before": 0.7,
    "earlier": 0.2,
    "after": 0.4,
    "question": 0.5,
}
_PENALTY = 0.004


class Classifier(NamedTuple):
    columns: np.ndarray
    coefficients: np.ndarray
    intercepts: np.ndarray

    @classmethod
    def fit(cls, families: Mapping[str, Matrix], labels: np.ndarray) -> "Classifier":
        """Ridge regression, penalised enough to overrule the groups' own stray members."""
        space = Space.of(families, WEIGHTS)
        weights = (np.bincount(labels)[labels] ** -0.5).astype(np.float32)
        weights /= weights.sum()
        targets = one_hot(labels).toarray()
        shares, width = weights @ targets, space.width(families)
        centre, gram, moments = (
            np.zeros(shape, np.float32) for shape in (width, (width, width), (width, len(shares)))
        )
        for rows, points in space.chunks(families):
            centre += weights[rows] @ points
            moments += points.T @ (weights[rows, None] * (targets[rows] - shares))
            points *= np.sqrt(weights[rows, None])
            gram += points.T @ points
        gram -= np.outer(centre, centre)
        gram[np.diag_indices_from(gram)] += _PENALTY
        coefficients = linalg.solve(gram, moments, assume_a="pos")
        return cls(space.columns, coefficients, shares - centre @ coefficients)

    def __call__(self, families: Mapping[str, Matrix]) -> np.ndarray:
        scores = Space(WEIGHTS, self.columns).times(families, self.coefficients)
        return (scores + self.intercepts).argmax(axis=1)
