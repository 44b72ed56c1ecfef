"""An intent as the ontology shows it: annotated examples, and its slots in the order of asking."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np
import pandas as pd

from slotlab.curation.intents.curated import Curated
from slotlab.induction.model import Candidates
from slotlab.induction.syntax import spread
from slotlab.ontology.schema import Example, Intent, Span

MAX_EXAMPLES, TYPICAL_EXAMPLES = 40, 5
MIN_SHARE = 0.1
"""A slot belongs to an intent when at least this share of its requests lead to a value for it."""

_TURNS_FOLLOWED, _REQUESTS_FOLLOWED = 8, 300
_EXAMPLES_CONSIDERED = 400
_MARKS = ["turn", "start", "end", "value", "candidate"]


def slots_and_examples(
    curated: Curated, intent: Intent, candidates: Candidates, slots: Sequence[str]
) -> tuple[tuple[str, ...], tuple[Example, ...]]:
    """`slots` are the ids of those that it may have, and stand for their names in the result."""
    rows, turns = curated.rows(intent.id), curated.placed.turns
    if not len(rows):
        return (), ()
    episodes = _episodes(np.sort(rows)[:_REQUESTS_FOLLOWED], turns, curated.assignment["is_request"])
    shown = _presentable(rows, turns)
    is_near = candidates.mentions["turn"].isin([*episodes["turn"], *shown])
    mentions = candidates.mentions.loc[is_near, _MARKS]
    given = mentions[mentions["candidate"].isin(slots) & mentions["value"].notna()]
    own = [] if intent.general else _asking_order(episodes, given)

    # A value left unmarked would teach a bot that it is no value.
    is_own = given["candidate"].isin(own)
    clean = shown[~np.isin(shown, given.loc[~is_own, "turn"])]
    shown = clean if len(clean) >= TYPICAL_EXAMPLES else shown
    shown = shown[:MAX_EXAMPLES] if intent.general else shown[_varied(curated.requests.at(shown))]
    return tuple(own), _examples(shown, turns, given[is_own])


def _episodes(requests: np.ndarray, turns: pd.DataFrame, is_request: pd.Series) -> pd.DataFrame:
    """Each `request` with the `turn` that is 0, 1, ... `steps` after it, until the user makes another."""
    dialogue = turns["dialogue"].to_numpy()
    ends = np.searchsorted(dialogue, dialogue[requests], side="right")
    request, turn = spread(requests, np.minimum(ends, requests + 1 + _TURNS_FOLLOWED))
    episodes = pd.DataFrame({"request": request, "turn": turn, "steps": turn - requests[request]})
    another = (episodes["steps"] > 0) & is_request.to_numpy()[turn] & ~np.isin(turn, requests)
    return episodes[~another.groupby(request).cummax()]


def _asking_order(episodes: pd.DataFrame, given: pd.DataFrame) -> list[str]:
    """Slots by how soon after the request they are answered; then those that users only volunteer."""
    said = defaultdict(list)
    for turn, slot, start in zip(
        *(given[name].tolist() for name in ("turn", "candidate", "start")), strict=True
    ):
        said[turn].append((slot, start))
    firsts: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
    for request, turn, steps in episodes.to_numpy().tolist():
        for slot, start in said[turn]:
            firsts[slot].setdefault(request, (steps, start))

    def place(slot: str) -> tuple[float, float, str]:
        steps, starts = zip(*firsts[slot].values(), strict=True)
        return fmean([step for step in steps if step] or [np.inf]), fmean(starts), slot

    least = MIN_SHARE * episodes["request"].nunique()
    return sorted((slot for slot in firsts if len(firsts[slot]) >= least), key=place)


def _presentable(rows: np.ndarray, turns: pd.DataFrame) -> np.ndarray:
    """Turns of distinct texts, spread over all but the least typical, which are the likeliest strays."""
    distinct = rows[~turns["text"].iloc[rows].str.lower().duplicated().to_numpy()]
    usual = distinct[: max(MAX_EXAMPLES // 2, len(distinct) * 3 // 4)]
    return usual[np.linspace(0, len(usual) - 1, min(_EXAMPLES_CONSIDERED, len(usual))).astype(np.int64)]


def _varied(vectors: np.ndarray) -> list[int]:
    """The first few, and then each time the one that is least like those chosen."""
    chosen, cosines = list(range(min(TYPICAL_EXAMPLES, len(vectors)))), vectors @ vectors.T
    np.fill_diagonal(cosines, np.inf)
    while len(chosen) < min(MAX_EXAMPLES, len(vectors)):
        chosen.append(int(cosines[chosen].max(axis=0).round(4).argmin()))
    return chosen


def _examples(rows: np.ndarray, turns: pd.DataFrame, given: pd.DataFrame) -> tuple[Example, ...]:
    spans: dict[int, list[Span]] = {row: [] for row in rows.tolist()}
    marked = given[given["turn"].isin(rows)]
    for turn, start, end, value, slot in marked.itertuples(index=False):
        if start >= (spans[turn][-1].end if spans[turn] else 0):
            spans[turn].append(Span(slot=slot, start=start, end=end, value=value))
    texts = turns["text"].iloc[rows].tolist()
    return tuple(
        Example(text=text, spans=tuple(own)) for text, own in zip(texts, spans.values(), strict=True)
    )
