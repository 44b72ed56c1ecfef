"""Which reasons added transcripts bring, or have more or less of than the earlier ones."""

from typing import Literal

import numpy as np
import pandas as pd

from slotlab.ontology.draft import Draft
from slotlab.ontology.schema import Record

_RECURRING = 3
"""Dialogues. With fewer, a reason was not yet an intent."""
_STRAYS = 0.1
"""Of a reason's share of the added dialogues: so many of the earlier ones only happen to be like it."""
_FACTOR, _SIGNIFICANCE = 1.25, 0.02


class IntentChange(Record):
    """Shares are of the earlier dialogues and of those that were added."""

    name: str
    change: Literal["new", "growing", "shrinking"]
    dialogues_before: int
    dialogues_added: int
    share_before: float
    share_added: float


def compare_intents(old: Draft, new: Draft) -> tuple[IntentChange, ...]:
    """Today's classifier reads the old turns too, so that mere regrouping does not pass for a trend."""
    earlier, turns = old.analysis.turns, new.analysis.turns
    is_added = ~_signatures(turns).isin(_signatures(earlier))
    if not is_added.any():
        return ()

    from scipy.stats import fisher_exact

    from slotlab.ontology.curated_intents import summaries

    curated = new.curated_intents
    sides = (
        (curated.classify(earlier)["intent"], earlier["dialogue"]),
        (curated.assignment["intent"][is_added], turns["dialogue"][is_added]),
    )
    sizes = np.array([dialogues.nunique() for _, dialogues in sides])
    counted = [dialogues.groupby(ids).nunique() for ids, dialogues in sides]
    changes = []
    for id, intent in summaries(curated).items():
        counts = np.array([side.get(id, 0) for side in counted])
        before, added = shares = counts / sizes
        is_clear = shares.max() >= _FACTOR * shares.min()
        if intent.general or curated.steering.intents[id].rejected or not is_clear:
            continue
        was_rare = counts[0] < _RECURRING or before < _STRAYS * added
        is_new = was_rare and counts[1] >= _RECURRING and added > before
        if is_new or fisher_exact([counts, sizes - counts]).pvalue < _SIGNIFICANCE:
            changes.append(
                IntentChange(
                    name=intent.name,
                    change="new" if is_new else "growing" if added > before else "shrinking",
                    dialogues_before=counts[0],
                    dialogues_added=counts[1],
                    share_before=before,
                    share_added=added,
                )
            )
    return tuple(sorted(changes, key=lambda change: change.share_before - change.share_added))


def _signatures(turns: pd.DataFrame) -> pd.Series:
    """For each turn, a hash of all that its dialogue's user says."""
    return turns.groupby("dialogue")["key"].transform("sum")
