"""Turns that give each slot, annotated, so that a bot learns replies as well as requests."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, zip_longest

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.words import words_of
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Example, Span
from slotlab.privacy.stretches import rows_with

_TRIED, _MAX_CHARACTERS = 120, 160
_FEWEST_VALUES = 3


class Answers:
    def __init__(self, turns: pd.DataFrame, mentions: pd.DataFrame, slots: Collection[str]) -> None:
        """`slots` are the ids of those to annotate."""
        given = mentions[
            mentions["candidate"].isin(slots) & mentions["value"].notna() & (mentions["start"] >= 0)
        ]
        self._texts = turns["text"]
        self._rows = given["turn"].to_numpy(np.int64)
        self._columns = [given[column].to_numpy() for column in ("candidate", "start", "end", "value")]
        # A turn that opens a dialogue states a request, and belongs to an intent.
        is_reply = turns["position"].to_numpy() > 0
        usable = (is_reply & (turns["text"].str.len().to_numpy() <= _MAX_CHARACTERS))[self._rows]
        own = pd.DataFrame(
            {"id": self._columns[0], "row": self._rows, "key": turns["key"].to_numpy()[self._rows]}
        )
        sample = own[usable].drop_duplicates(["id", "key"]).sort_values("key").groupby("id").head(_TRIED)
        self._sample = {id: rows.tolist() for id, rows in sample.groupby("id")["row"]}

    def of(self, slot: str, names: Mapping[str, str]) -> Iterator[Example]:
        """In the order of a hash of their text. `names` are the slots', by id."""
        for row in self._sample.get(slot, ()):
            own = rows_with(self._rows, row)
            spans = (
                Span(slot=names[id], start=start, end=end, value=value)
                for id, start, end, value in zip(*(column[own] for column in self._columns), strict=True)
            )
            yield Example(text=self._texts.iloc[row], spans=tuple(spans))


def in_common_words(answers: list[Example], slot: str) -> list[Example]:
    """Those whose every word outside a value also comes with other values of the slot, and so is nobody's.

    A bot needs no more of the answer to a personal question than "it's" or "my name is".
    """
    frames, values = [], defaultdict(set)
    for answer in answers:
        parts = parts_of(answer)
        value = " ".join(part.text.lower() for part in parts if part.slot == slot)
        frames.append({word for part in parts if not part.slot for word in words_of(part.text)})
        for word in frames[-1]:
            values[word].add(answer.text if MASK.search(value) else value)
    common = FUNCTION_WORDS | {word for word, own in values.items() if len(own) >= _FEWEST_VALUES}
    alike = defaultdict(list)
    for answer, frame in zip(answers, frames, strict=True):
        if frame <= common:
            alike[frozenset(frame)].append(answer)
    return list(filter(None, chain(*zip_longest(*alike.values()))))  # Each wording once, before any twice.
