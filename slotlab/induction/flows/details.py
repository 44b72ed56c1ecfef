"""The parts of an agent's line that belong to one dialogue, and so to no wording or name."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping

from slotlab.corpus.masks import MASK
from slotlab.english.steps import FILLER_WORDS, TITLE
from slotlab.english.words import WORD, words_of
from slotlab.induction.model import Analysis
from slotlab.kinds import KINDS

_CONSTANT = 0.7
"""A number, a name or a value that this share of a step's turns say is part of its wording."""
_TURNS_READ, _LIKELY, _VALUE_SHARE = 5000, 0.5, 0.6
_PRIVATE = re.compile(rf"{MASK.pattern} | https?://\S+ | \S*@\S+", re.VERBOSE)
_NUMBER = r"[$£€#]?\w*\d(?:[\w:/-]|[.,]\d)*"
_NAME = rf"(?:(?<=[\w,] )|(?<=[\w,] ['\"])|{TITLE})[A-Z](?:[\w-]|'s)+"
"""A word with a capital in mid-sentence."""
_DETAIL = re.compile(f"{_NUMBER}|{_NAME}")

Stretch = tuple[int, int]


def value_words(analysis: Analysis) -> frozenset[str]:
    """Those that users mostly say as a value, or a part of one: "friday", "hatchback"."""
    texts, readings = (
        analysis.turns["text"].head(_TURNS_READ).tolist(),
        analysis.readings.part(0, _TURNS_READ),
    )
    spans = readings.spans
    is_value = (spans["score"] >= _LIKELY) & (spans["asked"] < _LIKELY)
    is_value &= spans["kinds"].argmax(axis=1) != KINDS.index("text")
    places = zip(readings.turn[is_value].tolist(), spans[is_value][["start", "end"]].tolist(), strict=True)
    given = Counter(
        words_of(MASK.sub(" ", " ".join(texts[turn][start:end] for turn, (start, end) in places)))
    )
    said = Counter(words_of(" ".join(texts)))
    return frozenset(word for word, count in given.items() if count >= _VALUE_SHARE * said[word])


def details(text: str, shares: Mapping[str, float], values: Container[str] = ()) -> Iterator[Stretch]:
    """`shares` are those of the step's turns that say each word. Stretches may overlap."""
    yield from (found.span() for found in _PRIVATE.finditer(text))
    valued = (found for found in WORD.finditer(text) if found[0].lower() in values)
    for found in (*_DETAIL.finditer(text), *valued):
        if not is_constant(found[0], shares) and not FILLER_WORDS.issuperset(words_of(found[0])):
            yield found.span()


def is_constant(phrase: str, shares: Mapping[str, float]) -> bool:
    return all(shares.get(word, 0) >= _CONSTANT for word in words_of(phrase))
