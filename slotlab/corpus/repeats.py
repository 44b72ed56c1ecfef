"""Counting a dialogue once, however many files hold it and whatever they call it.

Two dialogues agree if one begins with all of the other, since a later export may go further. That alone does
not make them one, for many customers say just "hi" and "thanks". They must also share an id, or say too much
for chance, or lie in a row of dialogues that agree, or be part of a batch that agrees throughout.
"""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, count, groupby
from operator import attrgetter
from typing import NamedTuple

from slotlab.corpus.model import Turn

Dialogue = Sequence[Turn]

REPEATED = "turns that another file has too"
_TELLING_DIALOGUE = 16
"""So many words of a customer's do not recur by chance."""
_TELLING_ROW = 40
_AGENT_WEIGHT = 0.2
"""Agents follow scripts, so their words say less."""
_NUMBERED = re.compile(r" \(\d+\)$")


class Merged(NamedTuple):
    dialogues: list[Dialogue]
    ids: list[dict[str, str]]
    """For each batch, the id that each of its dialogues now has."""
    repeats: list[int]
    """For each batch, the number of its turns that an earlier one has too."""


def dialogues_of(turns: Sequence[Turn]) -> list[Dialogue]:
    return [list(spoken) for _, spoken in groupby(turns, attrgetter("dialogue"))]


def merge(batches: Sequence[Sequence[Dialogue]]) -> Merged:
    """The dialogues of all batches, each in its longest version. Those of one batch always stay apart."""
    originals = _Matcher(batches).originals() if len(batches) > 1 else {}
    kept: dict[str, Dialogue] = {}
    new_ids: list[str] = []
    ids: list[dict[str, str]] = [{} for _ in batches]
    repeats = [0] * len(batches)
    for number, batch in enumerate(batches):
        for turns in batch:
            given = turns[0].dialogue
            if (original := originals.get(len(new_ids))) is None:
                id = next(id for id in _ids_like(given) if id not in kept)
            else:
                id = new_ids[original]
            known = len(kept.get(id, ()))
            repeats[number] += min(known, len(turns))
            if len(turns) > known:
                kept[id] = turns if id == given else [turn._replace(dialogue=id) for turn in turns]
            ids[number][given] = id
            new_ids.append(id)
    return Merged(list(kept.values()), ids, repeats)


class _Matcher:
    """Finds for each dialogue the one in an earlier batch that it repeats. Dialogues go by their places."""

    def __init__(self, batches: Sequence[Sequence[Dialogue]]) -> None:
        self.dialogues = [turns for batch in batches for turns in batch]
        self.batch = [number for number, batch in enumerate(batches) for _ in batch]
        self.prefixes = [prefix_hashes(map(attrgetter("speaker", "text"), turns)) for turns in self.dialogues]
        self.original: dict[int, int] = {}
        self.claimed: set[tuple[int, int]] = set()
        """Each (batch, original): a batch repeats a dialogue once at most."""
        self.longest: dict[int, int] = {}
        self.by_id: dict[str, list[int]] = {}
        self.by_former_id: dict[str, list[int]] = {}
        self.by_whole: dict[int, list[int]] = {}
        self.by_start: dict[int, int] = {}

    def originals(self) -> dict[int, int]:
        for _, members in groupby(range(len(self.dialogues)), self.batch.__getitem__):
            places = list(members)
            for place in places:
                self._match_by_id(place)
            self._match_throughout(places)
            for place in places:
                self._match_by_words(place)
            for place in places:
                self._index(place)
        return self.original

    def _match_by_id(self, place: int) -> None:
        id, former = self._ids(place)
        namesakes = *self.by_id.get(id, ()), *self.by_id.get(former, ()), *self.by_former_id.get(id, ())
        if (other := next((other for other in namesakes if self._agree(place, other)), None)) is not None:
            self._pair(place, other)

    def _match_throughout(self, places: list[int]) -> None:
        """A batch with nothing new is a copy, in whatever order, unless its ids tell its dialogues apart."""
        wholes = {self.prefixes[place][-1] for place in places}
        if len(wholes) > 1 and wholes <= self.by_whole.keys() and self.original.keys().isdisjoint(places):
            twins = {whole: iter(self.by_whole[whole]) for whole in wholes}
            for place in places:
                twin = next(twins[self.prefixes[place][-1]], None)
                if twin is not None and self._agree(place, twin):
                    self._pair(place, twin)

    def _match_by_words(self, place: int) -> None:
        if place in self.original:
            return
        for other in self._candidates(place):
            if self._agree(place, other):
                row = max((self._row(place, other, direction) for direction in (1, -1)), key=len)
                shared = {self.prefixes[at][-1]: at for at in (min(pair, key=self._length) for pair in row)}
                weights = [_weight(self.dialogues[at]) for at in shared.values()]
                if max(weights) >= _TELLING_DIALOGUE or sum(weights) >= _TELLING_ROW:
                    for pair in row:
                        self._pair(*pair)
                    return

    def _candidates(self, place: int) -> Iterator[int]:
        """Dialogues that this one equals, continues or begins. Short ones that recur are no evidence."""
        for whole in reversed(self.prefixes[place]):
            twins = self.by_whole.get(whole, ())
            if len(twins) == 1 or (twins and _weight(self.dialogues[twins[0]]) >= _TELLING_DIALOGUE):
                yield from twins
        if (longer := self.by_start.get(self.prefixes[place][-1])) is not None:
            yield longer

    def _row(self, place: int, other: int, direction: int) -> list[tuple[int, int]]:
        """The pairs that agree on either side of this one; an export may run from newest to oldest."""
        row = [(place, other)]
        for side in (1, -1):
            for step in count(side, side):
                pair = place + step, other + step * direction
                if not (all(0 <= at < len(self.batch) for at in pair) and self._agree(*pair)):
                    break
                row.append(pair)
        return row

    def _agree(self, place: int, other: int) -> bool:
        original = self.original.get(other, other)
        # Once a short dialogue has been continued, it cannot be continued in another way.
        one, two = self.prefixes[place], self.prefixes[self.longest.get(original, original)]
        last = min(len(one), len(two)) - 1
        return (
            one[last] == two[last]
            and self.batch[other] < self.batch[place]
            and place not in self.original
            and (self.batch[place], original) not in self.claimed
        )

    def _pair(self, place: int, other: int) -> None:
        original = self.original[place] = self.original.get(other, other)
        self.claimed.add((self.batch[place], original))
        self.longest[original] = max(self.longest.get(original, original), place, key=self._length)

    def _index(self, place: int) -> None:
        if self.longest.get(self.original.get(place, place), place) == place:
            id, former = self._ids(place)
            self.by_id.setdefault(id, []).append(place)
            self.by_former_id.setdefault(former, []).append(place)
            self.by_whole.setdefault(self.prefixes[place][-1], []).append(place)
            self.by_start.update(dict.fromkeys(self.prefixes[place][:-1], place))

    def _ids(self, place: int) -> tuple[str, str]:
        """A dialogue's id, and the same without the file's name, which is put before an id that is taken."""
        id = _NUMBERED.sub("", self.dialogues[place][0].dialogue)
        return id, id.rpartition(":")[2]

    def _length(self, place: int) -> int:
        return len(self.prefixes[place])


def prefix_hashes(turns: Iterable[Hashable]) -> list[int]:
    """A hash of the first turn, of the first two, and so on."""
    return list(accumulate(map(hash, turns), lambda before, last: hash((before, last))))


def _weight(turns: Dialogue) -> float:
    return sum(
        (turn.text.count(" ") + 1) * (1 if turn.speaker == "user" else _AGENT_WEIGHT) for turn in turns
    )


def _ids_like(id: str) -> Iterator[str]:
    yield id
    yield from (f"{id} ({number})" for number in count(2))
