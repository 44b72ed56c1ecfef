"""The slow step, done once a corpus: read the turns, and find the candidates."""

from collections.abc import Callable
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
from slotlab.induction.syntax import parsing_job, parsing_sample
from slotlab.induction.tagging import Tagging, with_acts
from slotlab.models.protocols import Models
from slotlab.progress import Progress, silent
from slotlab.settings import Settings

MIN_USER_TURNS = 20
_PARSED_CHARACTERS = 200_000
"""About 40,000 words. Concepts and their dependencies are common things, which more text only confirms."""


def source_for(settings: Settings) -> CandidateSource:
    return FrameSource(settings.max_frames) if settings.candidates == "frames" else ValueSource()


def analyse(
    corpus: Corpus,
    settings: Settings,
    models: Models,
    cache: Path | None = None,
    progress: Progress = silent,
    once_read: Callable[[Analysis], None] | None = None,
) -> Analysis:
    """Find a corpus's candidates. Texts that `cache` already holds are not parsed or encoded again.

    `once_read` gets the analysis as soon as it has all but its candidates.
    """
    turns = user_turns(corpus)
    source = ", ".join(corpus.files[:3]) or "The corpus"
    if len(turns) < MIN_USER_TURNS:
        raise CorpusError(
            f"{source}: only {len(turns)} user turns, too few to induce from. "
            f"At least {MIN_USER_TURNS} are needed, and results become sensible from about 200."
        )
    tagging, finder = Tagging(turns, models.tagger), source_for(settings)
    # Frames are found in the parse; values only hang on it.
    parsed = turns if settings.candidates == "frames" else parsing_sample(turns, _PARSED_CHARACTERS)
    tokens, rows = run_jobs(
        [parsing_job(parsed, models.parser), tagging.job], "Reading turns", cache, progress
    )
    readings = tagging.readings(rows)
    del rows  # A second copy of the largest table.
    users, agents = with_acts(turns, readings), agent_turns(corpus, turns)
    analysis = Analysis(users, tokens, readings, Candidates((), no_mentions()), finder, models, agents, cache)
    if once_read:
        once_read(analysis)
    candidates = finder.find_candidates(analysis, cache, progress)
    if not candidates.items:
        raise CorpusError(f"{source}: nothing that could be a slot recurs in its {len(turns)} user turns.")
    return replace(analysis, candidates=candidates)
