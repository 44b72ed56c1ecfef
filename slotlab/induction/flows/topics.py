"""What each step is about, in a word or two for its name: `refund_issued`, `special_requests`.

Candidates are the topics that many businesses' steps have, and phrases that these agents repeat. The encoder,
which was trained to place a step's name among its turns, ranks them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import pairwise
from typing import TYPE_CHECKING

from slotlab.english.steps import ABSTRACT_WORDS, CUSTOMARY_TOPICS, is_telling, stem
from slotlab.english.words import words_of
from slotlab.induction.flows.details import Details
from slotlab.induction.flows.steps import Repertoire
from slotlab.induction.safe_words import SafeWords
from slotlab.names import spoken

if TYPE_CHECKING:
    from slotlab.induction.flows.wording import Wording

_LEAST_SHARE, _LEAST_USES = 0.12, 2
"""Of a step's turns, that must say a word of its name."""
_PHRASES, _REACH = 12, 3
"""So many of a step's phrases are tried. A pair of words may span so many others."""
_OWN, _QUOTED, _CUSTOM, _PAIR = 0.15, 0.08, 0.1, 0.03
"""In cosines: the worth of words that only this step says, that its wording has, customary ones, and two."""
_REASON = 0.2
"""More for a customary refusal. A refusal's own phrases, such as "room available", are what it denies."""


def rank_topics(
    repertoire: Repertoire, wordings: Mapping[int, "Wording"], details: Details
) -> dict[int, list[str]]:
    """By group, the best first."""
    spread: Counter[str] = Counter()
    for wording in wordings.values():
        spread.update(wording.shares)
    safe = SafeWords(repertoire.analysis)
    merits = {
        (group, topic): merit
        for group, wording in wordings.items()
        for topic, merit in _offers(wording, spread, safe, details).items()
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
    wording: "Wording", spread: Mapping[str, float], safe: SafeWords, details: Details
) -> dict[str, float]:
    """A step's possible topics, with their merits before the encoder has a say."""
    least = max(_LEAST_SHARE, _LEAST_USES / wording.turns)
    owned = {
        word: share**1.5 / spread[word] ** 0.5
        for word, share in wording.shares.items()
        if share >= least and word.isalpha()
    }
    by_stem = {stem(word): own for word, own in sorted(owned.items(), key=lambda pair: pair[1])}
    quoted = set(map(stem, words_of(wording.text)))

    def merit(words: Sequence[str]) -> float:
        stems = [stem(word) for word in words]
        return _OWN * min(by_stem[one] for one in stems) + _QUOTED * quoted.issuperset(stems) if words else 0

    coined = {
        "_".join(words): merit(words) + _PAIR * (len(words) > 1)
        for text in wording.rivals
        for clause in details.clauses(text, wording.shares)
        for words in _phrases(clause)
        if all(word in owned and word in safe for word in words)
    }
    offers = dict(nlargest(_PHRASES, coined.items(), key=lambda offer: offer[1]))
    for topic in CUSTOMARY_TOPICS.get(wording.act, ()):
        telling = [word for word in topic.split("_") if word not in ABSTRACT_WORDS]
        if all(stem(word) in by_stem for word in telling):
            offers[topic] = merit(telling) + _CUSTOM + _REASON * (wording.act == "refuse")
    return offers


def _phrases(clause: str) -> Iterator[tuple[str, ...]]:
    telling = [(at, word) for at, word in enumerate(words_of(clause)) if is_telling(word)]
    yield from ((word,) for _, word in telling)
    yield from ((one, two) for (at, one), (then, two) in pairwise(telling) if then - at <= _REACH + 1)
