"""JSON records, from a file or from a table's cells: as lists of messages, or else as the rows of a table."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from slotlab.corpus.nested.conversations import read_conversations
from slotlab.corpus.nested.message_lists import Shape, survey
from slotlab.corpus.nested.paths import Path, dotted, is_direct, leaves, paths_in, text_at
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.cells import columns_in
from slotlab.corpus.tables.columns import Chooser
from slotlab.corpus.tables.rows import NumberedRow, read_table
from slotlab.corpus.text.cleaning import as_text
from slotlab.corpus.transcript import Transcript

_SAMPLE_VALUES = 2000


def message_shapes(first: Sequence[Any], options: ReadOptions, place: str) -> list[Shape]:
    """The shapes of the lists of messages in some records; none if the records themselves are the rows."""
    shapes = survey(first, options, place)
    return shapes if shapes and shapes[0].key is not None else []


def read_records(
    first: Sequence[Any], records: Iterator[Any], source: Source, transcript: Transcript
) -> bool:
    """Read `records`, which begin with `first`. Returns whether they held lists of messages."""
    if shapes := message_shapes(first, transcript.options, source.part):
        for path, value in islice(leaves(list(first)), _SAMPLE_VALUES):
            transcript.fields.setdefault(dotted(path), []).append(as_text(value))
        read_conversations(records, shapes, transcript)
        return True
    paths = paths_in(record for record in first if isinstance(record, dict))
    if not paths:
        raise source.error("no turns in this JSON: expected objects with a 'text' field.")
    rows = _rows(paths, records, source)
    own = (header for header, path in paths.items() if any(is_direct(record, path) for record in first))
    if not (transcript.options.text_column or any(map(names.is_text_header, own))):
        start = list(islice(rows, len(first)))
        _check_sides(list(paths), [row for _, row in start], source, transcript)
        rows = chain(start, rows)
    read_table(list(paths), rows, source, transcript)
    return False


def columns_of(first: Sequence[Any], text_column: str, place: str) -> dict[str, str]:
    """The columns that records would have as a table."""
    objects = [record for record in first if isinstance(record, dict)]
    paths = paths_in(objects)
    rows = [[text_at(record, path) for path in paths.values()] for record in objects]
    return Chooser(list(paths), rows, place).choose(ReadOptions(text_column=text_column))


def _check_sides(
    headers: list[str], rows: list[Sequence[str]], source: Source, transcript: Transcript
) -> None:
    """Any JSON has words somewhere. Without a key for text, only speakers show that they are dialogue."""
    place = f"{source.name}:1" if source.is_json and source.is_json_lines else source.name
    has_keys = names.named("speaker_column", headers) and any(map(names.names_text, headers))
    columns = columns_in(headers, rows).values()
    if not (has_keys or any(len(column.roles) == 2 for column in columns)):
        transcript.show_table(headers, rows)
        raise AmbiguousCorpus(place, "There is no 'text' field.", "text_column", tuple(headers))


def _rows(paths: dict[str, Path], records: Iterator[Any], source: Source) -> Iterator[NumberedRow]:
    for record in records:
        if not isinstance(record, dict):
            raise source.error("not a JSON object.")
        yield source.line, [text_at(record, path) for path in paths.values()]
