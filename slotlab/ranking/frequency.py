"""What a candidate brings to the walk by itself: its f(s), and its pull on its neighbours' scores."""

import numpy as np

from slotlab.graphs.build import Graphs
from slotlab.induction.model import Candidates

_LEAST_DOUBT = 0.02


def frequencies(candidates: Candidates, mentions: np.ndarray) -> np.ndarray:
    """Each candidate's number of mentions, weighted by how likely a designer is to want it."""
    return np.array([candidate.keep_probability for candidate in candidates.items]) * mentions


def pulls(graphs: Graphs, candidates: Candidates) -> np.ndarray:
    """What the edges into each candidate are scaled by: 1 for frames, else the odds that a designer wants it.

    A common one has links to everything, and its baseline already counts its mentions, so it pulls less.
    """
    chances = np.array([candidate.keep_probability for candidate in candidates.items])
    if not graphs.relates_slots:
        return np.ones(len(chances))
    return chances / (1 - chances + _LEAST_DOUBT) / np.sqrt(graphs.semantic.counts + 1)
