"""How well a lexical unit suits a word in its context: a light head over the frozen encoder."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from slotlab.models.encoder import MAX_PIECES, WIDTH, MiniLM
from slotlab.models.frames.lexicon import Lexicon
from slotlab.models.frames.targets import Option, Word, following

CONTEXT_WIDTH = 3 * WIDTH
_PIECES_A_WORD = 4
_WORDS_A_PASSAGE = MAX_PIECES // _PIECES_A_WORD


def word_contexts(texts: Sequence[Sequence[str]], encoder: MiniLM) -> list[np.ndarray]:
    """For each text, a row a word: the vectors of the word, of the next one and of the whole passage."""
    word_pieces = encoder.word_pieces
    passages = [
        (place, [word_pieces(word)[:_PIECES_A_WORD] for word in words[first : first + _WORDS_A_PASSAGE]])
        for place, words in enumerate(texts)
        for first in range(0, len(words), _WORDS_A_PASSAGE)
    ]
    encoded = encoder.encode_pieces([list(chain.from_iterable(pieces)) for _, pieces in passages])
    rows = [[np.empty((0, CONTEXT_WIDTH), np.float32)] for _ in texts]
    for (place, pieces), vectors in zip(passages, encoded, strict=True):
        sizes = np.array([*map(len, pieces), 1])  # The closing [SEP] stands for the word after the last.
        means = np.add.reduceat(vectors, 1 + sizes.cumsum() - sizes) / sizes[:, None].astype(np.float32)
        whole = np.broadcast_to(vectors.mean(axis=0), (len(pieces), WIDTH))
        rows[place].append(np.hstack([means[:-1], means[1:], whole]))
    return [np.concatenate(parts) for parts in rows]


def lexical_evidence(
    lexicon: Lexicon, words: Sequence[Word], at: int, options: Sequence[Option]
) -> np.ndarray:
    """What the lexicon and the parse say for each option, a row each."""
    word, rows = words[at], []
    for place, length in options:
        unit = lexicon.units[place]
        prior = math.log(unit.commonness())
        particle = math.log(unit.commonness(following(lexicon, words, at + length))) - prior
        rows.append((prior, particle, math.log1p(unit.exemplars), unit.fits(word.pos), " " in unit.lemma))
    return np.array(rows, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class FrameModel:
    """The weights that `training/frames` fits."""

    direct: np.ndarray
    hidden: np.ndarray
    output: np.ndarray
    """With `direct` and `hidden`, the map from a word's context into the space of `senses`."""
    senses: np.ndarray
    """A vector for each unit of the lexicon."""
    mixture: np.ndarray
    """The weight of context, then of each column of `lexical_evidence`."""
    lemmas: np.ndarray
    """A unit vector for each of the lexicon's `single_words`."""
    lemma_axes: np.ndarray
    """The map from the encoder's vector of a word into the space of `lemmas`."""

    def place(self, contexts: np.ndarray) -> np.ndarray:
        """Rows of `word_contexts`, in the space of `senses`."""
        return contexts @ self.direct + np.maximum(contexts @ self.hidden, 0) @ self.output

    def probabilities(
        self, placed: np.ndarray, options: Sequence[Option], evidence: np.ndarray
    ) -> np.ndarray:
        """The chance of each option, given the placed context of its word and its `lexical_evidence`."""
        scores = (
            self.mixture[0] * (self.senses[[unit for unit, _ in options]] @ placed)
            + evidence @ self.mixture[1:]
        )
        odds = np.exp(scores - scores.max())
        return odds / odds.sum()

    def save(self, path: Path) -> None:
        """Write the weights in 8 bits, with a scale a row."""
        arrays: dict[str, np.ndarray] = {}
        for name, weights in vars(self).items():
            scale = np.abs(weights).max(axis=-1, keepdims=True).clip(min=1e-12) / 127
            arrays |= {
                name: np.rint(weights / scale).astype(np.int8),
                f"{name}_scale": scale.astype(np.float32),
            }
        np.savez_compressed(path, allow_pickle=False, **arrays)

    @classmethod
    def load(cls, path: Path) -> "FrameModel":
        with np.load(path) as arrays:
            return cls(**{name: arrays[name] * arrays[f"{name}_scale"] for name in cls.__annotations__})
