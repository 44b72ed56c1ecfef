"""Which of the project's slots or intents a row of the workbook stands for, and which a cell names."""

from collections.abc import Iterable, Mapping

from slotlab.curation.state import Merged
from slotlab.errors import EditError
from slotlab.importers.review.sheets import REF
from slotlab.importers.review.workbook import Reviewed
from slotlab.names import snake_case


class Names:
    """`present` has the project's names by id. `rows` name theirs under `heading`."""

    def __init__(
        self, present: Mapping[str, str], merged: Mapping[str, Merged], rows: Iterable[Reviewed], heading: str
    ) -> None:
        self._present, self._merged, self._heading = present, merged, heading
        self._ids = {name: id for id, name in present.items()}
        # A cell may use a name of the project, of the sheet as exported or, above all, of the sheet as it is.
        self._cells: dict[str, Reviewed] = {}
        rows = list(rows)
        for side in ("before", "after"):
            named = (row for row in rows if getattr(row, side))
            self._cells |= {snake_case(getattr(row, side)[heading]): row for row in named}

    def own(self, row: Reviewed) -> str:
        """The id of what a row stands for; for one that the project lacks and the row adds, its name."""
        if row.before and (gone := self._merged.get(row.before[REF])):
            raise EditError(
                f"{row.before[self._heading]} has since been merged into {self._name(gone.heir)}."
            )
        return self.heir_of(row)

    def heir_of(self, row: Reviewed) -> str:
        if row.before:
            return self.heir(row.before[REF], row.before[self._heading])
        name = snake_case(row.after[self._heading])
        return self._ids.get(name, name)

    def heir(self, id: str, name: str) -> str:
        """What has its mentions now. New transcripts can change an id and leave the name."""
        id = self._merged[id].heir if id in self._merged else id
        if id not in self._present and name not in self._ids:
            raise EditError(f"{name} is no longer in the project.")
        return id if id in self._present else self._ids[name]

    def named(self, row: Reviewed, heading: str) -> str:
        name = snake_case(row.after[heading])
        if name and name in self._cells:
            return self.heir_of(self._cells[name])
        if name not in self._ids:
            raise EditError(
                f"{heading} is {row.after[heading]!r}, and nothing has that name. Check its spelling."
            )
        return self._ids[name]

    def merge(self, row: Reviewed) -> tuple[str, str] | None:
        """The target and the source of a row's "Merge into", unless they are one already."""
        last, seen = row, list[Reviewed]()
        # The slot that it names may itself be merged into another.
        while (named := self._cells.get(snake_case(last.after["Merge into"]))) and named not in (row, *seen):
            if not named.after.get("Merge into"):
                break
            seen.append(last := named)
        target = self.named(last, "Merge into")
        if target == self.heir_of(row):
            target = self.named(row, "Merge into")
        return None if target == self.heir_of(row) else (target, self.own(row))

    def _name(self, id: str) -> str:
        return self._present.get(id, "another")
