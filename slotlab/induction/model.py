"""What either source of candidates hands to the later stages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus
from slotlab.induction.flows.turns import no_agent_turns
from slotlab.induction.tagging import TaggedCorpus
from slotlab.induction.vectors import text_vectors
from slotlab.kinds import Kind
from slotlab.models.protocols import Models
from slotlab.models.readings import Readings
from slotlab.progress import Progress

Role = Literal["slot", "concept"]


@dataclass(frozen=True)
class Candidate:
    """A slot or concept before ranking: a node of the semantic graph."""

    id: str
    name: str
    """Unique among candidates, in lower case with underscores."""
    role: Role = "slot"
    kind: Kind = "list"
    type: str = ""
    """Name of the set of values that it draws on: `city` for both `origin_city` and `destination_city`."""
    question: str | None = None
    """How the corpus's agents typically ask for it."""
    keep_probability: float = 1.0
    """How likely a designer is to want it. Its baseline score grows with this and with its mentions."""
    cut_reason: str | None = None
    """Why it falls below the cut, if it does."""
    other_names: tuple[str, ...] = ()
    """The next-best names, which no other candidate has."""
    reworded: bool = False
    """Whether its `question` is the designer's."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """Candidates with their evidence: a table as `mentions.py` declares it."""

    items: tuple[Candidate, ...]
    mentions: pd.DataFrame
    arrays: Mapping[str, np.ndarray] = field(default_factory=dict)
    """What the source learned from the corpus and needs again to decode. No array holds objects."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """Everything that is worked out once a corpus.

    `turns` is as `user_turns` gives it, `with_acts`. `tokens` is the parser's, for each distinct text once,
    sorted by `key` (the turns' column of that name, in place of `item`) and then by `start`. Under values
    it has only a fair sample of a large corpus's texts; `tokens_of` gives those of any turns.
    """

    turns: pd.DataFrame
    tokens: pd.DataFrame
    readings: Readings
    """The tagger's, a row for each turn."""
    candidates: Candidates
    source: "CandidateSource"
    """What found the candidates, and can find them in new turns."""
    models: Models
    """Those that read the turns."""
    agent_turns: pd.DataFrame = field(default_factory=no_agent_turns)
    """As `agent_turns` gives them."""
    cache: Path | None = None
    """For work on single texts, which carries over when transcripts are added."""

    def sentence_vectors(self, texts: Sequence[str], sort: str) -> np.ndarray:
        """Each text is encoded once a project, and kept with the others of its `sort`."""
        return text_vectors(texts, self.models.sentences, self.cache and self.cache / sort)


class CandidateSource(Protocol):
    """One way to find candidates. Nothing after it needs to know which."""

    @property
    def finds_values(self) -> bool:
        """Whether its slots take values. The paper's frames are any words, and get only the paper's steps."""

    def find_candidates(self, analysis: Analysis, cache: Path | None, progress: Progress) -> Candidates:
        """For an analysis that has none yet. Texts that `cache` already holds are not read again."""

    def find_mentions(
        self,
        analysis: Analysis,
        trained_on: Callable[[], Corpus],
        new: TaggedCorpus,
        cache: Path | None,
        progress: Progress,
    ) -> pd.DataFrame:
        """The mentions in `new.turns` of the candidates of an analysis of `trained_on()`.

        Nothing of the new turns is kept under `cache`.
        """


def has_concepts(analysis: Analysis) -> bool:
    """Whether the source tells slots from concepts. With the paper's frames, any word may be a "slot"."""
    return any(candidate.role == "concept" for candidate in analysis.candidates.items)
