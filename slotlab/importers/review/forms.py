"""What a reviewer changed in the sheet of forms, as edits."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from slotlab.curation import edits
from slotlab.errors import EditError
from slotlab.importers.review.names import Names
from slotlab.importers.review.sheets import REF
from slotlab.importers.review.workbook import Reviewed
from slotlab.ontology.schema import Ontology


@dataclass(eq=False)
class FormReader:
    """Each method is one pass over the `rows`, in the order given here."""

    rows: Sequence[Reviewed]
    ontology: Ontology
    intents: Names
    slots: Names
    _ordered: set[str] = field(default_factory=set)

    def attachments(self, row: Reviewed) -> Iterator[edits.Edit]:
        """Before the stand-ins, which may refer to the slots that these attach or set free."""
        if _stays(row) and not row.after["Instead of"]:
            yield from self._setting(row)

    def stand_ins(self, row: Reviewed) -> Iterator[edits.Edit]:
        if _stays(row) and row.after["Instead of"]:
            yield from self._setting(row)

    def removals(self, row: Reviewed) -> Iterator[edits.Edit]:
        if row.before and not (_stays(row) and self._now(row) == self._was(row)):
            intent, slot = self._was(row)
            if slot in self._form(intent):
                yield edits.RemoveFormSlot(intent=intent, slot=slot)

    def orders(self, row: Reviewed) -> Iterator[edits.Edit]:
        if not (_stays(row) and row.changed("Order") and row.after["Order"]):
            return
        intent, _ = self._now(row)
        places = {self._now(row)[1]: (_order(row), False)}
        for other in filter(_stays, self.rows):
            with suppress(EditError):  # That row reports it.
                its_intent, slot = self._now(other)
                if its_intent == intent and (slot in self._form(intent) or not other.before):
                    # Of two with one number, the one that was just given it goes first.
                    places[slot] = _order(other), not other.changed("Order")
        order = sorted(places, key=places.__getitem__)
        if intent not in self._ordered and order != list(self._form(intent)):
            self._ordered.add(intent)
            yield edits.OrderForm(intent=intent, slots=tuple(order))

    def _setting(self, row: Reviewed) -> Iterator[edits.Edit]:
        if any(map(row.changed, ("Intent", "Slot", "Required", "Instead of"))):
            intent, slot = self._now(row)
            names = filter(str.strip, re.split(r"[,;\n]", row.after["Instead of"]))
            others = tuple(
                self.slots.named(replace(row, after={"Instead of": name}), "Instead of") for name in names
            )
            required = row.after["Required"] != "no" and not others
            if self._form(intent).get(slot) != (required, others):
                yield edits.SetFormSlot(intent=intent, slot=slot, required=required, instead_of=others)

    def _was(self, row: Reviewed) -> tuple[str, str]:
        intent, slot = row.before[REF].split(":")
        return self.intents.heir(intent, row.before["Intent"]), self.slots.heir(slot, row.before["Slot"])

    def _now(self, row: Reviewed) -> tuple[str, str]:
        """The ids of a row's intent and slot."""
        if row.before and not row.changed("Intent") and not row.changed("Slot"):
            return self._was(row)
        return self.intents.named(row, "Intent"), self.slots.named(row, "Slot")

    def _form(self, intent: str) -> dict[str, tuple[bool, tuple[str, ...]]]:
        """As the project has it, by the slots' ids."""
        ids = {slot.name: slot.id for slot in self.ontology.slots}
        fields = (field for one in self.ontology.intents if one.id == intent for field in one.form)
        return {ids[one.slot]: (one.required, tuple(ids[name] for name in one.instead_of)) for one in fields}


def _stays(row: Reviewed) -> bool:
    return bool(row.after) and row.after["Decision"] != "remove"


def _order(row: Reviewed) -> float:
    try:
        return float(row.after["Order"].replace(",", "."))
    except ValueError:
        raise EditError(f"Order is {row.after['Order']!r}. Give a number, such as 2 or 2.5.") from None
