"""Excel workbooks. Every visible sheet that has a transcript's header is read."""

import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from slotlab.corpus import limits
from slotlab.corpus.files import check_unpacked_size
from slotlab.corpus.formats import grids
from slotlab.corpus.options import AmbiguousCorpus
from slotlab.corpus.source import Source
from slotlab.corpus.tables.rows import NumberedRow
from slotlab.corpus.text.cleaning import as_text
from slotlab.corpus.transcript import Transcript


def recognises(source: Source) -> bool:
    return source.data.startswith(b"PK\x03\x04")


def read(source: Source, transcript: Transcript) -> None:
    sheets = _sheets(source, transcript)
    limits.check_turns(sum(sheet.height for sheet in sheets), source.name, "turns or rows")
    headed = [sheet for sheet in sheets if _has_header(sheet, transcript)]
    chosen = headed or sorted(sheets, key=lambda sheet: sheet.height)[-1:]
    questions = []
    for sheet in sheets:
        source.part, source.line = (
            f"{source.name} (sheet {sheet.name})" if len(sheets) > 1 else source.name,
            0,
        )
        if sheet not in chosen:
            transcript.skip("a sheet without the header of a transcript")
            continue
        try:
            grids.read_grid(_rows(sheet), source, transcript)
        except AmbiguousCorpus as question:
            questions.append((sheet.height, question))
            transcript.skip(f"a sheet whose columns are unclear. {question.question}")
    # A small sheet of figures beside the transcripts is not worth a question.
    for height, unanswered in questions:
        if height > transcript.turns:
            raise unanswered


def _sheets(source: Source, transcript: Transcript) -> list[Any]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        check_unpacked_size(source.name, zipfile.ZipFile(io.BytesIO(source.data)).infolist())
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheets = [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError) as error:
        raise source.error(f"not a workbook that can be read: {error}.") from None
    if hidden := len(workbook.sheet_names) - len(sheets):
        transcript.skip("a hidden sheet or a chart", hidden)
    return [sheet for sheet in sheets if sheet.height]


def _rows(sheet: Any) -> Iterator[NumberedRow]:
    for number, row in enumerate(sheet.iter_rows(), 1):
        yield number, [cell if type(cell) is str else as_text(cell) for cell in row]


def _has_header(sheet: Any, transcript: Transcript) -> bool:
    start = list(islice((row for _, row in _rows(sheet) if any(row)), grids.HEADER_ROWS))
    return grids.find_header_row(start, transcript.options)[1] > 0
