"""From an analysis to intents, each a named set of turns."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.cache import remembered
from slotlab.corpus.table import content_key
from slotlab.induction.intents.grouping import group_requests
from slotlab.induction.intents.naming import FALLBACK, name_groups
from slotlab.induction.intents.requests import find_requests
from slotlab.induction.intents.templates import templates
from slotlab.induction.model import Analysis
from slotlab.names import snake_case, unused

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
    """The corpus's own intents if it labels any turn, else those of its requests; the commonest first."""
    labelled = analysis.turns["intent"].ne("").any()
    groups = _from_labels(analysis.turns) if labelled else _from_requests(analysis, cache)
    intents: dict[str, InducedIntent] = {}
    for wish, rows in sorted(groups, key=lambda group: (-len(group[1]), group[0])):
        name = unused(wish, intents)
        intents[name] = InducedIntent(f"{content_key('intent', name) % 16**8:08x}", name, rows)
    return tuple(intents.values())


def _from_labels(turns: pd.DataFrame) -> list[tuple[str, np.ndarray]]:
    labels = turns.groupby("intent").indices
    return [(snake_case(str(label)) or FALLBACK, np.asarray(rows)) for label, rows in labels.items() if label]


def name_requests(analysis: Analysis, rows: np.ndarray, cache: Path | None = None) -> pd.Series:
    """The name of the intent of each of the sorted `rows`, indexed by row, the most typical first."""
    if not len(rows):
        return pd.Series(dtype="str")

    def grouped() -> np.ndarray:
        table = group_requests(analysis, rows, cache).sort_values("fit", ascending=False, kind="stable")
        return table[["turn", "group"]].to_numpy(np.int64)

    turns, groups = remembered(cache, "intents-1", rows.tobytes() + _content(analysis), grouped).T
    sample = pd.Series(groups, turns).sort_index().head(_REQUESTS_NAMED_FROM)
    names = name_groups(templates(analysis, sample.index.to_numpy()), sample.to_numpy())
    return pd.Series(groups, turns).map(names).fillna(FALLBACK)


def _from_requests(analysis: Analysis, cache: Path | None) -> list[tuple[str, np.ndarray]]:
    names = name_requests(analysis, find_requests(analysis), cache)
    if names.ne(FALLBACK).any():  # A group with no usual word is small talk, or leftovers.
        names = names[names != FALLBACK]
    return [(name, same.index.to_numpy()) for name, same in names.groupby(names)]


def _content(analysis: Analysis) -> bytes:
    turns, candidates = analysis.turns, analysis.candidates
    tables = (
        turns[["key", "position", "prompt", "reply"]],
        candidates.mentions[["turn", "start", "end", "candidate"]],
    )
    hashes = (pd.util.hash_pandas_object(table, index=False).to_numpy().tobytes() for table in tables)
    return b"".join([*hashes, repr(candidates.items).encode()])
