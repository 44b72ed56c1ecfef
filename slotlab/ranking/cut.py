"""How the walk moves slots over the cut."""

from slotlab.induction.model import Candidates
from slotlab.induction.slots.describe import KEEP_ABOVE
from slotlab.ranking.rank import Ranking

MARGIN = 1.4
"""A slot changes sides only once it is beyond the cut by this factor, so that none flickers on its edge."""
_MOST_SAY, _MOST_GAIN = 3, 3
"""So a slot that is nearly certain never sinks, and a hopeless one never rises."""
_SUNK = "The walk ranks it low: it has little to do with the other slots."


def moved_by_walk(candidates: Candidates, ranking: Ranking) -> dict[str, str | None]:
    """The new `cut_reason` of each slot that changes sides, by id.

    The chance that a designer keeps a slot is scaled by the gain in its share of all slots' scores, to the
    power of alpha's odds: the walk has little say at a low alpha, and much at a high one.
    """
    slots = [item for item in candidates.items if item.role == "slot"]
    scores, baseline = (own[[slot.id for slot in slots]] for own in (ranking.scores, ranking.baseline))
    gains = (scores / scores.sum()) / (baseline / baseline.sum())
    alpha = ranking.settings.alpha
    gains = (gains ** min(alpha / (1 - alpha), _MOST_SAY)).clip(1 / _MOST_GAIN, _MOST_GAIN)
    moved: dict[str, str | None] = {}
    for slot, gain in zip(slots, gains.tolist(), strict=True):
        before, after = slot.keep_probability, slot.keep_probability * gain
        if slot.cut_reason and before < KEEP_ABOVE and after > KEEP_ABOVE * MARGIN:
            moved[slot.id] = None
        elif not slot.cut_reason and before >= KEEP_ABOVE and after < KEEP_ABOVE / MARGIN:
            moved[slot.id] = _SUNK
    return moved
