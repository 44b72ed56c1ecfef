"""Reading next week's file as this week's was read."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from slotlab.corpus.model import Corpus
from slotlab.corpus.options import COLUMN_OPTIONS, ReadOptions
from slotlab.corpus.preview import Preview, preview
from slotlab.corpus.read import read_corpus
from slotlab.errors import CorpusError
from slotlab.progress import Progress, silent

_SIDES = ("customer", "agent")
_LAYOUTS_TRIED = 3


def overridden(earlier: ReadOptions, given: ReadOptions) -> ReadOptions:
    """`earlier` with each choice that `given` makes, and without those that it contradicts."""
    blank = ReadOptions()
    chosen = {name: value for name, value in asdict(given).items() if value != getattr(blank, name)}
    headers = {chosen[name].casefold() for name in COLUMN_OPTIONS if chosen.get(name)}
    void: dict[str, Any] = {
        name: None for name in COLUMN_OPTIONS if (getattr(earlier, name) or "").casefold() in headers
    }
    if (
        chosen.keys() & _SIDES
        or chosen.get("speaker_column", earlier.speaker_column) != earlier.speaker_column
    ):
        void |= dict.fromkeys(_SIDES, ())
    return replace(earlier, **void | chosen)


def recalled(
    earlier: Sequence[ReadOptions],
    paths: Sequence[str | Path],
    given: ReadOptions,
    progress: Progress = silent,
) -> tuple[ReadOptions, Corpus | None]:
    """The columns and speakers of the latest `earlier` reading that fits, under those that are `given`.

    The corpus comes too if finding that out has read it.
    """
    columns_only = None
    for options in _attempts(earlier, given):
        read = _tried(paths, options, progress)
        if read and read.corpus and not _loses_files(read.corpus, paths, given):
            return options, read.corpus
        if read and read.question and read.question.option in _SIDES and not columns_only:
            columns_only = replace(options, customer=given.customer, agent=given.agent)
    return columns_only or given, None


def read_like(
    earlier: Sequence[ReadOptions],
    paths: Sequence[str | Path],
    given: ReadOptions,
    progress: Progress,
    verbatim: bool,
) -> Corpus:
    options, corpus = recalled(earlier, paths, given, progress)
    if corpus and not verbatim:
        return corpus
    return read_corpus(*paths, options=options, progress=progress, verbatim=verbatim)


def _attempts(earlier: Sequence[ReadOptions], given: ReadOptions) -> Iterable[ReadOptions]:
    blank = ReadOptions()
    kept = (
        ReadOptions(**{name: getattr(one, name) for name in (*COLUMN_OPTIONS, *_SIDES)})
        for one in earlier[::-1]
    )
    layouts = [options for options in dict.fromkeys(kept) if options != blank][:_LAYOUTS_TRIED]

    def variants() -> Iterator[ReadOptions]:
        for options in layouts:
            # Agents come back week after week; customers who go by their names do not.
            yield from (options, replace(options, customer=()), replace(options, customer=(), agent=()))

    attempts = dict.fromkeys(overridden(options, given) for options in variants())
    return [options for options in attempts if options != given]


def _tried(paths: Sequence[str | Path], options: ReadOptions, progress: Progress = silent) -> Preview | None:
    with suppress(CorpusError):
        return preview(*paths, options=options, progress=progress)
    return None


def _loses_files(corpus: Corpus, paths: Sequence[str | Path], given: ReadOptions) -> bool:
    """Whether files of another layout lie among them, which are read without the remembered choices."""
    plain = _tried(paths, given) if corpus.skipped else None
    return bool(plain and plain.corpus and len(plain.corpus.files) > len(corpus.files))
