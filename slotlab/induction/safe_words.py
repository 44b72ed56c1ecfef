"""The words that induced names may be made of. Names leave the project as they are."""

from collections import Counter
from weakref import WeakKeyDictionary

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.words import words_of
from slotlab.induction.model import Analysis
from slotlab.models.readings import Readings

_TURNS_READ = 20_000
_COUNTED: WeakKeyDictionary[Readings, tuple[Counter[str], dict[str, float]]] = WeakKeyDictionary()
"""Slots, intents and steps all ask about the same readings."""


def personal_share(is_ordinary: bool) -> float:
    """The share of its uses from which a word that was found in personal data is personal everywhere."""
    return 0.4 if is_ordinary else 0.15


class SafeWords:
    """`word in safe_words`, for a word, a lemma or a whole name in lower case."""

    def __init__(self, analysis: Analysis) -> None:
        if analysis.readings not in _COUNTED:
            _COUNTED[analysis.readings] = _count(analysis)
        self._said, self._shares = _COUNTED[analysis.readings]
        self._dictionary = analysis.models.dictionary

    def __contains__(self, name: str) -> bool:
        return all(word in FUNCTION_WORDS or self._is_safe(word) for word in words_of(name))

    def _is_safe(self, word: str) -> bool:
        is_ordinary = self._dictionary.is_ordinary(word)
        if not is_ordinary and word not in self._said and f"{word}s" in self._said:
            word += "s"  # A parser makes the lemma "jame" of "James".
        if not is_ordinary and self._dictionary.is_name(word):
            return False
        return self._shares.get(word, 0) < personal_share(is_ordinary)


def _count(analysis: Analysis) -> tuple[Counter[str], dict[str, float]]:
    """How often each word is said, and the share of those times that it is personal."""
    texts, readings = analysis.turns["text"].head(_TURNS_READ).tolist(), analysis.readings
    said, personal = Counter(word for text in texts for word in words_of(text)), Counter[str]()
    turns = readings.turn[readings.turn < _TURNS_READ].tolist()
    spans = readings.spans[["start", "end", "personal"]][: len(turns)].tolist()
    for turn, (start, end, chance) in zip(turns, spans, strict=True):
        personal.update(dict.fromkeys(words_of(texts[turn][start:end]), chance))
    return said, {word: count / max(said[word], 1) for word, count in personal.items()}
