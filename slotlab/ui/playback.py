"""Which iterations of a walk are worth showing."""

import numpy as np

from slotlab.ranking.rank import Ranking

_VISIBLE_MOVEMENT = 1e-4
_EVERY_STEP_UP_TO, _LATER_STEPS = 20, 12


def steps(ranking: Ranking) -> list[int]:
    """Each early iteration, then ever fewer while the scores still visibly move, and the last."""
    last = len(ranking.history) - 1
    moving = int(np.flatnonzero(ranking.residuals > _VISIBLE_MOVEMENT).max(initial=0)) + 1
    later = np.geomspace(min(moving, _EVERY_STEP_UP_TO), moving, _LATER_STEPS).round().astype(int).tolist()
    return sorted({min(step, last) for step in (*range(min(moving, _EVERY_STEP_UP_TO)), *later, last)})
