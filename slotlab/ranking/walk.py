"""The single-graph and double-graph random walks (the paper's section 4.3).

Matrices have a column for each source node. A node without edges hands its score back to the baseline, so
scores sum to 1 at every iteration.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

TOLERANCE = 1e-11
"""A walk ends when the scores' total movement has been under this for two iterations."""


def normalise(weights: sparse.sparray) -> sparse.csc_array:
    """Scale each column that has any weight to sum to 1."""
    matrix = sparse.csc_array(weights, dtype=np.float64, copy=True)
    matrix.eliminate_zeros()
    matrix.data /= np.repeat(matrix.sum(axis=0), np.diff(matrix.indptr))
    return matrix


@dataclass(frozen=True, eq=False)
class Flow:
    """How the scores of one graph arise: from a baseline, and from scores that flow in along edges."""

    baseline: np.ndarray
    within: sparse.csc_array
    """L_ss or L_ww."""
    across: sparse.csc_array
    """L_sw or L_ws, from the other graph; the identity in the single-graph walk."""

    @cached_property
    def stranded(self) -> np.ndarray:
        """The share of each source's score that meets a node without edges."""
        return np.maximum(1 - self.within.sum(axis=0) @ self.across, 0)

    def own(self, sources: np.ndarray, alpha: float) -> np.ndarray:
        """The part of the next scores that is due to the baseline."""
        return (1 - alpha + alpha * (self.stranded @ sources)) * self.baseline

    def step(self, sources: np.ndarray, alpha: float) -> np.ndarray:
        """One line of equation 8 or 10."""
        return self.own(sources, alpha) + alpha * (self.within @ (self.across @ sources))


@dataclass(frozen=True, eq=False)
class Walk:
    """A walk over the slots alone or, given `words`, over both graphs."""

    slots: Flow
    words: Flow | None = None

    @classmethod
    def single(cls, baseline: np.ndarray, slot_slot: sparse.sparray) -> "Walk":
        """Equation 8, from unnormalised weights."""
        return cls(Flow(baseline, normalise(slot_slot), sparse.eye_array(len(baseline), format="csc")))

    @classmethod
    def double(
        cls,
        baseline: np.ndarray,
        word_baseline: np.ndarray,
        slot_slot: sparse.sparray,
        word_word: sparse.sparray,
        word_slot: sparse.sparray,
    ) -> "Walk":
        """Equation 10, from unnormalised weights. `word_slot` has a row a word."""
        slots = Flow(baseline, normalise(slot_slot), normalise(word_slot.T))
        return cls(slots, Flow(word_baseline, normalise(word_word), normalise(word_slot)))

    def iterate(self, alpha: float) -> np.ndarray:
        """The slots' scores, a row an iteration, from the baseline until they settle."""
        history = [self.slots.baseline]
        if self.words:
            history.append(self.slots.step(self.words.baseline, alpha))
        lag = len(history)
        constant, matrix = self._recurrence(alpha)
        settled = 0
        while settled < 2:
            history.append(constant + matrix @ history[-lag])
            settled = 0 if np.abs(history[-1] - history[-2]).sum() > TOLERANCE else settled + 1
        return np.array(history)

    def solve(self, alpha: float) -> np.ndarray:
        """The slots' scores in closed form: the fixed point of equation 9 or 11."""
        constant, matrix = self._recurrence(alpha)
        return np.linalg.solve(np.eye(len(constant)) - matrix, constant)

    def sources(self, history: np.ndarray, iteration: int, alpha: float) -> np.ndarray:
        """The scores, at one iteration, that feed the slots: the words' if there are any, else their own."""
        iteration = range(len(history))[iteration]
        if not self.words:
            return history[iteration]
        return self.words.step(history[iteration - 1], alpha) if iteration else self.words.baseline

    def _recurrence(self, alpha: float) -> tuple[np.ndarray, np.ndarray]:
        """`c` and `M` such that the slots' scores are `c + M @ earlier scores`.

        In the double walk the earlier scores are those of two iterations back, as in equation 11. Words
        drop out, so an iteration costs the same for any vocabulary, and their scores need not be stored.
        """
        if not self.words:
            return (1 - alpha) * self.slots.baseline, alpha * self._round_trip
        return self.slots.step((1 - alpha) * self.words.baseline, alpha), alpha**2 * self._round_trip

    @cached_property
    def _round_trip(self) -> np.ndarray:
        """Slots by slots: where a slot's score lands when it next reaches the semantic graph."""
        slots, words = self.slots, self.words
        if not words:
            return slots.within.toarray() + np.outer(slots.baseline, slots.stranded)
        onward = words.within @ words.across
        return (
            (slots.within @ (slots.across @ onward)).toarray()
            + np.outer(slots.baseline, slots.stranded @ onward)
            + np.outer(slots.step(words.baseline, alpha=1), words.stranded)
        )
