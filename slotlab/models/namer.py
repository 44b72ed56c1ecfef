"""The names that slots had in the training data, found by the tagger's name vectors."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.models.loading import load_once
from slotlab.models.readings import unit_vectors

_AT_ONCE = 4096


@dataclass(frozen=True)
class NameBank:
    weights: Path

    def nearest(self, vector: np.ndarray, count: int) -> pd.DataFrame:
        businesses, vectors = _load(self.weights)
        nearest = pd.Series(vectors @ vector).nlargest(count).index
        return pd.DataFrame(vectors[nearest], businesses.index[nearest])

    def likeliest(self, vectors: np.ndarray) -> list[str]:
        businesses, known = _load(self.weights)
        parts = np.split(vectors, range(_AT_ONCE, len(vectors), _AT_ONCE))
        return businesses.index[np.concatenate([(part @ known.T).argmax(axis=1) for part in parts])].tolist()

    def businesses(self, names: Sequence[str]) -> np.ndarray:
        return _load(self.weights)[0].reindex(list(names), fill_value=0).to_numpy()

    def uses(self, word: str) -> int:
        return _word_uses(self.weights)[word]


@load_once
def _word_uses(path: Path) -> Counter[str]:
    businesses = _load(path)[0]
    return Counter(word for name in businesses.index.repeat(businesses) for word in set(name.split("_")))


@load_once
def _load(path: Path) -> tuple[pd.Series, np.ndarray]:
    with np.load(path) as bank:
        return pd.Series(bank["businesses"], bank["names"].tolist()), unit_vectors(bank["vectors"])
