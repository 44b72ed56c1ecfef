"""What was personal somewhere in a corpus, and so is personal wherever else it stands."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.english.personal import NOBODYS
from slotlab.english.words import WORD, words_of
from slotlab.induction.safe_words import personal_share
from slotlab.privacy.census import Side, term
from slotlab.privacy.detector import POSSIBLE, Detector
from slotlab.privacy.formats import addresses
from slotlab.privacy.sorts import NAMES, Found, Sort

_LONGEST_PHRASE = 6


class Suspect(NamedTuple):
    dialogues: float
    """In how many it is expected to have been personal."""
    sort: Sort
    chance: float
    """Of its likeliest finding."""


class Suspects:
    def __init__(self, findings: pd.DataFrame, detector: Detector) -> None:
        """`findings` has the `text`, `sort`, `chance` and `dialogue` of each."""
        self._findings, self._detector = findings, detector
        self._dictionary = detector.analysis.models.dictionary
        self.get = cache(self._get)

    def find(self, text: str) -> Iterator[Found]:
        """Longer phrases come first."""
        matches = list(WORD.finditer(text))
        words = [term(match[0]) for match in matches]
        starts = [at for at, word in enumerate(words) if word in self._first_words]
        for length in range(_LONGEST_PHRASE, 0, -1):
            for at in starts:
                if at + length <= len(words) and (suspect := self.get(" ".join(words[at : at + length]))):
                    yield Found(
                        matches[at].start(), matches[at + length - 1].end(), suspect.sort, suspect.chance
                    )

    def share_inside(self, word: str, side: Side) -> float:
        """Of the dialogues that have it, those where it is a part of personal data, as "cottage" is."""
        part = self._parts.get(word)
        return part.dialogues / max(self._detector.census.count(word, side), 1) if part else 0

    def was_ever_inside(self, word: str) -> bool:
        """Whether any finding has it, however doubtful."""
        return word in self._parts

    def _get(self, phrase: str) -> Suspect | None:
        """For a `term` that was personal in enough of its dialogues: one slip does not cost "cancel"."""
        if not (suspect := self._wholes.get(phrase)):
            return None
        words = phrase.split()
        is_ordinary = all(map(self._dictionary.is_ordinary, words))
        # Few of the agents' turns are read, so they speak only for words that are nobody's name.
        is_plain = is_ordinary and not any(map(self._dictionary.is_given_name, words))
        uses = self._detector.census.count_together(words, "either" if is_plain else "user")
        return suspect if suspect.dialogues >= personal_share(is_ordinary) * uses else None

    @cached_property
    def _wholes(self) -> dict[str, Suspect]:
        return self._tally(self._telling)

    @cached_property
    def _first_words(self) -> set[str]:
        return {phrase.partition(" ")[0] for phrase in self._wholes}

    @cached_property
    def _parts(self) -> dict[str, Suspect]:
        return self._tally(lambda text, _: content_words(text))

    def _telling(self, text: str, sort: Sort) -> list[str]:
        """A phrase, and those of its words that could be personal on their own. "Road" is nobody's."""
        if any(addresses(text)):
            return [term(text)]
        words = content_words(text)
        alone = (word for word in words if sort in NAMES or not self._dictionary.is_ordinary(word))
        return [term(MASK.sub(" ", text)), *alone] if words else []

    def _tally(self, terms_of: Callable[[str, Sort], list[str]]) -> dict[str, Suspect]:
        table = self._findings
        terms = list(map(cache(terms_of), table["text"].tolist(), table["sort"].tolist()))
        table = table.assign(term=pd.Series(terms, table.index, object)).explode("term")
        table = table.sort_values("chance", ascending=False, kind="stable")
        found = table.drop_duplicates(["term", "dialogue"])
        # What is only faintly doubted says nothing of the word elsewhere.
        groups = found.assign(weight=found["chance"].mask(found["chance"] == POSSIBLE, 0)).groupby("term")
        columns = groups["weight"].sum(), groups["sort"].first(), groups["chance"].first()
        return dict(
            zip(columns[0].index, map(Suspect, *(column.tolist() for column in columns)), strict=True)
        )


def content_words(text: str) -> list[str]:
    """None of a link or a handle, which is known only whole."""
    words = [] if any(addresses(text)) else words_of(MASK.sub(" ", text))
    return [word for word in words if word not in NOBODYS and len(word) > (2 if word.isdigit() else 1)]
