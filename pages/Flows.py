"""What agents do about each request."""

import streamlit as st

from slotlab.ui.panels.flows import flow_view
from slotlab.ui.panels.forms import form_editor
from slotlab.ui.panels.replay import conversation_view, coverage_view, replay_view
from slotlab.ui.panels.steps import step_review
from slotlab.ui.shell import page
from slotlab.ui.text import empty
from slotlab.ui.widgets import tabs

with page("Flows", "What agents do about each request, and what a bot must collect.") as project:
    design = project.design()
    with st.spinner("Following the agents…"):
        design.episodes  # noqa: B018
    if design.intents:
        panels = {
            "Flow": lambda: flow_view(project, design),
            "Form": lambda: form_editor(project, design),
            "Steps": lambda: step_review(project, design),
            "Coverage": lambda: coverage_view(project, design),
            "Replay": lambda: replay_view(project),
            "Try it": lambda: conversation_view(project),
        }
        tabs("flows-tab", panels)
    else:
        empty("No flows or forms", "Each belongs to an intent, and there is none. Add one under Intents.")
