"""The agents' turns of a corpus as a table, and what users give in answer to them."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus
from slotlab.induction.places import covering, on_one_axis
from slotlab.models.readings import Readings

_COLUMNS = {"row": "int64", "dialogue": "int64", "text": "str"}
_LIKELY = 0.5


def agent_turns(corpus: Corpus, users: pd.DataFrame) -> pd.DataFrame:
    """One row an agent's turn, in the dialogues and the order of `users`, which `user_turns` gave.

    Columns: `row` (place in `corpus.turns`), `dialogue` (as in `users`) and `text`.
    """
    firsts = users.drop_duplicates("dialogue")
    numbers = dict(zip(firsts["dialogue_id"].tolist(), firsts["dialogue"].tolist(), strict=True))
    rows = [
        (row, numbers[turn.dialogue], turn.text)
        for row, turn in enumerate(corpus.turns)
        if turn.speaker == "agent" and turn.dialogue in numbers
    ]
    table = pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)
    return table.sort_values("dialogue", kind="stable", ignore_index=True)


def no_agent_turns() -> pd.DataFrame:
    return pd.DataFrame(columns=list(_COLUMNS)).astype(_COLUMNS)


def turns_before(users: pd.DataFrame, agents: pd.DataFrame) -> np.ndarray:
    """For each of some user turns: the place among `agents` of the last turn before it, or -1."""
    before = np.searchsorted(_keys(agents), _keys(users)) - 1
    return np.where(np.append(agents["dialogue"], -1)[before] == users["dialogue"], before, -1)


def places_in_dialogue(turns: pd.DataFrame) -> pd.Series:
    """From 0 at the start to 1 at the end."""
    by_dialogue = turns.groupby("dialogue")["text"]
    return (by_dialogue.cumcount() + 0.5) / by_dialogue.transform("size")


def values_given(mentions: pd.DataFrame, slots: Collection[str]) -> pd.DataFrame:
    """The mentions that give one of `slots` a value."""
    return mentions[mentions["candidate"].isin(list(slots)) & mentions["value"].notna()]


def were_asked_for(mentions: pd.DataFrame, readings: Readings) -> np.ndarray:
    """For each mention: whether the tagger finds there something that the agent has just asked for."""
    return covering(readings.places(readings.spans["prompted"] >= _LIKELY), mentions) >= 0


def _keys(turns: pd.DataFrame) -> np.ndarray:
    """Tables of turns are in the order of these."""
    return on_one_axis(turns["dialogue"], turns["row"])
