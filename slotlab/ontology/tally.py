"""Counting mentions into values and synonyms."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.curation.wording import fold, folded
from slotlab.ontology.schema import Value


class Counts(NamedTuple):
    mentions: int = 0
    dialogues: int = 0
    asked: int = 0


class Tally:
    """All counts of one table of mentions. Ties go by the alphabet, so the order of turns plays no part."""

    def __init__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> None:
        dialogues = turns["dialogue"].to_numpy()[mentions["turn"].to_numpy()]
        self._mentions = mentions[["candidate", "value", "text"]].assign(dialogue=dialogues)
        self._values: dict[tuple[str, int | None], tuple[Value, ...]] = {}

    def counts(self, id: str) -> Counts:
        return self._counts.get(id, Counts())

    def values(self, id: str, limit: int | None = None) -> tuple[Value, ...]:
        """A candidate's values, the commonest first."""
        if (id, limit) not in self._values:
            rows = self._meanings.get(id)[:limit]
            synonyms = defaultdict(list)
            for value, wording in self._wordings.get(id):
                synonyms[value].append(wording)
            self._values[id, limit] = tuple(
                Value(
                    value=value,
                    count=count,
                    dialogues=dialogues,
                    synonyms=tuple(wording for wording in synonyms[value] if wording != fold(value)),
                )
                for value, count, dialogues in rows
            )
        return self._values[id, limit]

    def masked(self, id: str) -> int:
        """How many of a candidate's mentions give a mask in place of a value."""
        counts = self.counts(id)
        return counts.mentions - counts.asked - self._meanings.size(id)

    def asked_as(self, id: str, limit: int) -> tuple[str, ...]:
        """The commonest words in which users ask for a slot."""
        return tuple(wording for (wording,) in self._requests.get(id)[:limit])

    @cached_property
    def _counts(self) -> dict[str, Counts]:
        groups = self._mentions.groupby("candidate")
        columns = groups.size(), groups["dialogue"].nunique(), groups.size() - groups["value"].count()
        rows = zip(*(column.tolist() for column in columns), strict=True)
        return dict(zip(columns[0].index, map(Counts._make, rows), strict=True))

    @cached_property
    def _meanings(self) -> "_ByCandidate":
        table = (
            self._mentions.groupby(["candidate", "value"])["dialogue"].agg(["size", "nunique"]).reset_index()
        )
        # A mask fills a slot, but what it hides is not known.
        is_known = [not MASK.search(value) for value in table["value"].tolist()]
        return _ByCandidate(table.loc[is_known], ["value", "size", "nunique"])

    @cached_property
    def _said(self) -> pd.DataFrame:
        said = self._mentions.assign(text=folded(self._mentions["text"]))
        return said.groupby(["candidate", "value", "text"], dropna=False, as_index=False).size()

    @cached_property
    def _wordings(self) -> "_ByCandidate":
        given = self._said.dropna()
        return _ByCandidate(given[given["text"] != given["value"]], ["value", "text"])

    @cached_property
    def _requests(self) -> "_ByCandidate":
        return _ByCandidate(self._said[self._said["value"].isna()], ["text"])


class _ByCandidate:
    """The rows of a table with a `size`, the largest first."""

    def __init__(self, table: pd.DataFrame, columns: list[str]) -> None:
        table = table.sort_values("size", ascending=False, kind="stable")
        self._rows = table[columns].to_numpy(object)
        self._places = table.groupby("candidate").indices
        self._sizes = table["size"].to_numpy()

    def size(self, id: str) -> int:
        return int(self._sizes[self._places.get(id, [])].sum())

    def get(self, id: str) -> list[list]:
        return self._rows[self._places.get(id, [])].tolist()


def with_declared(found: tuple[Value, ...], declared: Mapping[str, tuple[str, ...]]) -> tuple[Value, ...]:
    """Add the values and synonyms that the designer gave, whether or not anyone says them."""
    if not declared:
        return found
    values = {fold(value.value): value for value in found}
    for name, synonyms in declared.items():
        value = values.get(fold(name)) or Value(value=name, count=0)
        known = {fold(name), *value.synonyms}
        added = {fold(synonym): synonym for synonym in synonyms if fold(synonym) not in known}
        values[fold(name)] = value.model_copy(update={"synonyms": (*value.synonyms, *added.values())})
    return tuple(values.values())
