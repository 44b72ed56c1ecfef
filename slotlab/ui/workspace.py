"""Which project a browser tab is working on."""

import os
from pathlib import Path

import streamlit as st

from slotlab.home import slotlab_home
from slotlab.project import Project, delete_project, list_projects
from slotlab.ui.launch import PROJECT_VARIABLE


@st.cache_resource(max_entries=4, show_spinner=False)
def _shared(folder: str, _made: Project | None = None) -> Project:
    """One `Project` a folder for all tabs, since it remembers everything that it has worked out."""
    return _made or Project.open(Path(folder))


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
    delete_project(folder)
    _shared.clear(str(folder.resolve()))
    if st.session_state.get("project") == address(folder):
        deselect()


def _projects() -> Path:
    return slotlab_home() / "projects"
