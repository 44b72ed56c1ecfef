"""Starting, reopening and deleting projects."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from slotlab.corpus.model import Corpus
from slotlab.progress import Progress
from slotlab.project import Project, list_projects, new_project_folder, unusable_projects
from slotlab.project.sample import sample_project
from slotlab.text import counted
from slotlab.ui import navigation, workspace
from slotlab.ui.editing import change_button
from slotlab.ui.panels.loading import choose_transcripts
from slotlab.ui.text import empty, html, muted, show
from slotlab.ui.working import begin, work_button


def own_transcripts() -> None:
    if chosen := choose_transcripts("new"):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            field = f"project-name-{chosen[0]}"
            st.text_input("Project name", chosen[0], max_chars=60, key=field)
            start = partial(_start, lambda: st.session_state[field], chosen[1])
            st.button("Find the slots", on_click=start, type="primary", icon=":material/arrow_forward:")


def sample() -> None:
    work_button("Open the sample", sample_project, _enter, key="start", icon=":material/play_arrow:")


def saved_projects() -> None:
    summaries, unusable = list_projects(), unusable_projects()
    if not summaries and not unusable:
        empty("None yet", "Projects that you start are kept on this computer and listed here.")
    for summary in summaries:
        facts = f"{counted(summary.user_turns, 'turn')} · {counted(summary.edits, 'edit')}"
        _listed(summary.folder, f"{facts} · {summary.modified:%d %b %Y}", opens=True)
    for folder, reason in unusable.items():
        _listed(folder, reason, opens=False)


def _listed(folder: Path, about: str, opens: bool) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        show(html('<b class="sl-clip">{}</b><p class="sl-small">{}</p>', folder.name, muted(about)))
        if opens and st.button("Open", key=f"open-{folder.name}", size="small"):
            workspace.select(folder)
            navigation.go("Overview")
        with st.popover("Delete", key=f"delete-{folder.name}", size="small", type="tertiary"):
            show(html("<p>Delete <b>{}</b> with all its edits? This cannot be undone.</p>", folder.name))
            delete = partial(workspace.delete, folder)
            change_button("Delete for good", delete, key=f"confirm-{folder.name}", type="primary")


def _start(name: Callable[[], str], corpus: Corpus) -> None:
    wish = name()

    def induce(progress: Progress) -> Project:
        return Project.induce(new_project_folder(wish), corpus, progress=progress, prepare=True)

    begin(induce, _enter, key="start")


def _enter(project: Project) -> None:
    workspace.select(project.folder, project)
    st.session_state.pop("reading", None)
    navigation.go("Overview")
