"""What is learned from a corpus about finding its slots, and how it is applied to any turns."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from slotlab.induction.slots.classifier import Classifier
from slotlab.induction.slots.features import describe, phrase_vectors
from slotlab.induction.slots.grouping import Evidence, group_mentions
from slotlab.induction.slots.judges import Judges
from slotlab.induction.slots.phrasing import Phrasebook
from slotlab.induction.slots.priors import prior_odds
from slotlab.induction.slots.tidying import Tidier
from slotlab.progress import Progress, silent

SAMPLE_TURNS = 15_000
SAMPLE_SPANS = 15_000
_CHUNK = 20_000
_KEPT = ["turn", "start", "end", "text", "phrase", "score", "asked", "group"]


class Finder(NamedTuple):
    phrasebook: Phrasebook
    classifier: Classifier
    tidier: Tidier

    def __call__(
        self, tagged: pd.DataFrame, turns: pd.DataFrame, progress: Progress = silent
    ) -> pd.DataFrame:
        """The mentions among the tagger's spans, each with the number of its `group`."""
        found = []
        cuts = np.searchsorted(tagged["turn"], tagged["turn"].iloc[_CHUNK::_CHUNK])  # Never within a turn.
        for first, end in pairwise([0, *cuts.tolist(), len(tagged)]):
            progress("Sorting values into slots", first, len(tagged))
            spans = self.phrasebook.spans(tagged.iloc[first:end], turns)
            found.append(self.tidier(spans.assign(group=self.classifier(describe(spans))), turns)[_KEPT])
        progress("Sorting values into slots", len(tagged), len(tagged))
        return pd.concat(found, ignore_index=True)

    def arrays(self) -> dict[str, np.ndarray]:
        return {**self.phrasebook._asdict(), **self.classifier._asdict(), **self.tidier._asdict()}

    @classmethod
    def of(cls, arrays: Mapping[str, np.ndarray]) -> "Finder":
        def part(record: Any) -> Any:
            return record(*(arrays[name] for name in record._fields))

        return cls(part(Phrasebook), part(Classifier), part(Tidier))


def as_mentions(found: pd.DataFrame, values: pd.Series) -> pd.DataFrame:
    """The finder's spans, with their `candidate`, in the shape of `Candidates.mentions`."""
    return found[["turn", "start", "end", "text"]].assign(
        value=values.astype("str").where(found["asked"] < 0.5),
        confidence=found["score"].astype(float),
        candidate=found["candidate"].astype("str"),
    )


class Learned(NamedTuple):
    finder: Finder
    spans: pd.DataFrame
    """Those of the sample, in context, with their `group`."""
    keep_probabilities: pd.Series
    """For each group, how likely a designer is to keep it."""
    meanings: dict[str, np.ndarray]
    """The encoder's vector of each phrase of `spans`."""


def sample_size(tagged: pd.DataFrame) -> int:
    """How many spans to learn from. Dialogues are sorted by hash, so the first are a fair sample."""
    if len(tagged) <= SAMPLE_SPANS:
        return int(np.searchsorted(tagged["turn"], SAMPLE_TURNS))
    return int(np.searchsorted(tagged["turn"], min(SAMPLE_TURNS, tagged["turn"].iloc[SAMPLE_SPANS])))


def learn(tagged: pd.DataFrame, turns: pd.DataFrame, judges: Judges) -> Learned | None:
    """Learn a corpus's slots from its tagged spans; None if none of them is likely."""
    phrasebook, spans = Phrasebook.learn(tagged, turns)
    if spans.empty:
        return None
    evidence = Evidence.of(spans, turns)
    labels = group_mentions(
        evidence,
        lambda groups, one, other: (
            judges.same_slot(groups.compare(one, other)) + prior_odds(groups, one, other)
        ),
    )
    classifier = Classifier.fit(evidence.families, labels)
    numbers, labels = np.unique(classifier(evidence.families), return_inverse=True)
    keep_probabilities = expit(judges.worth_keeping(evidence.groups(labels).portray()))
    spans = spans.assign(group=numbers[labels])
    tidier = Tidier.learn(spans, len(classifier.intercepts))
    tidied = tidier(spans, turns)
    # A group whose mentions mostly turned out to be parts of others' is no slot.
    remaining = tidied["group"].value_counts().reindex(numbers, fill_value=0) / np.bincount(labels)
    meanings = dict(zip(spans["phrase"].tolist(), evidence.families["meaning"], strict=True))
    joined = tidied.loc[~tidied["phrase"].isin(spans["phrase"]), "phrase"]
    meanings.update(zip(joined.tolist(), phrase_vectors(joined), strict=True))
    return Learned(
        Finder(phrasebook, classifier, tidier), tidied, keep_probabilities * remaining**2, meanings
    )
