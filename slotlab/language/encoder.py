"""MiniLM, the pretrained sentence encoder, on onnxruntime."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from slotlab.language.downloads import encoder_file
from slotlab.language.loading import load_once
from slotlab.language.pieces import FIRST, LAST, word_pieces

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

WIDTH = 384
MAX_PIECES = 254
_PIECES_A_BATCH = 256


@load_once
def open_session(model: Path) -> "InferenceSession":
    """A session on one core: callers spread batches over threads, which wastes less than splitting one."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # An arena keeps the memory of its largest batches for good.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def equal_length_batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Places in `lengths`, in batches that need no padding."""
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    for length, group in groupby(order, lengths.__getitem__):
        places, size = list(group), max(1, _PIECES_A_BATCH // max(length, 1))
        for first in range(0, len(places), size):
            yield places[first : first + size]


@load_once
def _session() -> "InferenceSession":
    # Not the 8-bit file: it scales activations by the batch, so a vector would depend on its company.
    return open_session(encoder_file("onnx/model.onnx"))


def encode_pieces(sequences: Sequence[Sequence[int]]) -> list[np.ndarray]:
    """A vector for each piece of each sequence (cut at `MAX_PIECES`), between those of [CLS] and [SEP]."""
    rows = [[FIRST, *sequence[:MAX_PIECES], LAST] for sequence in sequences]
    vectors: dict[int, np.ndarray] = {}
    for batch in equal_length_batches([len(row) for row in rows]):
        ids = np.array([rows[place] for place in batch], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors.update(zip(batch, _session().run(None, feed)[0], strict=True))
    return [vectors[place] for place in range(len(rows))]


def embed(texts: Sequence[str]) -> np.ndarray:
    """A unit vector for each word, phrase or sentence."""
    sequences = [[piece for word in text.split() for piece in word_pieces(word)] for text in texts]
    means = np.empty((len(texts), WIDTH), dtype=np.float32)

    def fill(batch: list[int]) -> None:
        means[batch] = np.mean(encode_pieces([sequences[place] for place in batch]), axis=1)

    if texts:
        _session()  # On this thread, whose freed memory the rest of the run can use again.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(fill, equal_length_batches([len(sequence) for sequence in sequences])))
    return means / np.linalg.norm(means, axis=1, keepdims=True)
