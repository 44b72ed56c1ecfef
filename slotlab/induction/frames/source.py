"""Frames as a source of candidates."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from slotlab.batches import run_jobs
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.induction.frames.candidates import commonest_candidates, frame_mentions
from slotlab.induction.frames.features import Utterance
from slotlab.induction.frames.revision import revise_mentions
from slotlab.induction.model import Analysis
from slotlab.induction.syntax import parsing_job
from slotlab.models.protocols import Models
from slotlab.progress import Progress


@dataclass(frozen=True)
class FrameSource:
    max_frames: int

    def analyse(
        self, turns: pd.DataFrame, models: Models, cache: Path | None, progress: Progress
    ) -> Analysis:
        (tokens,) = run_jobs([parsing_job(turns, models.parser)], "Parsing", cache, progress)
        mentions = frame_mentions(turns, tokens, models.frame_tagger, cache, progress)
        return Analysis(turns, tokens, commonest_candidates(mentions, self.max_frames), self, models)

    def find_mentions(
        self,
        analysis: Analysis,
        trained_on: Callable[[], Corpus],
        corpus: Corpus,
        cache: Path | None,
        progress: Progress,
    ) -> pd.DataFrame:
        """The tagger gives the spans, and the paper's decoders have the last word."""
        turns, models = user_turns(corpus), analysis.models
        new = turns[~turns["key"].isin(analysis.turns["key"])]
        (tokens,) = run_jobs([parsing_job(new, models.parser)], "Parsing", None, progress)
        fresh = frame_mentions(new, tokens, models.frame_tagger, None, progress)
        fresh = fresh[fresh["candidate"].isin([candidate.id for candidate in analysis.candidates.items])]
        mentions = pd.concat([fresh, _analysed_mentions(analysis, turns)], ignore_index=True)
        utterances = [Utterance.of(corpus.turns[row]) for row in turns["row"].tolist()]
        return revise_mentions(mentions, utterances, analysis, trained_on(), cache, progress)


def _analysed_mentions(analysis: Analysis, turns: pd.DataFrame) -> pd.DataFrame:
    """Frames depend on a turn's text alone, so those of a text that was analysed need no tagging."""
    keys = analysis.turns["key"]
    keys = keys[keys.isin(turns["key"])].drop_duplicates()
    known = analysis.candidates.mentions.join(keys, on="turn", how="inner").drop(columns="turn")
    return turns["key"].rename_axis("turn").reset_index().merge(known, on="key").drop(columns="key")
