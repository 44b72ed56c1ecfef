"""The decoders' verdict on a tagger's mentions. They weigh every hypothesis, where it reads only one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus
from slotlab.induction.frames.features import Counts, Utterance, normalise
from slotlab.induction.frames.svm import MAX_TRAINING_TURNS, Decoders, train_decoders
from slotlab.induction.mentions import NOWHERE, as_mentions
from slotlab.induction.model import Analysis
from slotlab.progress import Progress, silent

_FAMILIAR = 5
"""How often a decoder must have met a phrase before it may overrule the tagger on it."""
_BATCH = 2000


class _Mention(NamedTuple):
    start: int
    end: int
    text: str
    value: str | None
    confidence: float
    candidate: str


class _Reviser:
    """Decoders only say that a candidate is mentioned; the phrases that they learned it from say where."""

    def __init__(self, decoders: Decoders, training: pd.DataFrame) -> None:
        self.decoders = decoders
        phrases = list(zip(training["candidate"].tolist(), map(normalise, training["text"]), strict=True))
        self.familiar = {phrase for phrase, count in Counter(phrases).items() if count >= _FAMILIAR}
        self.values: dict[str, dict[str, str | None]] = defaultdict(dict)
        meanings = (value if isinstance(value, str) else None for value in training["value"].tolist())
        for ((candidate, phrase), value), _ in Counter(zip(phrases, meanings, strict=True)).most_common():
            self.values[candidate].setdefault(phrase, value)

    def revise(
        self, text: str, counts: Counts, margins: np.ndarray, tagged: Sequence[_Mention]
    ) -> list[_Mention]:
        chances = dict(zip(self.decoders.ids, ((1 + np.tanh(margins)) / 2).tolist(), strict=True))
        kept = []
        for mention in tagged:
            chance = chances[mention.candidate]
            if chance > 0.5:
                kept.append(mention._replace(confidence=chance))
            elif (mention.candidate, normalise(mention.text)) not in self.familiar:
                kept.append(mention)
        for place in np.argsort(-margins, kind="stable")[: (margins > 0).sum()]:
            candidate = self.decoders.ids[place]
            if all(mention.candidate != candidate for mention in kept):
                found = self._locate(candidate, chances[candidate], text, counts)
                kept += [mention for mention in found if not any(_clash(mention, other) for other in kept)][
                    :1
                ]
        return kept

    def _locate(self, candidate: str, chance: float, text: str, counts: Counts) -> Iterator[_Mention]:
        """The candidate's known phrases in any hypothesis, the likeliest first."""
        values = self.values[candidate]
        for phrase in sorted(
            counts.keys() & values.keys(), key=lambda phrase: (-counts[phrase], -len(phrase), phrase)
        ):
            words = r"[\W_]+".join(map(re.escape, phrase.split()))
            if said := re.search(rf"\b{words}\b", text, re.IGNORECASE):
                yield _Mention(said.start(), said.end(), said[0], values[phrase], chance, candidate)
            else:
                yield _Mention(NOWHERE, NOWHERE, phrase, values[phrase], chance, candidate)


_revisers: WeakKeyDictionary[Analysis, _Reviser] = WeakKeyDictionary()


def revise_mentions(
    mentions: pd.DataFrame,
    utterances: Sequence[Utterance],
    analysis: Analysis,
    train: Corpus,
    cache: Path | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Drop the mentions that the decoders reject, and add those that only they find.

    `mentions` are of the analysis's candidates, with `turn` a place in `utterances`; `train` is the corpus
    that was analysed. A mention of a phrase that is new to its decoder is left as the tagger found it.
    """
    if analysis not in _revisers:
        progress("Training decoders", 0, 1)
        training = analysis.candidates.mentions.query(f"turn < {MAX_TRAINING_TURNS}")
        _revisers[analysis] = _Reviser(train_decoders(analysis, train, cache), training)
        progress("Training decoders", 1, 1)
    reviser = _revisers[analysis]

    tagged: list[list[_Mention]] = [[] for _ in utterances]
    for turn, *mention in zip(
        *(mentions[column].tolist() for column in ("turn", *_Mention._fields)), strict=True
    ):
        tagged[turn].append(_Mention(*mention))
    rows = []
    for first in range(0, len(utterances), _BATCH):
        counts = [utterance.expected_counts() for utterance in utterances[first : first + _BATCH]]
        for turn, (grams, margins) in enumerate(
            zip(counts, reviser.decoders.margins(counts), strict=True), first
        ):
            rows += [
                (turn, *mention)
                for mention in reviser.revise(utterances[turn].text, grams, margins, tagged[turn])
            ]
        progress("Decoding", first + len(counts), len(utterances))
    return as_mentions(pd.DataFrame(rows, columns=["turn", *_Mention._fields]))


def _clash(one: _Mention, other: _Mention) -> bool:
    return one.text == other.text or (one.start < other.end and other.start < one.end)
