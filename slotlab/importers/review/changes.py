"""What a reviewer changed in the workbook, as edits."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from slotlab.curation import edits
from slotlab.curation.edits import Edit
from slotlab.curation.wording import fold, proper_name
from slotlab.importers.review.sheets import INTENTS, REF, RELATIONS, SLOTS, VALUES
from slotlab.importers.review.workbook import Reviewed, read_workbook
from slotlab.kinds import Kind
from slotlab.ontology.schema import Ontology, Slot, Value, named_items
from slotlab.text import one_line


def read_review(source: Path | bytes, ontology: Ontology) -> list[Edit]:
    """The edits that bring `ontology` in line with a reviewed workbook, in the order to apply them.

    Cells that the reviewer left alone change nothing, whatever has happened in the project since.
    """
    rows = read_workbook(source)
    review = _Review(ontology, rows[SLOTS.title], rows[VALUES.title])
    return [
        *review.new_slots(),
        *(edit for row in rows[VALUES.title] for edit in review.value_edits(row)),
        *(edit for row in rows[RELATIONS.title] for edit in review.relation_edits(row)),
        *_intent_edits(rows[INTENTS.title], ontology),
        *review.slot_edits(),
    ]


class _Review:
    def __init__(self, ontology: Ontology, slots: list[Reviewed], values: list[Reviewed]) -> None:
        self._rows, self._value_rows = slots, values
        self._slots = {slot.id: slot for slot in (*ontology.slots, *ontology.below_cut)}
        self._concepts = {concept.id for concept in ontology.concepts}
        # Every name that a cell may use, with what an edit should call that slot.
        self._names = {item.name: item.id for item in named_items(ontology)}
        self._gone = {self._own(row) for row in slots if row.before and _is_rejected(row)}
        for row in slots:
            if row.after and not row.after["Slot"]:
                raise row.fault("the slot has no name.")
            if row.after and not row.before:
                self._names.setdefault(proper_name(row.after["Slot"]), proper_name(row.after["Slot"]))
        for side in ("before", "after"):
            named = (row for row in slots if row.before and getattr(row, side))
            self._names |= {proper_name(getattr(row, side)["Slot"]): self._own(row) for row in named}

    def new_slots(self) -> Iterator[Edit]:
        for row in self._rows:
            if not row.before and (name := self._own(row)) not in self._slots:
                own = (value for value in self._value_rows if value.changed("Slot"))
                examples = tuple(value.after["Value"] for value in own if self._named(value, "Slot") == name)
                if not examples:
                    raise row.fault(f"the new slot {name} has no values. Give it some in the sheet Values.")
                yield edits.AddSlot(name=name, examples=examples)

    def slot_edits(self) -> Iterator[Edit]:
        """Merges and rejections come last, since each takes a slot away."""
        kept = [row for row in self._rows if not _is_rejected(row)]
        for row in kept:
            yield from self._settings(row)
        for row in kept:
            if row.after["Merge into"] and self._own(row) != (target := self._named(row, "Merge into")):
                yield edits.Merge(slots=(target, self._own(row)))
        for slot in self._slots.values():
            if slot.id in self._gone and slot.status != "rejected":
                yield edits.Reject(slot=slot.id)

    def value_edits(self, row: Reviewed) -> Iterator[Edit]:
        if all(row.after.get(heading) == row.before.get(heading) for heading in VALUES.editable):
            return
        source = self._find(row.before[REF].rpartition(":")[0], row.before["Slot"]) if row.before else None
        value = _value(self._slots.get(source or ""), row.before.get("Value", ""))
        if not row.after or row.after["Decision"] == "delete":
            if source and value and source not in self._gone:
                yield edits.DeleteValues(slot=source, values=(value.value,))
            return
        if not row.after["Value"]:
            raise row.fault("the value is empty. To remove it, set Decision to delete.")
        slot = self._named(row, "Slot") if row.changed("Slot") or not source else source
        name = row.after["Value"]
        if source and value:
            if slot in self._slots and slot != source:
                yield edits.MoveValues(slot=source, values=(value.value,), to=slot)
            if not row.changed("Value"):
                name = value.value
            elif slot in self._slots:
                yield edits.RenameValue(slot=slot, value=value.value, name=name)
        elif not (value := _value(self._slots.get(slot), name)) and slot in self._slots:
            yield edits.AddValues(slot=slot, values=(name,))
        if row.changed("Synonyms"):
            # The project may know synonyms that the sheet never showed.
            before, after = _lines(row.before.get("Synonyms", "")), _lines(row.after["Synonyms"])
            kept = (text for text in (value.synonyms if value else ()) if text in after or text not in before)
            yield edits.SetSynonyms(slot=slot, value=name, synonyms=tuple(dict.fromkeys((*kept, *after))))

    def relation_edits(self, row: Reviewed) -> Iterator[Edit]:
        restated = any(map(row.changed, ("Head", "Relation", "Dependent")))
        decision = row.after.get("Decision", "drop")
        if row.before and (restated or decision != row.before["Decision"]):
            ids = row.before[REF].split(":")
            head, dependent = (
                self._find(ids[0], row.before["Head"]),
                self._find(ids[1], row.before["Dependent"]),
            )
            if restated or decision == "drop":
                yield edits.DropRelation(head=head, type=row.before["Relation"], dependent=dependent)
            elif decision == "keep":
                yield edits.KeepRelation(head=head, type=row.before["Relation"], dependent=dependent)
        if restated and decision != "drop":
            head, dependent = self._named(row, "Head"), self._named(row, "Dependent")
            yield edits.KeepRelation(head=head, type=row.after["Relation"], dependent=dependent)

    def _settings(self, row: Reviewed) -> Iterator[Edit]:
        slot, cells = self._own(row), row.after
        if row.before and row.changed("Decision"):
            yield edits.Accept(slot=slot) if cells["Decision"] else edits.Reset(slot=slot)
        if row.changed("Kind") and cells["Kind"]:
            yield edits.SetKind(slot=slot, kind=cast(Kind, cells["Kind"]))
        if row.changed("Sensitive") and cells["Sensitive"]:
            yield edits.SetSensitive(slot=slot, sensitive=cells["Sensitive"] == "yes")
        if row.changed("Prompt"):
            yield edits.SetQuestion(slot=slot, question=cells["Prompt"] or None)
        if row.changed("Group"):
            yield edits.Regroup(slots=(slot,), group=cells["Group"] or None)
        if row.before and row.changed("Slot"):
            yield edits.Rename(slot=slot, name=cells["Slot"])

    def _own(self, row: Reviewed) -> str:
        return self._find(row.before[REF], row.before["Slot"]) if row.before else self._named(row, "Slot")

    def _find(self, id: str, name: str) -> str:
        """New transcripts can change a slot's id and leave its name."""
        return id if id in self._slots or id in self._concepts else self._names.get(name, name)

    def _named(self, row: Reviewed, heading: str) -> str:
        return _look_up(self._names, row, heading)


def _intent_edits(rows: list[Reviewed], ontology: Ontology) -> Iterator[Edit]:
    present = {intent.id for intent in ontology.intents}
    names = {intent.name: intent.id for intent in ontology.intents}
    own = []
    for row in rows:
        if not row.before:
            raise row.fault("intents come from the transcripts, and cannot be added here.")
        name = row.before["Intent"]
        own.append(row.before[REF] if row.before[REF] in present else names.get(name, name))
        names |= {
            proper_name(cells["Intent"]): own[-1] for cells in (row.before, row.after) if cells.get("Intent")
        }
    for row, intent in zip(rows, own, strict=True):
        if _is_rejected(row):
            if intent in present:
                yield edits.RejectIntent(intent=intent)
        elif row.changed("Intent"):
            yield edits.RenameIntent(intent=intent, name=row.after["Intent"])
    for row, intent in zip(rows, own, strict=True):
        if row.changed("Merge into") and not _is_rejected(row):
            yield edits.MergeIntents(intents=(_look_up(names, row, "Merge into"), intent))


def _is_rejected(row: Reviewed) -> bool:
    return not row.after or row.after["Decision"] == "reject"


def _look_up(names: Mapping[str, str], row: Reviewed, heading: str) -> str:
    wanted = row.after[heading]
    if not re.search(r"[^\W_]", wanted) or proper_name(wanted) not in names:
        raise row.fault(f"{heading} is {wanted!r}, and nothing has that name. Check its spelling.")
    return names[proper_name(wanted)]


def _value(slot: Slot | None, text: str) -> Value | None:
    values = slot.values if slot else ()
    return next((value for value in values if fold(one_line(value.value)) == fold(text)), None)


def _lines(cell: str) -> list[str]:
    return [line.strip() for line in re.split(r"[\n;]", cell) if line.strip()]
