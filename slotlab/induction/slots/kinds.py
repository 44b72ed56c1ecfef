"""The kind of a group of mentions, and which groups share a type."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components

from slotlab.english.function_words import NUMBERS
from slotlab.kinds import Kind
from slotlab.models.value_tagger import KINDS

_EMAIL = r"(?i).*(?:\S@\S|mail\W?com$|\bat\b.+\bdot\b)"
_MONEY = r"(?i).*(?:[$£€¥₹]|\b(?:dollars?|bucks|pounds?|euros?|rupees?|cents?)\b)"
_CLOCK = r"(?i).*(?:\d:\d\d|\d ?[ap]\.?m\b|o'clock)"
_COUNT = rf"(?i)(?:\d+|an?|{'|'.join(NUMBERS)}) (?:minute|hour|day|night|week|month|year)s?$"
_ASKED_KINDS: dict[str, Kind] = {
    "when": "time",
    "time": "time",
    "date": "date",
    "who": "person",
    "email": "email",
}
_SHARED_KINDS = {"date", "time", "number", "money", "person", "phone", "email"}


def kind_of(mentions: pd.DataFrame) -> Kind:
    """The tagger's commonest vote, unless the values' own form says otherwise."""
    given = mentions[mentions["asked"] < 0.5]
    if len(given) < 0.2 * len(mentions):
        voted = KINDS[np.bincount(mentions["kind"]).argmax()]
        asked = _ASKED_KINDS.get(mentions["phrase"].mode()[0].rpartition(" ")[2], voted)
        return "text" if asked in {"list", "place"} else asked
    voted = KINDS[np.bincount(given["kind"]).argmax()]
    texts = given["text"]
    digits = texts.str.count(r"\d")
    # The share of mentions said only once estimates how often the next value will be a new one (Good-Turing).
    novelty = (given["phrase"].value_counts() == 1).sum() / len(given)

    def mostly(pattern: str) -> bool:
        return bool(texts.str.match(pattern).mean() >= 0.5)

    if mostly(_EMAIL):
        return "email"
    if mostly(_MONEY):
        return "money"
    if mostly(_CLOCK) and voted != "date":
        return "time"
    if mostly(_COUNT) and voted in {"date", "time"}:
        return "number"
    if voted in {"list", "text", "person", "number"} and (digits > 0).mean() >= 0.6:
        is_count = mostly(r"\d{1,3}(?:[.,]\d+)?(?:[ -][^\W\d]{3,})*$")
        return "number" if is_count else "pattern"
    if voted == "phone" and digits.median() < 7:
        return "pattern"
    endings = given.loc[given["phrase"].str.contains(" "), "phrase"].str.extract(r"(\w+)$")[0]
    if voted == "place" and endings.value_counts().max() > 0.7 * len(given):
        voted = "list"  # Names of one sort of thing ("... Airlines"), which the tagger took for places.
    if voted in {"list", "text"}:
        return "text" if novelty > 0.5 else "list"
    if voted == "place" and (digits > 0).mean() >= 0.5:
        return "text"  # Street addresses: no bot could list them.
    return voted


def shared_types(groups: Sequence[pd.DataFrame], kinds: Sequence[Kind]) -> np.ndarray:
    """A number for each group's type. Groups share one if their kind is a type or their values agree."""
    shares = []
    for mentions in groups:
        given = mentions.loc[mentions["asked"] < 0.5, "phrase"]
        shares.append({phrase: count / len(mentions) for phrase, count in Counter(given.tolist()).items()})

    def share_type(one: int, other: int) -> bool:
        overlap = sum((share * shares[other].get(phrase, 0)) ** 0.5 for phrase, share in shares[one].items())
        return kinds[one] == kinds[other] and (kinds[one] in _SHARED_KINDS or overlap >= 0.35)

    places = range(len(groups))
    linked = np.array([[one < other and share_type(one, other) for other in places] for one in places])
    return connected_components(linked.reshape(len(places), len(places)))[1]
