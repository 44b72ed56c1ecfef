"""The dashboard's first page: start a project or open one."""

import streamlit as st

from slotlab.ui import navigation, workspace
from slotlab.ui.panels import projects
from slotlab.ui.shell import set_up

arriving = "project" not in st.session_state and "project" not in st.query_params
project = set_up(
    "From transcripts to slots",
    "slotlab reads your customers' conversations and drafts the slots, values and intents of a bot. "
    "Nothing leaves this computer.",
)
if project and arriving and workspace.launched_project():
    navigation.go("Overview")

new, existing = st.columns([5, 3], gap="medium")
with (
    new,
    st.card(
        "Start from your transcripts",
        caption="No labels are needed. A few hundred turns are enough.",
        height="content",
    ),
):
    projects.own_transcripts()
with existing:
    with st.card(
        "Or try a sample", caption="Model-written dialogues, ready in a few seconds.", height="content"
    ):
        projects.samples()
    with st.card("Your projects", height="content"):
        projects.saved_projects()
