"""Chooses one word's frame: among its own senses, or among those of its neighbours if FrameNet lacks it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slotlab.models.frames.lexicon import Lexicon
from slotlab.models.frames.model import FrameModel, lexical_evidence
from slotlab.models.frames.targets import Option, Word
from slotlab.models.protocols import Encoder

NEIGHBOURS = 10
TEMPERATURE = 0.08
"""A neighbour's vote grows e-fold with each step of this size in its cosine."""
STRANGER, RARE_STRANGER = 0.7, 0.8
"""The option of no frame votes like a neighbour at this cosine; a rare word's neighbours must be nearer."""
OTHER_POS = 0.3
"""The share of its vote that is left to a neighbour of another part of speech."""
MIN_SHARE = 0.3
SHORTEST_RARE = 4
"""A rare word shorter than this is a code or a fragment."""


class Choice(NamedTuple):
    frame: str
    lemma: str
    length: int
    """How many words evoke the frame."""
    confidence: float


class FrameChooser:
    """`placed` is always a word's context, as `FrameModel.place` gives it."""

    def __init__(self, lexicon: Lexicon, model: FrameModel, encoder: Encoder) -> None:
        self.lexicon, self.model, self.encoder = lexicon, model, encoder
        self._neighbours: dict[str, list[tuple[str, float]]] = {}

    def choose(self, words: Sequence[Word], at: int, placed: np.ndarray, options: Sequence[Option]) -> Choice:
        """The likeliest frame among a word's options."""
        chances = self._chances(words, at, placed, options)
        totals = self._by_frame(options, chances)
        frame = max(totals, key=totals.__getitem__)
        units = self.lexicon.units
        _, (unit, length) = max(
            pair for pair in zip(chances, options, strict=True) if units[pair[1].unit].frame == frame
        )
        return Choice(frame, units[unit].lemma, length, totals[frame])

    def borrow(self, words: Sequence[Word], at: int, placed: np.ndarray) -> Choice | None:
        """The frame that the nearest lemmas would have in this word's place, if they are near and agree."""
        word = words[at]
        if len(word.lemma) < SHORTEST_RARE and not self.encoder.knows(word.lemma):
            return None
        stranger = STRANGER if self.encoder.knows(word.lemma) else RARE_STRANGER
        votes: dict[str, float] = defaultdict(float)
        for lemma, cosine in self.neighbours(word.lemma):
            options = [Option(unit, 1) for unit in self.lexicon.find(lemma)]
            fits = any(self.lexicon.units[unit].fits(word.pos) for unit, _ in options)
            vote = math.exp((cosine - stranger) / TEMPERATURE) * (1 if fits else OTHER_POS)
            for frame, chance in self._by_frame(options, self._chances(words, at, placed, options)).items():
                votes[frame] += vote * chance
        frame = max(votes, key=votes.__getitem__)
        share = votes[frame] / (1 + sum(votes.values()))
        return Choice(frame, word.lemma, 1, share) if share >= MIN_SHARE else None

    def neighbours(self, lemma: str) -> list[tuple[str, float]]:
        """The other lemmas of the lexicon whose vectors are nearest, with their cosines."""
        if lemma not in self._neighbours:
            vector = self.encoder.embed([lemma])[0] @ self.model.lemma_axes
            cosines = self.model.lemmas @ (vector / np.linalg.norm(vector))
            nearest = np.sort(np.argpartition(-cosines, NEIGHBOURS)[: NEIGHBOURS + 1]).tolist()
            found = [(self.lexicon.single_words[place], float(cosines[place])) for place in nearest]
            self._neighbours[lemma] = [entry for entry in found if entry[0] != lemma]
        return self._neighbours[lemma]

    def _chances(
        self, words: Sequence[Word], at: int, placed: np.ndarray, options: Sequence[Option]
    ) -> list[float]:
        if len(options) == 1:
            return [1.0]
        return self.model.probabilities(
            placed, options, lexical_evidence(self.lexicon, words, at, options)
        ).tolist()

    def _by_frame(self, options: Sequence[Option], chances: Sequence[float]) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for option, chance in zip(options, chances, strict=True):
            totals[self.lexicon.units[option.unit].frame] += chance
        return totals
