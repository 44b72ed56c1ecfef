"""Transcripts in memory, whatever form they came in."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from slotlab.corpus.options import ReadOptions

Speaker = Literal["user", "agent"]
ConfusionNetwork = tuple[tuple[tuple[str, float], ...], ...]
"""Bins of (word, probability). What a bin lacks of 1 is silence."""


class Hypothesis(NamedTuple):
    """One entry of a recogniser's n-best list."""

    text: str
    p: float


class Turn(NamedTuple):
    """What one speaker said at one go."""

    id: str
    dialogue: str
    speaker: Speaker
    text: str
    nbest: tuple[Hypothesis, ...] = ()
    cnet: ConfusionNetwork = ()
    intent: str | None = None


class SpeakerLabel(NamedTuple):
    """A speaker as the files name them, and the side they were taken for."""

    label: str
    role: Speaker | None
    turns: int
    example: str


@dataclass(frozen=True)
class Skipped:
    """Something in the input that did not become a turn, and why."""

    source: str
    reason: str
    count: int = 1


@dataclass(frozen=True)
class Origin:
    """One of the files, folders or zips that were given, and what came of it."""

    path: str
    """Absolute."""
    options: ReadOptions
    """Those given, with the columns that were recognised. Reading with them again gives the same turns."""
    files: tuple[str, ...]
    dialogues: tuple[str, ...]
    """Their ids in the corpus. A dialogue that several origins hold is listed by each."""
    skipped: tuple[Skipped, ...] = ()
    lengths: tuple[int, ...] = ()
    """The turns that it has of each dialogue, which another origin may continue."""
    data: bytes | None = field(default=None, repr=False)
    """An upload's content, since it has no place on disk. `path` is then just its name."""


@dataclass(frozen=True)
class Corpus:
    """Turns in the order spoken, each dialogue's together. Dialogue ids are unique across files."""

    turns: tuple[Turn, ...]
    files: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    formats: tuple[tuple[str, int], ...] = field(default=(), compare=False)
    """Each format read, with its number of files."""
    columns: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """Each column of `ReadOptions` in use, with its header."""
    speakers: tuple[SpeakerLabel, ...] = field(default=(), compare=False)
    order: tuple[int, ...] = field(default=(), compare=False)
    """Places in `turns`, in the order of the input. Given only by verbatim reading."""
    origins: tuple[Origin, ...] = field(default=(), compare=False)
    """One for each path that gave turns."""
