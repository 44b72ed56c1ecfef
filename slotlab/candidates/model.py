"""What either source of candidates hands to the later stages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pandas as pd

from slotlab.kinds import Kind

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
    credence: float = 1.0
    """How likely a designer is to want it. Its baseline score grows with this and with its mentions."""
    doubt: str | None = None
    """Why it falls below the cut, if it does."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """Candidates with their evidence.

    `mentions` has a row for each span of a user turn that belongs to a candidate, sorted by turn and start:
    `turn` (row of the turns table), `start` and `end` (characters), `text` (as said), `value` (what it
    means; missing where the user asks for the slot), `confidence`, and `candidate` (an id).
    The synonyms of a value are the other texts that share it.
    """

    items: tuple[Candidate, ...]
    mentions: pd.DataFrame
    arrays: Mapping[str, np.ndarray] = field(default_factory=dict)
    """What the source learned from the corpus and needs again to decode. No array holds objects."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """Everything that is worked out once a corpus.

    `turns` is as `user_turns` gives it. `tokens` is as `parse` gives it, for each distinct text once,
    sorted by `key` (the turns' column of that name, in place of `item`) and then by `start`.
    """

    turns: pd.DataFrame
    tokens: pd.DataFrame
    candidates: Candidates
