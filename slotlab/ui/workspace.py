"""Which project a browser tab is working on."""

import os
from contextlib import suppress
from pathlib import Path
from threading import Thread
from weakref import WeakKeyDictionary

import streamlit as st

from slotlab.errors import SlotlabError
from slotlab.home import slotlab_home
from slotlab.ontology.workbench import Workbench
from slotlab.project import Project, delete_project, list_projects
from slotlab.ui.launch import PROJECT_VARIABLE

_FEW_TURNS = 2000
"""With no more user turns, each page works out what it needs in the time of a click."""

_preparations: WeakKeyDictionary[Workbench, Thread] = WeakKeyDictionary()


@st.cache_resource(max_entries=4, show_spinner=False)
def _shared(folder: str, _made: Project | None = None) -> Project:
    """One `Project` a folder for all tabs, since it remembers everything that it has worked out."""
    return _made or Project.open(Path(folder))


def prepare(project: Project) -> None:
    """Start on what the other pages need while the designer reads this one. Once for each analysis."""
    workbench = project.draft().workbench
    thread = Thread(target=_prepare, args=(project,), daemon=True)
    if len(workbench.analysis.turns) > _FEW_TURNS and _preparations.setdefault(workbench, thread) is thread:
        thread.start()


def prepare_launched() -> None:
    """Open the command line's project while the server and the browser start."""
    if folder := launched_project():
        with suppress(SlotlabError):
            prepare(_shared(folder))


def _prepare(project: Project) -> None:
    with suppress(SlotlabError):  # The page that needs the result will meet the failure, and show it.
        project.prepare()


def address(folder: Path) -> str:
    """How a URL names a project: by its path, or just by its name if it was started in the dashboard."""
    return folder.name if folder.parent.resolve() == _projects().resolve() else str(folder.resolve())


def current_project() -> Project | None:
    """The project in the URL, else this tab's last, else the command line's, else the newest."""
    named = st.query_params.get("project") or st.session_state.get("project") or launched_project()
    named = named or next((address(summary.folder) for summary in list_projects()), None)
    if not named:
        return None
    project = _shared(str((_projects() / named).resolve()))
    select(project.folder)
    return project


def launched_project() -> str | None:
    folder = os.environ.get(PROJECT_VARIABLE)
    return folder if folder and Path(folder).exists() else None


def select(folder: Path, made: Project | None = None) -> None:
    """Work on `folder` from now on. The URL says so too, and thus outlives a refresh or a restart."""
    if made:
        _shared(str(folder.resolve()), made)
    st.session_state["project"] = name = address(folder)
    if st.query_params.get("project") != name:
        st.query_params["project"] = name


def deselect() -> None:
    st.session_state.pop("project", None)
    st.query_params.pop("project", None)


def delete(folder: Path) -> None:
    for thread in list(_preparations.values()):
        thread.join()  # Or it might put a part of the cache back.
    delete_project(folder)
    _shared.clear(str(folder.resolve()))
    if st.session_state.get("project") == address(folder):
        deselect()


def _projects() -> Path:
    return slotlab_home() / "projects"
