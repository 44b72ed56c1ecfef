"""Starting, reopening and deleting projects."""

from functools import partial

import streamlit as st

from slotlab.corpus.model import Corpus
from slotlab.corpus.read import read_corpus
from slotlab.corpus.samples import sample_paths
from slotlab.project import Project, list_projects, new_project_folder
from slotlab.ui import navigation, workspace
from slotlab.ui.editing import change_button
from slotlab.ui.panels.loading import choose_transcripts
from slotlab.ui.text import counted, empty, html, muted, reporting, show
from slotlab.ui.widgets import stages, toolbar


def own_transcripts() -> None:
    if chosen := choose_transcripts("new"):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input("Project name", chosen[0], max_chars=60)
            started = st.button("Find the slots", type="primary", icon=":material/arrow_forward:")
        if started:
            _start(name, chosen[1])


def samples() -> None:
    with toolbar():
        clicked = [
            (name, path)
            for name, path in sample_paths().items()
            if st.button(name.replace("_", " ").capitalize(), icon=":material/play_arrow:")
        ]
    for name, path in clicked:
        _start(name, read_corpus(path))


def saved_projects() -> None:
    summaries = list_projects()
    if not summaries:
        empty("None yet", "Projects that you start are kept on this computer and listed here.")
    for summary in summaries:
        folder = summary.folder
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            facts = f"{counted(summary.user_turns, 'turn')} · {counted(summary.edits, 'edit')}"
            facts += f" · {summary.modified:%d %b %Y}"
            show(html('<b class="sl-clip">{}</b><p class="sl-small">{}</p>', summary.name, muted(facts)))
            if st.button("Open", key=f"open-{folder.name}", size="small"):
                workspace.select(folder)
                navigation.go("Overview")
            with st.popover("Delete", key=f"delete-{folder.name}", size="small", type="tertiary"):
                show(html("<p>Delete <b>{}</b> with all its edits? This cannot be undone.</p>", summary.name))
                delete = partial(workspace.delete, folder)
                change_button("Delete for good", delete, key=f"confirm-{folder.name}", type="primary")


def _start(name: str, corpus: Corpus) -> None:
    with reporting():
        with stages() as progress:
            project = Project.induce(new_project_folder(name), corpus, progress=progress)
        workspace.select(project.folder, project)
        st.session_state.pop("reading", None)
        navigation.go("Overview")
