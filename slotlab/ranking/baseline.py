"""The scores that a walk starts from."""

import numpy as np

from slotlab.graphs.build import Graphs
from slotlab.induction.model import Candidates
from slotlab.ranking.frequency import frequencies
from slotlab.ranking.hierarchy import build_hierarchy
from slotlab.settings import Settings


def shares(amounts: np.ndarray) -> np.ndarray:
    """Scale to sum to 1; evenly, if there is nothing to go by."""
    total = amounts.sum()
    return amounts / total if total > 0 else np.full(len(amounts), 1 / max(len(amounts), 1))


def baseline_scores(graphs: Graphs, candidates: Candidates, settings: Settings) -> np.ndarray:
    """A score for each candidate, summing to 1."""
    if settings.baseline == "frequency":
        return shares(frequencies(candidates, graphs.semantic.counts))
    importance = build_hierarchy(candidates, graphs.embed).importance(settings.coherence_weight)
    return shares(np.exp(importance[settings.baseline].to_numpy()))
