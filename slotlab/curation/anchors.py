"""Finding a slot again, whatever it is now called, by the spans that it had when it was edited.

Values alone would not do: origin and destination share theirs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.corpus.table import turn_keys
from slotlab.curation.steps import Anchor, Spot
from slotlab.curation.wording import folded, words_before

SAMPLE_SIZE = 100
MIN_RECALL = 0.4
"""The share of the edited slot that its heir must hold."""
MIN_PRECISION = 0.5
"""The share of the heir that must have been the edited slot, or rejecting a scrap could cost a good slot."""
MIN_PRESENT = 0.25
"""With less of its sample still in the corpus, an anchor goes by wording instead of by place."""


class Heir(NamedTuple):
    """The candidate that now holds most of an anchor."""

    id: str
    faithful: bool
    """False if the anchor is only a lesser part of it."""


@dataclass(frozen=True, eq=False)
class Ground:
    """The turns that anchors are cast into."""

    turns: pd.DataFrame
    known_at: Callable[[int], np.ndarray] | None = None
    """The keys of the turns that the project had seen by a revision. Without it, all turns count as seen."""

    @cached_property
    def keys(self) -> np.ndarray:
        return turn_keys(self.turns)

    @cached_property
    def size(self) -> int:
        return len(pd.unique(self.keys))

    def anchor(self, mentions: pd.DataFrame, id: str, name: str) -> Anchor:
        """Sample one candidate's mentions by their hash, so that the order of the input plays no part."""
        own = self._distinct(mentions, id)
        chosen = own.sort_values(["key", "start"]).head(SAMPLE_SIZE)
        columns = (
            *(chosen[column] for column in ("key", "start", "end")),
            words_before(chosen, self.turns),
            folded(chosen["text"]),
        )
        sample = tuple(map(Spot._make, zip(*(column.tolist() for column in columns), strict=True)))
        return Anchor(name=name, size=len(own), corpus_size=self.size, sample=sample)

    def heir(self, mentions: pd.DataFrame, id: str, anchor: Anchor, revision: int) -> Heir | None:
        """Who now has the mentions that `id` had at `revision`, if anyone has enough of them."""
        if not anchor.sample:
            return None
        spots = pd.DataFrame(anchor.sample).rename(columns={"turn": "key"}).reset_index(names="spot")
        rows = np.flatnonzero(pd.Index(self.keys).isin(spots["key"]))
        present = spots["key"].isin(self.keys[rows]).sum()
        if present < MIN_PRESENT * len(spots):
            return self._heir_in_other_turns(mentions, id, anchor, spots)

        def is_faithful(heir: str, votes: float) -> bool:
            # Only turns that the designer could have seen count: a slot may grow with the corpus.
            keys = self._distinct(mentions, heir)["key"]
            size = keys.isin(self.known_at(revision)).sum() if self.known_at else len(keys)
            return bool(votes / len(spots) * anchor.size >= MIN_PRECISION * size)

        # Of two halves, the one that is little else has the better claim.
        claims = _votes(self._same_place(mentions, spots, rows)).items()
        heirs = [
            Heir(heir, is_faithful(heir, votes)) for heir, votes in claims if votes >= MIN_RECALL * present
        ]
        return max(heirs, key=lambda heir: heir.faithful, default=None)

    def _heir_in_other_turns(
        self, mentions: pd.DataFrame, id: str, anchor: Anchor, spots: pd.DataFrame
    ) -> Heir | None:
        pairs = self._same_wording(mentions, spots)
        best, votes = next(iter(_votes(pairs).items()), ("", 0.0))
        recall = votes / max(pairs["spot"].nunique(), MIN_PRESENT * len(spots))
        if recall >= MIN_RECALL and best != id:
            expected = recall * anchor.size / anchor.corpus_size * self.size
            return Heir(best, expected >= MIN_PRECISION * len(self._distinct(mentions, best)))
        # Names and codes never recur, which leaves the id: it follows from how the corpus speaks of the slot.
        return Heir(id, faithful=True) if (mentions["candidate"] == id).any() else None

    def _distinct(self, mentions: pd.DataFrame, id: str) -> pd.DataFrame:
        own = mentions[mentions["candidate"] == id]
        return own.assign(key=self.keys[own["turn"].to_numpy()]).drop_duplicates(["key", "start"])

    def _same_place(self, mentions: pd.DataFrame, spots: pd.DataFrame, rows: np.ndarray) -> pd.DataFrame:
        near = mentions[mentions["turn"].isin(rows)]
        pairs = near.assign(key=self.keys[near["turn"].to_numpy()]).merge(
            spots, on="key", suffixes=("", "_then")
        )
        overlap = pairs["end"].clip(upper=pairs["end_then"]) - pairs["start"].clip(lower=pairs["start_then"])
        return pairs[(overlap > 0) & (overlap == overlap.groupby(pairs["spot"]).transform("max"))]

    def _same_wording(self, mentions: pd.DataFrame, spots: pd.DataFrame) -> pd.DataFrame:
        alike = mentions.assign(text=folded(mentions["text"]))
        alike = alike[alike["text"].isin(spots["text"])]
        return alike.assign(before=words_before(alike, self.turns)).merge(spots, on=["before", "text"])


def _votes(pairs: pd.DataFrame) -> dict[str, float]:
    """Each candidate's spots, the most first. One that several mentions answer to counts in part for each."""
    votes = (1 / pairs.groupby("spot")["spot"].transform("size")).groupby(pairs["candidate"]).sum()
    return {str(id): own for id, own in votes.sort_values(ascending=False, kind="stable").items()}
