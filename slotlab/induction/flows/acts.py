"""What a group of agents' turns does, by what two networks make of its words and by how it is used."""

from typing import cast

import pandas as pd

from slotlab.acts import AgentAct
from slotlab.induction.flows.turns import turns_before

_PUNCTUATED = 0.05
"""The share of agents' turns with a question mark, from which the lack of one says something."""
_QUESTIONING, _LEAST_ASKING = 0.6, 0.1
_CLEARLY_LATE = 0.35
"""How far from the middle of dialogues a group must lie to be surely a greeting, or surely a goodbye."""


def habits(turns: pd.DataFrame, groups: pd.Series, users: pd.DataFrame) -> pd.DataFrame:
    """A row a group: how much its use allows for `asking`, and its `lateness` from -1 to 1."""
    by_dialogue = turns.groupby("dialogue")["text"]
    place = (by_dialogue.cumcount() + 0.5) / by_dialogue.transform("size")
    marked = turns["text"].str.contains("?", regex=False)
    asking = (marked.groupby(groups).mean() / _QUESTIONING) ** 2
    # "You are booked. Anything else?" has a question mark, but users take their leave after it.
    is_left = turns.index.isin(turns_before(users[users["act"].isin(["no", "thanks"])], turns))
    staying = (1 - pd.Series(is_left, turns.index).groupby(groups).mean()).clip(_LEAST_ASKING) ** 2
    return pd.DataFrame(
        {
            "asking": staying * asking.clip(_LEAST_ASKING if marked.mean() >= _PUNCTUATED else 1, 1),
            "lateness": ((place.groupby(groups).mean() - 0.5) / _CLEARLY_LATE).clip(-1, 1),
        }
    )


def agreed_act(opinions: list[pd.Series], asking: float, lateness: float) -> AgentAct:
    """An opinion weighs each act. Greetings and goodbyes share their thanks, and differ by their place."""
    chances = pd.DataFrame(opinions).astype(float)
    misplaced, meant = ("greet", "bye") if lateness > 0 else ("bye", "greet")
    chances[meant] += abs(lateness) * chances[misplaced]
    chances[misplaced] *= 1 - abs(lateness)
    agreement = chances.prod()
    agreement["ask"] *= asking
    return cast(AgentAct, agreement.idxmax())
