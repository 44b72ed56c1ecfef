"""Why customers write."""

import streamlit as st

from slotlab.ui.panels.intent_map import confusions, request_map
from slotlab.ui.panels.intents import detail_control, intent_review
from slotlab.ui.panels.new_intents import new_intent, pile
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

with page("Intents", "Why customers get in touch. Each correction also teaches the classifier.") as project:
    with st.spinner("Finding intents…"):
        evidence = project.intent_evidence()
    detail_control(project, evidence)
    tabs(
        "intents-tab",
        {
            "Review": lambda: intent_review(project, evidence),
            "Pile": lambda: pile(project, evidence),
            "Add an intent": lambda: new_intent(project, evidence),
            "Map": lambda: request_map(project, evidence),
            "Confusions": lambda: confusions(project, evidence),
        },
    )
