"""MiniLM, the pretrained sentence encoder."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from slotlab.english.manifest import HubModel
from slotlab.models.downloads import hub_file
from slotlab.models.loading import load_once
from slotlab.models.pieces import FIRST, LAST, UNKNOWN, WordPieces, load_word_pieces
from slotlab.models.sessions import equal_length_batches, open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

WIDTH = 384
MAX_PIECES = 254


@dataclass(frozen=True)
class MiniLM:
    model: HubModel

    @property
    def word_pieces(self) -> WordPieces:
        return load_word_pieces(self.model)

    def knows(self, word: str) -> bool:
        pieces = self.word_pieces(word)
        return len(pieces) == 1 and pieces[0] != UNKNOWN

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        means = np.empty((len(texts), WIDTH), dtype=np.float32)
        if not texts:
            return means
        word_pieces = self.word_pieces
        sequences = [[piece for word in text.split() for piece in word_pieces(word)] for text in texts]

        def fill(batch: list[int]) -> None:
            means[batch] = np.mean(self.encode_pieces([sequences[place] for place in batch]), axis=1)

        _session(self.model)  # On this thread, whose freed memory the rest of the run can use again.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(fill, equal_length_batches([len(sequence) for sequence in sequences])))
        return means / np.linalg.norm(means, axis=1, keepdims=True)

    def encode_pieces(self, sequences: Sequence[Sequence[int]]) -> list[np.ndarray]:
        """A vector for each piece of each sequence (cut at `MAX_PIECES`), between [CLS]'s and [SEP]'s."""
        rows = [[FIRST, *sequence[:MAX_PIECES], LAST] for sequence in sequences]
        vectors: dict[int, np.ndarray] = {}
        for batch in equal_length_batches([len(row) for row in rows]):
            ids = np.array([rows[place] for place in batch], dtype=np.int64)
            feed = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            vectors.update(zip(batch, _session(self.model).run(None, feed)[0], strict=True))
        return [vectors[place] for place in range(len(rows))]


@load_once
def _session(model: HubModel) -> "InferenceSession":
    # Not the 8-bit file: it scales activations by the batch, so a vector would depend on its company.
    return open_session(hub_file(model, "onnx/model.onnx"))
