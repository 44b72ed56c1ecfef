"""Small networks that weigh a row of evidence about mentions, groups of them, or names."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import numpy as np

from slotlab.models.loading import load_once

Question = Literal["same_slot", "worth_keeping", "is_mention", "good_name"]
QUESTIONS: tuple[Question, ...] = get_args(Question)


class Perceptron(NamedTuple):
    """One hidden layer beside a linear term."""

    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    direct: np.ndarray
    bias: np.ndarray

    def log_odds(self, evidence: np.ndarray) -> np.ndarray:
        inner = np.tanh(evidence @ self.hidden + self.hidden_bias)
        return inner @ self.output + evidence @ self.direct + self.bias


@dataclass(frozen=True)
class SavedScorer:
    weights: Path

    def log_odds(self, question: Question, evidence: np.ndarray) -> np.ndarray:
        return _load(self.weights)[question].log_odds(evidence)


def save_perceptrons(perceptrons: dict[Question, Perceptron], path: Path) -> None:
    arrays = {
        f"{question}.{part}": array
        for question, one in perceptrons.items()
        for part, array in one._asdict().items()
    }
    np.savez_compressed(path, allow_pickle=False, **arrays)


@load_once
def _load(path: Path) -> dict[Question, Perceptron]:
    with np.load(path) as arrays:
        return {
            question: Perceptron(*(arrays[f"{question}.{part}"] for part in Perceptron._fields))
            for question in QUESTIONS
        }
