"""The questions that a bot puts: one for each slot, and the open ones that no slot answers."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from slotlab.curation.flows.state import PLACEHOLDER
from slotlab.english.bots import PERSONAL_QUESTION, QUESTION
from slotlab.english.steps import BLANK
from slotlab.english.words import plain, says
from slotlab.names import spoken
from slotlab.ontology.schema import Flow, Slot, Step

if TYPE_CHECKING:
    from slotlab.induction.model import Candidate

_MOSTLY, _MIN_DIALOGUES = 0.3, 3
"""Of a flow's dialogues that are not refused. Agents skip a question that the request has answered."""


def prompt_for(slot: "Slot | Candidate", steps: Collection[Step]) -> str | None:
    """The designer's words, else the slot's question or its commonest step's, if they ask for it alone."""
    asking = [step for step in steps if step.act == "ask" and slot.name in step.slots]
    step = next((step for step in asking if step.slots == (slot.name,)), None)
    if step and step.reworded:
        return step.text
    if slot.reworded:
        return slot.question
    others = {spoken(other) for step in asking for other in step.slots if other != slot.name}
    questions = filter(None, (slot.question, step.text if step and is_whole(step) else None))
    return next((text for text in questions if not _names_another(text, spoken(slot.name), others)), None)


def plain_question(name: str, is_sensitive: bool) -> str:
    """For a slot that has no prompt."""
    return (PERSONAL_QUESTION if is_sensitive else QUESTION).format(slot=spoken(name))


def open_questions(flow: Flow, steps: Mapping[str, Step]) -> Iterator[Step]:
    """Such as "What happened?". `steps` are by name."""
    answers: Counter[str] = Counter()
    for way in flow.transitions:
        if way.when not in (None, "cannot_answer") and way.source != way.target:
            answers[way.source] += way.count
    least = max(_MOSTLY * (flow.dialogues - flow.outcomes["refused"]), _MIN_DIALOGUES)
    for name, count in answers.most_common():
        step = steps[name]
        if step.act == "ask" and not step.slots and is_whole(step) and count >= least:
            yield step


def bots_words(step: Step) -> str:
    """Empty for a step that no bot says."""
    return "" if step.loose else step.text


def is_whole(step: Step) -> bool:
    """Whether its wording can be said to any customer as it stands."""
    text = bots_words(step)
    return bool(text) and not (BLANK in text or PLACEHOLDER.search(text))


def _names_another(question: str, own: str, others: Collection[str]) -> bool:
    """An "email address" is one thing, also where there is a slot called address."""
    said = f" {plain(question)} "
    return any(says(said.replace(f" {own} {other} ", " "), other) for other in others)
