"""From files to a corpus."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from slotlab.corpus.assembly import Assembly
from slotlab.corpus.model import Corpus
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.reading import Reading
from slotlab.progress import Progress, silent


def read_corpus(
    *paths: str | Path,
    options: ReadOptions | None = None,
    progress: Progress = silent,
    verbatim: bool = False,
) -> Corpus:
    """Read files, folders and zips in any of the formats of docs/transcripts.md.

    Spaces, accents and quotation marks are made uniform. With `verbatim`, as for decoding, they are not, so
    that offsets count the input's own characters; empty turns with ids and repeated dialogues stay,
    and nothing is refused for its language or its looks.

    Raises `AmbiguousCorpus` where `options` must say more, and `CorpusError` if nothing can be read.
    """
    reading = Reading(options or ReadOptions(), verbatim)
    reading.read(paths, progress)
    assembly = Assembly(reading)
    if question := assembly.question():
        raise question
    return assembly.corpus()


def summarise(corpus: Corpus) -> dict[str, Any]:
    """What was read, how, and what was skipped, as `slotlab inspect --json` prints it."""
    turns = Counter(turn.speaker for turn in corpus.turns)
    return {
        "files": len(corpus.files),
        "dialogues": len({turn.dialogue for turn in corpus.turns}),
        "user_turns": turns["user"],
        "agent_turns": turns["agent"],
        "skipped": [asdict(skipped) for skipped in corpus.skipped],
        "formats": dict(corpus.formats),
        "columns": dict(corpus.columns),
        "speakers": [speaker._asdict() for speaker in corpus.speakers[:50]],
    }
