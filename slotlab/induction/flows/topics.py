"""What each step is about, in a word or two for its name: `refund_issued`, `special_requests`.

Candidates are the topics that many businesses' steps have, and phrases that these agents repeat. The encoder,
which was trained to place a step's name among its turns, ranks them.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from heapq import nlargest
from itertools import pairwise
from typing import TYPE_CHECKING

from slotlab.english.steps import ABSTRACT_WORDS, CUSTOMARY_TOPICS, is_telling
from slotlab.english.words import words_of
from slotlab.induction.flows.details import is_constant
from slotlab.induction.flows.steps import Repertoire
from slotlab.induction.safe_words import SafeWords
from slotlab.names import spoken

if TYPE_CHECKING:
    from slotlab.induction.flows.wording import Wording

_LEAST_SHARE, _LEAST_USES = 0.12, 2
"""Of a step's turns, that must say a word of its name."""
_PHRASES, _REACH, _STEM = 12, 3, 4
"""A step's phrases that are tried, the words that a pair may span, and the letters by which words match."""
_SAID, _CUSTOM, _PAIR = 0.15, 0.08, 0.03
"""In cosines: what it is worth that only this step says a topic, that it is customary, or has two words."""
_BREAK = re.compile(r"[^\w\s']|(?<=[\w,] )[A-Z][a-z]+")
"""No phrase crosses a mark, or what may be the name of an agent or a firm."""


def rank_topics(
    repertoire: Repertoire, wordings: Mapping[int, "Wording"], values: Container[str]
) -> dict[int, list[str]]:
    """By group, the best first. `values` are words that users give for slots."""
    spread: Counter[str] = Counter()
    for wording in wordings.values():
        spread.update(wording.shares)
    safe = SafeWords(repertoire.analysis)
    merits = {
        (group, topic): merit
        for group, wording in wordings.items()
        for topic, merit in _offers(wording, spread, safe, values).items()
    }
    labels = [spoken(f"{wordings[group].act} {topic}") for group, topic in merits]
    vectors = repertoire.analysis.sentence_vectors(labels, "topics")
    for (group, topic), vector in zip(merits, vectors, strict=True):
        merits[group, topic] += float(vector @ repertoire.centres[group])
    ranked: dict[int, list[str]] = {group: [] for group in wordings}
    for group, topic in sorted(merits, key=lambda key: -merits[key]):
        ranked[group].append(topic)
    return ranked


def _offers(
    wording: "Wording", spread: Mapping[str, float], safe: SafeWords, values: Container[str]
) -> dict[str, float]:
    """A step's possible topics, with their merits before the encoder has a say."""
    least = max(_LEAST_SHARE, _LEAST_USES / wording.turns)
    owned = {
        word: share**1.5 / spread[word] ** 0.5
        for word, share in wording.shares.items()
        if share >= least and word.isalpha()
    }

    def said(word: str) -> float:
        return max((own for other, own in owned.items() if _stem(word) == _stem(other)), default=0)

    coined = {
        "_".join(words): _SAID * min(map(said, words)) + _PAIR * (len(words) > 1)
        for text in wording.rivals
        for words in _phrases(text)
        if all(
            word in owned and word in safe and (word not in values or is_constant(word, wording.shares))
            for word in words
        )
    }
    offers = dict(nlargest(_PHRASES, coined.items(), key=lambda offer: offer[1]))
    for topic in CUSTOMARY_TOPICS.get(wording.act, ()):
        shares = [said(word) for word in topic.split("_") if word not in ABSTRACT_WORDS]
        if all(shares):
            offers[topic] = _CUSTOM + _SAID * min(shares, default=0)
    return offers


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    for clause in _BREAK.split(text):
        telling = [(at, word) for at, word in enumerate(words_of(clause)) if is_telling(word)]
        yield from ((word,) for _, word in telling)
        yield from ((one, two) for (at, one), (then, two) in pairwise(telling) if then - at <= _REACH + 1)


def _stem(word: str) -> str:
    """The same for "booked" and "booking"."""
    return word[:_STEM]
