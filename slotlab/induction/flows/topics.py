"""What each step is about, in a word or two for its name: `refund_issued`, `special_requests`.

Candidates are the topics that many businesses' steps have, and phrases that these agents repeat. The encoder,
which was trained to place a step's name among its turns, ranks them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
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

_Phrase = tuple[str, ...]


def rank_topics(
    repertoire: Repertoire, wordings: Mapping[int, "Wording"], details: Details
) -> dict[int, list[str]]:
    """By group, the best first."""
    spread: Counter[str] = Counter()
    for wording in wordings.values():
        spread.update(wording.shares)
    phrases = {group: _usual_phrases(wording, details) for group, wording in wordings.items()}
    words = {word for own in phrases.values() for phrase in own for word in phrase}
    safe = SafeWords(repertoire.analysis).among(words)
    merits = {
        (group, topic): merit
        for group, wording in wordings.items()
        for topic, merit in _offers(wording, spread, filter(safe.issuperset, phrases[group])).items()
    }
    labels = [spoken(f"{wordings[group].act} {topic}") for group, topic in merits]
    vectors = repertoire.analysis.sentence_vectors(labels, "topics")
    for (group, topic), vector in zip(merits, vectors, strict=True):
        merits[group, topic] += float(vector @ repertoire.centres[group])
    ranked: dict[int, list[str]] = {group: [] for group in wordings}
    for group, topic in sorted(merits, key=lambda key: -merits[key]):
        ranked[group].append(topic)
    return ranked


def _usual_words(wording: "Wording") -> dict[str, float]:
    least = max(_LEAST_SHARE, _LEAST_USES / wording.turns)
    return {word: share for word, share in wording.shares.items() if share >= least and word.isalpha()}


def _usual_phrases(wording: "Wording", details: Details) -> list[_Phrase]:
    usual = set(_usual_words(wording))
    clauses = (clause for text in wording.rivals for clause in details.clauses(text, wording.shares))
    return [phrase for clause in clauses for phrase in _phrases(clause) if usual.issuperset(phrase)]


def _offers(wording: "Wording", spread: Mapping[str, float], phrases: Iterable[_Phrase]) -> dict[str, float]:
    """A step's possible topics, with their merits before the encoder has a say."""
    owned = {word: share**1.5 / spread[word] ** 0.5 for word, share in _usual_words(wording).items()}
    by_stem = {stem(word): own for word, own in sorted(owned.items(), key=lambda pair: pair[1])}
    quoted = set(map(stem, words_of(wording.text)))

    def merit(words: Sequence[str]) -> float:
        stems = [stem(word) for word in words]
        return _OWN * min(by_stem[one] for one in stems) + _QUOTED * quoted.issuperset(stems) if words else 0

    coined = {"_".join(words): merit(words) + _PAIR * (len(words) > 1) for words in phrases}
    offers = dict(nlargest(_PHRASES, coined.items(), key=lambda offer: offer[1]))
    for topic in CUSTOMARY_TOPICS.get(wording.act, ()):
        telling = [word for word in topic.split("_") if word not in ABSTRACT_WORDS]
        if all(stem(word) in by_stem for word in telling):
            offers[topic] = merit(telling) + _CUSTOM + _REASON * (wording.act == "refuse")
    return offers


def _phrases(clause: str) -> Iterator[_Phrase]:
    telling = [(at, word) for at, word in enumerate(words_of(clause)) if is_telling(word)]
    yield from ((word,) for _, word in telling)
    yield from ((one, two) for (at, one), (then, two) in pairwise(telling) if then - at <= _REACH + 1)
