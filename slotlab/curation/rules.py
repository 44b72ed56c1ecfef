"""Changes to a table of mentions. The same rules run on the project's turns and on turns being decoded."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pandas as pd

from slotlab.curation.wording import fold, folded, words_before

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
    """Make a mention of each place where a phrase is said, in place of the mentions that were there."""

    slot: str
    values: Mapping[str, str]
    """By folded phrase."""
    kept: frozenset[str]
    """Slots that keep any mention which reaches beyond the phrase: "new york" is not cut to "york"."""
    take_over: bool
    """Whether those slots give up their other mentions of the phrase."""

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        found = self._occurrences(turns)
        pairs = found.reset_index(names="new").merge(
            mentions.reset_index(names="old"), on="turn", suffixes=("", "_old")
        )
        pairs = pairs[(pairs["start"] < pairs["end_old"]) & (pairs["start_old"] < pairs["end"])]
        beyond = (pairs["start_old"] < pairs["start"]) | (pairs["end_old"] > pairs["end"])
        blocked = pairs["new"][pairs["candidate_old"].isin(self.kept) & (beyond | (not self.take_over))]
        displaced = pairs["old"][~pairs["new"].isin(blocked)]
        added = found.drop(blocked).astype(mentions.dtypes[found.columns].to_dict())
        joined = pd.concat([mentions.drop(displaced), added])
        return joined.sort_values(["turn", "start"], kind="stable", ignore_index=True)

    def _occurrences(self, turns: pd.DataFrame) -> pd.DataFrame:
        longest_first = sorted(self.values, key=lambda phrase: (-len(phrase), phrase))
        either = "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)
        either = either.replace("'", "['\u2019]")
        whole_words = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)
        texts = turns["text"]
        # Arrow's engine sifts quickly, but gives no positions and cannot look around.
        likely = texts[texts.str.contains(either, case=False)]
        rows = [
            (turn, *match.span(), match[0], self.values.get(fold(match[0]), match[0]))
            for turn, text in zip(likely.index.tolist(), likely.tolist(), strict=True)
            for match in whole_words.finditer(text)
        ]
        found = pd.DataFrame(rows, columns=["turn", "start", "end", "text", "value"])
        return found.astype({"turn": int, "start": int, "end": int}).assign(
            confidence=1.0, candidate=self.slot
        )
