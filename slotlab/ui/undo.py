"""Undo and Redo, in the sidebar of every page."""

from functools import partial

import streamlit as st

from slotlab.project import Project
from slotlab.ui.editing import change_button


def undo_buttons(project: Project) -> None:
    undone = [entry.undone for entry in project.history()]
    button = partial(change_button, size="small")
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        button("Undo", lambda: _said("Undone", project.undo()), icon=":material/undo:", disabled=all(undone))
        button(
            "Redo", lambda: _said("Redone", project.redo()), icon=":material/redo:", disabled=not any(undone)
        )


def _said(verb: str, description: str | None) -> str | None:
    return description and f"{verb}: {description}"
