"""Any other JSON: lists of messages wherever they lie, records as a table's rows, and arrays of strings."""

from slotlab.corpus.formats import plain_text
from slotlab.corpus.nested.message_lists import is_pair
from slotlab.corpus.nested.records import read_records
from slotlab.corpus.source import Source
from slotlab.corpus.text.cleaning import as_text
from slotlab.corpus.transcript import Transcript


def recognises(source: Source) -> bool:
    return source.is_json


def read(source: Source, transcript: Transcript) -> None:
    if source.first_records and all(isinstance(record, str) for record in source.first_records):
        plain_text.read_lines(lambda: map(as_text, source.records()), source, transcript)
        return
    first, records = source.first_records, source.records()
    if first and all(map(is_pair, first)):
        first, records = [first], iter([list(records)])
    if read_records(first, records, source, transcript):
        transcript.format = "chat messages"
