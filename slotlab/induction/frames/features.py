"""The n-gram features of the paper's equation 1, from a confusion network, an n-best list or plain text."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from scipy import sparse

from slotlab.corpus.model import ConfusionNetwork, Hypothesis, Turn
from slotlab.english.words import WORD

MAX_ORDER = 3
NEGLIGIBLE = 1e-3

Counts = Mapping[str, float]
"""The expected count of each n-gram, its words joined by spaces."""


class Utterance(NamedTuple):
    """All that is known of what was said in a turn."""

    text: str
    nbest: tuple[Hypothesis, ...] = ()
    cnet: ConfusionNetwork = ()

    @classmethod
    def of(cls, turn: Turn) -> "Utterance":
        return cls(turn.text, turn.nbest, turn.cnet)

    def expected_counts(self) -> Counts:
        """From the richest form that the turn has."""
        if self.cnet:
            return network_counts(self.cnet)
        return list_counts(self.nbest if any(p > 0 for _, p in self.nbest) else [Hypothesis(self.text, 1.0)])


def normalise(text: str) -> str:
    """A phrase as it is written in an n-gram."""
    return " ".join(WORD.findall(text.lower()))


def list_counts(hypotheses: Iterable[Hypothesis]) -> Counts:
    """Expected counts over an n-best list, whose probabilities are scaled to sum to 1."""
    weighted = [(WORD.findall(text.lower()), p) for text, p in hypotheses if p > 0]
    total = sum(p for _, p in weighted)
    counts: dict[str, float] = defaultdict(float)
    for words, p in weighted:
        for order in range(1, MAX_ORDER + 1):
            for first in range(len(words) - order + 1):
                counts[" ".join(words[first : first + order])] += p / total
    return counts


def network_counts(network: ConfusionNetwork, negligible: float = NEGLIGIBLE) -> Counts:
    """Expected counts over all paths through a confusion network, in one pass.

    An n-gram runs on across silent bins. One whose chance falls to `negligible` is followed no further.
    """
    counts: dict[str, float] = defaultdict(float)
    # The chance that a path's last words so far are these, for each order that can still grow.
    endings: list[dict[str, float]] = [{} for _ in range(MAX_ORDER - 1)]
    for alternatives in network:
        words = [(word, p) for said, p in alternatives if (word := normalise(said))]
        silence = max(0.0, 1 - sum(p for _, p in words))
        heard = [[(word, p) for word, p in words if p > negligible]]
        heard += [
            [
                (f"{gram} {word}", q * p)
                for gram, q in grams.items()
                for word, p in words
                if q * p > negligible
            ]
            for grams in endings
        ]
        endings = [
            {gram: q * silence for gram, q in grams.items() if q * silence > negligible} for grams in endings
        ]
        for order, new in enumerate(heard):
            for gram, p in new:
                counts[gram] += p
                if order < len(endings):
                    endings[order][gram] = endings[order].get(gram, 0.0) + p
    return counts


def feature_matrix(counts: Iterable[Counts], columns: Mapping[str, int]) -> sparse.csr_array:
    """A row an utterance: each n-gram's expected count, to the power of one over its number of words."""
    values, places, ends = [], [], [0]
    for grams in counts:
        for gram, count in grams.items():
            if gram in columns:
                values.append(count ** (1 / (gram.count(" ") + 1)))
                places.append(columns[gram])
        ends.append(len(places))
    arrays = np.array(values), np.array(places, np.int32), np.array(ends, np.int32)
    return sparse.csr_array(arrays, shape=(len(ends) - 1, len(columns)))
