"""Which turns state a request, rather than greet, answer, confirm or thank."""

import numpy as np
import pandas as pd

from slotlab.english.intents import GENERAL_INTENTS

_CERTAIN, _LIKELY, _POSSIBLE, _CONCEIVABLE = 0.95, 0.5, 0.3, 0.02
"""Chances that a turn is a request, as the tagger gives them."""


def is_request(turns: pd.DataFrame) -> np.ndarray:
    """Nobody writes without a reason, so a dialogue's likeliest turn need only be conceivable.

    What follows the first request mostly goes on about it, so a further one must be certain.
    """
    is_free, dialogues = ~_is_general(turns), turns["dialogue"]
    chance = turns["request"].where(is_free, 0)
    likeliest = (chance == chance.groupby(dialogues).transform("max")) & (chance >= _CONCEIVABLE)
    likely = chance >= _LIKELY
    has_agent = (turns["prompt"].ne("") | turns["reply"].ne("")).groupby(dialogues).transform("any")
    is_first = likely.groupby(dialogues).cumsum() <= 1
    # In a list of utterances there is no question for a turn to be the answer to.
    listed = ~has_agent & ~dialogues.duplicated(keep=False) & is_free
    found = (chance >= _CERTAIN) | (likely & (is_first | ~has_agent)) | (likeliest & is_first) | listed
    return (found & turns["text"].str.contains(r"\pL")).to_numpy()


def is_doubtful(turns: pd.DataFrame) -> np.ndarray:
    """Turns that count as requests only if they are much like others that do."""
    return (turns["request"].ge(_POSSIBLE) & ~_is_general(turns)).to_numpy() & ~is_request(turns)


def _is_general(turns: pd.DataFrame) -> pd.Series:
    return turns["act"].isin(list(GENERAL_INTENTS))
