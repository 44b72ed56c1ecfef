"""The slow step, done once a corpus: parse and tag every turn, and find the candidates."""

from pathlib import Path

from slotlab.candidates.model import Analysis
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.errors import CorpusError
from slotlab.language.batches import Job, run_jobs
from slotlab.language.parser import parse
from slotlab.progress import Progress, silent
from slotlab.settings import Settings

MIN_USER_TURNS = 20


def analyse(
    corpus: Corpus, settings: Settings, cache: Path | None = None, progress: Progress = silent
) -> Analysis:
    """Find a corpus's candidates. Texts that `cache` already holds are not parsed or encoded again."""
    turns = user_turns(corpus)
    source = ", ".join(corpus.files[:3]) or "The corpus"
    if len(turns) < MIN_USER_TURNS:
        raise CorpusError(
            f"{source}: only {len(turns)} user turns, too few to induce from. "
            f"At least {MIN_USER_TURNS} are needed, and results become sensible from about 200."
        )
    parsing = Job("parse", parse, turns.drop_duplicates("key").set_index("key")[["text"]])
    if settings.candidates == "frames":
        from slotlab.candidates.frames import frame_candidates

        (tokens,) = run_jobs([parsing], "Parsing", cache, progress)
        candidates = frame_candidates(turns, tokens, settings.max_frames, cache, progress)
    else:
        from slotlab.candidates.values.source import value_candidates
        from slotlab.candidates.values.spans import Tagging

        tagging = Tagging(turns)
        tokens, tagged = run_jobs([parsing, tagging.job], "Parsing and finding values", cache, progress)
        candidates = value_candidates(turns, tokens, tagging.by_turn(tagged), progress)
    if not candidates.items:
        raise CorpusError(f"{source}: nothing that could be a slot recurs in its {len(turns)} user turns.")
    return Analysis(turns, tokens, candidates)
