"""An intent as the ontology shows it: annotated examples, and its slots in the order of asking."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from slotlab.induction.intents.requests import LIKELY, log_odds
from slotlab.induction.model import Candidates
from slotlab.induction.syntax import spread
from slotlab.ontology.schema import Example, Intent, Span

MAX_EXAMPLES = 40
MIN_SHARE = 0.1
"""A slot belongs to an intent when at least this share of its requests lead to a value for it."""

_TURNS_FOLLOWED, _REQUESTS_FOLLOWED = 8, 300
_EXAMPLES_CONSIDERED = 400


def describe_intent(
    id: str,
    name: str,
    rows: np.ndarray,
    turns: pd.DataFrame,
    candidates: Candidates,
    slots: Mapping[str, str],
) -> Intent:
    """`rows` are the intent's turns, the most typical first. `slots` names those that it may have, by id."""
    if not len(rows):
        return Intent(id=id, name=name)
    episodes = _episodes(np.sort(rows)[:_REQUESTS_FOLLOWED], turns)
    shown = _varied(rows, turns)
    mentions = candidates.mentions[candidates.mentions["turn"].isin([*episodes["turn"], *shown])]
    given = mentions[mentions["candidate"].isin(list(slots)) & mentions["value"].notna()]
    own = {slot: slots[slot] for slot in _asking_order(episodes, given)}
    examples = _examples(shown, turns, given, own)
    return Intent(id=id, name=name, count=len(rows), slots=tuple(own.values()), examples=examples)


def _episodes(requests: np.ndarray, turns: pd.DataFrame) -> pd.DataFrame:
    """Each `request` with the `turn` that is 0, 1, ... `steps` after it, until the user makes another."""
    dialogue = turns["dialogue"].to_numpy()
    ends = np.searchsorted(dialogue, dialogue[requests], side="right")
    request, turn = spread(requests, np.minimum(ends, requests + 1 + _TURNS_FOLLOWED))
    episodes = pd.DataFrame({"request": request, "turn": turn, "steps": turn - requests[request]})
    another = (episodes["steps"] > 0) & (log_odds(turns.iloc[turn]) > LIKELY) & ~np.isin(turn, requests)
    return episodes[~another.groupby(request).cummax()]


def _asking_order(episodes: pd.DataFrame, given: pd.DataFrame) -> list[str]:
    """Slots by how soon after the request they are answered; then those that users only volunteer."""
    firsts = episodes.merge(given, on="turn").drop_duplicates(["request", "candidate"])
    firsts["answered"] = firsts["steps"].where(firsts["steps"] > 0)
    slots = firsts.groupby("candidate", observed=True).agg(
        requests=("request", "size"), answered=("answered", "mean"), start=("start", "mean")
    )
    usual = slots[slots["requests"] >= MIN_SHARE * episodes["request"].nunique()]
    return usual.sort_values(["answered", "start"], kind="stable").index.tolist()


def _varied(rows: np.ndarray, turns: pd.DataFrame) -> np.ndarray:
    """Turns of distinct texts, spread over all but the least typical, which are the likeliest strays."""
    distinct = rows[~turns["text"].iloc[rows].str.lower().duplicated().to_numpy()]
    return _spaced(distinct[: max(MAX_EXAMPLES // 2, len(distinct) * 3 // 4)], _EXAMPLES_CONSIDERED)


def _spaced(rows: np.ndarray, limit: int) -> np.ndarray:
    return rows[np.linspace(0, len(rows) - 1, min(limit, len(rows))).astype(np.int64)]


def _examples(
    rows: np.ndarray, turns: pd.DataFrame, given: pd.DataFrame, own: Mapping[str, str]
) -> tuple[Example, ...]:
    is_own = given["candidate"].isin(list(own))
    # A value left unmarked would teach a bot that it is no value.
    clean = rows[~np.isin(rows, given.loc[~is_own, "turn"])]
    rows = _spaced(clean if len(clean) else rows, MAX_EXAMPLES)
    spans: dict[int, list[Span]] = {row: [] for row in rows.tolist()}
    marked = given.loc[is_own & given["turn"].isin(rows), ["turn", "start", "end", "value", "candidate"]]
    for turn, start, end, value, slot in marked.itertuples(index=False):
        if start >= (spans[turn][-1].end if spans[turn] else 0):
            spans[turn].append(Span(slot=own[slot], start=start, end=end, value=value))
    return tuple(Example(text=turns["text"].iat[row], spans=tuple(found)) for row, found in spans.items())
