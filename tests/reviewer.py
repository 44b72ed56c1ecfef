"""A colleague at work on a review sheet."""

from io import BytesIO

from openpyxl import load_workbook

from slotlab.export.formats import render


class Reviewer:
    def __init__(self, view, project=""):
        self.book = load_workbook(BytesIO(render(view, "xlsx", project).data))

    def set(self, title, row, **cells):
        """Row 1 is the first under the headings."""
        page = self.book[title]
        headings = [cell.value for cell in page[1]]
        for heading, content in cells.items():
            page.cell(row + 1, headings.index(heading.replace("_", " ")) + 1).value = content
        return self

    def saved(self):
        file = BytesIO()
        self.book.save(file)
        return file.getvalue()
