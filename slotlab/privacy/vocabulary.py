"""The words of one corpus: what the dictionary says of each, and how many dialogues share it."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from pydantic import BaseModel

from slotlab.privacy.dictionary import CHAT_WORDS, dictionary, stems, unaccented, words_of


class Vocabulary(BaseModel):
    """A word that nobody in the corpus said is the designer's or slotlab's own, and counts as ordinary."""

    dialogues: int
    said: dict[str, int]
    """In how many dialogues, by either side."""
    unusual: frozenset[str]
    """Words of letters that are not ordinary English."""
    names: frozenset[str]
    """Words that are someone's name somewhere, whatever else they are: "rose" as well as "priya"."""
    places: frozenset[str]

    def is_namelike(self, word: str) -> bool:
        return (word in self.unusual or word in self.names) and word not in CHAT_WORDS

    def is_name(self, word: str) -> bool:
        """Whether it is a name and no ordinary word."""
        return word in self.names and word in self.unusual

    def is_shared(self, word: str) -> bool:
        """Whether too many dialogues use it for it to belong to one customer."""
        return self.said.get(word, 0) >= max(5, self.dialogues / 300)

    def as_said(self, word: str) -> str:
        """A parser makes the lemma "jame" of "James": such a word is judged as the one that it came from."""
        return word if word in self.said else self._inflected.get(word, word)

    @cached_property
    def _inflected(self) -> dict[str, str]:
        return {stem: word for word in sorted(self.unusual | self.names) for stem in stems(word)}


def count_words(dialogues: Iterable[str]) -> Vocabulary:
    """`dialogues` has all that was said in each as one text."""
    said: Counter[str] = Counter()
    total = 0
    for text in dialogues:
        said.update(set(words_of(text)))
        total += 1
    known = dictionary()
    plain = {word: unaccented(word) for word in said if not word.isdigit()}
    return Vocabulary(
        dialogues=total,
        said=said,
        unusual=frozenset(word for word, key in plain.items() if not known.is_ordinary(key)),
        names=frozenset(word for word, key in plain.items() if key in known.names and len(key) > 1),
        places=frozenset(word for word, key in plain.items() if key in known.places),
    )
