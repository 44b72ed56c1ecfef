"""The tagger's reading of a table of user turns."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import content_key, user_turns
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


def tag_corpus(corpus: Corpus, tagger: Tagger, progress: Progress = silent) -> TaggedCorpus:
    turns = user_turns(corpus)
    readings = read_turns(turns, tagger, progress)
    return TaggedCorpus(corpus, with_acts(turns, readings), readings)
