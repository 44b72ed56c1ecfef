"""What can be put right about spans once their groups are known."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.induction.slots.spans import in_context
from slotlab.models.value_tagger import KINDS

_FLOOR = 0.35
_BOUND = 0.7
_MOSTLY_ASKED = 0.4


class Tidier(NamedTuple):
    floors: np.ndarray
    """For each group, the score under which a span is a stray word rather than one of its mentions."""
    heads: np.ndarray
    """Phrases that hardly occur but before another of their group: the "one" of "one way"."""
    tails: np.ndarray
    """Phrases that hardly occur but after one of their group, or a place: the "WA" of "Seattle, WA"."""
    requests: np.ndarray
    """Phrases that mostly ask for something, and so do even where the tagger is unsure: "post code"."""

    @classmethod
    def learn(cls, spans: pd.DataFrame, groups: int) -> "Tidier":
        floors = (
            _FLOOR * spans.groupby("group")["score"].mean().reindex(range(groups), fill_value=0).to_numpy()
        )
        spans = spans[spans["score"] >= floors[spans["group"]]]
        continues = _continues(spans)

        def bound(adjacent: pd.Series) -> np.ndarray:
            counts = adjacent.groupby(spans["phrase"]).agg(["sum", "count"])
            return np.array(
                counts.index[(counts["sum"] >= 3) & (counts["sum"] >= _BOUND * counts["count"])], str
            )

        leads = continues.shift(-1, fill_value=False) & (spans["group"].diff(-1) == 0)
        asked = spans.groupby("phrase")["asked"].agg(["mean", "count"])
        requests = asked.index[(asked["mean"] >= _MOSTLY_ASKED) & (asked["count"] >= 5)]
        return cls(floors, bound(leads), bound(continues), np.array(requests, str))

    def __call__(self, spans: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        """Without the strays, and with the parts of one value joined."""
        spans = spans[spans["score"] >= self.floors[spans["group"]]]
        spans = spans.assign(asked=spans["asked"].mask(spans["phrase"].isin(self.requests), 1))
        is_bound = spans["phrase"].isin(self.tails) | spans["phrase"].shift().isin(self.heads)
        firsts = ~(_continues(spans) & is_bound)
        ends = spans["end"].groupby(firsts.cumsum()).transform("last")
        grown = firsts & (ends > spans["end"])
        joined = [spans[firsts & ~grown], in_context(spans[grown].assign(end=ends[grown]), turns)]
        return pd.concat(joined).sort_values(["turn", "start"], ignore_index=True)


def _continues(spans: pd.DataFrame) -> pd.Series:
    """Whether each span directly follows one that it might be the rest of."""
    is_place = spans["kind"] == KINDS.index("place")
    places = is_place & is_place.shift(fill_value=False)
    adjacent = (spans["turn"].diff() == 0) & (spans["start"] - spans["end"].shift() <= 1 + 2 * places)
    return adjacent & (places | (spans["group"].diff() == 0)) & (spans["before"] != "to")
