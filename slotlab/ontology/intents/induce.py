"""From an analysis to intents, each a named set of turns."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.candidates.model import Analysis
from slotlab.corpus.table import content_key
from slotlab.curation.wording import unused
from slotlab.graphs.cache import remembered
from slotlab.ontology.intents.grouping import group_requests
from slotlab.ontology.intents.naming import FALLBACK, name_groups
from slotlab.ontology.intents.requests import find_requests
from slotlab.ontology.intents.templates import templates

_REQUESTS_NAMED_FROM = 5000


@dataclass(frozen=True, eq=False)
class InducedIntent:
    """A reason for writing, before any edit."""

    id: str
    """A hash of `name`, the content that changes least when transcripts are added."""
    name: str
    turns: np.ndarray
    """Rows of the turns table, the most typical first."""


def induce_intents(analysis: Analysis, cache: Path | None = None) -> tuple[InducedIntent, ...]:
    """The corpus's own intents if it labels any turn, else those induced from its requests; commonest first."""
    labelled = analysis.turns["intent"].ne("").any()
    groups = _from_labels(analysis.turns) if labelled else _from_requests(analysis, cache)
    intents: dict[str, InducedIntent] = {}
    for wish, rows in sorted(groups, key=lambda group: (-len(group[1]), group[0])):
        name = unused(wish, intents)
        intents[name] = InducedIntent(f"{content_key('intent', name) % 16**8:08x}", name, rows)
    return tuple(intents.values())


def _from_labels(turns: pd.DataFrame) -> list[tuple[str, np.ndarray]]:
    labels = turns.groupby("intent").indices
    return [(_snake_case(label), rows) for label, rows in labels.items() if label]


def _snake_case(label: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label))
    return "_".join(words).lower() or FALLBACK


def _from_requests(analysis: Analysis, cache: Path | None) -> list[tuple[str, np.ndarray]]:
    rows, groups = remembered(cache, "intents-1", _content(analysis), lambda: _grouped(analysis, cache))
    if not len(rows):
        return []
    first = np.argsort(rows)[:_REQUESTS_NAMED_FROM]
    names = pd.Series(groups).map(name_groups(templates(analysis, rows[first]), groups[first]))
    # Groups that earn the same name are wordings of one intent.
    return [(name, rows[places]) for name, places in names.groupby(names).indices.items()]


def _grouped(analysis: Analysis, cache: Path | None) -> np.ndarray:
    """Two rows: the turns that state a request, the most typical first, and their groups."""
    rows = find_requests(analysis.turns)
    if not len(rows):
        return np.empty((2, 0), np.int64)
    table = group_requests(analysis, rows, cache).sort_values("fit", ascending=False, kind="stable")
    return table[["turn", "group"]].to_numpy(np.int64).T


def _content(analysis: Analysis) -> bytes:
    turns, candidates = analysis.turns, analysis.candidates
    tables = (
        turns[["key", "position", "prompt", "reply"]],
        candidates.mentions[["turn", "start", "end", "candidate"]],
    )
    hashes = (pd.util.hash_pandas_object(table, index=False).to_numpy().tobytes() for table in tables)
    return b"".join([*hashes, repr(candidates.items).encode()])
