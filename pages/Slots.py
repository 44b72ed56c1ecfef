"""One slot at a time, with its evidence."""

import streamlit as st

from slotlab.ui.panels import teaching
from slotlab.ui.panels.bulk import relation_editor
from slotlab.ui.panels.ranking import current_ranking, score_parts
from slotlab.ui.panels.slot import (
    choose_slot,
    other_names,
    slot_actions,
    slot_forms,
    slot_heading,
    slot_quotes,
)
from slotlab.ui.panels.values import value_table
from slotlab.ui.shell import page
from slotlab.ui.text import empty
from slotlab.ui.widgets import tabs

with page("Slots", "Check each slot against what customers said. Every edit is saved at once.") as project:
    ontology = project.outline()
    if not ontology.slots and not ontology.below_cut:
        empty("No slots were found", "Add more transcripts, or make a slot from examples under Missed.")
        st.stop()
    listing, details = st.columns([1, 3.2], gap="medium")
    with listing:
        slot = choose_slot(ontology)
    with details:
        slot_heading(project, slot)
        other_names(project, slot)
        slot_actions(project, ontology, slot)
        tabs(
            "slots-tab",
            {
                "Values": lambda: value_table(project, ontology, slot),
                "Quotes": lambda: slot_quotes(project, slot),
                teaching.TAB: lambda: teaching.proposals(project, slot),
                "Intents": lambda: slot_forms(project, slot),
                "Relations": lambda: relation_editor(project, "slot-relations", of=slot.name),
                "Score": lambda: score_parts(ontology, current_ranking(project), slot.id),
            },
        )
