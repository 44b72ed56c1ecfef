"""What a tagger says of turns, in a form that is quick to cache and to lay out again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd
import pyarrow as pa

from slotlab.acts import ACTS
from slotlab.kinds import KINDS
from slotlab.models.encoder import WIDTH

USE_WIDTH = 96
NAME_SHARPNESS = 20.0
"""Turns the cosines between a span's `name` and some slots' names into logits."""
_PACKED = pd.ArrowDtype(pa.large_binary())
"""Its cells lie end to end in memory, so that unpacking a column copies nothing."""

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
        name: pd.Series([row.tobytes() for row in rows], dtype=_PACKED) for name, rows in columns.items()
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
        chances = _unpacked(self.rows["acts"])[0].view("<f2").reshape(-1, len(names))
        return pd.DataFrame(chances.astype(np.float32), columns=names)

    @cached_property
    def spans(self) -> np.ndarray:
        """`SPAN` records, in the order said. None overlaps another."""
        return self._spans[0].view(SPAN)

    @cached_property
    def turn(self) -> np.ndarray:
        """For each span, the place of its turn among the rows."""
        return np.repeat(np.arange(len(self.rows)), self._counts)

    def places(self, chosen: np.ndarray) -> pd.DataFrame:
        """The `turn`, `start` and `end` of some spans."""
        edges = {edge: self.spans[edge][chosen] for edge in ("start", "end")}
        return pd.DataFrame({"turn": self.turn[chosen], **edges})

    def part(self, first: int, end: int) -> "Readings":
        return Readings(self.rows.iloc[first:end], self.speaker)

    def stretches(self, size: int) -> Iterator[tuple[int, int]]:
        """The first row and the end of parts that have about `size` turns and spans together."""
        parts = np.cumsum(self._counts + 1) // size
        return pairwise([*np.flatnonzero(np.diff(parts, prepend=-1)).tolist(), len(parts)])

    @cached_property
    def _counts(self) -> np.ndarray:
        return self._spans[1] // SPAN.itemsize

    @cached_property
    def _spans(self) -> tuple[np.ndarray, np.ndarray]:
        return _unpacked(self.rows["spans"])


def _unpacked(column: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """All its bytes, and how many each cell has."""
    cells = pa.array(column, pa.large_binary())
    cells = cells.combine_chunks() if isinstance(cells, pa.ChunkedArray) else cells
    _, offsets, data = cells.buffers()
    edges = np.frombuffer(offsets, np.int64)[cells.offset :][: len(cells) + 1]
    return np.frombuffer(data, np.uint8)[edges[0] : edges[-1]], np.diff(edges)


def packed_vectors(vectors: np.ndarray) -> np.ndarray:
    """Directions at a byte a dimension."""
    return np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)


def unit_vectors(vectors: np.ndarray) -> np.ndarray:
    """Along the last axis. A vector of zeros stays as it is."""
    vectors = vectors.astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12)
