"""The topics that intents nest under: those that most businesses have, or else a corpus's own nouns."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import softmax

from slotlab.english.intents import ANSWERS_TOPIC, GENERAL_TOPIC, OTHER_TOPIC
from slotlab.induction.intents.classify import NOWHERE, nearest
from slotlab.induction.intents.name import Group
from slotlab.induction.intents.requests import Requests
from slotlab.models.protocols import KnownIntents

_PULL = 15
"""How much more a near reason counts than one that is a little further."""
_SURE, _LIKELY = 1 / 3, 0.15
"""The share of the votes that a topic needs; and if another intent surely has it. With less it is often
another trade's: to defer an entry is a little like changing an insurance policy."""
_CROWD, _CROWDED_SHARE = 6, 0.5
"""A topic with more intents than these, and more than this share of all, tells too little."""
_ABOUT = 0.25
"""The share of its requests from which an intent is about a noun."""


def find_topics(names: Sequence[str], intents: Sequence[Group], requests: Requests) -> list[str]:
    """A common name has its own topic, and any other that of its likes, so one edit seldom moves another."""
    known = requests.known
    own = known.table["topic"].reindex(list(names), fill_value="").to_numpy(object)
    own[[intent.usage.is_answer for intent in intents]] = ANSWERS_TOPIC
    likeliest, shares = _likeliest(np.stack([intent.prototype for intent in intents]), known)
    sure = np.where(own.astype(bool), own, np.where(shares >= _SURE, likeliest, ""))
    is_likely = (shares >= _LIKELY) & np.isin(likeliest, sure)
    topics = np.where(sure.astype(bool), sure, np.where(is_likely, likeliest, OTHER_TOPIC))
    for topic, count in Counter(topics).items():
        if count > max(_CROWD, _CROWDED_SHARE * len(intents)) or topic == OTHER_TOPIC:
            places = np.flatnonzero(topics == topic).tolist()
            topics[places] = [noun or topic for noun in _shared_nouns([intents[at] for at in places])]
    return topics.tolist()


def _likeliest(prototypes: np.ndarray, known: KnownIntents) -> tuple[np.ndarray, np.ndarray]:
    """For each: the topic of the common reasons near it, and its share of their votes; 0 if none is near."""
    topics = known.table["topic"]
    voters = (known.is_common & topics.ne(GENERAL_TOPIC)).to_numpy()
    votes = pd.DataFrame(softmax(_PULL * known.vectors[voters] @ prototypes.T, axis=0), topics[voters])
    shares = votes.groupby(level=0).sum()
    is_near = nearest(prototypes, known.vectors[known.is_common]).prototype != NOWHERE
    return shares.idxmax().to_numpy(object), shares.max().to_numpy() * is_near


def _shared_nouns(intents: Sequence[Group]) -> list[str]:
    """For each intent, the noun that it and most others are about; "" if it shares none."""
    about = [[noun for noun in usage.nouns if usage.share(noun) >= _ABOUT] for _, usage in intents]
    counts = Counter(noun for nouns in about for noun in nouns)
    return [
        max((noun for noun in own if counts[noun] > 1), key=counts.__getitem__, default="") for own in about
    ]
