"""What no slot accounts for, and making a slot of it."""

import streamlit as st

from slotlab.curation import edits
from slotlab.names import snake_case
from slotlab.ontology.schema import Ontology
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_button, edit_form, saves, show_effects
from slotlab.ui.panels.bulk import slot_table
from slotlab.ui.panels.quotes import quotes
from slotlab.ui.panels.teaching import proposals
from slotlab.ui.text import empty, html, muted, reporting, show
from slotlab.ui.widgets import tickable, toolbar, words_field
from slotlab.ui.wording import KINDS

_PHRASE_COLUMNS = {"Phrase": lambda row: row[0], "Times said": lambda row: row[1]}


def below_cut(project: Project, ontology: Ontology) -> None:
    if ontology.below_cut:
        slot_table(project, ontology.below_cut, "below-cut", reasons=True)
    else:
        empty("Nothing is below the cut", "Every candidate was kept as a slot.")


def uncovered_turns(project: Project) -> None:
    coverage = project.evidence().coverage()
    missed = coverage.turns - coverage.covered
    show(
        muted(
            f"{missed:,} turns mention no slot. Greetings and thanks belong here; anything else may be a gap."
        )
    )
    quotes("uncovered", project.evidence().uncovered)


def unassigned_phrases(project: Project, ontology: Ontology) -> None:
    phrases = project.evidence().unassigned_phrases(100)
    if not phrases:
        empty("No phrases are left over", "Everything that customers say often belongs to a slot.")
        return
    actions = toolbar()
    ticked = tuple(phrase for phrase, _ in tickable("phrases", phrases, _PHRASE_COLUMNS, max_rows=14))
    with actions:
        with edit_form(project, "Make a slot of them", ticked, size="small", disabled=not ticked) as form:
            name = form.field(st.text_input, "Name of the new slot")
            form.submit("Make the slot", lambda: [edits.AddSlot(name=name(), examples=ticked)])
        with edit_form(project, "Add to a slot", ticked, size="small", disabled=not ticked) as form:
            ids = {slot.name: slot.id for slot in ontology.slots}
            slot = form.field(st.selectbox, "Slot", list(ids))
            form.submit("Add them", lambda: [edits.AddValues(slot=ids.get(slot(), ""), values=ticked)])
        st.caption("Frequent phrases that belong to no slot. Tick those that should be values.")


def new_slot(project: Project, ontology: Ontology) -> None:
    """A slot from a few examples. Once it is added, its other mentions are proposed."""
    form, offers = st.columns(2, gap="large")
    key = f"new-slot-{saves()}"
    with form:
        name = st.text_input("Name", placeholder="payment_method", live=True, key=f"{key}-name")
        examples = words_field("A few example values", key=f"{key}-examples")
        kind = st.selectbox("Kind", list(KINDS), format_func=KINDS.__getitem__, key=f"{key}-kind")
    with offers:
        similar = project.evidence().similar_phrases(examples) if examples else []
        if similar:
            st.caption("Customers also say these. Tick any that belong.")
            examples += [phrase for phrase, _ in tickable("similar", similar, _PHRASE_COLUMNS, max_rows=8)]
        else:
            empty("Like phrases appear here", "Give an example or two, and pick more from the transcripts.")
    wanted = [edits.AddSlot(name=name, examples=tuple(examples), kind=kind)] if name and examples else []
    with form:
        if wanted:
            st.session_state["new-slot"] = snake_case(name)
            with reporting():
                show_effects(project.side_effects(*wanted))
        edit_button(project, "Add the slot", wanted, type="primary")
    for slot in ontology.slots:
        if not wanted and slot.name == st.session_state.get("new-slot"):
            show(
                html("<h3>{} has {}. Are these its own too?</h3>", slot.name, counted(slot.count, "mention"))
            )
            proposals(project, slot)
