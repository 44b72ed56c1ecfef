"""How files would be read, shown before anything is induced and while questions are still open."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from slotlab.corpus.assembly import Assembly
from slotlab.corpus.model import Corpus, Speaker, SpeakerLabel
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.read import check_language
from slotlab.corpus.reading import Reading
from slotlab.progress import Progress, silent

_ROWS = 50


class Row(NamedTuple):
    dialogue: str
    label: str
    role: Speaker | None
    text: str


@dataclass(frozen=True)
class Preview:
    """Either the corpus or the question that stands in its way, with what is known so far."""

    corpus: Corpus | None
    question: AmbiguousCorpus | None
    headers: tuple[str, ...]
    rows: tuple[Row, ...] = ()
    columns: dict[str, str] = field(default_factory=dict)
    """The header in use for each column of `ReadOptions`."""
    speakers: tuple[SpeakerLabel, ...] = ()


def preview(*paths: str | Path, options: ReadOptions | None = None, progress: Progress = silent) -> Preview:
    """Read as `read_corpus` does, but return a question instead of raising it."""
    reading = Reading(options or ReadOptions())
    try:
        reading.read(paths, progress)
    except AmbiguousCorpus as unclear:
        return Preview(None, unclear, tuple(reading.headers))
    assembly = Assembly(reading)
    every_row = (
        Row(dialogue, said.label, roles[said.label], said.text)
        for transcript, roles in assembly.files
        for dialogue, turns in transcript.dialogues.items()
        for said in turns
    )
    rows = tuple(islice(every_row, _ROWS))
    question = assembly.question()
    corpus = None if question else assembly.corpus()
    if corpus:
        check_language(corpus, reading.options)
    return Preview(corpus, question, tuple(reading.headers), rows, assembly.columns, assembly.speakers)
