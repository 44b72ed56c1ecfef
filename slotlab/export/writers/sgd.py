"""A schema.json in the style of the Schema-Guided Dialogue data set."""

from typing import Any

from slotlab.export.bot.slots import is_complete
from slotlab.export.model import Written
from slotlab.export.notes import no_place_for
from slotlab.names import spoken
from slotlab.ontology.schema import Intent, Ontology, Slot
from slotlab.text import counted, json_file, listed

_SAMPLES = 5
"""Of a slot that is not categorical, `possible_values` is only a small sample."""


def write(view: Ontology) -> Written:
    service = {
        "service_name": "SlotlabDraft",
        "description": "Drafted from transcripts by slotlab",
        "slots": [_slot(slot) for slot in view.slots],
        "intents": [_intent(intent, view) for intent in view.intents if not intent.general],
    }
    notes = no_place_for(view, "below_cut", "concepts", "relations", "hierarchy", "flows")
    if synonyms := sum(len(value.synonyms) for slot in view.slots for value in slot.values):
        notes.append(f"Left out {counted(synonyms, 'synonym')}, which a schema cannot hold.")
    if cut := [slot.name for slot in view.slots if len(slot.values) > _SAMPLES and not is_complete(slot)]:
        notes.append(f"Gave only a sample of the values of slots that are not categorical: {listed(cut)}.")
    if view.intents:
        notes.append("Left out the intents' examples, and general intents, which SGD has as acts.")
    return Written({"schema.json": json_file([service])}, tuple(notes))


def _slot(slot: Slot) -> dict[str, Any]:
    values = [value.value for value in slot.values]
    return {
        "name": slot.name,
        "description": slot.question or spoken(slot.name).capitalize(),
        "is_categorical": is_complete(slot),
        "possible_values": values if is_complete(slot) else values[:_SAMPLES],
    }


def _intent(intent: Intent, view: Ontology) -> dict[str, Any]:
    required = {field.slot: field.required and not field.instead_of for field in intent.form}
    return {
        "name": intent.name,
        "description": intent.description or spoken(intent.name).capitalize(),
        "is_transactional": _is_transactional(intent, view),
        "required_slots": [name for name in required if required[name]],
        "optional_slots": {name: "dontcare" for name in required if not required[name]},
        "result_slots": [slot.name for slot in view.slots if slot.name in required or slot.asked],
    }


def _is_transactional(intent: Intent, view: Ontology) -> bool:
    """Whether agents usually report that they have done something, and do not only look it up."""
    deeds = {step.name for step in view.steps if step.act == "done"}
    flows = (flow for flow in view.flows if flow.intent == intent.name)
    return any(one.main and one.target in deeds for flow in flows for one in flow.transitions)
