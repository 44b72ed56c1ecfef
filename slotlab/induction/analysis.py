"""The slow step, done once a corpus: parse and tag every turn, and find the candidates."""

from pathlib import Path

from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.errors import CorpusError
from slotlab.induction.frames.source import FrameSource
from slotlab.induction.model import Analysis, CandidateSource
from slotlab.induction.slots.source import ValueSource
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
    analysis = source_for(settings).analyse(turns, models, cache, progress)
    if not analysis.candidates.items:
        raise CorpusError(f"{source}: nothing that could be a slot recurs in its {len(turns)} user turns.")
    return analysis
