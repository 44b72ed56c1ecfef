"""Which turns state a request, rather than greet, answer, confirm or thank."""

import numpy as np
import pandas as pd

from slotlab.english.intents import GENERAL_INTENTS

_CERTAIN, LIKELY, POSSIBLE, _CONCEIVABLE = 0.95, 0.5, 0.3, 0.02
"""Chances that a turn is a request, as the tagger gives them."""
_WORDY = 4
"""Spaces in a turn that may say more than yes or thanks."""
_NEVER_DOUBTFUL = ("human", "cannot_answer")


def is_request(turns: pd.DataFrame) -> np.ndarray:
    """Nobody writes without a reason, so a dialogue's likeliest turn need only be conceivable.

    What follows the first request mostly goes on about it, so a further one must be certain.
    """
    is_free, dialogues, has_agent = ~_is_general(turns), turns["dialogue"], _has_agent(turns)
    chance = turns["request"].where(is_free, 0)
    likeliest = (chance == chance.groupby(dialogues).transform("max")) & (chance >= _CONCEIVABLE)
    likely = chance >= LIKELY
    is_first = likely.groupby(dialogues).cumsum() <= 1
    found = (chance >= _CERTAIN) | (likely & (is_first | ~has_agent)) | (likeliest & is_first)
    return ((found | (_is_listed(turns) & is_free)) & turns["text"].str.contains(r"[\pL\pN]")).to_numpy()


def is_doubtful(turns: pd.DataFrame) -> np.ndarray:
    """Turns that count as requests only if they are much like others that do."""
    # "Yes, I would like to pay my bill" and "What is my balance?" share their chance with another act.
    least = np.where(_is_general(turns) | turns["act"].eq("question"), _CONCEIVABLE, POSSIBLE)
    # Without the agent's side, the tagger has less to go by.
    is_unclear = ~_has_agent(turns) & turns["act"].ne("answer") & (turns["text"].str.count(" ") >= _WORDY)
    is_possible = turns["request"].ge(least) | is_unclear | _is_listed(turns)
    # "I have forgotten my PIN" is like a request, but not when the agent has just asked for it.
    return (is_possible & ~turns["act"].isin(_NEVER_DOUBTFUL)).to_numpy() & ~is_request(turns)


def _is_general(turns: pd.DataFrame) -> pd.Series:
    """Unasked, "I have lost my card" is a request."""
    return turns["act"].isin(list(GENERAL_INTENTS)) & (
        turns["act"].ne("cannot_answer") | turns["prompt"].ne("")
    )


def _has_agent(turns: pd.DataFrame) -> pd.Series:
    return (turns["prompt"].ne("") | turns["reply"].ne("")).groupby(turns["dialogue"]).transform("any")


def _is_listed(turns: pd.DataFrame) -> pd.Series:
    """In a list of utterances, there is no question for a turn to be the answer to."""
    return ~_has_agent(turns) & ~turns["dialogue"].duplicated(keep=False)
