"""A reviewed workbook, as rows paired with what they held when exported."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from slotlab.errors import ExportError
from slotlab.importers.review.sheets import REF, SHEETS, Sheet

MAX_UNPACKED_BYTES = 200_000_000


@dataclass(frozen=True)
class Reviewed:
    """One row. `before` is empty if the reviewer added it, and `after` if they deleted it."""

    place: str
    before: Mapping[str, str]
    after: Mapping[str, str]

    def changed(self, heading: str) -> bool:
        return bool(self.after) and self.after[heading] != self.before.get(heading, "")

    def fault(self, cause: str) -> ExportError:
        return ExportError(f"{self.place}: {cause}")


def read_workbook(source: Path | bytes) -> dict[str, list[Reviewed]]:
    """The rows of each sheet, by its title. A sheet that the reviewer removed has none."""
    name = str(source) if isinstance(source, Path) else "The workbook"
    pages = _pages(source, name)
    if not all(sheet.twin in pages for sheet in SHEETS):
        raise ExportError(
            f"{name}: not one of slotlab's review sheets, or its hidden sheets were removed. "
            "Export one with --format xlsx, and change that."
        )
    return {
        sheet.title: list(_paired(sheet, pages, name)) if sheet.title in pages else [] for sheet in SHEETS
    }


def _pages(source: Path | bytes, name: str) -> dict[str, list[tuple[Any, ...]]]:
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


def _paired(sheet: Sheet, pages: Mapping[str, list[tuple[Any, ...]]], name: str) -> Iterator[Reviewed]:
    exported = {cells[REF]: cells for _, cells in _rows(sheet, pages[sheet.twin], f"{name}, {sheet.twin}")}
    rows = list(_rows(sheet, pages[sheet.title], f"{name}, {sheet.title}"))
    # A copied row brings its Ref along. The one left as it was is the original, and the copy is new.
    for place, cells in sorted(rows, key=lambda row: row[1] != exported.get(row[1][REF])):
        yield Reviewed(place, exported.pop(cells[REF], {}), cells)
    for cells in exported.values():
        yield Reviewed(f"{name}, {sheet.title}, a deleted row", cells, {})


def _rows(sheet: Sheet, page: list[tuple[Any, ...]], place: str) -> Iterator[tuple[str, dict[str, str]]]:
    texts = [["" if cell is None else str(cell).strip() for cell in row] for row in page]
    wanted = [*sheet.editable, REF]
    top = next((at for at, row in enumerate(texts) if set(wanted) <= set(row)), None)
    if top is None:
        raise ExportError(f"{place}: a column is missing. It needs the headings {', '.join(wanted)}.")
    for number, row in enumerate(texts[top + 1 :], top + 2):
        found = dict(zip(texts[top], row, strict=False))
        cells = {heading: found.get(heading, "") for heading in wanted}
        for heading, choices in sheet.choices.items():
            cells[heading] = cells[heading].lower()
            if cells[heading] not in ("", *choices):
                raise ExportError(
                    f"{place}, row {number}: {heading} is {found[heading]!r}. "
                    f"Choose from: {', '.join(choices)}."
                )
        if any(cells[heading] for heading in sheet.editable):
            yield f"{place}, row {number}", cells
