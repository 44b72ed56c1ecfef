"""The network that reads each turn: its spans, their slots, what is personal, and what the turn does."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, softmax

from slotlab.acts import ACTS
from slotlab.kinds import KINDS
from slotlab.models.encoder import WIDTH, MiniLM
from slotlab.models.readings import SPAN, USE_WIDTH, packed_vectors, reading_rows
from slotlab.models.sessions import equal_length_batches, open_session
from slotlab.models.tagger_input import Window, windows

HEADS = {
    "tag": 3,  # Outside any mention, in one that gives a value, or in one that asks for it.
    "joins": 2,  # Whether its span goes on to the left, and to the right.
    "personal": 1,
    "prompted": 1,
    "kind": len(KINDS),
    "use": USE_WIDTH,
    "name": WIDTH,
    "user_act": len(ACTS["user"]),
    "agent_act": len(ACTS["agent"]),
}
"""What the network says of each piece. All heads are linear, so those of a word or span are its mean."""
_COLUMNS = {
    name: slice(end - HEADS[name], end) for name, end in zip(HEADS, accumulate(HEADS.values()), strict=True)
}
_MIN_SCORE = 0.04
"""Low, since what the rest of the corpus says of a phrase can still raise it."""


@dataclass(frozen=True)
class OnnxTagger:
    weights: Path
    encoder: MiniLM
    """Whose word pieces it reads, and in whose space its name vectors lie."""

    def read(self, texts: Sequence[str], prompts: Sequence[str], speaker: str = "user") -> pd.DataFrame:
        word_pieces = self.encoder.word_pieces
        by_text = [list(windows(*turn, speaker, word_pieces)) for turn in zip(texts, prompts, strict=True)]
        outputs = iter(self._word_outputs([window for own in by_text for window in own]))
        wholes, spans = np.zeros((len(texts), sum(HEADS.values())), np.float32), []
        for item, own in enumerate(by_text):
            if own:
                words = np.concatenate([next(outputs) for _ in own])
                wholes[item] = words.mean(axis=0)
                spans.append(_spans(words, np.array([word for window in own for word in window.words])))
            else:
                spans.append(np.empty(0, SPAN))
        return reading_rows(softmax(wholes[:, _COLUMNS[f"{speaker}_act"]], axis=1), spans)

    def _word_outputs(self, windows: list[Window]) -> list[np.ndarray]:
        words = {}
        for batch in equal_length_batches([len(window.pieces) for window in windows]):
            feed = {
                "pieces": np.array([windows[place].pieces for place in batch], np.int64),
                "shapes": np.array([windows[place].shapes for place in batch], np.int64),
            }
            for place, pieces in zip(batch, open_session(self.weights).run(None, feed)[0], strict=True):
                words[place] = _means(pieces[:-1], np.array(windows[place].firsts[:-1]))
        return [words[place] for place in range(len(windows))]


def _spans(words: np.ndarray, places: np.ndarray) -> np.ndarray:
    """The runs of a text's words that may be a mention or personal data."""
    _, given, asked = softmax(words[:, _COLUMNS["tag"]], axis=1).T
    personal = expit(words[:, _COLUMNS["personal"].start])
    marked = np.maximum(given + asked, personal)
    if marked.max() < _MIN_SCORE:
        return np.empty(0, SPAN)

    # Two neighbours each have a view on whether they share a span; the likelier to be in one has more say.
    to_left, to_right = marked * np.tanh(words[:, _COLUMNS["joins"]].T / 2)
    firsts = np.flatnonzero(np.append(True, to_left[1:] + to_right[:-1] <= 0))
    chances = _means(np.column_stack([given + asked, asked, personal]), firsts)
    kept = chances.max(axis=1) >= _MIN_SCORE
    (score, asked, personal), means = chances[kept].T, _means(words, firsts)[kept]

    spans = np.empty(len(means), SPAN)
    spans["start"], spans["end"] = places[firsts[kept], 0], places[np.append(firsts[1:], 0)[kept] - 1, 1]
    spans["score"], spans["asked"], spans["personal"] = score, asked / score, personal
    spans["prompted"] = expit(means[:, _COLUMNS["prompted"].start])
    spans["kinds"] = softmax(means[:, _COLUMNS["kind"]], axis=1)
    spans["use"], spans["name"] = (packed_vectors(means[:, _COLUMNS[head]]) for head in ("use", "name"))
    return spans


def _means(rows: np.ndarray, firsts: np.ndarray) -> np.ndarray:
    return np.add.reduceat(rows, firsts) / np.diff(firsts, append=len(rows))[:, None].astype(np.float32)
