"""The topics that intents nest under: those that most businesses have, or else a corpus's own nouns."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from slotlab.english.topics import ANSWERS_TOPIC, OTHER_TOPIC, TOPICS
from slotlab.induction.intents.classify import nearest
from slotlab.induction.intents.name import Group
from slotlab.induction.intents.requests import Requests

_CROWD, _CROWDED_SHARE = 6, 0.5
"""A topic with more intents than these, and more than this share of all, tells too little."""
_ABOUT = 0.25
"""The share of its requests from which an intent is about a noun."""


def find_topics(intents: Sequence[Group], requests: Requests) -> list[str]:
    """Each intent's is that of the typical intent nearest to it, so an edit of one seldom moves another."""
    owners = [topic for topic, typical in TOPICS.items() for _ in typical]
    vectors = requests.place_names([name for typical in TOPICS.values() for name in typical])
    best = nearest(np.stack([intent.prototype for intent in intents]), vectors).prototype
    topics = np.array([*owners, OTHER_TOPIC], object)[best]
    topics[[intent.usage.is_answer for intent in intents]] = ANSWERS_TOPIC
    for topic, count in Counter(topics).items():
        if count > max(_CROWD, _CROWDED_SHARE * len(intents)) or topic == OTHER_TOPIC:
            places = np.flatnonzero(topics == topic).tolist()
            topics[places] = [noun or topic for noun in _shared_nouns([intents[at] for at in places])]
    return topics.tolist()


def _shared_nouns(intents: Sequence[Group]) -> list[str]:
    """For each intent, the noun that it and most others are about; "" if it shares none."""
    about = [[noun for noun in usage.nouns if usage.share(noun) >= _ABOUT] for _, usage in intents]
    counts = Counter(noun for nouns in about for noun in nouns)
    return [
        max((noun for noun in own if counts[noun] > 1), key=counts.__getitem__, default="") for own in about
    ]
