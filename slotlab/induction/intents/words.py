"""Texts as columns of words, split without a Python loop."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse


@dataclass(frozen=True, eq=False)
class Words:
    """The words of some texts in order: in lower case, without apostrophes, every number as `0`."""

    size: int
    """The number of texts."""
    text: np.ndarray
    """The text that each word is in."""
    word: np.ndarray
    """Each word's place in `vocabulary`."""
    vocabulary: pd.Index

    @classmethod
    def of(cls, texts: pd.Series) -> "Words":
        plain = texts.astype("str").str.lower().str.replace("['\u2019]", "", regex=True)
        plain = plain.str.replace(r"\d+", "0", regex=True)
        lists = pc.split_pattern_regex(pa.array(plain, pa.large_string()), r"[^\pL\pN_]+")
        words = pd.Series(pc.list_flatten(lists), dtype="str")
        said = words.ne("").to_numpy()
        word, vocabulary = words[said].factorize(sort=True)
        return cls(len(texts), pc.list_parent_indices(lists).to_numpy()[said], word, pd.Index(vocabulary))

    @property
    def opens(self) -> np.ndarray:
        """Whether each word is the first of its text."""
        return np.diff(self.text, prepend=-1) > 0

    def presence(self, columns: np.ndarray, width: int) -> sparse.csr_array:
        """A row a text, with 1 in the column of each of its words. A negative column leaves a word out."""
        kept = columns >= 0
        entries = np.ones(kept.sum(), np.float32), (self.text[kept], columns[kept])
        return sparse.csr_array(entries, shape=(self.size, width)).sign()
