"""Frames as a source of candidates."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from slotlab.batches import run_jobs
from slotlab.corpus.model import Corpus
from slotlab.induction.frames.candidates import commonest_candidates, frame_mentions
from slotlab.induction.frames.features import Utterance
from slotlab.induction.frames.revision import revise_mentions
from slotlab.induction.model import Analysis, Candidates
from slotlab.induction.syntax import parsing_job
from slotlab.induction.tagging import TaggedCorpus
from slotlab.progress import Progress


@dataclass(frozen=True)
class FrameSource:
    max_frames: int
    finds_values = False

    def find_candidates(self, analysis: Analysis, cache: Path | None, progress: Progress) -> Candidates:
        mentions = frame_mentions(
            analysis.turns, analysis.tokens, analysis.models.frame_tagger, cache, progress
        )
        return commonest_candidates(mentions, self.max_frames)

    def find_mentions(
        self,
        analysis: Analysis,
        trained_on: Callable[[], Corpus],
        new: TaggedCorpus,
        cache: Path | None,
        progress: Progress,
    ) -> pd.DataFrame:
        """The tagger gives the spans, and the paper's decoders have the last word."""
        turns, models = new.turns, analysis.models
        unseen = turns[~turns["key"].isin(analysis.turns["key"])]
        (tokens,) = run_jobs([parsing_job(unseen, models.parser)], "Parsing", None, progress)
        fresh = frame_mentions(unseen, tokens, models.frame_tagger, None, progress)
        fresh = fresh[fresh["candidate"].isin([candidate.id for candidate in analysis.candidates.items])]
        mentions = pd.concat([fresh, _analysed_mentions(analysis, turns)], ignore_index=True)
        utterances = [Utterance.of(new.corpus.turns[row]) for row in turns["row"].tolist()]
        return revise_mentions(mentions, utterances, analysis, trained_on(), cache, progress)


def _analysed_mentions(analysis: Analysis, turns: pd.DataFrame) -> pd.DataFrame:
    """Frames depend on a turn's text alone, so those of a text that was analysed need no tagging."""
    keys = analysis.turns["key"]
    keys = keys[keys.isin(turns["key"])].drop_duplicates()
    known = analysis.candidates.mentions.join(keys, on="turn", how="inner").drop(columns="turn")
    return turns["key"].rename_axis("turn").reset_index().merge(known, on="key").drop(columns="key")
