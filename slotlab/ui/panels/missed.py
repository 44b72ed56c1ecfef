"""What no slot accounts for, and making a slot of it."""

import streamlit as st

from slotlab.curation import edits
from slotlab.ontology.schema import Ontology
from slotlab.project import Project
from slotlab.ui.editing import edit_button, edit_form
from slotlab.ui.panels.bulk import slot_table
from slotlab.ui.panels.quotes import quotes
from slotlab.ui.text import empty, muted, show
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
            slot = form.field(st.selectbox, "Slot", [slot.name for slot in ontology.slots])
            form.submit("Add them", lambda: [edits.AddValues(slot=slot() or "", values=ticked)])
        st.caption("Frequent phrases that belong to no slot. Tick those that should be values.")


def new_slot(project: Project) -> None:
    """A slot from a few examples, with like phrases from the transcripts on offer."""
    form, offers = st.columns(2, gap="large")
    with form:
        name = st.text_input("Name", placeholder="payment_method", live=True)
        examples = words_field("A few example values")
        kind = st.selectbox("Kind", list(KINDS), format_func=KINDS.__getitem__)
    with offers:
        similar = project.evidence().similar_phrases(examples) if examples else []
        if similar:
            st.caption("Customers also say these. Tick any that belong.")
            examples += [phrase for phrase, _ in tickable("similar", similar, _PHRASE_COLUMNS, max_rows=8)]
        else:
            empty("Like phrases appear here", "Give an example or two, and pick more from the transcripts.")
    with form:
        wanted = [edits.AddSlot(name=name, examples=tuple(examples), kind=kind)] if name and examples else []
        edit_button(project, "Add the slot", wanted, type="primary")
