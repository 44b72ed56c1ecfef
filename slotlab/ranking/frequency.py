"""The f(s) that every baseline is built on."""

import numpy as np

from slotlab.induction.model import Candidates


def frequencies(candidates: Candidates, mentions: np.ndarray) -> np.ndarray:
    """Each candidate's number of mentions, weighted by how likely a designer is to want it."""
    return np.array([candidate.keep_probability for candidate in candidates.items]) * mentions
