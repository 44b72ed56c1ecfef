"""The collapsed parse of distinct texts, and where mentions attach to it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.induction.dependencies import NONE, collapse, is_word
from slotlab.induction.model import Analysis
from slotlab.induction.places import on_one_axis
from slotlab.models.protocols import Parser


def spread(firsts: np.ndarray, lasts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every integer of each range `first <= i < last`, after the number of the range that it is from."""
    sizes = np.maximum(lasts - firsts, 0)
    ranges = np.repeat(np.arange(len(sizes)), sizes)
    return ranges, np.arange(len(ranges)) + (firsts - np.cumsum(sizes) + sizes)[ranges]


@dataclass(frozen=True, eq=False)
class Syntax:
    """What the graphs need of an analysis. No edit changes it."""

    words: pd.Index
    """The distinct lemmas, sorted."""
    tokens: pd.DataFrame
    """The analysis's tokens: `text` (a number for each distinct text), `start`, `end`, `word` (a place in
    `words`; `NONE` for punctuation), `is_noun`, and the columns of `collapse`."""
    texts: np.ndarray
    """The number of each turn's text."""
    dialogues: np.ndarray
    """The number of each turn's dialogue."""

    @classmethod
    def of(cls, analysis: Analysis) -> "Syntax":
        """Collapse the parses of an analysis."""
        parsed = analysis.tokens
        keys, texts = np.unique(analysis.turns["key"].to_numpy(), return_inverse=True)
        word, words = parsed["lemma"].where(is_word(parsed)).factorize(sort=True)
        tokens = collapse(parsed).assign(
            text=np.searchsorted(keys, parsed["key"].to_numpy()),
            start=parsed["start"].to_numpy(),
            end=parsed["end"].to_numpy(),
            word=word,
            is_noun=parsed["pos"].eq("NOUN").to_numpy(),
        )
        return cls(pd.Index(words), tokens, texts, analysis.turns["dialogue"].to_numpy())

    def column(self, name: str) -> np.ndarray:
        """One column of `tokens`."""
        return self.tokens[name].to_numpy()

    def cover(self, mentions: pd.DataFrame) -> pd.DataFrame:
        """A row for each word in each mention: `mention` and `token` (rows), and whether it `is_head`.

        A mention's head is its last word whose governor lies outside it.
        """
        text = self.texts[mentions["turn"].to_numpy(np.int64)]
        starts, ends = self._places
        firsts = np.searchsorted(ends, on_one_axis(text, mentions["start"]), side="right")
        lasts = np.searchsorted(starts, on_one_axis(text, mentions["end"]))
        mention, token = spread(firsts, lasts)
        words = self.column("word")[token] != NONE
        mention, token = mention[words], token[words]

        governor = self.column("governor")[token]
        outward = (governor < firsts[mention]) | (governor >= lasts[mention])
        fitness = outward + 2 * ~self.column("absorbed")[token]
        best = np.zeros(len(mentions), np.int64)
        np.maximum.at(best, mention, fitness << 48 | token)
        return pd.DataFrame(
            {"mention": mention, "token": token, "is_head": best[mention] == fitness << 48 | token}
        )

    @cached_property
    def _places(self) -> tuple[np.ndarray, np.ndarray]:
        """Each token's start and end on one axis that runs through all texts, for binary search."""
        text = self.column("text")
        return on_one_axis(text, self.column("start")), on_one_axis(text, self.column("end"))


def parsing_job(turns: pd.DataFrame, parser: Parser) -> Job:
    """Parse each distinct text once."""
    return Job("parse", parser.parse, turns.drop_duplicates("key").set_index("key")[["text"]])


def parsing_sample(turns: pd.DataFrame, characters: int) -> pd.DataFrame:
    """The first turns, which are a fair sample, up to some `characters`. A text said again costs nothing."""
    lengths = turns["text"].str.len().mask(turns["key"].duplicated(), 0)
    return turns[lengths.cumsum() - lengths < characters]


def tokens_of(analysis: Analysis, rows: np.ndarray) -> pd.DataFrame:
    """As `analysis.tokens`, for the turns at some rows. Those outside the sample are parsed now."""
    turns, tokens = analysis.turns.iloc[rows], analysis.tokens
    parts = [tokens[tokens["key"].isin(turns["key"])]]
    if len(unparsed := turns[~turns["key"].isin(tokens["key"])]):
        job = replace(parsing_job(unparsed, analysis.models.parser), is_whole=False)
        parts += run_jobs([job], "Parsing", analysis.cache and analysis.cache / "beyond-sample")
    return pd.concat(parts).sort_values("key", kind="stable", ignore_index=True)
