"""The values that users give, laid out so that any two slots are quickly compared."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from slotlab.graphs.build import Graphs
from slotlab.induction.flows.steps import FOLLOWED_TURNS
from slotlab.induction.model import Candidate, Candidates
from slotlab.induction.slots.fixed_lines import is_in_a_fixed_line
from slotlab.relations.findings import as_cases


@dataclass(frozen=True, eq=False)
class Given:
    """Of a large corpus, only the first turns are counted. They are a fair sample."""

    turns: pd.DataFrame
    slots: Mapping[str, Candidate]
    """By id: those above the cut that are given at all."""
    mentions: Mapping[str, pd.DataFrame]
    """For each slot, its first mention in each turn, with the turn's `dialogue` and `row`."""

    @classmethod
    def of(cls, turns: pd.DataFrame, candidates: Candidates, requests: bool = False) -> "Given":
        """With `requests` it has the mentions that ask for a slot, in place of those that give it."""
        turns, mentions = turns.head(FOLLOWED_TURNS), candidates.mentions
        kept = {item.id: item for item in candidates.items if item.role == "slot" and not item.cut_reason}
        mentions = mentions[(mentions["turn"] < len(turns)) & mentions["candidate"].isin(list(kept))]
        given = mentions[mentions["value"].isna() == requests]
        given = _placed(given.drop_duplicates(["turn", "candidate"]), turns)
        columns = given[["turn", "dialogue", "row", "start", "end", "value"]].astype({"value": object})
        by_slot = {str(id): own for id, own in columns.groupby(given["candidate"])}
        return cls(turns, {id: kept[id] for id in by_slot}, by_slot)

    def nearest(self, slot: str, reach: int) -> np.ndarray:
        """For each turn: the place among a slot's mentions of the nearest in its dialogue, or -1.

        It is at most `reach` user turns away. Of two that are as near, the later is taken.
        """
        own = self.mentions[slot]["turn"].to_numpy()
        turns = np.arange(len(self.turns))
        after = np.searchsorted(own, turns)
        sides = np.stack([after, after - 1]).clip(0, len(own) - 1)
        gaps = np.where(self._dialogues[own[sides]] == self._dialogues, np.abs(own[sides] - turns), reach + 1)
        return np.where(gaps.min(axis=0) <= reach, sides[gaps.argmin(axis=0), turns], -1)

    def paired(self, slot: str, other: str, nearest: np.ndarray) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The mentions of `slot` for which `other` has a `nearest` one, and those, row by row."""
        places = nearest[self.mentions[slot]["turn"].to_numpy()]
        return self.mentions[slot][places >= 0], self.mentions[other].iloc[places[places >= 0]]

    @cached_property
    def boilerplate(self) -> frozenset[str]:
        """The slots that mostly stand in one fixed line, such as a contact form's."""
        return frozenset(slot for slot, own in self.mentions.items() if is_in_a_fixed_line(own, self.turns))

    @cached_property
    def _dialogues(self) -> np.ndarray:
        return self.turns["dialogue"].to_numpy()


def cases_between(graphs: Graphs, heads: np.ndarray, dependents: np.ndarray) -> pd.DataFrame:
    """For some pairs of the graphs' mentions."""
    return as_cases(*(_placed(graphs.mentions.iloc[rows], graphs.turns) for rows in (heads, dependents)))


def _placed(mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
    """With the `dialogue` and the `row` of each one's turn."""
    at = mentions["turn"].to_numpy()
    return mentions.assign(dialogue=turns["dialogue"].to_numpy()[at], row=turns["row"].to_numpy()[at])
