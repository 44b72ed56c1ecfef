"""The network that reads each turn: its spans, their slots, what is personal, and what the turn does."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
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
"""What the network says of a turn's pieces. All heads are linear, so those of a word or span are its mean."""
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
        runs = [window for own in by_text for window in own]
        words, sizes = self._word_outputs(runs), [sum(len(run.words) for run in own) for own in by_text]
        edges = np.cumsum([0, *sizes])
        acts = softmax(_means(words[:, _COLUMNS[f"{speaker}_act"]], edges), axis=1)
        places = np.array([word for run in runs for word in run.words], np.int32).reshape(-1, 2)
        firsts, spans = _spans(words, places, edges[:-1])
        return reading_rows(acts, np.split(spans, np.searchsorted(firsts, edges[1:]))[:-1])

    def _word_outputs(self, runs: list[Window]) -> np.ndarray:
        """A row for each word of each window."""
        ends = np.cumsum([run.firsts[-1] - run.firsts[0] for run in runs], dtype=int)
        pieces = np.empty((ends.max(initial=0), sum(HEADS.values())), np.float32)
        rows = np.split(np.arange(len(pieces)), ends)
        for batch in equal_length_batches([len(run.pieces) for run in runs]):
            feed = {
                "pieces": np.array([runs[place].pieces for place in batch], np.int64),
                "shapes": np.array([runs[place].shapes for place in batch], np.int64),
            }
            (outputs,) = open_session(self.weights).run(None, feed)
            pieces[np.concatenate([rows[place] for place in batch])] = outputs
        sizes = (end - first for run in runs for first, end in pairwise(run.firsts))
        return _means(pieces, np.cumsum([0, *sizes]))


def _spans(words: np.ndarray, places: np.ndarray, openings: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The runs of words that may be a mention or personal data: each one's first word, and its record.

    None goes over one of the `openings`, where a text begins.
    """
    _, given, asked = softmax(words[:, _COLUMNS["tag"]], axis=1).T
    personal = expit(words[:, _COLUMNS["personal"].start])
    # Two neighbours each have a view on whether they share a span; the likelier to be in one has more say.
    to_left, to_right = np.maximum(given + asked, personal) * np.tanh(words[:, _COLUMNS["joins"]].T / 2)
    edges = np.union1d(np.flatnonzero(to_left[1:] + to_right[:-1] <= 0) + 1, np.append(openings, len(words)))
    chances = _means(np.column_stack([given + asked, asked, personal]), edges)
    kept = chances.max(axis=1) >= _MIN_SCORE
    (score, asked, personal), means = chances[kept].T, _means(words, edges, kept)
    firsts, lasts = edges[:-1][kept], edges[1:][kept] - 1

    spans = np.empty(len(means), SPAN)
    spans["start"], spans["end"] = places[firsts, 0], places[lasts, 1]
    spans["score"], spans["asked"], spans["personal"] = score, asked / score, personal
    spans["prompted"] = expit(means[:, _COLUMNS["prompted"].start])
    spans["kinds"] = softmax(means[:, _COLUMNS["kind"]], axis=1)
    spans["use"], spans["name"] = (packed_vectors(means[:, _COLUMNS[head]]) for head in ("use", "name"))
    return firsts, spans


def _means(rows: np.ndarray, edges: np.ndarray, chosen: np.ndarray | slice = slice(None)) -> np.ndarray:
    """Of the rows between each `chosen` edge and the next; zeros where there are none."""
    sizes = np.diff(edges)
    shares = (1 / sizes.repeat(sizes)).astype(np.float32)
    return sparse.csr_array((shares, np.arange(len(rows)), edges), (len(sizes), len(rows)))[chosen] @ rows
