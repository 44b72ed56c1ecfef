"""What a reviewer changed in the workbook, as edits."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, cast

from slotlab.curation import edits
from slotlab.curation.edits import Edit
from slotlab.curation.state import Merged
from slotlab.curation.wording import fold
from slotlab.errors import EditError
from slotlab.importers.review.forms import FormReader
from slotlab.importers.review.names import Names
from slotlab.importers.review.sheets import FORMS, INTENTS, REF, RELATIONS, SLOTS, VALUES, groups_of
from slotlab.importers.review.workbook import Reviewed, Workbook
from slotlab.kinds import Kind
from slotlab.names import snake_case
from slotlab.ontology.schema import Ontology, Value, named_items
from slotlab.text import one_line

_DECISIONS = {"proposed": "", "accepted": "accept", "rejected": "reject"}


class Wish(NamedTuple):
    """Edits that a row asks for, or why it cannot be read as any."""

    row: Reviewed
    edits: tuple[Edit, ...] = ()
    problem: str | None = None


def wishes(book: Workbook, ontology: Ontology, merged: Mapping[str, Merged]) -> list[Wish]:
    """What would bring `ontology` in line with a workbook, in the order to do it.

    Cells that the reviewer left alone change nothing, whatever has happened in the project since, and
    neither do those that the project already agrees with.
    """
    reader = _Reader(book, ontology, merged)
    # Merges and rejections come last, since each takes a slot away.
    passes: list[tuple[str, Callable[[Reviewed], Iterator[Edit]]]] = [
        (VALUES.title, reader.value_edits),
        (RELATIONS.title, reader.relation_edits),
        (INTENTS.title, reader.intent_edits),
        (SLOTS.title, reader.slot_edits),
        (FORMS.title, reader.forms.attachments),
        (FORMS.title, reader.forms.stand_ins),
        (FORMS.title, reader.forms.removals),
        (FORMS.title, reader.forms.orders),
        (INTENTS.title, reader.intent_merges),
        (SLOTS.title, reader.slot_merges),
        (SLOTS.title, reader.slot_rejections),
    ]
    found: list[Wish] = []
    for title, read in passes:
        for row in book.rows[title]:
            if row.is_touched and (wish := _wish(row, read)) and wish not in found:
                found.append(wish)
    return found


def _wish(row: Reviewed, read: Callable[[Reviewed], Iterator[Edit]]) -> Wish | None:
    for heading, choices in row.sheet.choices.items():
        if row.changed(heading) and row.after[heading] not in ("", *choices):
            return Wish(
                row, problem=f"{heading} is {row.after[heading]!r}. Choose from: {', '.join(choices)}."
            )
    try:
        wanted = tuple(read(row))
    except EditError as error:
        return Wish(row, problem=str(error))
    return Wish(row, wanted) if wanted else None


class _Reader:
    def __init__(self, book: Workbook, ontology: Ontology, merged: Mapping[str, Merged]) -> None:
        names = {item.id: item.name for item in named_items(ontology)}
        self._slots = {slot.id: slot for slot in (*ontology.slots, *ontology.below_cut)}
        self._intents = {intent.id: intent.name for intent in ontology.intents}
        self._groups = groups_of(ontology)
        ids = {name: id for id, name in names.items()}
        self._relations = {
            (ids[one.head], type, ids[one.dependent]): one
            for one in ontology.relations
            for type in (one.link, one.type)
        }
        self._names = Names(names, merged, book.rows[SLOTS.title], "Slot")
        self._intent_names = Names(self._intents, merged, book.rows[INTENTS.title], "Intent")
        self.forms = FormReader(book.rows[FORMS.title], ontology, self._intent_names, self._names)
        self._merged = merged
        self._made: set[str] = set()
        """The new slots that a row of values has made so far."""
        self._rejected = {row.before[REF] for row in book.rows[SLOTS.title] if row.before and _rejects(row)}

    def value_edits(self, row: Reviewed) -> Iterator[Edit]:
        was = row.before[REF].rpartition(":")[0] if row.before else None
        source = self._names.heir(was, row.before["Slot"]) if was else ""
        value = self._value(source, row.before.get("Value", ""))
        if value and not any(_same(value.value, cells.get("Value", "")) for cells in (row.before, row.after)):
            _refuse_all_but_synonyms(row, value)
        if not row.after or row.after["Decision"] == "delete":
            if value and was not in self._rejected:
                yield edits.DeleteValues(slot=source, values=(value.value,))
            return
        if not (name := row.after["Value"]):
            raise EditError("The value is empty. To remove it, set Decision to delete.")
        slot = self._names.named(row, "Slot") if row.changed("Slot") or not source else source
        is_new = slot not in self._slots and slot not in self._made
        if value and slot != source:
            moving = (value.value,)
            yield (
                edits.Split(slot=source, values=moving, name=slot)
                if is_new
                else edits.MoveValues(slot=source, values=moving, to=slot)
            )
        elif not (value := value or self._value(slot, row.before.get("Value", name))):
            if source:
                raise EditError(
                    f"{self._slots[source].name} no longer has the value {row.before['Value']!r}."
                )
            yield (
                edits.AddSlot(name=slot, examples=(name,))
                if is_new
                else edits.AddValues(slot=slot, values=(name,))
            )
        self._made.add(slot)
        yield from _wording_edits(row, slot, value or Value(value=name, count=0))

    def relation_edits(self, row: Reviewed) -> Iterator[Edit]:
        restated = any(map(row.changed, ("Head", "Relation", "Dependent")))
        decision = row.after.get("Decision", "drop")
        if row.before:
            ids, type = row.before[REF].split(":"), row.before["Relation"]
            head, dependent = map(self._names.heir, ids, (row.before["Head"], row.before["Dependent"]))
            if (restated or decision == "drop") and (head, type, dependent) in self._relations:
                yield edits.DropRelation(head=head, type=type, dependent=dependent)
        if decision == "keep" or (restated and decision != "drop"):
            if restated:
                head, dependent = self._names.named(row, "Head"), self._names.named(row, "Dependent")
            present = self._relations.get((head, row.after["Relation"], dependent))
            if not present or present.status != "accepted":
                yield edits.KeepRelation(head=head, type=row.after["Relation"], dependent=dependent)

    def intent_edits(self, row: Reviewed) -> Iterator[Edit]:
        if not row.before:
            raise EditError("Intents come from the transcripts, and cannot be added here.")
        if _rejects(row):
            is_there = {row.before[REF], row.before["Intent"]} & {*self._intents, *self._intents.values()}
            if is_there or row.before[REF] in self._merged:
                yield edits.RejectIntent(intent=self._intent_names.own(row))
        elif row.changed("Intent"):
            intent = self._intent_names.own(row)
            if snake_case(row.after["Intent"]) != self._intents[intent]:
                yield edits.RenameIntent(intent=intent, name=row.after["Intent"])

    def intent_merges(self, row: Reviewed) -> Iterator[Edit]:
        if row.before and _merges(row) and (pair := self._intent_names.merge(row)):
            yield edits.MergeIntents(intents=pair)

    def slot_edits(self, row: Reviewed) -> Iterator[Edit]:
        cells = row.after
        if _rejects(row) or not any(
            row.changed(heading) for heading in SLOTS.editable if heading != "Merge into"
        ):
            return
        if not snake_case(cells["Slot"]):
            raise EditError("The slot has no name.")
        id = self._names.own(row)
        slot = self._slots.get(id)
        if not slot and not row.before and id not in self._made:
            raise EditError(f"The new slot {id} has no values. Give it some in the sheet Values.")

        def differs(heading: str, present: object) -> bool:
            return row.changed(heading) and (not slot or cells[heading] != (present or ""))

        if row.before and differs("Decision", slot and _DECISIONS[slot.status]):
            yield edits.Accept(slot=id) if cells["Decision"] else edits.Reset(slot=id)
        if cells["Kind"] and differs("Kind", slot and slot.kind):
            yield edits.SetKind(slot=id, kind=cast(Kind, cells["Kind"]))
        if cells["Sensitive"] and differs("Sensitive", slot and slot.sensitive and "yes"):
            yield edits.SetSensitive(slot=id, sensitive=cells["Sensitive"] == "yes")
        if differs("Prompt", slot and slot.question):
            yield edits.SetQuestion(slot=id, question=cells["Prompt"] or None)
        if row.changed("Group") and not (slot and snake_case(cells["Group"]) == self._groups.get(slot.name)):
            yield edits.Regroup(slots=(id,), group=cells["Group"] or None)
        if row.before and row.changed("Slot") and not (slot and snake_case(cells["Slot"]) == slot.name):
            yield edits.Rename(slot=id, name=cells["Slot"])

    def slot_merges(self, row: Reviewed) -> Iterator[Edit]:
        if _merges(row) and (pair := self._names.merge(row)):
            yield edits.Merge(slots=pair)

    def slot_rejections(self, row: Reviewed) -> Iterator[Edit]:
        if row.before and _rejects(row):
            slot = self._slots.get(id := self._names.own(row))
            if not slot or slot.status != "rejected":
                yield edits.Reject(slot=id)

    def _value(self, slot: str, text: str) -> Value | None:
        """By its name, or by a synonym, which its name becomes when it is renamed."""
        values = self._slots[slot].values if slot in self._slots else ()
        named = (value for value in values if _same(value.value, text))
        called = (value for value in values if any(_same(synonym, text) for synonym in value.synonyms))
        return next(named, None) or next(called, None)


def _wording_edits(row: Reviewed, slot: str, value: Value) -> Iterator[Edit]:
    """The project may know synonyms that the sheet never showed, and those stay."""
    before, after = _lines(row.before.get("Synonyms", "")), _lines(row.after["Synonyms"])
    known = {fold(one_line(text)): text for text in (value.value, *value.synonyms)}
    dropped = before.keys() - after.keys() - {fold(row.after["Value"])}
    if removed := tuple(text for text in value.synonyms if fold(one_line(text)) in dropped):
        yield edits.RemoveSynonyms(slot=slot, value=value.value, synonyms=removed)
    if added := tuple(text for key, text in after.items() if key not in before and key not in known):
        yield edits.AddSynonyms(slot=slot, value=value.value, synonyms=added)
    if row.before and row.changed("Value") and row.after["Value"] != value.value:
        yield edits.RenameValue(slot=slot, value=value.value, name=row.after["Value"])


def _refuse_all_but_synonyms(row: Reviewed, value: Value) -> None:
    """The row's value may have been joined with others, which its reviewer did not mean to move or delete."""
    if not row.after or any(map(row.changed, ("Slot", "Value", "Decision"))):
        raise EditError(f"{row.before['Value']} has since become a synonym of {value.value}.")


def _rejects(row: Reviewed) -> bool:
    return not row.after or row.after["Decision"] == "reject"


def _merges(row: Reviewed) -> bool:
    return row.changed("Merge into") and not _rejects(row)


def _same(text: str, cell: str) -> bool:
    return fold(one_line(text)) == fold(cell)


def _lines(cell: str) -> dict[str, str]:
    """By their folded form."""
    return {fold(line): line.strip() for line in re.split(r"[\n;]", cell) if line.strip()}
