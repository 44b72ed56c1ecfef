"""How the walk moves slots over the cut."""

import numpy as np

from slotlab.induction.model import Candidates
from slotlab.induction.slots.describe import KEEP_ABOVE
from slotlab.ranking.baseline import shares
from slotlab.ranking.frequency import pulls
from slotlab.ranking.rank import Ranking

MARGIN = 1.4
"""A slot changes sides only once it is beyond the cut by this factor, so that none flickers on its edge."""
_FULL_SAY = 0.9
"""The alpha at which a gain counts in full."""
_MOST_GAIN, _MOST_SAY = 3, 3
_MOST_CHANGE = 4
"""So a slot that is nearly certain never sinks, and a hopeless one never rises."""
_SUNK = "The walk ranks it low: it has little to do with the other slots."


def moved_by_walk(candidates: Candidates, ranking: Ranking) -> dict[str, str | None]:
    """The new `cut_reason` of each slot that changes sides, by id."""
    moved: dict[str, str | None] = {}
    for item, gain in zip(candidates.items, _gains(candidates, ranking).tolist(), strict=True):
        if item.role != "slot":
            continue
        before, after = item.keep_probability, item.keep_probability * gain
        if item.cut_reason and before < KEEP_ABOVE and after > KEEP_ABOVE * MARGIN:
            moved[item.id] = None
        elif not item.cut_reason and before >= KEEP_ABOVE and after < KEEP_ABOVE / MARGIN:
            moved[item.id] = _SUNK
    return moved


def _gains(candidates: Candidates, ranking: Ranking) -> np.ndarray:
    """Each score, over what it would be if links fell on mentions at random. A higher alpha magnifies it."""
    own = ranking.own.to_numpy()
    graphs = ranking.graphs
    expected = own + (1 - own.sum()) * shares(pulls(graphs, candidates) * graphs.semantic.counts)
    gains = np.divide(ranking.scores.to_numpy(), expected, out=np.ones(len(own)), where=expected > 0)
    say = min(_odds(ranking.settings.alpha) / _odds(_FULL_SAY), _MOST_SAY)
    return (gains.clip(1 / _MOST_GAIN, _MOST_GAIN) ** say).clip(1 / _MOST_CHANGE, _MOST_CHANGE)


def _odds(chance: float) -> float:
    return chance / (1 - chance)
