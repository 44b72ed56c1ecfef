"""Which turns state a request, rather than greet, answer, confirm or thank.

A logistic model reads only words that every domain uses, and where the turn stands in its dialogue. It
needs no encoder, so it can afford to see every turn. `training/requests.py` rebuilds it.
"""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.induction.intents.words import Words
from slotlab.induction.model import Analysis

MODEL = Path(__file__).with_name("requests.npz")
CERTAIN, LIKELY, POSSIBLE = 2.0, 0.0, -1.5
"""Log odds. Nobody writes without a reason, so a dialogue's likeliest turn need only be possible."""

_LENGTHS = [1, 2, 3, 4, 6, 9, 14]
_POSITIONS = [1, 2, 3, 5]
_TURNS_AT_ONCE = 100_000


def find_requests(analysis: Analysis) -> np.ndarray:
    """The rows of the turns that state a request."""
    turns, mentions = analysis.turns, analysis.candidates.mentions
    odds, dialogues = pd.Series(log_odds(turns)), turns["dialogue"].to_numpy()
    likeliest = odds == odds.groupby(dialogues).transform("max")
    # "When does it start?" asks for a slot within a task, and begins none.
    asks = np.isin(odds.index, mentions.loc[mentions["value"].isna(), "turn"])
    # One unknown word that opens a chat is a misspelt greeting, far more often than a request.
    worded = turns["text"].str.contains(r"\w\W+\w").to_numpy() | (stands_alone(turns) & (odds > LIKELY))
    stated = (odds > np.where(asks, CERTAIN, LIKELY)) | (likeliest & (odds > POSSIBLE))
    return np.flatnonzero(worded & stated)


def log_odds(turns: pd.DataFrame) -> np.ndarray:
    """For each turn, the log odds that it states a request."""
    common, weights = _model()
    turns = turns.assign(alone=stands_alone(turns))
    parts = (turns.iloc[first : first + _TURNS_AT_ONCE] for first in range(0, len(turns), _TURNS_AT_ONCE))
    return np.concatenate([features(part, common) @ weights for part in parts])


def stands_alone(turns: pd.DataFrame) -> np.ndarray:
    """Whether each turn is the only user turn of its dialogue, as in a list of utterances."""
    return ~turns["dialogue"].duplicated(keep=False).to_numpy()


def features(turns: pd.DataFrame, common: pd.Index) -> sparse.csr_array:
    """Words and pairs of words of each `text`, words of its `prompt` and `reply`, its length and place."""
    other, opening, width = len(common), len(common) + 1, len(common) + 2

    def read(column: str) -> tuple[Words, np.ndarray]:
        words = Words.of(turns[column])
        known = common.get_indexer(words.vocabulary)
        return words, np.where(known < 0, other, known)[words.word]

    words, ids = read("text")
    blocks = [
        words.presence(ids, width),
        words.presence(np.where(words.opens, opening, np.roll(ids, 1)) * width + ids, width * width),
        *(0.5 * around.presence(around_ids, width) for around, around_ids in map(read, ("prompt", "reply"))),
    ]
    length = np.digitize(np.bincount(words.text, minlength=len(turns)), _LENGTHS)
    place = np.where(turns["alone"], len(_POSITIONS) + 1, np.digitize(turns["position"], _POSITIONS))
    has_agent = (turns["prompt"].ne("") | turns["reply"].ne("")).to_numpy()
    for values, size in (length, len(_LENGTHS) + 1), (2 * place + has_agent, 2 * len(_POSITIONS) + 4):
        blocks.append(sparse.eye_array(size, format="csr")[values])
    return sparse.hstack(blocks, format="csr")


@cache
def _model() -> tuple[pd.Index, np.ndarray]:
    with np.load(MODEL, allow_pickle=False) as saved:
        return pd.Index(saved["common"].tolist(), dtype="str"), saved["weights"].astype(np.float64)
