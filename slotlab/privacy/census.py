"""Which dialogues have each word and figure. What many customers say belongs to none of them."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache, partial, reduce
from itertools import groupby
from sys import intern
from typing import Literal

import numpy as np
import pandas as pd

from slotlab.english.personal import forms_of
from slotlab.english.words import words_of
from slotlab.privacy.formats import addresses, figures

Side = Literal["user", "either"]
RECURS = 2
"""In how many dialogues."""
_AGENTS = ["prompt", "reply"]
_NONE = np.empty(0, np.int32)
_FEWEST_SHARING, _DIALOGUES_A_SHARER = 3, 1000


@lru_cache(100_000)
def term(text: str) -> str:
    """The form in which a phrase is counted."""
    return " ".join(words_of(text))


class Census:
    def __init__(self, turns: pd.DataFrame) -> None:
        self._turns = turns
        self._dialogues = {
            "user": _index(turns, ["text"]),
            "agent": _index(turns, _AGENTS),
        }
        self._enough = max(_FEWEST_SHARING, turns["dialogue"].nunique() // _DIALOGUES_A_SHARER)
        self._having = cache(self._find_having)

    def count(self, term: str, side: Side = "either") -> int:
        """How many dialogues have a word, or a whole figure, link or handle."""
        return len(self._having(term, side))

    def count_together(self, words: Iterable[str], side: Side = "either") -> int:
        """How many dialogues have all of some words: no fewer than have them as a phrase."""
        rarest_first = sorted((self._having(word, side) for word in words), key=len)
        return len(reduce(partial(np.intersect1d, assume_unique=True), rarest_first))

    def recurs(self, word: str) -> bool:
        """In any of its forms: "stools" in one dialogue and "stool" in another."""
        forms = (self._having(form, "either") for form in forms_of(word))
        return self.count(word) >= RECURS or len(reduce(np.union1d, forms)) >= RECURS

    def is_shared(self, term: str, side: Side = "either") -> bool:
        return self.count(term, side) >= self._enough

    def is_scripted(self, sentence: str) -> bool:
        """Whether agents say it, letter for letter, in as many dialogues as make a word shared."""
        prompts, replies = (self._turns[side].str.contains(sentence, regex=False) for side in _AGENTS)
        return self._turns["dialogue"][prompts | replies].nunique() >= self._enough

    def has_anywhere(self, word: str) -> bool:
        """Even if only inside a handle, a link or an e-mail address."""
        return word in self._all_words

    @cached_property
    def _all_words(self) -> set[str]:
        return {word for index in self._dialogues.values() for one in index for word in one.split()}

    def _find_having(self, term: str, side: Side) -> np.ndarray:
        users = self._dialogues["user"].get(term, _NONE)
        return users if side == "user" else np.union1d(users, self._dialogues["agent"].get(term, _NONE))


def _index(turns: pd.DataFrame, columns: list[str]) -> dict[str, np.ndarray]:
    said = pd.concat([turns[column].set_axis(turns["dialogue"]) for column in columns]).sort_index(
        kind="stable"
    )
    codes, texts = pd.factorize(said)
    terms = [tuple(map(intern, _terms(text))) for text in texts.tolist()]
    dialogues: dict[str, list[int]] = {}
    for dialogue, own in groupby(zip(said.index.tolist(), codes.tolist(), strict=True), lambda row: row[0]):
        for one in {one for _, code in own for one in terms[code]}:
            dialogues.setdefault(one, []).append(dialogue)
    return {one: np.array(own, np.int32) for one, own in dialogues.items()}


def _terms(text: str) -> Iterator[str]:
    """A word inside a handle or a link is no use of that word."""
    found = list(addresses(text))
    yield from [term(address.of(text)) for address in found]
    for address in found:
        text = text[: address.start] + " " * len(address.of(text)) + text[address.end :]
    yield from words_of(text)
    yield from (term(figure.of(text)) for figure in figures(text))
