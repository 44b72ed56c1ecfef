"""The questions that a bot puts: one for each slot, and the open ones that no slot answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from slotlab.english.steps import BLANK
from slotlab.english.words import plain
from slotlab.export.bot.model import OPEN_QUESTION, PLACEHOLDER
from slotlab.export.names import Namespace
from slotlab.names import spoken
from slotlab.ontology.schema import Flow, FormField, Intent, Ontology, Slot, Step
from slotlab.text import listed

_MOSTLY, _MIN_DIALOGUES = 0.3, 3
"""Of a flow's dialogues that are not refused. Agents skip a question that the request has answered."""


def with_prompt(slot: Slot, steps: Sequence[Step]) -> Slot:
    """The commonest step that asks for a slot speaks for it if reworded, or if it has no question."""
    fellows = {
        other for step in steps if step.act == "ask" and slot.name in step.slots for other in step.slots
    }
    step = next((step for step in steps if step.act == "ask" and step.slots == (slot.name,)), None)
    if step and step.reworded:
        return slot.model_copy(update={"question": step.text})
    others = [f" {spoken(other)} " for other in fellows - {slot.name}]
    questions = filter(None, (slot.question, step.text if step and _is_whole(step) else None))
    # A bot asks for one thing at a time.
    single = (text for text in questions if not any(other in f" {plain(text)} " for other in others))
    return slot.model_copy(update={"question": next(single, None)})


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


def open_questions(flow: Flow, steps: Mapping[str, Step]) -> Iterator[Step]:
    answers: Counter[str] = Counter()
    for way in flow.transitions:
        if way.when not in (None, "cannot_answer") and way.source != way.target:
            answers[way.source] += way.count
    refused = sum(ending.count for ending in flow.endings if ending.outcome == "refused")
    for name, count in answers.most_common():
        step = steps[name]
        is_open = step.act == "ask" and not step.slots and _is_whole(step)
        if is_open and count >= max(_MOSTLY * (flow.dialogues - refused), _MIN_DIALOGUES):
            yield step


def _is_whole(step: Step) -> bool:
    return bool(step.text) and BLANK not in step.text and not PLACEHOLDER.search(step.text)
