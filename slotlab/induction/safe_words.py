"""The words that induced names may be made of. Names leave the project as they are."""

from collections import Counter

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.words import words_of
from slotlab.induction.model import Analysis

_TURNS_READ = 20_000


def personal_share(is_ordinary: bool) -> float:
    """The share of its uses from which a word that was found in personal data is personal everywhere."""
    return 0.4 if is_ordinary else 0.15


class SafeWords:
    """`word in safe_words`, for a word, a lemma or a whole name in lower case."""

    def __init__(self, analysis: Analysis) -> None:
        texts = analysis.turns["text"].head(_TURNS_READ).tolist()
        readings = analysis.readings.part(0, _TURNS_READ)
        said, personal = Counter(words_of(" ".join(texts))), Counter[str]()
        spans = readings.spans[["start", "end", "personal"]].tolist()
        for turn, (start, end, chance) in zip(readings.turn.tolist(), spans, strict=True):
            personal.update(dict.fromkeys(words_of(texts[turn][start:end]), chance))
        self._shares = {word: count / max(said[word], 1) for word, count in personal.items()}
        self._said, self._dictionary = said, analysis.models.dictionary

    def __contains__(self, name: str) -> bool:
        return all(word in FUNCTION_WORDS or self._is_safe(word) for word in words_of(name))

    def _is_safe(self, word: str) -> bool:
        is_ordinary = self._dictionary.is_ordinary(word)
        if not is_ordinary and word not in self._said and f"{word}s" in self._said:
            word += "s"  # A parser makes the lemma "jame" of "James".
        if not is_ordinary and self._dictionary.is_name(word):
            return False
        return self._shares.get(word, 0) < personal_share(is_ordinary)
