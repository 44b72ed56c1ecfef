"""What a group of agents' turns does, by what two networks make of its words and by how it is used."""

from typing import cast

import numpy as np
import pandas as pd

from slotlab.acts import AgentAct
from slotlab.english.steps import FORMULAS
from slotlab.induction.flows.turns import places_in_dialogue, turns_before

_MANNERS = {"asking": ["ask"], "proposing": ["offer", "confirm"], "telling": ["inform", "instruct", "done"]}
_PUNCTUATED = 0.05
"""The share of agents' turns with a question mark, from which the lack of one says something."""
_QUESTIONING = 0.6
"""The share of a group's lines with a question mark, from which it surely is one."""
_LEAST = 0.12
"""No habit rules an act out."""
_CLEARLY_LATE = 0.35
"""How far from the middle of dialogues a group must lie to be surely a greeting, or surely a goodbye."""
_FORMULA_ODDS, _DOUBT = 30, 0.1
"""How much likelier an act is in a text that has its set phrase, and the least chance to start from."""
_FILLING = ["hold", "other"]
"""Acts that open lines of every kind, so that only a group's typical lines can tell."""


def with_formulas(chances: pd.DataFrame) -> pd.DataFrame:
    """`chances` are by text and act. Models take "please allow me a moment" for a request like any other."""
    texts, odds = chances.index.str, chances.copy()
    for act, formula in FORMULAS.items():
        is_said = texts.contains(formula, case=False) & ~texts.contains("?", regex=False)
        odds.loc[is_said, act] = odds.loc[is_said, act].clip(_DOUBT) * _FORMULA_ODDS
    return odds.div(odds.sum(axis=1), axis=0)


def habits(turns: pd.DataFrame, groups: pd.Series, users: pd.DataFrame, marked: pd.Series) -> pd.DataFrame:
    """A row a group: its `lateness` from -1 to 1, and how much its use allows for each of `_MANNERS`.

    `marked` is the share of each group's typical lines that have a question mark.
    """
    place = places_in_dialogue(turns).groupby(groups).mean()
    is_punctuated = turns["text"].str.contains("?", regex=False).mean() >= _PUNCTUATED
    questioning = (marked / _QUESTIONING).clip(upper=1) ** 2 if is_punctuated else 1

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
            "lateness": ((place - 0.5) / _CLEARLY_LATE).clip(-1, 1),
        }
    )


def agreed_act(typical: pd.Series, overall: pd.Series, habit: pd.Series) -> AgentAct:
    """By the weight of each act in a group's `typical` lines, and `overall`.

    Greetings and goodbyes share their thanks, and differ by their place.
    """
    if typical[_FILLING].max() > typical.sum() / 2:
        return cast(AgentAct, typical.idxmax())
    chances, lateness = pd.DataFrame([typical, overall]).astype(float), habit["lateness"]
    misplaced, meant = ("greet", "bye") if lateness > 0 else ("bye", "greet")
    chances[meant] += abs(lateness) * chances[misplaced]
    chances[misplaced] *= 1 - abs(lateness)
    agreement = chances.prod()
    for manner, acts in _MANNERS.items():
        agreement[acts] *= habit[manner]
    return cast(AgentAct, agreement.idxmax())
