"""What goes on around a request. Two that are put differently are alike if they are handled alike."""

import numpy as np
import pandas as pd

from slotlab.induction.flows.steps import FOLLOWED_TURNS
from slotlab.induction.flows.turns import turns_before
from slotlab.induction.intents.classify import sums
from slotlab.induction.intents.requests import Requests
from slotlab.induction.syntax import spread
from slotlab.models.encoder import WIDTH

_REPLIES = 4
_COMPANY = 0.75
"""What the dialogue's other requests count for, beside the agent's replies."""


def contexts(requests: Requests) -> np.ndarray:
    """A vector for each request of the sample: zeros in a list of utterances."""
    return _replies(requests) + _COMPANY * _company(requests)


def _replies(requests: Requests) -> np.ndarray:
    """How the agent's next turns differ from those after any request. Steps need their vectors anyway."""
    agents, users = requests.analysis.agent_turns.head(FOLLOWED_TURNS), requests.turns.iloc[requests.sample]
    starts, ends = (
        np.searchsorted(agents["dialogue"], users["dialogue"], side) for side in ("left", "right")
    )
    firsts = np.maximum(starts, turns_before(users, agents) + 1)
    owners, places = spread(firsts, np.minimum(firsts + _REPLIES, ends))
    if not len(places):
        return np.zeros((len(users), WIDTH), np.float32)
    lines = requests.analysis.sentence_vectors(agents["text"].iloc[places].tolist(), "lines")
    counts = np.bincount(owners, minlength=len(users)).clip(1).astype(np.float32)
    return sums(lines - lines.mean(axis=0), owners, len(users)) / np.sqrt(counts)[:, None]


def _company(requests: Requests) -> np.ndarray:
    """The mean of the other requests in each one's dialogue."""
    dialogues, found = pd.factorize(requests.turns["dialogue"].to_numpy()[requests.sample])
    others = (np.bincount(dialogues)[dialogues] - 1).clip(1).astype(np.float32)
    return (sums(requests.sampled, dialogues, len(found))[dialogues] - requests.sampled) / others[:, None]
