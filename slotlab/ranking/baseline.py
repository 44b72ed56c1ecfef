"""The scores that a walk starts from."""

import numpy as np

from slotlab.candidates.model import Candidates
from slotlab.graphs.build import Graphs
from slotlab.settings import Settings


def shares(amounts: np.ndarray) -> np.ndarray:
    """Scale to sum to 1; evenly, if there is nothing to go by."""
    total = amounts.sum()
    return amounts / total if total > 0 else np.full(len(amounts), 1 / max(len(amounts), 1))


def frequencies(candidates: Candidates, mentions: np.ndarray) -> np.ndarray:
    """f(s): how much there is to say for each candidate, given its number of mentions."""
    return np.array([candidate.credence for candidate in candidates.items]) * mentions


def baseline_scores(graphs: Graphs, candidates: Candidates, settings: Settings) -> np.ndarray:
    """A score for each candidate, summing to 1."""
    return shares(frequencies(candidates, graphs.semantic.counts))
