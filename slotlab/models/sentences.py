"""The network that places a turn by what it is for: what a user wants, or what an agent does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import softmax

from slotlab.acts import ACTS
from slotlab.corpus.masks import MASK
from slotlab.models.encoder import WIDTH, MiniLM
from slotlab.models.loading import load_once
from slotlab.models.pieces import FIRST, LAST, WordPieces
from slotlab.models.protocols import KnownIntents
from slotlab.models.readings import unit_vectors
from slotlab.models.sessions import equal_length_batches, open_session

MAX_PIECES = 160
_ADDRESS = re.compile(r"https?://\S+|(?<!\S)\.?@\w+")
"""Links and handles, which say whom a turn is for and not what it is for."""


def sentence_pieces(text: str, word_pieces: WordPieces) -> list[int]:
    words = _ADDRESS.sub(" ", MASK.sub(" ", text)).split()[:MAX_PIECES]
    return [FIRST, *[piece for word in words for piece in word_pieces(word)][:MAX_PIECES], LAST]


@dataclass(frozen=True)
class OnnxSentences:
    weights: Path
    tables: Path
    """The head for agents' acts, and the bank of intents' names."""
    encoder: MiniLM
    """Whose word pieces it reads."""

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        word_pieces = self.encoder.word_pieces
        rows = [sentence_pieces(text, word_pieces) for text in texts]
        sums = np.empty((len(texts), WIDTH), np.float32)
        for batch in equal_length_batches([len(row) for row in rows]):
            feed = {"pieces": np.array([rows[place] for place in batch], np.int64)}
            sums[batch] = open_session(self.weights).run(None, feed)[0].sum(axis=1)
        return unit_vectors(sums)

    def agent_acts(self, vectors: np.ndarray) -> pd.DataFrame:
        saved = _load(self.tables)
        odds = vectors @ saved["act_weights"].T + saved["act_biases"]
        return pd.DataFrame(softmax(odds, axis=1), columns=ACTS["agent"])

    def known_intents(self) -> KnownIntents:
        return _known_intents(self.tables)


@load_once
def _known_intents(path: Path) -> KnownIntents:
    saved = _load(path)
    columns = {
        "businesses": saved["businesses"],
        "topic": saved["topics"],
        "description": saved["descriptions"],
    }
    return KnownIntents(pd.DataFrame(columns, saved["names"].tolist()), unit_vectors(saved["vectors"]))


@load_once
def _load(path: Path) -> dict[str, np.ndarray]:
    with np.load(path) as saved:
        return dict(saved)
