"""A stretch of personal data, and the turn in which it is looked for."""

from bisect import bisect_left
from functools import cached_property
from typing import Literal, NamedTuple

from slotlab.privacy.dictionary import WORD, lowered
from slotlab.privacy.vocabulary import Vocabulary

Sort = Literal["name", "email", "phone", "number", "address", "birth", "other"]
"""A `number` is anything that identifies or admits: an account, a card, a reference, a password.
`other` is whatever else the designer marks as sensitive.
"""


class Found(NamedTuple):
    start: int
    end: int
    sort: Sort


class Wording:
    """A text and its words in lower case, so that rules can walk from a character to the words around it."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._as_written, self.vocabulary = text, vocabulary
        self.text = lowered(text)
        self.words: list[str] = WORD.findall(self.text)

    @cached_property
    def starts(self) -> list[int]:
        return [match.start() for match in WORD.finditer(self.text)]

    def end(self, at: int) -> int:
        return self.starts[at] + len(self.words[at])

    def after(self, character: int) -> int:
        """The place of the first word that starts at or after a character."""
        return bisect_left(self.starts, character)

    def gap(self, at: int) -> str:
        """What stands between a word and the one before it."""
        return self.text[self.end(at - 1) if at else 0 : self.starts[at]]

    def is_capitalised(self, at: int) -> bool:
        """Whether it has a capital that the start of a sentence does not explain."""
        word = self._as_written[self.starts[at] : self.end(at)]
        return at > 0 and len(word) > 1 and word.istitle() and set(self.gap(at)).isdisjoint(".?!")

    def found(self, first: int, stop: int, sort: Sort) -> list[Found]:
        return [Found(self.starts[first], self.end(stop - 1), sort)] if first < stop else []
