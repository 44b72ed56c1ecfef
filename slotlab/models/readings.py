"""What a tagger says of turns, in a form that is quick to cache and to lay out again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd

from slotlab.acts import ACTS
from slotlab.kinds import KINDS
from slotlab.models.encoder import WIDTH

USE_WIDTH = 96

SPAN = np.dtype(
    [
        ("start", "<i4"),  # In characters.
        ("end", "<i4"),
        ("score", "<f4"),  # How likely it is to mention a slot.
        ("asked", "<f4"),  # If it does: how likely it asks for the slot's value rather than gives it.
        ("prompted", "<f4"),  # How likely the agent has just asked for its slot.
        ("personal", "<f4"),  # How likely it is personal data, whether or not it mentions a slot.
        ("kinds", "<f2", len(KINDS)),  # The chance of each of `KINDS`.
        ("use", "i1", USE_WIDTH),  # Close to those of mentions that fill the same slot, in the same role.
        ("name", "i1", WIDTH),  # Close to the encoder's vector of its slot's name.
    ]
)


def reading_rows(acts: np.ndarray, spans: Sequence[np.ndarray]) -> pd.DataFrame:
    """A row a text, from the chances of its speaker's acts and from its `SPAN` records."""
    columns = {"acts": acts.astype("<f2"), "spans": spans}
    packed = {
        name: pd.Series([row.tobytes() for row in rows], dtype=object) for name, rows in columns.items()
    }
    return pd.DataFrame({"item": np.arange(len(spans)), **packed})


@dataclass(frozen=True, eq=False)
class Readings:
    """Some rows of `Tagger.read`, one a turn, unpacked."""

    rows: pd.DataFrame
    speaker: str = "user"

    @cached_property
    def acts(self) -> pd.DataFrame:
        """A row a turn, and a column for the chance of each act."""
        names = list(ACTS[self.speaker])
        chances = np.frombuffer(b"".join(self.rows["acts"]), "<f2").reshape(-1, len(names))
        return pd.DataFrame(chances.astype(np.float32), columns=names)

    @cached_property
    def spans(self) -> np.ndarray:
        """`SPAN` records, in the order said. None overlaps another."""
        return np.frombuffer(b"".join(self.rows["spans"]), SPAN)

    @cached_property
    def turn(self) -> np.ndarray:
        """For each span, the place of its turn among the rows."""
        return np.repeat(np.arange(len(self.rows)), self._counts)

    def part(self, first: int, end: int) -> "Readings":
        return Readings(self.rows.iloc[first:end], self.speaker)

    def stretches(self, size: int) -> Iterator[tuple[int, int]]:
        """The first row and the end of parts that have about `size` turns and spans together."""
        parts = np.cumsum(self._counts + 1) // size
        return pairwise([*np.flatnonzero(np.diff(parts, prepend=-1)).tolist(), len(parts)])

    @cached_property
    def _counts(self) -> np.ndarray:
        return np.fromiter(map(len, self.rows["spans"]), np.int64, len(self.rows)) // SPAN.itemsize


def packed_vectors(vectors: np.ndarray) -> np.ndarray:
    """Directions at a byte a dimension."""
    return np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)


def unit_vectors(vectors: np.ndarray) -> np.ndarray:
    """Along the last axis. A vector of zeros stays as it is."""
    vectors = vectors.astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12)
