"""New turns' mentions of frames: the tagger gives the spans, and the decoders have the last word."""

from pathlib import Path

import pandas as pd

from slotlab.candidates.frames import frame_mentions
from slotlab.candidates.model import Analysis
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.decoding.features import Utterance
from slotlab.decoding.revision import revise_mentions
from slotlab.language.batches import Job, run_jobs
from slotlab.language.parser import parse
from slotlab.progress import Progress, silent


def find_mentions(
    analysis: Analysis, train: Corpus, corpus: Corpus, cache: Path | None = None, progress: Progress = silent
) -> pd.DataFrame:
    """A mentions table for `corpus`, against the candidates of an analysis of `train`.

    `turn` is a row of `user_turns(corpus)`; `start` and `end` are -1 for words from a lower hypothesis.
    The decoders are kept under `cache`, but nothing of `corpus` is.
    """
    turns = user_turns(corpus)
    is_new = ~turns["key"].isin(analysis.turns["key"])
    texts = turns[is_new].drop_duplicates("key").set_index("key")[["text"]]
    (tokens,) = run_jobs([Job("parse", parse, texts)], "Parsing", None, progress)
    fresh = frame_mentions(turns[is_new], tokens, None, progress)
    fresh = fresh[fresh["candidate"].isin([candidate.id for candidate in analysis.candidates.items])]
    mentions = pd.concat([fresh, _analysed_mentions(analysis, turns)], ignore_index=True)
    utterances = [Utterance.of(corpus.turns[row]) for row in turns["row"].tolist()]
    return revise_mentions(mentions, utterances, analysis, train, cache, progress)


def _analysed_mentions(analysis: Analysis, turns: pd.DataFrame) -> pd.DataFrame:
    """Frames depend on a turn's text alone, so those of a text that was analysed need no tagging."""
    keys = analysis.turns["key"]
    keys = keys[keys.isin(turns["key"])].drop_duplicates()
    known = analysis.candidates.mentions.join(keys, on="turn", how="inner").drop(columns="turn")
    return turns["key"].rename_axis("turn").reset_index().merge(known, on="key").drop(columns="key")
