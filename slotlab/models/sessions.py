"""Running networks on onnxruntime."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from slotlab.models.loading import load_once

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

_PIECES_A_BATCH = 256
_SLOWER_FUSED = {"SkipLayerNormFusion"}
"""In onnxruntime 1.32 the fused kernel takes six times as long as its two parts."""


@load_once
def open_session(model: Path) -> "InferenceSession":
    """A session on one core: callers spread batches over threads, which wastes less than splitting one."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(
        model, options, providers=["CPUExecutionProvider"], disabled_optimizers=_SLOWER_FUSED
    )


def equal_length_batches(lengths: Sequence[int], pieces: int = _PIECES_A_BATCH) -> Iterator[list[int]]:
    """Places in `lengths`, in batches that need no padding."""
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    for length, group in groupby(order, lengths.__getitem__):
        places, size = list(group), max(1, pieces // max(length, 1))
        for first in range(0, len(places), size):
            yield places[first : first + size]
