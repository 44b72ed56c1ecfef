"""What the rest of slotlab may ask of a model. No answer depends on the rest of its batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
import pandas as pd

from slotlab.models.scorers import Question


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


class Tagger(Protocol):
    def read(self, texts: Sequence[str], prompts: Sequence[str], speaker: str = "user") -> pd.DataFrame:
        """A row a text, for `Readings` to unpack. A user's prompt is what the agent said before, or ""."""


class Scorer(Protocol):
    def log_odds(self, question: Question, evidence: np.ndarray) -> np.ndarray:
        """For each row of evidence, as `induction/slots` gathers it for that question."""


class Namer(Protocol):
    def nearest(self, vector: np.ndarray, count: int) -> pd.DataFrame:
        """The vectors of the known slot names that are nearest to one of the tagger's, nearest first."""

    def likeliest(self, vectors: np.ndarray) -> list[str]:
        """The nearest known name to each of many. The vectors may be of any length."""

    def businesses(self, names: Sequence[str]) -> np.ndarray:
        """How many businesses are known to have a slot of each name."""

    def uses(self, word: str) -> int:
        """How many of all their slots have a word in their names."""


class KnownIntents(NamedTuple):
    table: pd.DataFrame
    """By name: how many `businesses` are known to have it. A common one has a `topic` and a `description`."""
    vectors: np.ndarray
    """Of those names, in their order: each lies among the requests that it stands for."""

    @property
    def is_common(self) -> np.ndarray:
        return self.table["topic"].ne("").to_numpy()


class SentenceEncoder(Protocol):
    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each turn. Those that want or do the same lie together, and near its name."""

    def agent_acts(self, vectors: np.ndarray) -> pd.DataFrame:
        """For the vectors of agents' turns: the chance of each act, in a column of its name."""

    def known_intents(self) -> KnownIntents: ...


class Dictionary(Protocol):
    """Words are in lower case. One may be both ordinary and a name: "rose"."""

    def is_ordinary(self, word: str) -> bool: ...

    def is_name(self, word: str) -> bool:
        """Whether it is a given name or a surname."""

    def is_given_name(self, word: str) -> bool: ...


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
    tagger: Tagger
    scorer: Scorer
    namer: Namer
    sentences: SentenceEncoder
    dictionary: Dictionary
    frame_tagger: FrameTagger
