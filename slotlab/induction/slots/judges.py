"""Two small networks, trained on labelled corpora, that weigh the evidence about groups of mentions."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from slotlab.models.value_tagger import WEIGHTS

JUDGES = WEIGHTS.with_name("value_judges.npz")


class Judge(NamedTuple):
    """One hidden layer beside a linear term. Gives log odds."""

    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    direct: np.ndarray
    bias: np.ndarray

    def __call__(self, evidence: np.ndarray) -> np.ndarray:
        return (
            np.tanh(evidence @ self.hidden + self.hidden_bias) @ self.output
            + evidence @ self.direct
            + self.bias
        )


class Judges(NamedTuple):
    same_slot: Judge
    """Do two groups fill one slot? Reads `Groups.compare`."""
    worth_keeping: Judge
    """Would a designer have a group as a slot? Reads `Groups.portray`."""

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}.{part}": array
            for name, judge in self._asdict().items()
            for part, array in judge._asdict().items()
        }
        np.savez_compressed(path, allow_pickle=False, **arrays)


@cache
def load_judges(path: Path = JUDGES) -> Judges:
    with np.load(path) as arrays:
        return Judges(
            *(Judge(*(arrays[f"{name}.{part}"] for part in Judge._fields)) for name in Judges._fields)
        )
