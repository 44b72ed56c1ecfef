"""A workbook's changes, each tried on the project without being saved."""

from dataclasses import dataclass
from pathlib import Path

from slotlab.curation.edits import Edit
from slotlab.errors import EditError, ExportError
from slotlab.importers.review.changes import Wish, wishes
from slotlab.importers.review.sheets import REF, SHEETS, SLOTS, stamp
from slotlab.importers.review.workbook import Reviewed, Workbook, read_workbook
from slotlab.ontology.draft import Draft
from slotlab.ontology.editing import Batch
from slotlab.ontology.schema import Ontology, named_items
from slotlab.text import one_line

_MIN_SLOTS_KNOWN = 0.5


@dataclass(frozen=True)
class Change:
    """Something that a reviewer did to one row."""

    sheet: str
    row: int
    """As the spreadsheet shows it; for a deleted row, the one that it had."""
    description: str
    problem: str | None = None
    """Why it cannot be applied."""

    def __str__(self) -> str:
        return f"{self.sheet}, row {self.row}: {self.description}" + (
            f". {self.problem}" if self.problem else ""
        )


@dataclass(frozen=True)
class Review:
    """What a workbook would do to a project. Changes are in the order of its sheets and rows."""

    holding: tuple[Change, ...]
    refused: tuple[Change, ...]
    edits: tuple[Edit, ...]
    """Those of the changes that hold."""
    is_foreign: bool
    """Whether it was made from other transcripts than the project's."""

    def edits_to_apply(self, foreign: bool) -> tuple[Edit, ...]:
        """An error if it is `foreign` unasked, or if none of its changes holds."""
        if self.is_foreign and not foreign:
            raise ExportError(
                "The sheet was made from other transcripts, so it seems to be another project's. "
                "To use it all the same, say that it is foreign: --foreign, or foreign=True."
            )
        if self.refused and not self.holding:
            raise ExportError("\n".join(self.refusals()))
        return self.edits

    def refusals(self) -> list[str]:
        return [f"Not applied: {change}" for change in self.refused]


def preview_review(source: Path | bytes, draft: Draft, ontology: Ontology, project: str) -> Review:
    """`ontology` is the draft's, with intents, and `project` is as its exports are given it."""
    book, batch = read_workbook(source), Batch(draft)
    asked = wishes(book, ontology, batch.merged)
    waiting = [wish for wish in asked if wish.edits]
    holding: list[tuple[Wish, str]] = []
    # One row may be waiting for a name that a later row gives up.
    while True:
        failed = []
        for wish in waiting:
            try:
                holding.append((wish, batch.add(wish.edits)))
            except EditError as error:
                failed.append(wish._replace(problem=str(error)))
        if len(failed) == len(waiting):
            break
        waiting = failed
    refused = [*(wish for wish in asked if not wish.edits), *failed]
    return Review(
        _in_order([Change(wish.row.sheet.title, wish.row.number, said) for wish, said in holding]),
        _in_order([Change(row.sheet.title, row.number, _cells(row), problem) for row, _, problem in refused]),
        tuple(edit for wish, _ in holding for edit in wish.edits),
        book.stamp != stamp(project) if book.stamp else _has_other_slots(book, ontology),
    )


def _cells(row: Reviewed) -> str:
    """What was typed, for a row that gives no edits to describe."""
    headings = list(row.sheet.editable)
    subject = " ".join(
        (row.before or row.after)[heading] for heading in headings[: headings.index("Decision")]
    )
    if not row.before or not row.after:
        return f"{'Added' if row.after else 'Deleted'} the row {subject}"
    typed = (
        f"{heading} set to “{one_line(row.after[heading])}”" for heading in headings if row.changed(heading)
    )
    return f"{subject}: {', '.join(typed)}"


def _in_order(changes: list[Change]) -> tuple[Change, ...]:
    titles = [sheet.title for sheet in SHEETS]
    return tuple(sorted(changes, key=lambda change: (titles.index(change.sheet), change.row)))


def _has_other_slots(book: Workbook, ontology: Ontology) -> bool:
    known = {key for item in named_items(ontology) for key in (item.id, item.name)}
    slots = [{row.before[REF], row.before["Slot"]} for row in book.rows[SLOTS.title] if row.before]
    return sum(bool(keys & known) for keys in slots) < _MIN_SLOTS_KNOWN * len(slots)
