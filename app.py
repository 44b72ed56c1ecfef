"""The dashboard's first page: start a project or open one."""

import streamlit as st

from slotlab.ui import navigation, workspace
from slotlab.ui.panels import projects
from slotlab.ui.shell import set_up

arriving = "project" not in st.session_state and "project" not in st.query_params
project = set_up(
    "From transcripts to a bot's design",
    "slotlab reads your customers' conversations and drafts a bot's intents, slots and flows. "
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
        "Or try the sample",
        caption="Model-written chats of a race organiser.",
        height="content",
    ):
        projects.sample()
    with st.card("Your projects", height="content"):
        projects.saved_projects()
