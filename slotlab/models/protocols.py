"""What the rest of slotlab may ask of a model. No answer depends on the rest of its batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pandas as pd


class Parser(Protocol):
    def parse(self, texts: Sequence[str]) -> pd.DataFrame:
        """One row a token, texts in order.

        Columns: `item` (place in `texts`), `start` and `end` (characters), `lemma` (lower case), `pos`
        (universal tag), `tag` (Penn tag), `dep`, and `head` (rows from this token to its head; 0 for a root).
        """


class Encoder(Protocol):
    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each word, phrase or sentence."""

    def knows(self, word: str) -> bool:
        """Whether a word is common enough to be known whole. Others are placed largely by their spelling."""


class FrameTagger(Protocol):
    def tag(self, texts: Sequence[str], parses: Sequence[np.ndarray]) -> pd.DataFrame:
        """A row for each word or phrase that evokes a frame; none overlaps another.

        A parse is a record array of the parser's columns. Columns: `item` (place in `texts`), `start` and
        `end` (characters), `text`, `lemma`, `frame` (in lower case) and `confidence`.
        """

    def commonest_frame(self, lemma: str, pos: str, particle: str | None = None) -> str | None:
        """The likeliest frame of a lemma with this universal tag, out of context; None if it has none.

        `particle` is the preposition or particle that follows: "look" is seeking before "for".
        """


@dataclass(frozen=True)
class Models:
    """One language's models. Each loads its weights when first used."""

    parser: Parser
    encoder: Encoder
    frame_tagger: FrameTagger
