"""The encoder's vectors for phrases and sentences, each encoded once a project."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.corpus.table import content_key
from slotlab.models.encoder import WIDTH
from slotlab.models.protocols import Encoder, SentenceEncoder

Embed = Callable[[Sequence[str]], np.ndarray]


def text_vectors(
    texts: Sequence[str], encoder: Encoder | SentenceEncoder, cache: Path | None = None
) -> np.ndarray:
    """A unit vector for each text. Only texts that `cache` has never seen are encoded."""
    if not texts:
        return np.empty((0, WIDTH), np.float32)
    keys = pd.Index([content_key(text) for text in texts])
    inputs = pd.DataFrame({"text": list(texts)}, keys)[~keys.duplicated()]
    (rows,) = run_jobs([Job("vectors", partial(_encode, encoder), inputs, is_whole=False)], "Encoding", cache)
    packed = b"".join(rows.set_index("key").loc[keys, "vector"])
    return np.frombuffer(packed, np.float16).reshape(-1, WIDTH).astype(np.float32)


def _encode(encoder: Encoder | SentenceEncoder, texts: list[str]) -> pd.DataFrame:
    vectors = [vector.tobytes() for vector in encoder.embed(texts).astype(np.float16)]
    return pd.DataFrame({"item": range(len(texts)), "vector": vectors})
