"""What is learned from a corpus about finding its slots, and how that is applied to any turns."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from slotlab.induction.slots.assign import Assigner
from slotlab.induction.slots.cluster import Groups, PairScorer, cluster, renumbered
from slotlab.induction.slots.extract import Spans, Usage
from slotlab.models.protocols import Scorer
from slotlab.models.readings import Readings
from slotlab.progress import Progress, silent

_MIN_TO_GROUP = 0.25
_MIN_CONFIDENCE = 0.35
_CHUNK_TURNS = 10_000


class Finder(NamedTuple):
    usage: Usage
    assigner: Assigner

    @classmethod
    def learn(cls, spans: Spans, turns: pd.DataFrame, same_slot: PairScorer) -> "Finder | None":
        """None if no span is likely to be a mention."""
        usage = Usage.of(spans, turns)
        likely = likely_spans(spans, usage)
        return cls(usage, Assigner.fit(likely, cluster(likely, turns, same_slot))) if len(likely) else None

    def mentions(self, spans: Spans, scorer: Scorer) -> Spans:
        """The spans that are mentions, with their `group` and a `confidence`."""
        groups, evidence = self.assigner.assign(spans, self.usage.usual_scores(spans))
        confidence = expit(scorer.log_odds("is_mention", evidence))
        return spans.assign(group=groups, confidence=confidence).take(confidence >= _MIN_CONFIDENCE)

    def find(
        self, readings: Readings, turns: pd.DataFrame, scorer: Scorer, progress: Progress = silent
    ) -> pd.DataFrame:
        """The table of `mentions` for any number of turns, in bounded memory."""
        found = []
        for first in range(0, len(turns), _CHUNK_TURNS):
            progress("Sorting values into slots", first, len(turns))
            end = first + _CHUNK_TURNS
            table = self.mentions(Spans.of(readings.part(first, end), turns.iloc[first:end]), scorer).table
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


def likely_spans(spans: Spans, usage: Usage) -> Spans:
    """Those that are sure enough to shape the groups."""
    return spans.take((spans.table["score"].to_numpy() + usage.usual_scores(spans)) / 2 >= _MIN_TO_GROUP)


def pair_scorer(scorer: Scorer) -> PairScorer:
    return lambda groups, one, other: scorer.log_odds("same_slot", groups.compare(one, other))


def portraits(mentions: Spans, turns: pd.DataFrame, scorer: Scorer) -> pd.DataFrame:
    """By group: a row of evidence on whether a designer would keep it."""
    groups = Groups(mentions, turns, renumbered(mentions.table["group"].to_numpy()))
    return pd.DataFrame(
        groups.portray(groups.all_pairs(pair_scorer(scorer))), np.unique(mentions.table["group"])
    )
