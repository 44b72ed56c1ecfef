"""What is known of each mention, as families of unit vectors."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.models.encoder import WIDTH
from slotlab.models.english import english_models
from slotlab.models.value_tagger import unpack_vectors
from slotlab.models.words import PLAIN_WORD

Matrix = Any
"""A dense array or a sparse one, with a row a mention."""
_BUCKETS = 1 << 12
_PHRASE_WORDS = 8
_REMEMBERED = 30_000
_encoded: dict[str, np.ndarray] = {}
"""The first phrases met, which include all the common ones: every chunk of a large corpus has those."""
_CHUNK = 1500
_DENSE = ("use", "meaning")


def describe(spans: pd.DataFrame) -> dict[str, Matrix]:
    """The families that a mention has on its own, and that are therefore known for new turns too."""
    return {
        "use": unpack_vectors(spans["vector"]),
        "meaning": phrase_vectors(spans["phrase"]),
        "words": bags(spans["phrase"], _stems),
        "shape": bags(spans["text"], _shapes),
        "before": bags(spans["before"], _stems),
        "earlier": bags(spans["earlier"], _stems),
        "after": bags(spans["after"], _stems),
        "question": bags(spans["question"], content_stems),
    }


class Space(NamedTuple):
    """Weighted families side by side, without the hashed columns that hardly any mention has."""

    weights: Mapping[str, float]
    columns: np.ndarray

    @classmethod
    def of(cls, families: Mapping[str, Matrix], weights: Mapping[str, float], size: int = 600) -> "Space":
        uses = np.bincount(_hashed(families, weights).indices, minlength=1)
        commonest = np.argsort(-uses, kind="stable")[:size]
        return cls(weights, np.sort(commonest[uses[commonest] >= 3]))

    def __call__(self, families: Mapping[str, Matrix]) -> np.ndarray:
        dense = [families[name] * weight**0.5 for name, weight in self.weights.items() if name in _DENSE]
        return np.hstack(
            [*dense, _hashed(families, self.weights)[:, self.columns].toarray()], dtype=np.float32
        )

    def width(self, families: Mapping[str, Matrix]) -> int:
        return len(self.columns) + sum(families[name].shape[1] for name in self.weights if name in _DENSE)

    def times(self, families: Mapping[str, Matrix], matrix: np.ndarray) -> np.ndarray:
        """The points multiplied by a matrix, without ever holding them all."""
        return np.concatenate([points @ matrix for _, points in self.chunks(families)])

    def chunks(self, families: Mapping[str, Matrix]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Some rows and their points, until all are given."""
        own = {name: families[name] for name in self.weights}
        count = len(own["use"])
        for rows in np.array_split(np.arange(count), 1 + count // _CHUNK):
            yield rows, self(rows_of(own, rows))


def _hashed(families: Mapping[str, Matrix], weights: Mapping[str, float]) -> sparse.csr_array:
    parts = [families[name] * weight**0.5 for name, weight in weights.items() if name not in _DENSE]
    return sparse.hstack(parts, format="csr")


def rows_of(families: Mapping[str, Matrix], rows: np.ndarray) -> dict[str, Matrix]:
    return {name: family[rows] for name, family in families.items()}


def phrase_vectors(phrases: pd.Series) -> np.ndarray:
    # Which digits a code or an amount has says nothing of its slot, and leaving them out saves encoding.
    codes, distinct = pd.factorize(phrases.str.replace(r"\d", "2", regex=True))
    short = [" ".join(phrase.split()[:_PHRASE_WORDS]) for phrase in distinct.tolist()]
    vectors = {phrase: vector for phrase in short if (vector := _encoded.get(phrase)) is not None}
    new = [phrase for phrase in short if phrase not in vectors]
    vectors.update(zip(new, english_models().encoder.embed(new), strict=True))
    if len(_encoded) < _REMEMBERED:
        _encoded.update(vectors)
    return np.array([vectors[phrase] for phrase in short], np.float32).reshape(-1, WIDTH)[codes]


def bags(texts: pd.Series, terms_of: Callable[[str], Iterable[str]]) -> sparse.csr_array:
    """A unit row of hashed terms for each text; a row of zeros where there are none."""
    codes, distinct = pd.factorize(texts)
    rows = [sorted(set(map(_bucket, terms_of(text)))) for text in distinct.tolist()]
    sizes = np.array([len(row) for row in rows], dtype=np.int64)
    data = np.repeat(np.maximum(sizes, 1) ** -0.5, sizes).astype(np.float32)
    columns = np.array([bucket for row in rows for bucket in row], dtype=np.int32)
    return sparse.csr_array((data, columns, np.append(0, np.cumsum(sizes))), (len(rows), _BUCKETS))[codes]


def one_hot(codes: Sequence[int] | np.ndarray) -> sparse.csr_array:
    rows = np.arange(len(codes))
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, codes)))


def content_stems(text: str) -> Iterable[str]:
    return (word[:5] for word in PLAIN_WORD.findall(text.lower()) if word not in FUNCTION_WORDS)


@lru_cache(maxsize=1 << 16)
def _bucket(term: str) -> int:
    return crc32(term.encode("utf-8", "surrogatepass")) % _BUCKETS


def _stems(phrase: str) -> list[str]:
    return [word[:5] for word in phrase.split()]


def _shapes(text: str) -> list[str]:
    """`AB 1234` gives its outline `A 0`, its count of digits and its count of words."""
    outline = re.sub(r"[^\W\d_]+", lambda word: "A" if word[0].isupper() else "a", text)
    digits = sum(map(str.isdigit, text))
    return [re.sub(r"\d+", "0", outline), f"{min(digits, 12)} digits", f"{min(text.count(' '), 3)} spaces"]
