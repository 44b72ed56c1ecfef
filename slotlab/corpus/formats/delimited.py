"""CSV and TSV, with any usual separator."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from slotlab.corpus import limits
from slotlab.corpus.formats import grids
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.tables.rows import NumberedRow
from slotlab.corpus.transcript import Transcript

_SEPARATORS = "\t,;|"
_NO_SEPARATOR = "\x1f"


def recognises(source: Source) -> bool:
    """Excel saves "Unicode text" as .txt, so under any other name a header decides."""
    return source.suffix in (".csv", ".tsv") or _best_separator(source, ReadOptions())[1] > 1


def read(source: Source, transcript: Transcript) -> None:
    # A cell may hold a whole transcript.
    csv.field_size_limit(limits.DOCUMENT_BYTES)
    separator, _ = _best_separator(source, transcript.options)
    grids.read_grid(_rows(source, separator), source, transcript)


def _best_separator(source: Source, options: ReadOptions) -> tuple[str, int]:
    """The separator that gives the best header, or else even rows; and the number of known headers.

    `csv.Sniffer` is misled by a title above the header and by the commas of ordinary sentences.
    """
    lines = source.head.splitlines(keepends=True)[:1000]
    best, merit = _NO_SEPARATOR, (0, 0.0)
    for separator in (_NO_SEPARATOR, *(separator for separator in _SEPARATORS if separator in source.head)):
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        try:
            start = list(islice(filter(any, reader), grids.HEADER_ROWS))
        except csv.Error:
            continue
        at, score = grids.find_header_row(start, options)
        widths = [len(row) for row in start[at:]] or [0]
        usual = max(set(widths), key=widths.count)
        evenness = widths.count(usual) / len(widths) if usual > 1 else 0.0
        # "Hi, I need help" has a comma followed by a space; a table's separators mostly have none.
        is_spaced = source.head.count(separator + " ") == source.head.count(separator)
        is_prose = is_spaced and (score == 0 or (score == 1 and evenness < 1))
        if separator == _NO_SEPARATOR:
            # One column must not swallow a header such as "speaker,text".
            score *= not any(mark in "".join(start[at]) for mark in _SEPARATORS) if start else 0
            merit = score, 0.7
        elif (score, evenness) > merit and not is_prose and len(start[at]) + (not score) > 1:
            best, merit = separator, (score, evenness)
    return best, merit[0]


def _rows(source: Source, separator: str) -> Iterator[NumberedRow]:
    # Tab-separated files and lists of utterances are often written with no quoting at all.
    is_raw = separator in ("\t", _NO_SEPARATOR) and not _is_quoted(source.lines(), separator)
    reader = csv.reader(
        source.lines(),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if is_raw else csv.QUOTE_MINIMAL,
    )
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        source.line = line
        raise source.error(
            f"not valid CSV: a quotation mark is unclosed or out of place ({error})."
        ) from None


def _is_quoted(lines: Iterable[str], separator: str) -> bool:
    try:
        deque(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), maxlen=0)
    except csv.Error:
        return False
    return True
