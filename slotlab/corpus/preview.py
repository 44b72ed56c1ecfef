"""How files would be read, shown before anything is induced and while questions are still open."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from slotlab.corpus.assembly import Assembly
from slotlab.corpus.model import Corpus, Speaker, SpeakerLabel
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.reading import Reading
from slotlab.corpus.transcript import Excerpt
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
    excerpt: Excerpt | None = None
    customers: tuple[str, ...] = ()
    """Those whom their labels or the options call so; not those who follow from talking to an agent."""
    agents: tuple[str, ...] = ()
    """Likewise; while it is asked who is who, also those who are proposed."""


def preview(*paths: str | Path, options: ReadOptions | None = None, progress: Progress = silent) -> Preview:
    """Read as `read_corpus` does, but return a question instead of raising it."""
    reading = Reading(options or ReadOptions())
    try:
        reading.read(paths, progress)
    except AmbiguousCorpus as unclear:
        return Preview(None, unclear, tuple(reading.headers), excerpt=reading.excerpt)
    assembly = Assembly(reading)
    every_row = (
        Row(dialogue, said.label, roles[said.label], said.text)
        for transcript, roles in assembly.files
        for dialogue, turns in transcript.dialogues.items()
        for said in turns
    )
    rows = tuple(islice(every_row, _ROWS))
    question = assembly.question()
    customers, agents = (
        tuple(label for label, role in assembly.stated.items() if role == side) for side in ("user", "agent")
    )
    return Preview(
        corpus=None if question else assembly.corpus(),
        question=question,
        headers=tuple(reading.headers),
        rows=rows,
        columns=assembly.columns,
        speakers=assembly.speakers,
        excerpt=reading.excerpt,
        customers=customers,
        agents=agents + (assembly.likely_agents() if question else ()),
    )
