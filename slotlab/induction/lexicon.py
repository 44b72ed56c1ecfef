"""Find known phrases in text."""

from collections.abc import Iterable, Iterator

from slotlab.english.words import plain

_MAX_WORDS = 5


class Lexicon:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {phrase for phrase in phrases if phrase.count(" ") < _MAX_WORDS}
        self._lengths: dict[str, list[int]] = {}
        for words in sorted(map(str.split, self._phrases), key=len, reverse=True):
            lengths = self._lengths.setdefault(words[0], [])
            if len(words) not in lengths:
                lengths.append(len(words))

    def find(self, text: str) -> Iterator[str]:
        """The phrases in a text, the longest at each place and never overlapping."""
        words, free = plain(text).split(), 0
        for at, word in enumerate(words):
            for length in self._lengths.get(word, ()) if at >= free else ():
                if (phrase := " ".join(words[at : at + length])) in self._phrases:
                    free = at + length
                    yield phrase
                    break
