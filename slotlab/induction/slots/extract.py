"""The tagger's spans as possible mentions, with all that tells one slot from another."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.corpus.masks import MASK, UNHEARD
from slotlab.corpus.table import texts_at
from slotlab.english.function_words import FUNCTION_WORDS, LINKS
from slotlab.english.words import WORD, plain
from slotlab.induction.slots.dictation import with_parts_as_their_first
from slotlab.kinds import KINDS, LISTED_KINDS
from slotlab.models.readings import Readings, unit_vectors

Matrix = Any
"""A dense array or a sparse one, with a row a span."""

_MIN_SCORE = 0.04
_REACH = 40
_BUCKETS = 1 << 14
_NEVER_A_VALUE = re.compile(rf"@\w+|(?:https?://|www\.)\S+|{UNHEARD.pattern}")
"""Handles, links and a transcriber's marks."""
_LETTERS, _DIGITS = re.compile(r"[^\W\d_]+"), re.compile(r"\d+")
_LINK = "|".join(sorted(LINKS))
_CORE = re.compile(
    rf'(?:[\s,;:?!]|" |[.-](?!\d)|(?:{_LINK})(?: (?!\d+ )(?!\w )|$))*(.*?)(?:[\s,.;:?!-]|(?<= )")*', re.DOTALL
)
"""A value has none of its sentence's punctuation and, unless spelled out, begins with no linking word."""


@dataclass(frozen=True, eq=False)
class Spans:
    table: pd.DataFrame
    """`turn`, `start`, `end`, `text`, its `phrase`, whether it `is_masked`, the words `before` and `after`
    it, the agent's `prompt`, and the tagger's chances `score`, `asked`, `prompted` and `personal`."""
    records: np.ndarray
    """The tagger's own."""
    views: dict[str, Matrix]
    """Unit vectors, a family for each way in which two spans can be alike."""

    @classmethod
    def of(cls, readings: Readings, turns: pd.DataFrame) -> "Spans":
        likely = readings.spans["score"] >= _MIN_SCORE
        turn = readings.turn[likely]
        return cls.at(with_parts_as_their_first(readings.spans[likely], turn, turns), turn, turns)

    @classmethod
    def at(cls, records: np.ndarray, turn: np.ndarray, turns: pd.DataFrame, **columns: Any) -> "Spans":
        """Some `SPAN` records, each in a `turn` and with any further `columns`."""
        places = zip(texts_at(turns, turn), records["start"].tolist(), records["end"].tolist(), strict=True)
        chances = {name: records[name] for name in ("score", "asked", "prompted", "personal")}
        table = _contexts(places).assign(
            turn=turn, prompt=turns["prompt"].array.take(turn), **chances, **columns
        )
        is_value = table["phrase"].ne("").to_numpy()
        table, records = table[is_value].reset_index(drop=True), records[is_value]
        return cls(table, records, _views(table, records))

    def __len__(self) -> int:
        return len(self.records)

    @property
    def follows(self) -> pd.Series:
        """Whether no word stands between each span and the one before it."""
        return (self.table["turn"].diff() == 0) & (self.table["start"] - self.table["end"].shift() <= 1)

    @property
    def is_listed(self) -> np.ndarray:
        """Whether each span is of a kind whose values a bot lists."""
        return np.isin(self.records["kinds"].argmax(axis=1), [KINDS.index(kind) for kind in LISTED_KINDS])

    @property
    def shows_value(self) -> np.ndarray:
        """Whether each span says a value, and neither asks for one nor masks it."""
        return (self.table["asked"].to_numpy() < 0.5) & ~self.table["is_masked"].to_numpy()

    @cached_property
    def values(self) -> list[str]:
        return self.table["phrase"][self.shows_value].tolist()

    def take(self, rows: np.ndarray) -> "Spans":
        views = {name: view[rows] for name, view in self.views.items()}
        return Spans(self.table.iloc[rows].reset_index(drop=True), self.records[rows], views)

    def moved(self, edges: dict[int, tuple[int, int]], turns: pd.DataFrame) -> "Spans":
        """With another start and end for the spans of some rows, where that leaves them a value."""
        if not edges:
            return self
        rows, table = list(edges), self.table.copy()
        texts = texts_at(turns, table["turn"].iloc[rows])
        contexts = _contexts((text, *edge) for text, edge in zip(texts, edges.values(), strict=True))
        contexts = contexts.set_axis(rows).loc[lambda moved: moved["phrase"].ne("")]
        table.loc[contexts.index, contexts.columns] = contexts
        sources = np.arange(len(table))
        sources[contexts.index] = len(table) + np.arange(len(contexts))
        views = {
            name: sparse.vstack([self.views[name], view], format="csr")[sources]
            for name, view in _word_views(contexts).items()
        }
        return Spans(table, self.records, self.views | views)

    def assign(self, **columns: Any) -> "Spans":
        return replace(self, table=self.table.assign(**columns))


class _Context(NamedTuple):
    start: int
    end: int
    text: str
    phrase: str
    is_masked: bool
    before: str
    after: str
    """The nearest word first, on either side."""


def _contexts(places: Iterable[tuple[str, int, int]]) -> pd.DataFrame:
    rows = [_in_context(*place) for place in places]
    return pd.DataFrame(rows, columns=_Context._fields).astype(_Context.__annotations__)


def _in_context(text: str, start: int, end: int) -> _Context:
    start, end = core.span(1) if (core := _CORE.fullmatch(text, start, end)) else (start, end)
    # Brackets that are the sentence's go; those of "(020) 7946" stay.
    start += text[start:end].startswith("(") and ")" not in text[start : end - 1]
    end -= text[start:end].endswith(")") and "(" not in text[start:end]
    said = text[start:end]
    is_masked = bool(MASK.search(said))
    phrase = (
        "" if _NEVER_A_VALUE.fullmatch(said) else "*" * is_masked + plain(said)
    )  # `<EMAIL>` is not "email".
    before = WORD.findall(text[max(0, start - _REACH) : start].lower())[:-5:-1]
    after = WORD.findall(text[end : end + _REACH].lower())[:2]
    return _Context(start, end, said, phrase, is_masked, " ".join(before), " ".join(after))


def tagger_views(records: np.ndarray) -> dict[str, Matrix]:
    """Those that need no text, and so are quick to make."""
    return {
        "use": unit_vectors(records["use"]),
        "name": unit_vectors(records["name"]),
        "kind": np.sqrt(records["kinds"].astype(np.float32)),
    }


def products(rows: Matrix, others: Matrix) -> np.ndarray:
    """Of each row with each other. Most share some term, and a sparse result would take longer to build."""
    if not sparse.issparse(rows):
        return rows @ others.T
    terms = np.unique(others.indices)
    return rows[:, terms] @ others[:, terms].T.toarray(order="C")


def _views(table: pd.DataFrame, records: np.ndarray) -> dict[str, Matrix]:
    return tagger_views(records) | {"prompt": _bags(table["prompt"], _content_words)} | _word_views(table)


def _word_views(table: pd.DataFrame) -> dict[str, Matrix]:
    return {
        "words": _bags(table["phrase"], str.split),
        "shape": _bags(table["text"], _shapes),
        "before": _bags(table["before"], _nearest_words),
        "after": _bags(table["after"], _nearest_words),
    }


def _bags(texts: pd.Series, terms_of: Callable[[str], Iterable[str]]) -> sparse.csr_array:
    """A unit row of hashed terms for each text; a row of zeros where there are none.

    It is scikit-learn's `HashingVectorizer` in effect, which takes longer to import than this does to run.
    """
    codes, distinct = pd.factorize(texts)
    rows = [{crc32(term.encode()) % _BUCKETS for term in terms_of(text)} for text in distinct.tolist()]
    sizes = np.array([len(row) for row in rows], np.int32)
    buckets = np.array([bucket for row in rows for bucket in sorted(row)], np.int32)
    cells = sizes.repeat(sizes).astype(np.float32) ** -0.5, buckets, np.append(np.int32(0), sizes.cumsum())
    return sparse.csr_array(cells, (len(rows), _BUCKETS))[codes]


def _nearest_words(words: str) -> list[str]:
    """The very nearest counts twice: once for its place."""
    return [*(each := words.split()), *(f"^{word}" for word in each[:1])]


def _content_words(prompt: str) -> list[str]:
    return [word for word in WORD.findall(prompt[-4 * _REACH :].lower()) if word not in FUNCTION_WORDS]


def _shapes(text: str) -> list[str]:
    """`AB 1234` gives its outline `A 0`, its count of digits and its count of words."""
    outline = _LETTERS.sub(lambda word: "A" if word[0].isupper() else "a", text)
    digits = sum(map(str.isdigit, text))
    return [_DIGITS.sub("0", outline), f"{min(digits, 12)} digits", f"{min(text.count(' '), 3)} spaces"]
