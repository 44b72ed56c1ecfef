"""Why customers write."""

import streamlit as st

from slotlab.ui.panels.intents import choose_intent, intent_details
from slotlab.ui.shell import page
from slotlab.ui.text import empty

with page("Intents", "Why customers get in touch, and which slots each reason needs.") as project:
    with st.spinner("Finding intents…"):
        ontology = project.ontology(intents=True)
    if ontology.intents:
        listing, details = st.columns([1, 3.2], gap="medium")
        with listing:
            intent = choose_intent(ontology)
        with details:
            intent_details(project, ontology, intent)
    else:
        empty("No intents", "Too few turns state a request, or you have rejected every intent.")
