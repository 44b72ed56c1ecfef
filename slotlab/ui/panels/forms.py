"""The slots that a bot collects for an intent, and their edits."""

from functools import partial

import streamlit as st

from slotlab.curation import edits
from slotlab.induction.flows.forms import Field
from slotlab.ontology.design import Design
from slotlab.ontology.questions import plain_question, prompt_for
from slotlab.ontology.schema import Slot
from slotlab.project import Project
from slotlab.ui.editing import edit_button, edit_form
from slotlab.ui.panels.flows import choose_intent
from slotlab.ui.text import empty, html, muted, show
from slotlab.ui.widgets import toolbar
from slotlab.ui.wording import need_badge

_NOT_ASKED = "Not asked for, but kept if the customer gives it."


def form_editor(project: Project, design: Design) -> None:
    choice, adding = st.columns([1, 2], vertical_alignment="bottom")
    with choice:
        intent = choose_intent(design)
    form, names = design.plan(intent).form, design.draft.kept
    free = {name: id for id, name in names.items() if all(field.slot != id for field in form)}
    with adding, edit_form(project, "Attach slots", (intent, form), disabled=not free) as popover:
        added = popover.field(st.multiselect, "Slots to attach", list(free))
        popover.submit(
            "Attach them", lambda: [edits.SetFormSlot(intent=intent, slot=free[name]) for name in added()]
        )
    if not form:
        empty("This form is empty", "Customers give no slot for this intent often enough. Attach some.")
    slots = {slot.id: slot for slot in project.outline().slots}
    for place, field in enumerate(form):
        with st.container(border=True):
            summary, actions = st.columns([1, 1.05], vertical_alignment="center")
        with summary:
            _summary(design, place, field, _question(project, design, field, slots[field.slot]))
        with actions, toolbar():
            _actions(project, intent, form, place)
    if form:
        st.caption("To reword a question, open its slot under Slots, then Details.")
    for step in design.open_questions(intent):
        show(
            muted(f"Bots then ask “{step.text}” and keep the reply, unless you reject the step {step.name}.")
        )


def _question(project: Project, design: Design, field: Field, slot: Slot) -> str:
    if not field.required and not field.instead_of:
        return _NOT_ASKED
    prompt = prompt_for(slot, design.steps.values())
    return prompt or plain_question(slot.name, slot.id in project.screen().sensitive)


def _summary(design: Design, place: int, field: Field, question: str) -> None:
    names = design.draft.kept
    need = need_badge(field.required, [names[slot] for slot in field.instead_of])
    template = '<p class="sl-row sl-wrap"><b>{}. {}</b>{}</p><p class="sl-small sl-clip">{}</p>'
    show(html(template, place + 1, names[field.slot], need, muted(question)))


def _actions(project: Project, intent: str, form: list[Field], place: int) -> None:
    field, names = form[place], project.draft().kept
    for label, first in (("Earlier", place - 1), ("Later", place)):
        edit_button(
            project, label, _swap(intent, form, first), help=f"Ask for number {place + 1} {label.lower()}"
        )
    setting = partial(edits.SetFormSlot, intent=intent, slot=field.slot)
    edit_button(
        project,
        "Make optional" if field.required else "Make required",
        [setting(required=not field.required)],
    )
    with edit_form(project, "Stand in", (intent, field), disabled=len(form) < 2) as popover:
        others = {names[other.slot]: other.slot for other in form if other.slot != field.slot}
        present = [names[slot] for slot in field.instead_of]
        chosen = popover.field(
            st.multiselect, "Ask for it when the customer cannot give", list(others), present
        )
        popover.submit(
            "Save the stand-in",
            lambda: [setting(required=field.required, instead_of=tuple(others[name] for name in chosen()))],
        )
    edit_button(project, "Remove", [edits.RemoveFormSlot(intent=intent, slot=field.slot)])


def _swap(intent: str, form: list[Field], first: int) -> list[edits.Edit]:
    """Of two neighbours. Nothing at either end, or where a stand-in would pass what it stands in for."""
    if not 0 <= first < len(form) - 1 or form[first].slot in form[first + 1].instead_of:
        return []
    slots = [field.slot for field in form]
    slots[first : first + 2] = slots[first + 1], slots[first]
    return [edits.OrderForm(intent=intent, slots=tuple(slots))]
