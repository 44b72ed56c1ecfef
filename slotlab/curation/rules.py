"""Changes to a table of mentions. The same rules run on the project's turns and on turns being decoded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pandas as pd

from slotlab.curation.layers import laid_over, overlaps
from slotlab.curation.wording import folded, occurrences, words_before

Rule = Callable[[pd.DataFrame, pd.DataFrame], pd.DataFrame]
"""Takes mentions and their turns, and returns new mentions."""


@dataclass(frozen=True)
class Selection:
    """Those mentions of one slot that mean or say one of `wordings`, or that follow a word of `after`."""

    slot: str
    wordings: frozenset[str]
    after: frozenset[str] = frozenset()
    as_said: bool = False
    """Go only by what was said, not by the value that it was taken to mean."""

    def mask(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.Series:
        own = mentions[mentions["candidate"] == self.slot]
        chosen = folded(own["text"]).isin(self.wordings) & own["value"].notna()
        if not self.as_said:
            chosen |= folded(own["value"]).isin(self.wordings)
        if self.after:
            chosen |= words_before(own, turns).isin(self.after)
        return chosen.reindex(mentions.index, fill_value=False)


@dataclass(frozen=True)
class Relabel:
    """Give all mentions of some candidates to another."""

    sources: tuple[str, ...]
    target: str

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        owners = mentions["candidate"]
        return mentions.assign(candidate=owners.mask(owners.isin(self.sources), self.target))


@dataclass(frozen=True)
class Move:
    """Give some mentions to another slot, or drop them if there is none."""

    selection: Selection
    target: str | None

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        chosen = self.selection.mask(mentions, turns)
        if self.target is None:
            return mentions[~chosen].reset_index(drop=True)
        return mentions.assign(candidate=mentions["candidate"].mask(chosen, self.target))


@dataclass(frozen=True)
class Revalue:
    """Say what some mentions mean; without a value, each means what it says."""

    selection: Selection
    value: str | None

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        chosen = self.selection.mask(mentions, turns)
        meaning = folded(mentions["text"][chosen]) if self.value is None else self.value
        return mentions.assign(value=mentions["value"].mask(chosen, meaning))


@dataclass(frozen=True)
class Tag:
    """Make a mention of each place where a phrase is said, over the mentions that were there."""

    slot: str
    values: Mapping[str, str]
    """By folded phrase."""
    keepers: frozenset[str] = frozenset()
    """Slots whose mentions stand."""
    longer: frozenset[str] = frozenset()
    """Wordings that hold a phrase, and stand: "new york" is not cut to "york"."""
    open_slots: frozenset[str] = frozenset()
    """Slots that take any value, so that any mention which reaches beyond a phrase stands."""
    in_capitals: frozenset[str] = frozenset()
    """Phrases that count only so: "US" is not "us"."""

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        found = occurrences(self.values, turns["text"])
        found = found[~found["phrase"].isin(self.in_capitals) | found["text"].str.isupper()]
        pairs = overlaps(found, mentions)
        beyond = (pairs["start_old"] < pairs["start"]) | (pairs["end_old"] > pairs["end"])
        is_whole = pairs["candidate"].isin(self.open_slots) | folded(pairs["text_old"]).isin(self.longer)
        found = found.drop(pairs["new"][pairs["candidate"].isin(self.keepers) | (beyond & is_whole)])
        meanings = found["phrase"].map(self.values)
        return laid_over(mentions, found.assign(value=meanings, confidence=1.0, candidate=self.slot))
