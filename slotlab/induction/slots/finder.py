"""What is learned from a corpus about finding its slots, and how that is applied to any turns."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from slotlab.induction.slots.assign import Assigner
from slotlab.induction.slots.cluster import Groups, PairScorer, cluster, renumbered
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.usage import Usage
from slotlab.models.protocols import Scorer
from slotlab.models.readings import Readings
from slotlab.progress import Progress, silent

_MIN_TO_GROUP = 0.25
_MIN_CONFIDENCE = 0.25
_CHUNK = 15_000


class Finder(NamedTuple):
    usage: Usage
    assigner: Assigner

    @classmethod
    def learn(cls, spans: Spans, turns: pd.DataFrame, same_slot: PairScorer) -> "Finder | None":
        """None if no span is likely to be a mention."""
        usage = Usage.of(spans, turns)
        likely = likely_spans(usage.revised(spans, turns))
        return cls(usage, Assigner.fit(likely, cluster(likely, turns, same_slot))) if len(likely) else None

    def mentions(self, spans: Spans, turns: pd.DataFrame, scorer: Scorer) -> Spans:
        """The spans that are mentions, with their `group` and a `confidence`."""
        spans = self.usage.revised(spans, turns)
        groups, evidence = self.assigner.assign(spans)
        confidence = expit(scorer.log_odds("is_mention", evidence))
        is_mention = (confidence >= _MIN_CONFIDENCE) & ~self.assigner.is_stray(spans, groups)
        return _joined(spans.assign(group=groups, confidence=confidence).take(is_mention), turns)

    def find(
        self, readings: Readings, turns: pd.DataFrame, scorer: Scorer, progress: Progress = silent
    ) -> pd.DataFrame:
        """The table of `mentions` for any number of turns, in bounded memory."""
        found = []
        for first, end in readings.stretches(_CHUNK):
            progress("Sorting values into slots", first, len(turns))
            some = turns.iloc[first:end]
            table = self.mentions(Spans.of(readings.part(first, end), some), some, scorer).table
            found.append(table.assign(turn=table["turn"] + first).drop(columns=["before", "after", "prompt"]))
        progress("Sorting values into slots", len(turns), len(turns))
        return pd.concat(found, ignore_index=True)

    def arrays(self) -> dict[str, np.ndarray]:
        return self.usage._asdict() | self.assigner._asdict()

    @classmethod
    def of(cls, arrays: Mapping[str, np.ndarray]) -> "Finder":
        return cls(
            Usage(*map(arrays.__getitem__, Usage._fields)),
            Assigner(*map(arrays.__getitem__, Assigner._fields)),
        )


def _joined(mentions: Spans, turns: pd.DataFrame) -> Spans:
    """Neighbours of one group are one mention, unless they may be values of a list."""
    table = mentions.table
    follows = mentions.follows & (table["group"].diff() == 0)
    is_asked = table["asked"] >= 0.5
    # In "the cheap price range", the slot's name only accompanies its value.
    is_label = is_asked & (
        (follows & ~is_asked.shift(fill_value=True)) | (follows & ~is_asked).shift(-1, fill_value=False)
    )
    is_rest = follows & (is_asked == is_asked.shift()) & (is_asked | table["is_masked"] | ~mentions.is_listed)
    ends = table["end"].groupby((~is_rest).cumsum()).transform("last")
    grown = table[~is_rest & (ends > table["end"])]
    edges = {row: (start, ends[row]) for row, start in zip(grown.index, grown["start"], strict=True)}
    return mentions.moved(edges, turns).take((~is_rest & ~is_label).to_numpy())


def likely_spans(spans: Spans) -> Spans:
    """Those that are sure enough to shape the groups."""
    return spans.take(spans.table[["score", "usual_score"]].to_numpy().mean(axis=1) >= _MIN_TO_GROUP)


def pair_scorer(scorer: Scorer) -> PairScorer:
    return lambda groups, one, other: scorer.log_odds("same_slot", groups.compare(one, other))


def portraits(mentions: Spans, turns: pd.DataFrame, scorer: Scorer) -> pd.DataFrame:
    """By group: a row of evidence on whether a designer would keep it."""
    groups = Groups(mentions, turns, renumbered(mentions.table["group"].to_numpy()))
    return pd.DataFrame(
        groups.portray(groups.all_pairs(pair_scorer(scorer))), np.unique(mentions.table["group"])
    )
