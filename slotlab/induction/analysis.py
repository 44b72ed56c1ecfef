"""The slow step, done once a corpus: parse and tag every turn, and find the candidates."""

from dataclasses import replace
from pathlib import Path

from slotlab.batches import run_jobs
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.errors import CorpusError
from slotlab.induction.flows.turns import agent_turns
from slotlab.induction.frames.source import FrameSource
from slotlab.induction.mentions import no_mentions
from slotlab.induction.model import Analysis, Candidates, CandidateSource
from slotlab.induction.slots.source import ValueSource
from slotlab.induction.syntax import parsing_job
from slotlab.induction.tagging import Tagging, with_acts
from slotlab.models.protocols import Models
from slotlab.progress import Progress, silent
from slotlab.settings import Settings

MIN_USER_TURNS = 20


def source_for(settings: Settings) -> CandidateSource:
    return FrameSource(settings.max_frames) if settings.candidates == "frames" else ValueSource()


def analyse(
    corpus: Corpus, settings: Settings, models: Models, cache: Path | None = None, progress: Progress = silent
) -> Analysis:
    """Find a corpus's candidates. Texts that `cache` already holds are not parsed or encoded again."""
    turns = user_turns(corpus)
    source = ", ".join(corpus.files[:3]) or "The corpus"
    if len(turns) < MIN_USER_TURNS:
        raise CorpusError(
            f"{source}: only {len(turns)} user turns, too few to induce from. "
            f"At least {MIN_USER_TURNS} are needed, and results become sensible from about 200."
        )
    tagging, finder = Tagging(turns, models.tagger), source_for(settings)
    tokens, rows = run_jobs(
        [parsing_job(turns, models.parser), tagging.job], "Reading turns", cache, progress
    )
    readings = tagging.readings(rows)
    analysis = Analysis(
        with_acts(turns, readings), tokens, readings, Candidates((), no_mentions()), finder, models
    )
    candidates = finder.find_candidates(analysis, cache, progress)
    if not candidates.items:
        raise CorpusError(f"{source}: nothing that could be a slot recurs in its {len(turns)} user turns.")
    return replace(analysis, candidates=candidates, agent_turns=agent_turns(corpus, turns))
