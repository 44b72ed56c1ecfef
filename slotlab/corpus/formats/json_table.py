"""JSON records as the rows of a table, under any keys, and arrays of strings."""

from collections.abc import Iterator
from typing import Any

from slotlab.corpus import columns, rows
from slotlab.corpus.cleaning import as_text, storable
from slotlab.corpus.formats import plain_text
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript


def recognises(source: Source) -> bool:
    return source.is_json


def read(source: Source, transcript: Transcript) -> None:
    if source.first_records and all(isinstance(record, str) for record in source.first_records):
        plain_text.read_lines(lambda: map(as_text, source.records()), source, transcript)
        return
    keys = _keys(source)
    if not keys:
        raise source.error("no turns in this JSON: expected objects with a 'text' field.")
    transcript.headers += keys
    if not transcript.options.text_column and not any(map(columns.is_text_header, keys)):
        place = f"{source.name}:1" if source.is_json_lines else source.name
        raise AmbiguousCorpus(place, "There is no 'text' field.", "text_column", tuple(keys))
    rows.read_table(keys, _rows(keys, source), source, transcript)


def recognise(source: Source, text_column: str) -> dict[str, str]:
    """The columns that `read` would choose."""
    keys = _keys(source)
    sample = [_row(keys, record) for record in source.first_records if isinstance(record, dict)]
    return columns.recognise(keys, sample, ReadOptions(text_column=text_column), source.name)


def _keys(source: Source) -> list[str]:
    records = (record for record in source.first_records if isinstance(record, dict))
    return list(dict.fromkeys(storable(key) for record in records for key in record))[:200]


def _row(keys: list[str], record: dict[str, Any]) -> list[str]:
    return [storable(as_text(record.get(key))) for key in keys]


def _rows(keys: list[str], source: Source) -> Iterator[rows.NumberedRow]:
    for record in source.records():
        if not isinstance(record, dict):
            raise source.error("not a JSON object.")
        yield source.line, _row(keys, record)
