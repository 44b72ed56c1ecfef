"""Places in a sentence that other dialogues fill with personal or unheard-of words: "you need _ to get in".

Whatever else stands there is no safer for being plain English, or for the tagger's having missed it.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pandas as pd

from slotlab.english.personal import MONTHS, NOBODYS
from slotlab.english.words import WORD, words_of
from slotlab.privacy.census import term
from slotlab.privacy.detector import LIKELY, POSSIBLE
from slotlab.privacy.sorts import Found

_TURNS_READ, _CHARACTERS_READ = 10_000, 1_500_000
"""The second limit is for e-mails, of which fewer hold as many words."""
_REACH = 3
_FEWEST = 3
_ANYWHERE = ["  | _", "_ | | |"]
"""The start of a turn that answers nothing, and the end of any."""
OFTEN, MOSTLY = 0.25, 0.5
_NOBODYS = NOBODYS - set(MONTHS)


class Uses:
    """Where the words of some turns stand. No edit changes that."""

    def __init__(self, turns: pd.DataFrame) -> None:
        first = turns[["text", "prompt"]].head(_TURNS_READ)
        said = first[first["text"].str.len().cumsum() <= _CHARACTERS_READ].to_numpy().tolist()
        rows = [(turn, *row) for turn, pair in enumerate(said) for row in _words(*pair)]
        table = pd.DataFrame(rows, columns=["turn", "start", "end", "word", "position"])
        self.words = table.drop(columns="position").astype({"word": "category"})
        positions = table["position"].explode()
        unsorted = pd.Categorical.from_codes(*pd.factorize(positions))  # Sorting them is slow.
        self.positions = pd.Series(unsorted, positions.index, name="position")
        """Two for each of `words`, under its index."""
        placed = self.words[["word"]].join(self.positions)
        together, in_all = (placed.groupby(by).transform("size") for by in (["position", "word"], "position"))
        is_fixed = (together >= _FEWEST) & (together > MOSTLY * in_all)
        fixed = placed[is_fixed].drop_duplicates()
        self._fixed = set(zip(fixed["position"].tolist(), fixed["word"].tolist(), strict=True))
        self.is_wording = is_fixed.groupby(level=0).any().to_numpy()

    def is_fixed(self, word: str, positions: Sequence[str]) -> bool:
        """A word that the rest of its sentence always brings with it is a part of the wording."""
        return any((position, word) in self._fixed for position in positions)


class Positions:
    def __init__(
        self, uses: Uses, chances_of: Callable[[pd.DataFrame], np.ndarray], is_strange: Callable[[str], bool]
    ) -> None:
        """`chances_of` takes each `word` with its `turn`, `start` and `end`. It gives NaN for no value."""
        self._uses, chances = uses, chances_of(uses.words)
        words = uses.words[["word"]].assign(
            is_marked=~np.isnan(chances),
            is_personal=chances >= LIKELY,
            is_doubtful=(chances >= POSSIBLE) | uses.words["word"].map(is_strange).astype(bool),
        )
        placed = words.join(uses.positions)
        doubts = placed.groupby("position")[["is_personal", "is_doubtful"]].mean()
        variety = placed[placed["is_doubtful"]].groupby("position")["word"].nunique()
        doubts = doubts.loc[variety.index[variety >= _FEWEST]].drop(_ANYWHERE, errors="ignore")
        self._doubtful = set(doubts.index[doubts["is_doubtful"] >= OFTEN])
        self._personal = set(doubts.index[doubts["is_personal"] >= MOSTLY])
        is_there = uses.positions.isin(self._doubtful).groupby(level=0).any() & ~uses.is_wording
        habits = words.assign(is_there=is_there).groupby("word")[["is_there", "is_marked"]].mean()
        self._fillers = set(habits.index[(habits >= MOSTLY).all(axis=1)])
        self._frames = set(habits.index[(habits["is_marked"] < OFTEN) & (habits["is_there"] < MOSTLY)])

    def is_filler(self, word: str) -> bool:
        """Whether users say it mostly as a value in such places."""
        return word in self._fillers

    def find(self, text: str, prompt: str, is_shared: Callable[[str], bool]) -> Iterator[Found]:
        """The words in such places, but for those that many use in other ways."""
        for start, end, word, positions in _words(text, prompt):
            is_common = word in self._frames or self._personal.isdisjoint(positions)
            is_open = not self._doubtful.isdisjoint(positions) and not self._uses.is_fixed(word, positions)
            if is_open and not (is_common and is_shared(word)):
                yield Found(start, end, "other", POSSIBLE)


def _words(text: str, prompt: str) -> Iterator[tuple[int, int, str, tuple[str, str]]]:
    """Each that could be somebody's, with what leads up to it and what follows. The question leads too."""
    matches = list(WORD.finditer(text))
    lead = ["", "", *words_of(prompt)][1 - _REACH :]
    words = [*lead, "|", *(term(match[0]) for match in matches), *"|" * _REACH]
    for at, match in enumerate(matches, _REACH):
        if words[at] not in _NOBODYS and not words[at][:1].isdigit():
            before, after = " ".join(words[at - _REACH : at]), " ".join(words[at + 1 : at + 1 + _REACH])
            yield *match.span(), words[at], (f"{before} _", f"_ {after}")
