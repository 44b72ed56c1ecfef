"""The result at a glance."""

import streamlit as st

from slotlab.ui import navigation
from slotlab.ui.panels.overview import headline, reasons, slot_cards
from slotlab.ui.shell import page
from slotlab.ui.text import show
from slotlab.ui.widgets import toolbar
from slotlab.ui.wording import relation_table

with page(
    "Overview", "Why your customers get in touch, and what they give and ask for. Click one to review it."
) as project:
    ontology = project.outline()
    headline(project, ontology)
    reasons(project)
    st.subheader("What they give and ask for")
    slot_cards(ontology)
    if relations := project.ontology(intents=True).relations:
        st.subheader("How they fit together")
        show(relation_table(relations[:8]))
    with toolbar():
        navigation.link("Graphs", "See it as a graph")
        navigation.link("Missed", "Check what was missed")
        navigation.link("Export", "Export")
