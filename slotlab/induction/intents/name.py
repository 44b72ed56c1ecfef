"""Names for groups of requests: `track_order`, `report_damaged_item`.

Candidates are the names that other businesses gave their intents, and their verbs with this corpus's nouns.
The encoder, which was trained to place a name among its requests, ranks them.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from math import log1p
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.intents import (
    ANSWERING,
    EMPTY_WORDS,
    FALLBACK_NAME,
    GENERAL_TOPIC,
    NAME_FRAMES,
    description,
)
from slotlab.induction.intents.requests import Requests
from slotlab.induction.intents.words import Usage
from slotlab.models.readings import unit_vectors
from slotlab.names import unused

_KNOWN, _OBJECTS = 60, 3
_SAID, _SOUND, _CUSTOM, _FOREIGN = 0.12, 0.08, 0.06, 0.1
"""In cosines: what it is worth that customers say a name's nouns, that its verb surely goes with them, and
that many businesses use it; and what it costs that it has a noun of some other trade."""
_FRAMED, _SOMETIMES, _MOSTLY = 0.6, 0.15, 0.5
_OFTEN, _CUSTOMARY = 0.5, 15
"""The share of requests that say a word, and the businesses that use a name, beyond which more is no help."""
_OFTEN_DONE = 0.3
_NAMES_A_TOPIC, _SHARE_OF_A_TOPIC, _TOPIC_SAID, _TOPIC_UNSAID = 8, 0.3, 0.4, 0.05
_AS_GOOD, _KEYWORDS = 0.02, 3


class Group(NamedTuple):
    prototype: np.ndarray
    usage: Usage


class Bid(NamedTuple):
    score: float
    name: str


def rank_names(groups: Sequence[Group], requests: Requests) -> list[list[Bid]]:
    """Each group's candidates, best first."""
    known = requests.analysis.models.sentences.known_intents()
    businesses = dict(zip(known.businesses.index.tolist(), known.businesses.tolist(), strict=True))
    names, names_answer = list(businesses), known.businesses.index.str.startswith(f"{ANSWERING}_")
    offers = []
    for group in groups:
        is_answer = group.usage.answers > _MOSTLY
        fits = np.where(names_answer == is_answer, known.vectors @ group.prototype, -1)
        near = [names[at] for at in np.argsort(-fits)[:_KNOWN]]
        offers.append({*near, *_coined(group.usage, is_answer)})
    coined = sorted(set().union(*offers) - businesses.keys())
    vectors = dict(zip(names + coined, [*known.vectors, *requests.place_names(coined)], strict=True))

    def bid(name: str, group: Group) -> Bid:
        merit = _merit(name, group.usage, businesses.get(name, 0))
        return Bid(float(vectors[name] @ group.prototype) + merit, name)

    return [
        sorted((bid(name, group) for name in own), reverse=True)
        for group, own in zip(groups, offers, strict=True)
    ]


def distinct_names(ranked: Sequence[Sequence[Bid]], taken: Collection[str]) -> list[str]:
    """Of two groups that want one name, the one that it suits better gets it."""
    names: dict[int, str] = {}
    used = set(map(_gist, taken))
    for (_, name), at in sorted(((bid, at) for at, own in enumerate(ranked) for bid in own), reverse=True):
        if at not in names and _gist(name) not in used:
            names[at] = name
            used.add(_gist(name))
    for at in range(len(ranked)):
        names.setdefault(at, unused(FALLBACK_NAME, {*taken, *names.values()}))
    return [names[at] for at in range(len(ranked))]


def namesakes(ranked: Sequence[Sequence[Bid]]) -> np.ndarray:
    """For each two groups: whether one's best name is as good as best for the other.

    A name from a frame does not count, since it tells only what both are about.
    """
    fitting = [
        {name for score, name in own if score >= own[0].score - _AS_GOOD and not _is_framed(name)}
        for own in ranked
    ]
    suits = np.array([[own[0].name in names for names in fitting] for own in ranked], bool)
    return suits | suits.T


def describe(name: str, usage: Usage, verbs: Collection[str]) -> str:
    """One line. A name goes into it if it opens with one of `verbs`, or with one that customers use."""
    words = name.split("_")
    is_deed = len(words) > 1 and (words[0] in verbs or name in usage.deeds)
    keywords = [noun for noun in usage.nouns if not is_deed or noun not in words]
    return description(name, is_deed, usage.determiners.get(words[-1]), keywords[:_KEYWORDS])


def name_topics(topics: Sequence[Sequence[Group]], requests: Requests) -> list[str]:
    """For each set of intents, a noun that they say.

    It is one that many known intents are about, or else one that much of the set is.
    """
    known = requests.analysis.models.sentences.known_intents().businesses.index
    objects = Counter(name.rpartition("_")[2] for name in known)
    usual = {noun for noun, names in objects.items() if names >= _NAMES_A_TOPIC} - EMPTY_WORDS
    said = [pd.DataFrame([one.usage.shares for one in own]).fillna(0).mean().to_dict() for own in topics]
    offers = [
        usual | {noun for one in own for noun in one.usage.nouns if shares.get(noun, 0) >= _SHARE_OF_A_TOPIC}
        for own, shares in zip(topics, said, strict=True)
    ]
    nouns = sorted(set().union(*offers))
    vectors = dict(zip(nouns, requests.place_names(nouns), strict=True))
    middles = [unit_vectors(np.sum([one.prototype for one in own], axis=0)) for own in topics]

    def bid(noun: str, middle: np.ndarray, share: float) -> Bid:
        return Bid(float(vectors[noun] @ middle) + _TOPIC_SAID * share**0.5 - (share < _TOPIC_UNSAID), noun)

    ranked = [
        [bid(noun, middle, shares.get(noun, 0)) for noun in own]
        for own, middle, shares in zip(offers, middles, said, strict=True)
    ]
    return distinct_names(ranked, [GENERAL_TOPIC])


def _coined(usage: Usage, is_answer: bool) -> list[str]:
    """A verb goes with a noun only if these customers put the two together."""
    things = usage.nouns[:_OBJECTS] + usage.phrases[:_OBJECTS]
    if is_answer:
        return [f"{ANSWERING}_{thing}" for thing in things]
    names = [frame.format(thing) for frame in NAME_FRAMES for thing in things]
    for verb, _, noun in (deed.rpartition("_") for deed in usage.deeds[:_OBJECTS]):
        names += [f"{verb}_{thing}" for thing in (noun, *usage.phrases) if thing.split("_")[-1] == noun]
    return [name for name in names if len(_gist(name)) == len(name.split("_"))]


def _merit(name: str, usage: Usage, businesses: int) -> float:
    """A name is better for being customary, and for being in these customers' words."""
    verb, *words = name.split("_")
    shares = [
        max(usage.shares.get(form, 0) for form in (word, word.removesuffix("s")))
        for word in words
        if word not in FUNCTION_WORDS and word not in EMPTY_WORDS
    ]
    custom = min(log1p(businesses) / log1p(_CUSTOMARY), 1)
    said = min(min(shares, default=0) / _OFTEN, 1)
    is_framed = _is_framed(name) and not businesses
    done = max(usage.done.get(deed, 0) for deed in (name, f"{verb}_{words[-1]}"))
    sound = max(custom, is_framed * _FRAMED, min(done / _OFTEN_DONE, 1))
    is_foreign = bool(shares) and said < _SOMETIMES
    is_unheard = usage.trade.isdisjoint([words[-1], words[-1].removesuffix("s")])
    cost = _FOREIGN * is_foreign * (1 - custom / 2 + is_unheard)
    return _SAID * said + _SOUND * sound + _CUSTOM * custom - cost


def _is_framed(name: str) -> bool:
    return any(name.startswith(frame.partition("{")[0]) for frame in NAME_FRAMES)


def _gist(name: str) -> frozenset[str]:
    """The same for `book_ticket` and `book_tickets`."""
    return frozenset(word.removesuffix("s") for word in name.split("_"))
