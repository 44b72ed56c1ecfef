"""The stretch of a dialogue that shows both ends of a relation."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from slotlab.corpus.model import Speaker
from slotlab.induction.model import Analysis
from slotlab.relations.findings import ENDS

_LONGEST_GAP = 2
"""So many turns between the two ends are shown; more are left out."""


class Line(NamedTuple):
    speaker: Speaker
    text: str
    spans: tuple[tuple[int, int, str], ...] = ()
    """Start, end and the name of the relation's end that it shows."""
    skipped: int = 0
    """How many turns are left out before it."""


class Excerpt(NamedTuple):
    dialogue: str
    lines: tuple[Line, ...]

    @property
    def first_said(self) -> str:
        """The user's first turn in it, by which its place in the dialogue can be found."""
        return next((line.text for line in self.lines if line.speaker == "user"), "")


def excerpt(analysis: Analysis, case: Mapping[Any, int], names: Mapping[str, str]) -> Excerpt:
    """`names` are the `head`'s and the `dependent`'s. A question and its answer are shown together."""
    users, agents = (_within(side, case["dialogue"]) for side in (analysis.turns, analysis.agent_turns))
    sides: dict[Speaker, pd.DataFrame] = {"user": users, "agent": agents}
    turns = sorted(
        (row, speaker, text)
        for speaker, side in sides.items()
        for row, text in side[["row", "text"]].to_numpy()
    )
    rows, speakers, texts = zip(*turns, strict=True)
    spans, shown = defaultdict(list), set()
    for end in ENDS:
        at, start, stop = rows.index(case[f"{end}_row"]), case[f"{end}_start"], case[f"{end}_end"]
        spans[at].append((start, stop, names[end]) if stop > start else (0, len(texts[at]), names[end]))
        partner = at - 1 if speakers[at] == "user" else at + 1
        shown |= {at, partner} if 0 <= partner < len(turns) and speakers[partner] != speakers[at] else {at}
    if max(shown) - min(shown) + 1 - len(shown) <= _LONGEST_GAP:
        shown = set(range(min(shown), max(shown) + 1))
    order = sorted(shown)
    lines = (
        Line(speakers[at], texts[at], tuple(sorted(spans[at])), at - before - 1)
        for before, at in zip([order[0] - 1, *order], order, strict=False)
    )
    return Excerpt(users["dialogue_id"].iloc[0], tuple(lines))


def mentioning(analysis: Analysis, cases: pd.DataFrame, search: str) -> pd.DataFrame:
    """The cases that have some text in the turn of either end."""
    rows = cases[[f"{end}_row" for end in ENDS]].to_numpy()
    sides = (side[side["row"].isin(rows.ravel())] for side in (analysis.turns, analysis.agent_turns))
    found = [side["row"][side["text"].str.contains(search, case=False, regex=False)] for side in sides]
    return cases.iloc[np.flatnonzero(np.isin(rows, np.concatenate(found)).any(axis=1))]


def _within(turns: pd.DataFrame, dialogue: int) -> pd.DataFrame:
    first, last = np.searchsorted(turns["dialogue"].to_numpy(), [dialogue, dialogue + 1])
    return turns.iloc[first:last]
