"""What a group of agents' turns does, by what two networks make of its words and by how it is used."""

from typing import cast

import numpy as np
import pandas as pd

from slotlab.acts import AgentAct
from slotlab.induction.flows.turns import turns_before

_MANNERS = {"asking": ["ask"], "proposing": ["offer", "confirm"], "telling": ["inform", "instruct", "done"]}
_PUNCTUATED = 0.05
"""The share of agents' turns with a question mark, from which the lack of one says something."""
_QUESTIONING = 0.6
"""The share of a group's turns with a question mark, from which it surely is one."""
_LEAST = 0.12
"""No habit rules an act out."""
_CLEARLY_LATE = 0.35
"""How far from the middle of dialogues a group must lie to be surely a greeting, or surely a goodbye."""


def habits(turns: pd.DataFrame, groups: pd.Series, users: pd.DataFrame) -> pd.DataFrame:
    """A row a group: its `lateness` from -1 to 1, and how much its use allows for each of `_MANNERS`."""
    by_dialogue = turns.groupby("dialogue")["text"]
    place = (by_dialogue.cumcount() + 0.5) / by_dialogue.transform("size")
    has_mark = turns["text"].str.contains("?", regex=False)
    marked = has_mark.groupby(groups).mean()
    questioning = (marked / _QUESTIONING).clip(upper=1) ** 2 if has_mark.mean() >= _PUNCTUATED else 1

    def followed_by(*acts: str) -> pd.Series:
        follows = turns.index.isin(turns_before(users[users["act"].isin(acts)], turns))
        return pd.Series(follows, turns.index).groupby(groups).mean()

    # "You are booked. Anything else?" has a question mark, but users take their leave after it.
    staying = (1 - followed_by("no", "thanks")).clip(_LEAST) ** 2
    # "Tell me what happened." has none, but users answer it.
    answered = followed_by("answer", "cannot_answer", "request") ** 2
    return pd.DataFrame(
        {
            "asking": staying * np.maximum(questioning, answered.clip(_LEAST)),
            "proposing": np.maximum(questioning, _LEAST),
            "telling": (1 - staying * marked**2).clip(_LEAST),
            "lateness": ((place.groupby(groups).mean() - 0.5) / _CLEARLY_LATE).clip(-1, 1),
        }
    )


def agreed_act(opinions: list[pd.Series], habit: pd.Series) -> AgentAct:
    """An opinion weighs each act. Greetings and goodbyes share their thanks, and differ by their place."""
    chances, lateness = pd.DataFrame(opinions).astype(float), habit["lateness"]
    misplaced, meant = ("greet", "bye") if lateness > 0 else ("bye", "greet")
    chances[meant] += abs(lateness) * chances[misplaced]
    chances[misplaced] *= 1 - abs(lateness)
    agreement = chances.prod()
    for manner, acts in _MANNERS.items():
        agreement[acts] *= habit[manner]
    return cast(AgentAct, agreement.idxmax())
