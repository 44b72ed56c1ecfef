"""What added transcripts or new settings did to the slots and intents."""

from collections.abc import Iterator
from typing import Literal

from slotlab.curation.wording import fold
from slotlab.ontology.draft import Draft
from slotlab.ontology.intent_changes import IntentChange
from slotlab.ontology.schema import Record, Slot
from slotlab.settings import Settings


class SlotChange(Record):
    """Ranks count from 1, and are missing where the slot was not above the cut."""

    name: str
    change: Literal["new", "gone", "changed"]
    was: str | None = None
    """Its earlier name, if that was another."""
    rank_before: int | None = None
    rank_after: int | None = None
    count_before: int = 0
    count_after: int = 0
    new_values: tuple[str, ...] = ()
    lost_values: tuple[str, ...] = ()


class Changes(Record):
    """Slots and intents that are just as they were are left out."""

    cause: str
    slots: tuple[SlotChange, ...]
    intents: tuple[IntentChange, ...] = ()


def compare(
    old: Draft, old_settings: Settings, new: Draft, new_settings: Settings, revision: int
) -> tuple[SlotChange, ...]:
    """How the slots at `revision` became the new ones. Slots are paired by mentions, not by names."""
    before = {slot.id: (rank, slot) for rank, slot in enumerate(old.outline(old_settings).slots, 1)}
    forebears = (
        {id: id for id in before} if old.workbench is new.workbench else _forebears(old, new, revision)
    )
    return tuple(_differences(before, new.outline(new_settings).slots, forebears))


def _forebears(old: Draft, new: Draft, revision: int) -> dict[str, str]:
    """For each new slot that has one, the old slot that it continues."""
    forebears: dict[str, str] = {}
    for id in sorted(old.kept, key=lambda id: -old.tally.counts(id).mentions):
        anchor = old.workbench.ground.anchor(old.curation.mentions, id, old.kept[id])
        if id in old.curation.notes and id in new.curation.notes:
            forebears[id] = id
        elif heir := new.workbench.ground.heir(new.curation.mentions, id, anchor, revision):
            forebears.setdefault(heir.id, id)
    return forebears


def _differences(
    before: dict[str, tuple[int, Slot]], after: tuple[Slot, ...], forebears: dict[str, str]
) -> Iterator[SlotChange]:
    for rank, slot in enumerate(after, 1):
        old_rank, old = before.pop(forebears.get(slot.id, ""), (None, None))
        change = SlotChange(
            name=slot.name,
            change="changed" if old else "new",
            was=old.name if old and old.name != slot.name else None,
            rank_before=old_rank,
            rank_after=rank,
            count_before=old.count if old else 0,
            count_after=slot.count,
            new_values=_only_in(slot, old),
            lost_values=_only_in(old, slot) if old else (),
        )
        moved = (old_rank, change.count_before) != (rank, slot.count)
        if moved or change.was or change.new_values or change.lost_values:
            yield change
    for rank, slot in before.values():
        yield SlotChange(name=slot.name, change="gone", rank_before=rank, count_before=slot.count)


def _only_in(slot: Slot, other: Slot | None) -> tuple[str, ...]:
    if other and other.values is slot.values:
        return ()
    known = {
        fold(text) for value in (other.values if other else ()) for text in (value.value, *value.synonyms)
    }
    return tuple(value.value for value in slot.values if fold(value.value) not in known)
