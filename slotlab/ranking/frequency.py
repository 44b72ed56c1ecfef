"""What a candidate brings to the walk by itself: its f(s), and its pull on its neighbours' scores."""

import numpy as np

from slotlab.induction.model import Candidates

_LEAST_DOUBT = 0.02


def frequencies(candidates: Candidates, mentions: np.ndarray) -> np.ndarray:
    """Each candidate's number of mentions, weighted by how likely a designer is to want it."""
    return np.array([candidate.keep_probability for candidate in candidates.items]) * mentions


def pulls(candidates: Candidates) -> np.ndarray:
    """The odds that a designer wants each candidate, scaled so that a certain one, such as a frame, has 1."""
    chances = np.array([candidate.keep_probability for candidate in candidates.items])
    return chances * _LEAST_DOUBT / (1 - chances + _LEAST_DOUBT)
