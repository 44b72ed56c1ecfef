"""A workbook for review. `slotlab.importers.review` reads its changes back."""

from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from slotlab.export.archive import zipped
from slotlab.export.model import Written
from slotlab.export.notes import no_place_for
from slotlab.importers.review.sheets import REF, SHEETS, SOURCE, Row, Sheet, rows_of, stamp
from slotlab.ontology.schema import Ontology
from slotlab.text import one_line

_GUIDE = (
    "How to review",
    "Change the columns with blue headings, and send the workbook back. slotlab shows each change first.",
    "Sort and filter freely, but keep the Ref column as it is. Grey columns are for information.",
    "Deleting a row rejects its slot or intent, or removes its value or relation.",
    "Values: change Slot to move a value. Part synonyms with line breaks or semicolons.",
    "Forms: renumber Order to move a slot, add a row to attach one, and part Instead of with commas.",
    "Add a value or a relation in a new row with no Ref. A new slot needs a row in Slots and some in Values.",
)
_PREVIEW_ROWS = 12


def write(view: Ontology, project: str) -> Written:
    book, rows = Workbook(), rows_of(view)
    book.remove(book.worksheets[0])
    for style in _styles():
        book.add_named_style(style)
    for sheet in SHEETS:
        page = book.create_sheet(sheet.title)
        _fill(page, [*sheet.editable, *sheet.fixed, REF], rows[sheet.title], sheet)
        _dress(page, sheet)
    guide = book.create_sheet("Guide")
    for line in (*_GUIDE, "", *view.omissions):
        guide.append([one_line(line)])
    guide["A1"].font = Font(bold=True)
    for sheet in SHEETS:
        twin = book.create_sheet(sheet.twin)
        twin.sheet_state = "hidden"
        _fill(twin, [*sheet.editable, REF], rows[sheet.title], sheet)
    source = book.create_sheet(SOURCE)
    source.sheet_state = "hidden"
    source.append([stamp(project)])
    preview = "\n\n".join(_preview(sheet, rows[sheet.title]) for sheet in SHEETS)
    return Written({"review.xlsx": _saved(book)}, tuple(no_place_for(view, "concepts")), preview)


def _styles() -> list[NamedStyle]:
    top, white = Alignment(vertical="top", wrap_text=True), Font(bold=True, color="FFFFFF")
    return [
        NamedStyle("editable heading", font=white, fill=PatternFill("solid", "3558D6")),
        NamedStyle("fixed heading", font=white, fill=PatternFill("solid", "6B7280")),
        # The text format keeps a cell text when it is typed in again: 007 stays 007.
        NamedStyle("editable", font=Font(), alignment=top, number_format="@"),
        NamedStyle("fixed", font=Font(color="5B6577"), alignment=top),
    ]


def _fill(page: Worksheet, headings: list[str], rows: list[Row], sheet: Sheet) -> None:
    for column, heading in enumerate(headings, 1):
        style = "editable" if heading in sheet.editable else "fixed"
        page.cell(1, column, heading).style = f"{style} heading"
        for number, row in enumerate(rows, 2):
            cell, content = page.cell(number, column), row.get(heading, "")
            cell.style = style
            if isinstance(content, int):
                cell.value = content
            elif content:
                cell.value = "\n".join(map(one_line, content.split("\n")))
                cell.data_type = "s"  # Else openpyxl takes "=1+1" for a formula and "#N/A" for an error.
                cell.quotePrefix = content.startswith(("=", "+", "-", "@"))


def _dress(page: Worksheet, sheet: Sheet) -> None:
    page.freeze_panes = "B2"
    page.auto_filter.ref = page.dimensions
    for column, (heading, width) in enumerate({**sheet.editable, **sheet.fixed, REF: 16}.items(), 1):
        letter = get_column_letter(column)
        page.column_dimensions[letter].width = width
        if heading in sheet.editable:
            page.column_dimensions[letter].number_format = "@"
        if choices := sheet.choices.get(heading):
            menu = DataValidation("list", f'"{",".join(choices)}"', allow_blank=True, showErrorMessage=True)
            menu.add(f"{letter}2:{letter}{page.max_row + 500}")
            page.add_data_validation(menu)


def _saved(book: Workbook) -> bytes:
    """`Workbook.save` would stamp the present time, on the workbook and on each file in it."""
    book.properties.creator = "slotlab"
    book.properties.created = book.properties.modified = datetime(1980, 1, 1)
    buffer = BytesIO()
    ExcelWriter(book, ZipFile(buffer, "w")).save()
    with ZipFile(buffer) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()})


def _preview(sheet: Sheet, rows: list[Row]) -> str:
    headings = [
        heading for heading in (*sheet.editable, *sheet.fixed) if any(row.get(heading) for row in rows)
    ]
    table = [
        headings,
        *([one_line(str(row.get(h, "")))[:40] for h in headings] for row in rows[:_PREVIEW_ROWS]),
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table)
    return "\n".join([f"==> {sheet.title}: {len(rows):,} rows <==", *lines])
