"""One slot: choosing it, what it is, and the edits that apply to it as a whole."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from slotlab.curation import edits
from slotlab.ontology.schema import Ontology, Slot
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import Form, edit_button, edit_form, only_changed, rename_form
from slotlab.ui.panels.quotes import quotes
from slotlab.ui.text import badge, empty, html, joined, muted, notice, show, table
from slotlab.ui.widgets import choose, list_entry, toolbar
from slotlab.ui.wording import KINDS, all_slots, need_badge, status_badge

_MARKS = {"accepted": badge("✓", "good"), "rejected": badge("✕", "bad"), "proposed": Markup()}


def choose_slot(ontology: Ontology) -> Slot:
    parts = {
        "Slots · dialogues": ontology.slots,
        "Below the cut": [slot for slot in ontology.below_cut if slot.status != "rejected"],
        "Rejected": [slot for slot in ontology.below_cut if slot.status == "rejected"],
    }
    sections = {
        title: {slot.id: list_entry(slot.name, slot.dialogues, _MARKS[slot.status]) for slot in slots}
        for title, slots in parts.items()
    }
    return all_slots(ontology)[choose("slot", sections)]


def slot_heading(project: Project, slot: Slot) -> None:
    badges = [badge(KINDS[slot.kind]), status_badge(slot)]
    if slot.id in project.screen().sensitive:
        badges.append(badge("Personal: values are not exported", "warn"))
    facts = [f"{counted(slot.count, 'mention')} in {counted(slot.dialogues, 'dialogue')}"]
    if slot.asked:
        facts.append(f"customers ask for it {counted(slot.asked, 'time')}")
    if slot.type and slot.type not in (slot.name, slot.kind):
        facts.append(f"type: {slot.type}")
    asker = muted("The bot asks" if slot.reworded else "Agents ask")
    question = html("<p>{} “{}”</p>", asker, slot.question) if slot.question else Markup()
    show(
        html('<div class="sl-row sl-wrap"><h2>{}</h2>{}</div>', slot.name, joined(badges)),
        html("<p>{}</p>", muted(" · ".join(facts))),
        question,
    )
    if slot.reason and slot.status == "proposed":
        notice(f"Below the cut, so not exported. {slot.reason.rstrip('.')}. Accept it to keep it.", "warn")


def slot_actions(project: Project, ontology: Ontology, slot: Slot) -> None:
    with toolbar():
        if slot.status == "proposed":
            edit_button(
                project, "Accept", [edits.Accept(slot=slot.id)], type="primary", icon=":material/check:"
            )
        else:
            label = "Restore" if slot.status == "rejected" else "Withdraw acceptance"
            edit_button(project, label, [edits.Reset(slot=slot.id)], icon=":material/undo:")
        if slot.status == "rejected":
            return
        edit_button(project, "Reject", [edits.Reject(slot=slot.id)], icon=":material/close:")
        rename_form(project, slot.id, slot.name, lambda name: edits.Rename(slot=slot.id, name=name))
        with edit_form(project, "Merge", slot.id) as form:
            _merge(form, ontology, slot)
        with edit_form(project, "Split", slot.id, lazy=True) as form:
            if form.open:
                _split(form, slot)
        with edit_form(project, "Details", (slot.id, slot.kind, slot.question)) as form:
            _details(form, slot)


def other_names(project: Project, slot: Slot) -> None:
    if slot.status != "rejected" and (names := project.evidence().other_names(slot.id)):
        with toolbar():
            st.caption("Or call it", width="content")
            for name in names:
                edit_button(project, name, [edits.Rename(slot=slot.id, name=name)], size="small")


def slot_quotes(project: Project, slot: Slot) -> None:
    filters = toolbar()
    value = filters.selectbox(
        "Only this value",
        [value.value for value in project.evidence().values(slot.id)],
        index=None,
        key=f"quoted-{slot.id}",
        placeholder="Any value",
        label_visibility="collapsed",
    )
    quotes((slot.id, value), partial(project.evidence().quotes, slot.id, value), filters=filters)


def slot_forms(project: Project, slot: Slot) -> None:
    with st.spinner("Following the agents…"):
        intents = project.ontology(intents=True).intents
    rows = [
        (
            html("<b>{}</b>", intent.name),
            f"{intent.dialogues:,}",
            need_badge(field.required, field.instead_of),
        )
        for intent in intents
        for field in intent.form
        if field.slot == slot.name
    ]
    if rows:
        show(table(("A bot collects it for", "The intent's dialogues", "As"), rows))
    else:
        empty("No form has it", "So no bot would ask for it. Attach it to an intent under Flows, Form.")


def other_slots(ontology: Ontology, slot: Slot) -> dict[str, str]:
    """Ids by name. An edit takes the id, since another tab may have given the name to another slot."""
    others = (other for other in all_slots(ontology).values() if other != slot)
    return {other.name: other.id for other in others if other.status != "rejected"}


def _merge(form: Form, ontology: Ontology, slot: Slot) -> None:
    ids = other_slots(ontology, slot)
    others = form.field(st.multiselect, "Slots to merge into this one", list(ids))
    form.submit("Merge them", lambda: [edits.Merge(slots=(slot.id, *(ids[name] for name in others())))])


def _split(form: Form, slot: Slot) -> None:
    evidence = form.project.evidence()
    markers = {word: f"{word} … ({count:,})" for word, count in evidence.markers(slot.id)}
    name = form.field(st.text_input, "Name of the new slot")
    values = form.field(st.multiselect, "It takes these values", [v.value for v in evidence.values(slot.id)])
    after = form.field(
        st.multiselect, "Or whatever follows these words", list(markers), format_func=markers.get
    )
    form.submit(
        "Split it off", lambda: [edits.Split(slot=slot.id, name=name(), values=values(), after=after())]
    )


def _details(form: Form, slot: Slot) -> None:
    kind = form.field(st.selectbox, "Kind", list(KINDS), list(KINDS).index(slot.kind), format_func=KINDS.get)
    question = form.field(st.text_input, "How the bot asks for it", slot.question or "")
    form.submit(
        "Save the details",
        lambda: only_changed(
            (kind() != slot.kind, edits.SetKind(slot=slot.id, kind=kind())),
            (
                question() != (slot.question or ""),
                edits.SetQuestion(slot=slot.id, question=question() or None),
            ),
        ),
    )
