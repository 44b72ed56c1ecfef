"""Slots for the open questions of flows, since a platform can only ask in order to fill a slot."""

from slotlab.export.bot.model import OPEN_QUESTION
from slotlab.export.names import Namespace
from slotlab.ontology.questions import open_questions
from slotlab.ontology.schema import FormField, Intent, Ontology, Slot
from slotlab.text import listed


def with_open_questions(view: Ontology, notes: list[str]) -> Ontology:
    """Each, such as "What happened?", becomes a slot of free text, last in the forms of its flows."""
    steps, names = {step.name: step for step in view.steps}, Namespace(slot.name for slot in view.slots)
    asked = {flow.intent: list(open_questions(flow, steps)) for flow in view.flows}
    slots = {
        step: Slot(
            id=OPEN_QUESTION + step.name,
            name=names.claim(step.name.removeprefix("ask_")),
            score=0,
            count=step.count,
            dialogues=step.dialogues,
            kind="text",
            question=step.text,
        )
        for step in dict.fromkeys(step for own in asked.values() for step in own)
    }
    if slots:
        added = listed(slot.name for slot in slots.values())
        notes.append(f"Added free-text slots for questions of the flows that no slot answers: {added}.")

    def extended(intent: Intent) -> Intent:
        fields = (FormField(slot=slots[step].name) for step in asked.get(intent.name, ()))
        return intent.model_copy(update={"form": (*intent.form, *fields)})

    parts = {"slots": (*view.slots, *slots.values()), "intents": tuple(map(extended, view.intents))}
    return view.model_copy(update=parts)
