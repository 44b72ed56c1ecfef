"""The tagger's reading of a table of user turns."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import content_key, turn_keys, user_turns
from slotlab.models.protocols import Tagger
from slotlab.models.readings import Readings
from slotlab.progress import Progress, silent


class TaggedCorpus(NamedTuple):
    corpus: Corpus
    turns: pd.DataFrame
    """As `with_acts` gives them."""
    readings: Readings


class Tagging:
    """The job of reading each distinct pair of a text and the prompt before it, once."""

    def __init__(self, turns: pd.DataFrame, tagger: Tagger) -> None:
        pairs = zip(turns["text"].tolist(), turns["prompt"].tolist(), strict=True)
        self._keys = pd.Index(np.array([content_key(*pair) for pair in pairs], dtype=np.int64))
        inputs = turns[["text", "prompt"]].set_index(self._keys)
        self.job = Job("readings", tagger.read, inputs[~self._keys.duplicated()])

    def readings(self, rows: pd.DataFrame) -> Readings:
        """The job's rows, laid out turn by turn."""
        return Readings(rows.set_index("key").loc[self._keys].reset_index(drop=True))


def read_turns(turns: pd.DataFrame, tagger: Tagger, progress: Progress = silent) -> Readings:
    tagging = Tagging(turns, tagger)
    return tagging.readings(run_jobs([tagging.job], "Reading turns", progress=progress)[0])


def with_acts(turns: pd.DataFrame, readings: Readings) -> pd.DataFrame:
    """Add each turn's likeliest `act`, and the chance that it is a `request`."""
    acts = readings.acts
    return turns.assign(
        act=acts.columns.take(acts.to_numpy().argmax(axis=1)), request=acts["request"].to_numpy()
    )


def tag_corpus(
    corpus: Corpus, tagger: Tagger, progress: Progress = silent, known: pd.DataFrame | None = None
) -> TaggedCorpus:
    """Turns that are `known`, as rows of readings by their distinct `turn_keys`, are not read again."""
    turns = user_turns(corpus)
    places = np.full(len(turns), -1) if known is None else known.index.get_indexer(pd.Index(turn_keys(turns)))
    is_new = places < 0
    parts = [read_turns(turns[is_new], tagger, progress).rows.set_axis(turns.index[is_new])]
    if known is not None:
        parts.append(known.iloc[places[~is_new]].set_axis(turns.index[~is_new]))
    readings = Readings(pd.concat(parts).sort_index())
    return TaggedCorpus(corpus, with_acts(turns, readings), readings)
