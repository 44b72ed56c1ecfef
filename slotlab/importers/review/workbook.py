"""A reviewed workbook, as rows paired with what they held when exported."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from slotlab.errors import ExportError
from slotlab.importers.review.sheets import FORMS, REF, SHEETS, SOURCE, Sheet

MAX_UNPACKED_BYTES = 200_000_000

_Page = list[tuple[Any, ...]]


@dataclass(frozen=True)
class Reviewed:
    """One row. `before` is empty if the reviewer added it, and `after` if they deleted it."""

    sheet: Sheet
    number: int
    """As the spreadsheet shows it; for a deleted row, the one that it had."""
    before: Mapping[str, str]
    after: Mapping[str, str]

    def changed(self, heading: str) -> bool:
        return bool(self.after) and self.after[heading] != self.before.get(heading, "")

    @property
    def is_touched(self) -> bool:
        return not self.after or any(map(self.changed, self.sheet.editable))


class Workbook(NamedTuple):
    rows: dict[str, list[Reviewed]]
    """By the title of their sheet. One that the reviewer removed has none."""
    stamp: str
    """Its project's, or "" if it does not say."""


def read_workbook(source: Path | bytes) -> Workbook:
    name = source.name if isinstance(source, Path) else "The workbook"
    pages = _pages(source, name)
    # The first release had no forms.
    if not all(sheet.twin in pages for sheet in SHEETS if sheet is not FORMS):
        raise ExportError(
            f"{name}: not one of slotlab's review sheets, or its hidden sheets were removed. "
            "Export a review sheet, and change that."
        )
    rows = {
        sheet.title: list(_paired(sheet, pages, name)) if {sheet.title, sheet.twin} <= pages.keys() else []
        for sheet in SHEETS
    }
    return Workbook(rows, next((str(row[0]) for row in pages.get(SOURCE, ()) if row and row[0]), ""))


def _pages(source: Path | bytes, name: str) -> dict[str, _Page]:
    from openpyxl import load_workbook

    try:
        file = BytesIO(source.read_bytes() if isinstance(source, Path) else source)
        if sum(entry.file_size for entry in ZipFile(file).infolist()) > MAX_UNPACKED_BYTES:
            raise ExportError(f"{name}: unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB.")
        book = load_workbook(file, read_only=True)
        for page in book:
            page.reset_dimensions()  # Some programs save a wrong size, which would hide rows.
        return {page.title: list(page.values) for page in book}
    except ExportError:
        raise
    except OSError as error:
        raise ExportError(f"{name}: cannot be read ({error.strerror or error}).") from error
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise ExportError(f"{name}: not a workbook. Save it as .xlsx and try again.") from error


def _paired(sheet: Sheet, pages: Mapping[str, _Page], name: str) -> Iterator[Reviewed]:
    twins = dict(_rows(sheet, pages[sheet.twin], f"{name}, {sheet.twin}"))
    exported = {cells[REF]: cells for cells in twins.values()}
    rows = list(_rows(sheet, pages[sheet.title], f"{name}, {sheet.title}"))
    # A copied row brings its Ref along. The one left as it was is the original, and the copy is new.
    for number, cells in sorted(rows, key=lambda row: row[1] != exported.get(row[1][REF])):
        yield Reviewed(sheet, number, exported.pop(cells[REF], {}), cells)
    for number, cells in twins.items():
        if cells[REF] in exported:
            yield Reviewed(sheet, number, cells, {})


def _rows(sheet: Sheet, page: _Page, place: str) -> Iterator[tuple[int, dict[str, str]]]:
    texts = [["" if cell is None else str(cell).strip() for cell in row] for row in page]
    wanted = [*sheet.editable, REF]
    top = next((at for at, row in enumerate(texts) if set(wanted) <= set(row)), None)
    if top is None:
        raise ExportError(f"{place}: a column is missing. It needs the headings {', '.join(wanted)}.")
    for number, row in enumerate(texts[top + 1 :], top + 2):
        found = dict(zip(texts[top], row, strict=False))
        cells = {heading: found.get(heading, "") for heading in wanted}
        cells |= {heading: cells[heading].lower() for heading in sheet.choices}
        if any(cells[heading] for heading in sheet.editable):
            yield number, cells
