"""A schema.json in the style of the Schema-Guided Dialogue data set."""

from typing import Any

from slotlab.export.bot.slots import required_slots
from slotlab.export.model import Written
from slotlab.export.notes import no_place_for
from slotlab.names import spoken
from slotlab.ontology.schema import Intent, Ontology, Slot
from slotlab.text import counted, json_file


def write(view: Ontology) -> Written:
    service = {
        "service_name": "SlotlabDraft",
        "description": "Drafted from transcripts by slotlab",
        "slots": [_slot(slot) for slot in view.slots],
        "intents": [_intent(intent, view) for intent in view.intents],
    }
    notes = no_place_for(view, "below_cut", "concepts", "relations", "hierarchy")
    if synonyms := sum(len(value.synonyms) for slot in view.slots for value in slot.values):
        notes.append(f"Left out {counted(synonyms, 'synonym')}, which a schema cannot hold.")
    if view.intents:
        notes.append("Left out the intents' examples, and marked no intent as transactional.")
    return Written({"schema.json": json_file([service])}, tuple(notes))


def _slot(slot: Slot) -> dict[str, Any]:
    return {
        "name": slot.name,
        "description": slot.question or spoken(slot.name).capitalize(),
        "is_categorical": slot.kind == "list" and bool(slot.values),
        "possible_values": [value.value for value in slot.values],
    }


def _intent(intent: Intent, view: Ontology) -> dict[str, Any]:
    required = required_slots(view.slots)
    return {
        "name": intent.name,
        "description": spoken(intent.name).capitalize(),
        "is_transactional": False,
        "required_slots": [name for name in intent.slots if name in required],
        "optional_slots": {name: "dontcare" for name in intent.slots if name not in required},
        "result_slots": [slot.name for slot in view.slots if slot.name in intent.slots or slot.asked],
    }
