"""A slot's values and their synonyms."""

import streamlit as st

from slotlab.curation import edits
from slotlab.curation.wording import fold
from slotlab.kinds import LISTED_KINDS
from slotlab.ontology.schema import Ontology, Slot, Value
from slotlab.project import Project
from slotlab.ui.editing import Form, edit_button, edit_form, only_changed
from slotlab.ui.panels.slot import other_slots
from slotlab.ui.text import chip, chips, empty, muted, show
from slotlab.ui.widgets import tickable, toolbar, words_field


def value_table(project: Project, ontology: Ontology, slot: Slot) -> None:
    values = project.evidence().values(slot.id)
    if slot.asked_as:
        show(chips([muted("Customers ask for it as"), *map(chip, slot.asked_as)]))
    if values and (masked := project.evidence().masked(slot.id)):
        is_most = 2 * masked > slot.count
        rest = "Judge it by Quotes: these may be strays." if is_most else "These are the others."
        show(muted(f"The transcripts mask {masked:,} of its {slot.count:,} mentions. {rest}"))
    actions = toolbar()
    ticked = []
    if values:
        ticked = tickable(
            f"values-{slot.id}",
            values,
            {
                "Value": lambda value: value.value,
                "Also said as": lambda value: ", ".join(value.synonyms),
                "Dialogues": lambda value: value.dialogues,
                "Mentions": lambda value: value.count,
            },
            max_rows=10,
        )
        if slot.kind not in LISTED_KINDS:
            st.caption("This kind of slot takes any value, so exports hold made-up examples, not this list.")
    elif slot.count > slot.asked:
        empty("No values", "The transcripts mask what customers gave. Quotes shows where they gave it.")
    else:
        empty("No values", "Customers ask for this slot, but never give it.")
    if slot.status != "rejected":
        with actions:
            _actions(project, ontology, slot, ticked)
            if values and not ticked:
                st.caption("Tick values to edit, join, move or delete them.")


def _actions(project: Project, ontology: Ontology, slot: Slot, ticked: list[Value]) -> None:
    names = tuple(value.value for value in ticked)
    with edit_form(project, "Add values", slot.id, size="small") as form:
        added = form.field(words_field, "New values")
        form.submit("Add them", lambda: [edits.AddValues(slot=slot.id, values=added())])
    if not ticked:
        return
    with edit_form(project, "Edit" if len(ticked) == 1 else "Join as synonyms", ticked, size="small") as form:
        (_edit if len(ticked) == 1 else _join)(form, slot, ticked)
    with edit_form(project, "Move", names, size="small") as form:
        others = other_slots(ontology, slot)
        label = "To this slot (type a name to make a new one)"
        to = form.field(st.selectbox, label, list(others), None, accept_new_options=True)
        form.submit(
            "Move them",
            lambda: [
                edits.MoveValues(slot=slot.id, values=names, to=others[to()])
                if to() in others
                else edits.Split(slot=slot.id, values=names, name=to() or "")
            ],
        )
    edit_button(project, "Delete", [edits.DeleteValues(slot=slot.id, values=names)], size="small")


def _edit(form: Form, slot: Slot, ticked: list[Value]) -> None:
    (value,) = ticked
    name = form.field(st.text_input, "Value", value.value)
    synonyms = form.field(words_field, "Also said as", value.synonyms)

    def changes() -> list[edits.Edit]:
        """Only what was changed in this form, so that what another tab has added meanwhile stays."""
        added = tuple(text for text in synonyms() if text not in value.synonyms)
        staying = set(map(fold, (name(), *synonyms())))
        removed = tuple(text for text in value.synonyms if fold(text) not in staying)
        return only_changed(
            (bool(removed), edits.RemoveSynonyms(slot=slot.id, value=value.value, synonyms=removed)),
            (bool(added), edits.AddSynonyms(slot=slot.id, value=value.value, synonyms=added)),
            (name() != value.value, edits.RenameValue(slot=slot.id, value=value.value, name=name())),
        )

    form.submit("Save the value", changes)


def _join(form: Form, slot: Slot, ticked: list[Value]) -> None:
    names = [value.value for value in ticked]
    kept = form.field(st.selectbox, "The value that they all mean", names)

    def changes() -> list[edits.Edit]:
        others = tuple(name for name in names if name != kept())
        return [edits.AddSynonyms(slot=slot.id, value=kept(), synonyms=others)]

    form.submit("Join them", changes, warn=False)
