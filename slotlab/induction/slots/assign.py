"""Place any span in one of a corpus's groups, by a linear classifier fitted to those groups."""

from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse
from scipy.special import logit

from slotlab.induction.slots.cluster import one_hot
from slotlab.induction.slots.extract import Spans
from slotlab.models.readings import unit_vectors

_DENSE_VIEWS = {"use": 1.0, "name": 1.0}
_HASHED_VIEWS = {"words": 0.7, "shape": 0.3, "before": 0.4, "after": 0.25, "prompt": 0.5}
_HASHED_COLUMNS = 700
_MIN_USES = 3
_MIN_KINSHIP = 0.3
_PENALTY = 0.002
"""Enough for the classifier to overrule a group's stray members."""


class Assigner(NamedTuple):
    columns: np.ndarray
    """The hashed terms that it reads."""
    coefficients: np.ndarray
    intercepts: np.ndarray
    centres: np.ndarray
    """Each group's mean `use` vector, as a direction."""
    usual_scores: np.ndarray
    """The mean score of each group's mentions."""
    kinds: np.ndarray
    """Each group's mean `kind` vector, as a direction."""

    @classmethod
    def fit(cls, spans: Spans, labels: np.ndarray) -> "Assigner":
        """`labels` count from 0, without gaps."""
        uses = np.bincount(_hashed(spans).indices, minlength=1)
        commonest = np.argsort(-uses, kind="stable")[:_HASHED_COLUMNS]
        columns = np.sort(commonest[uses[commonest] >= _MIN_USES])
        members, sizes = one_hot(labels), np.bincount(labels)
        weights = sizes[labels] ** -0.5  # Or a small slot would go to its large neighbour.
        return cls(
            columns,
            *_ridge(_points(spans, columns), members, weights / weights.sum()),
            unit_vectors(members.T @ spans.views["use"]),
            members.T @ spans.table["score"].to_numpy() / sizes,
            unit_vectors(members.T @ spans.views["kind"]),
        )

    def fits(self, spans: Spans) -> np.ndarray:
        """Spans by groups: about 1 where a span is a typical member, and about 0 where it is none."""
        return _points(spans, self.columns) @ self.coefficients + self.intercepts

    def is_stray(self, spans: Spans, groups: np.ndarray) -> np.ndarray:
        """Doubtful spans of another kind than their group. They may be too faint to have had their own."""
        kinship = (spans.views["kind"] * self.kinds[groups]).sum(axis=1)
        return (spans.table["score"].to_numpy() < 0.5) & (kinship < _MIN_KINSHIP)

    def assign(self, spans: Spans) -> tuple[np.ndarray, np.ndarray]:
        """Each span's group, and a row of evidence on whether it is a mention of that group at all."""
        fits = self.fits(spans)
        groups, table = fits.argmax(axis=1), spans.table
        chances = np.column_stack([table[["score", "usual_score"]], self.usual_scores[groups]])
        centrality = (spans.views["use"] * self.centres[groups]).sum(axis=1)
        evidence = [
            logit(chances.clip(0.01, 0.99)),
            fits.max(axis=1).clip(0, 1),
            centrality,
            table[["asked", "prompted"]],
        ]
        return groups, np.column_stack(evidence)


def _ridge(
    points: np.ndarray, members: sparse.csr_array, shares: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Coefficients and intercepts. To import scikit-learn would take longer than all the grouping does."""
    shares = shares.astype(np.float32)
    middle, roots = shares @ points, np.sqrt(shares)[:, None]
    points -= middle
    points *= roots
    products = points.T @ points + _PENALTY * np.eye(len(middle), dtype=np.float32)
    coefficients = linalg.solve(products, points.T @ (members * roots), assume_a="pos")
    return coefficients, shares @ members - middle @ coefficients


def _hashed(spans: Spans) -> sparse.csr_array:
    return sparse.hstack([spans.views[name] * weight for name, weight in _HASHED_VIEWS.items()], format="csr")


def _points(spans: Spans, columns: np.ndarray) -> np.ndarray:
    dense = [spans.views[name] * weight for name, weight in _DENSE_VIEWS.items()]
    return np.hstack([*dense, _hashed(spans)[:, columns].toarray()], dtype=np.float32)
