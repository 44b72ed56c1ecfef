"""The word that tells a slot from others of its type: `origin` or `destination`, `departure` or `return`."""

import re
from collections import Counter
from collections.abc import Sequence

import pandas as pd

from slotlab.candidates.values.spans import PLAIN_WORD
from slotlab.kinds import Kind
from slotlab.language.function_words import FUNCTION_WORDS

# English marks the two ends of a path or a period with few words; these are their nouns.
_ENDS = {
    "leave": "departure",
    "leavi": "departure",
    "depar": "departure",
    "arriv": "arrival",
    "retur": "return",
    "back": "return",
    "start": "start",
    "begin": "start",
    "until": "end",
    "till": "end",
}
_PLACE_ENDS = {"from": "origin", "to": "destination", "departure": "origin", "arrival": "destination"}
_PERIOD_ENDS = {"from": "start", "to": "end"}
_PARTICLE_VERB = re.compile(r"\b([a-z]{4,}?)(?:p?ing|p?ed)?(?: it| them)?[ -]?(up|off|out|in)\b(?= |$|\?)")
_MIN_LEAD = 0.08


def role_words(mentions: pd.DataFrame, rivals: Sequence[pd.DataFrame], kind: Kind, head: str) -> list[str]:
    """The words that mark these mentions more often than those of any rival, the most telling first."""
    own, others = _markers(mentions, kind), [_markers(rival, kind) for rival in rivals]
    leads = {word: share - max((other[word] for other in others), default=0) for word, share in own.items()}
    words = sorted(
        (word for word in leads if leads[word] >= _MIN_LEAD), key=lambda word: (-leads[word], word)
    )
    return [word for word in words if word not in head.split()]


def _markers(mentions: pd.DataFrame, kind: Kind) -> Counter[str]:
    ends = _PERIOD_ENDS if kind in {"date", "time"} else _PLACE_ENDS
    shares: Counter[str] = Counter()
    for mention in mentions.itertuples():
        near = " ".join(PLAIN_WORD.findall(mention.left[-60:].lower())[-4:])
        question = mention.question.lower() if mention.alone else ""
        weights = {}
        for word in PLAIN_WORD.findall(f"{near} {question} {mention.phrase * (mention.asked >= 0.5)}"):
            if end := _ENDS.get(word[:5]):
                weights[ends.get(end, end)] = 1.5
            elif word.isalpha() and word not in FUNCTION_WORDS:
                weights[word] = 0.6
        for verb, particle in _PARTICLE_VERB.findall(f"{near} {question}"):
            if verb not in FUNCTION_WORDS and (particle != "in" or verb == "check"):
                weights[f"{verb} {particle}"] = 2.0
        if mention.before in {"from", "to"}:
            weights[ends[mention.before]] = 1.5 if ends is _PLACE_ENDS else 0.7
        shares.update({word: weight / len(mentions) for word, weight in weights.items()})
    return shares
