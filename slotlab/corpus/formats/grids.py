"""Sheets and delimited files: where the header is, and whether cells hold JSON."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from slotlab.corpus import limits
from slotlab.corpus.nested.paths import opened
from slotlab.corpus.nested.records import read_records
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.speakers import role_of, words
from slotlab.corpus.tables.cells import Column, Rows, columns_in
from slotlab.corpus.tables.headers import header_score, is_text_header, names_text, numbered_side, squeeze
from slotlab.corpus.tables.rows import NumberedRow, read_table
from slotlab.corpus.text.cleaning import clean
from slotlab.corpus.text.stamps import STAMP
from slotlab.corpus.text.wording import is_json
from slotlab.corpus.transcript import Transcript
from slotlab.lazy import lazy_pattern

HEADER_ROWS = 30
"""The header is looked for among so many rows."""
_SAMPLE_ROWS = 200
_SIGNED = lazy_pattern(rf"(?P<time>{STAMP});(?P<speaker>[^;\n]+);(?P<text>.*)", re.DOTALL)


def find_header_row(rows: Sequence[Sequence[str]], options: ReadOptions) -> tuple[int, int]:
    """The index of the row with the most known column names, and their number."""
    width = usual_width(rows)
    scores = [
        # A title such as "Chat transcript" is narrower than the table below it.
        (header_score(row, options) if _filled(row) > 1 or _is_lone_header(row, at, width) else 0)
        for at, row in enumerate(rows)
    ]
    best = max(scores, default=0)
    return (scores.index(best) if best else 0), best


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    widths = Counter(filter(None, map(_filled, rows)))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def read_grid(numbered: Iterator[NumberedRow], source: Source, transcript: Transcript) -> None:
    """Read a sheet or a delimited file, which may have a title above its header, or no header."""
    filled = ((line, row) for line, row in numbered if "".join(row).strip())
    start = list(islice(filled, HEADER_ROWS))
    if not start:
        return
    grid = [row for _, row in start]
    if max(map(len, grid)) > limits.COLUMNS:
        raise source.error(f"past the limit of {limits.COLUMNS:,} columns.")
    at, score = find_header_row(grid, transcript.options)
    if not score:
        at = next(at for at, row in enumerate(grid) if _filled(row) >= usual_width(grid))
    for source.line, _ in start[:at]:
        transcript.skip("a title or note above the table")
    has_header = score > 0 or _is_unknown_header(grid[at], grid[at + 1 :])
    headers = _distinct(grid[at] if has_header else [""] * max(map(len, grid)))
    rows = _fitted(headers, chain(start[at + has_header :], filled), source, transcript)
    first = list(islice(rows, _SAMPLE_ROWS))
    sample = [row for _, row in first]
    columns = columns_in(headers, sample)
    nested = _json_columns(columns, transcript.options)
    turn_columns = _turn_columns(columns, transcript.options)
    if not (nested or turn_columns):
        read_table(headers, chain(first, rows), source, transcript)
        return

    def record(row: Sequence[str]) -> dict[str, Any]:
        cells = dict(zip(headers, row, strict=False))
        turns = [_message(header, cell) for header in turn_columns if (cell := cells.pop(header).strip())]
        cells |= {header: opened(cells[header]) for header in nested}
        return cells | {"turns": turns} if turn_columns else cells

    def records() -> Iterator[dict[str, Any]]:
        for source.line, row in chain(first, rows):
            yield record(row)

    read_records(list(map(record, sample)), records(), source, transcript)


def _turn_columns(columns: dict[str, Column], options: ReadOptions) -> list[str]:
    """Where a row is a dialogue: "Customer 1", "Agent 1", "Customer 2", or comments with their senders."""
    texts = {header.partition(" (")[0] for header in columns if is_text_header(header)}
    signed = {header for header in texts & columns.keys() if columns[header].share(_SIGNED.match) > 0.5}
    found = [header for header in columns if numbered_side(header) or header.partition(" (")[0] in signed]
    has_speech = Column("", [cell for header in found for cell in columns[header].cells]).is_speech
    is_wanted = options.text_column in (None, "text") and "text" not in columns
    return found if (signed or len(found) > 2) and has_speech and is_wanted else []


def _message(header: str, cell: str) -> dict[str, str | None]:
    signed = _SIGNED.match(cell)
    return signed.groupdict() if signed else {"speaker": numbered_side(header), "text": cell}


def _json_columns(columns: dict[str, Column], options: ReadOptions) -> set[str]:
    """The columns of JSON, unless they are only details beside a plain column of text."""
    nested = {header for header, column in columns.items() if column.share(is_json) > 0.5}
    plain = (column for header, column in columns.items() if header not in nested)
    if wanted := options.text_column:
        return set() if squeeze(wanted) in (squeeze(column.header) for column in plain) else nested
    is_named = any(map(names_text, nested))
    return (
        nested
        if is_named or not any(names_text(column.header) and column.is_speech for column in plain)
        else set()
    )


def _fitted(
    headers: Sequence[str], numbered: Iterator[NumberedRow], source: Source, transcript: Transcript
) -> Iterator[NumberedRow]:
    """Rows with a cell for each header."""
    width, header_row = len(headers), list(headers)
    for source.line, row in numbered:
        if len(row) < width:
            yield source.line, [*row, *[""] * (width - len(row))]
        elif len(row) > width and _filled(row[width:]):
            transcript.skip(
                "a row with more cells than the header: put quotes around text that has separators"
            )
        elif width > 1 and row == header_row:
            transcript.skip("the header again")
        else:
            yield source.line, row


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_lone_header(row: Sequence[str], at: int, width: int) -> bool:
    """Far down a list of utterances, or among other words, "message" is something that a customer said."""
    count = len(words("".join(row)))
    return width == 1 and ((count == 1 and at < 5) or (count == 2 and at == 0))


def _is_unknown_header(row: Sequence[str], below: Rows) -> bool:
    """Whether a first row without known names is a header all the same: short words that do not recur."""
    cells = [(at, cell.strip()) for at, cell in enumerate(row) if cell.strip()]
    return len(cells) > 1 and all(
        len(cell.split()) <= 3
        and cell[0].isalpha()
        and cell[-1] not in ".!?"
        and not (role_of(cell) and any(role_of("".join(other[at : at + 1])[:40]) for other in below))
        and not any(cell in other[at : at + 1] for other in below)
        for at, cell in cells
    )


def _distinct(headers: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, header in enumerate(map(clean, headers), 1):
        names[f"{header} ({number})" if header in names else header or f"column {number}"] = None
    return list(names)
