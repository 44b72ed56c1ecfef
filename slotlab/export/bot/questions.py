"""Questions that agents put to most customers and that no slot answers, such as "What happened?"."""

from collections import Counter
from collections.abc import Iterator, Mapping

from slotlab.english.steps import BLANK
from slotlab.export.bot.model import OPEN_QUESTION, PLACEHOLDER
from slotlab.export.names import Namespace
from slotlab.ontology.schema import Flow, FormField, Intent, Ontology, Slot, Step
from slotlab.text import listed

_MOSTLY, _MIN_DIALOGUES = 0.3, 3
"""Of a flow's dialogues that are not refused. Agents skip a question that the request has answered."""


def with_open_questions(view: Ontology, notes: list[str]) -> Ontology:
    """Each becomes a slot of free text, at the end of the forms whose flows ask it."""
    steps, names = {step.name: step for step in view.steps}, Namespace(slot.name for slot in view.slots)
    asked = {flow.intent: list(_open_questions(flow, steps)) for flow in view.flows}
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


def _open_questions(flow: Flow, steps: Mapping[str, Step]) -> Iterator[Step]:
    answers: Counter[str] = Counter()
    for way in flow.transitions:
        if way.when not in (None, "cannot_answer") and way.source != way.target:
            answers[way.source] += way.count
    refused = sum(ending.count for ending in flow.endings if ending.outcome == "refused")
    for name, count in answers.most_common():
        step = steps[name]
        is_open = step.act == "ask" and not step.slots and step.text
        is_whole = BLANK not in step.text and not PLACEHOLDER.search(step.text)
        if is_open and is_whole and count >= max(_MOSTLY * (flow.dialogues - refused), _MIN_DIALOGUES):
            yield step
