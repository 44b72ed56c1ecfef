"""Names for groups of requests: `track_order`, `report_damaged_item`.

Candidates are common names and those that other businesses gave their intents, each placed among the requests
that it stands for, and names coined from the group's own verbs and nouns, which the encoder places.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS
from slotlab.english.intents import (
    ANSWERING,
    EMPTY_WORDS,
    FALLBACK_NAME,
    LIKE_VERBS,
    STAND_INS,
    TELLING_VERBS,
    VAGUE_OBJECTS,
    description,
    framed,
    stem,
    with_keywords,
)
from slotlab.english.words import words_of
from slotlab.induction.intents.requests import Requests
from slotlab.induction.intents.words import Usage
from slotlab.models.protocols import KnownIntents
from slotlab.names import spoken, unused

_KNOWN, _OBJECTS, _KEYWORDS = 40, 3, 3
_SAID, _EXACT, _DONE = 0.09, 0.03, 0.03
"""In cosines: what it is worth that customers say a name's nouns, that it has two of them, and that they say
its verb with them."""
_CUSTOM, _APT = (0, 0.05), (0.6, 0.8)
"""What it is worth that many businesses use a name, as its cosine rises from this to that."""
_UNSAID, _UNHEARD, _UNDONE, _VAGUE = 0.2, 0.06, 0.15, 0.06
"""What it costs that the group does not say a name's noun, that nobody in the corpus does, that the group
does not say its verb, and that it could be any intent's."""
_NEAR, _EXCUSED = (0.72, 0.85), (0, 1)
"""From this cosine to that, a customary name is let off a growing part of the cost of its unsaid words."""
_ODD_VERB, _ODDEST = 0.5, 0.15
"""A coined name loses this part of how much worse, up to so much, the known names with its verb fit."""
_RIVALRY = 0.6
"""A name loses this part of how much better it fits another group."""
_SELDOM, _OFTEN_DONE, _MOSTLY = 0.2, 0.3, 0.6
"""Shares of a group's requests."""
_UNTELLING = FUNCTION_WORDS | EMPTY_WORDS | STAND_INS
_A_SENSE = 3
"""The words that a description must add to a name to give it one sense of several."""
_CUSTOMARY = 30
"""The businesses that use a name, beyond which more are no help."""


class Group(NamedTuple):
    prototype: np.ndarray
    usage: Usage


class Bid(NamedTuple):
    score: float
    name: str


def name_groups(groups: Sequence[Group], requests: Requests, taken: Collection[str]) -> list[str]:
    """Distinct names, of which none is like a `taken` one."""
    if not groups:
        return []
    bank = _Bank(requests.known)
    offers = [bank.offers(group) for group in groups]
    names = sorted(set().union(*offers))
    prototypes = np.stack([group.prototype for group in groups])
    fits = dict(zip(names, requests.place_names(names) @ prototypes.T, strict=True))

    def bid(name: str, at: int) -> Bid:
        fit = fits[name][at] - _RIVALRY * (fits[name].max() - fits[name][at])
        return Bid(float(fit) + offers[at][name], name)

    return distinct_names([[bid(name, at) for name in own] for at, own in enumerate(offers)], taken)


def distinct_names(bids: Sequence[Sequence[Bid]], taken: Collection[str]) -> list[str]:
    """One of each group's bids. Of two groups that want one name, the one that it suits better gets it."""
    names: dict[int, str] = {}
    used = set(map(_gist, taken))
    for (_, name), at in sorted(((bid, at) for at, own in enumerate(bids) for bid in own), reverse=True):
        if at not in names and _gist(name) not in used:
            names[at] = name
            used.add(_gist(name))
    for at in range(len(bids)):
        names.setdefault(at, unused(FALLBACK_NAME, {*taken, *names.values()}))
    return [names[at] for at in range(len(bids))]


def describe(name: str, group: Group, known: KnownIntents) -> str:
    """One line: the usual one for a common name. Any other is put into words if it opens with a verb."""
    usage, (verb, *rest) = group.usage, name.split("_")
    is_deed = bool(rest and (known.table.index.str.startswith(f"{verb}_").any() or name in usage.deeds))
    sentence = _usual_description(name, group, known) or description(name, is_deed, usage.determiners)
    said = set(map(stem, words_of(f"{spoken(name)} {sentence}")))
    return with_keywords(sentence, [noun for noun in usage.keywords if stem(noun) not in said][:_KEYWORDS])


def _usual_description(name: str, group: Group, known: KnownIntents) -> str:
    """Empty if it gives the name a sense that these customers do not use, and another reason is nearer."""
    usual: str = known.table["description"].get(name, "")
    added = set(words_of(usual)[1:]) - set(name.split("_")) - _UNTELLING - TELLING_VERBS - LIGHT_VERBS
    if len(added) < _A_SENSE or max(map(group.usage.share, added)) >= _SELDOM:
        return usual
    fits = known.vectors[known.is_common] @ group.prototype
    return usual if known.table.index[known.is_common][fits.argmax()] == name else ""


class _Bank:
    """What other businesses' names tell of how good any name is."""

    def __init__(self, known: KnownIntents) -> None:
        self._names, self._vectors = known.table.index, known.vectors
        self._verbs = np.array([_verb(name) for name in self._names])
        usual = np.log1p(known.table["businesses"].to_numpy()) / np.log1p(_CUSTOMARY)
        self._customs = np.where(known.is_common, 1, usual.clip(max=1))

    def offers(self, group: Group) -> dict[str, float]:
        """A group's candidates, each with its merit apart from how near it lies."""
        usage, coined = group.usage, _coined(group.usage)
        fits = np.where((self._verbs == ANSWERING) == usage.is_answer, self._vectors @ group.prototype, -1)
        offers = {}
        for name in coined:
            oddity = fits.max() - fits[self._verbs == _verb(name)].max(initial=-1)
            offers[name] = _merit(name, usage, excused=0) - _ODD_VERB * min(oddity, _ODDEST)
        excuses = self._customs * np.interp(fits, _NEAR, _EXCUSED)
        customs = self._customs * np.interp(fits, _APT, _CUSTOM)
        for at in {*np.argsort(-fits)[:_KNOWN], *np.flatnonzero(self._names.isin(coined))}:
            name = self._names[at]
            offers[name] = _merit(name, usage, excuses[at]) + customs[at]
        return offers


def _merit(name: str, usage: Usage, excused: float) -> float:
    is_unheard = not usage.heard.issuperset(map(stem, _nouns(name)))
    return _familiarity(name, usage) - (1 - excused) * _strangeness(name, usage) - _UNHEARD * is_unheard


def _familiarity(name: str, usage: Usage) -> float:
    """A name is better for being in these customers' words."""
    verb, *rest = name.split("_")
    nouns = _nouns(name)
    said = min(min((usage.share(noun) for noun in nouns), default=0) / _MOSTLY, 1)
    done = min(max(usage.done.get(deed, 0) for deed in (name, "_".join([verb, *rest[-1:]]))) / _OFTEN_DONE, 1)
    is_vague = (FUNCTION_WORDS | EMPTY_WORDS | VAGUE_OBJECTS).issuperset(rest or [verb])
    return (_SAID + _EXACT * (len(nouns) > 1)) * said + _DONE * done - _VAGUE * is_vague


def _strangeness(name: str, usage: Usage) -> float:
    """Another trade's name may lie near, but its words give it away."""
    verb, nouns = name.partition("_")[0], _nouns(name)
    unsaid = max((1 - usage.share(noun) / _SELDOM for noun in nouns), default=0)
    undone = 0 if verb in TELLING_VERBS else 1 - usage.share(verb) / _SELDOM
    return _UNSAID * max(unsaid, 0) + _UNDONE * max(undone, 0)


def _coined(usage: Usage) -> list[str]:
    """A verb goes with a noun only if these customers put the two together."""
    if usage.is_answer:  # A bare noun in an answer is seldom what is given: "order 5521".
        return [f"{ANSWERING}_{thing}" for thing in usage.phrases[:_OBJECTS]]
    things = usage.nouns[:_OBJECTS] + usage.phrases[:_OBJECTS]
    names = [name for thing in things for name in framed(thing)]
    for verb, _, noun in (deed.rpartition("_") for deed in usage.deeds[:_OBJECTS]):
        names += [f"{verb}_{thing}" for thing in (noun, *usage.phrases) if thing.split("_")[-1] == noun]
    return [name for name in names if len(_gist(name)) == len(name.split("_"))]


def _verb(name: str) -> str:
    verb = name.partition("_")[0]
    return LIKE_VERBS.get(verb, verb)


def _nouns(name: str) -> list[str]:
    """Those that customers would say if the name were right."""
    return [word for word in name.split("_")[1:] if word not in _UNTELLING]


def _gist(name: str) -> frozenset[str]:
    """The same for `book_ticket` and `book_tickets`, and for `fix_card_problem` and `report_card_problem`."""
    return frozenset(word.removesuffix("s") for word in (_verb(name), *name.split("_")[1:]))
