"""Taking steps back and putting them back. Each button names its step, and acts on no other."""

from functools import partial
from typing import Any

import streamlit as st

from slotlab.progress import Progress
from slotlab.project import HistoryEntry, Project
from slotlab.text import counted
from slotlab.ui.text import html, show
from slotlab.ui.working import work_button


def undo_buttons(project: Project) -> None:
    steps = dict(zip(("Undo", "Redo"), project.next_steps(), strict=True))
    with st.container(gap="xxsmall"):
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            for label, step in steps.items():
                options: dict[str, Any] = {"icon": f":material/{label.lower()}:", "size": "small"}
                if step and not step.final:
                    step_button(project, label, step, **options)
                else:
                    st.button(label, disabled=True, **options)
        line = '<p class="sl-small sl-muted sl-brief" title="{0}: {1}">{0}: {1}</p>'
        show(*(html(line, "Final" if it.final else verb, it.description) for verb, it in steps.items() if it))


def step_button(project: Project, label: str, step: HistoryEntry, **options: Any) -> None:
    """Takes `step` back, or puts it back if it was shown as undone."""
    work_button(label, partial(_turn, project, step), key=f"{label}-{step.number}-{step.undone}", **options)


def _turn(project: Project, step: HistoryEntry, progress: Progress) -> str:
    """Also says what else follows, which the step's own words do not."""
    stale, settings = {entry.number for entry in project.stale_edits()}, project.settings
    (project.redo if step.undone else project.undo)(step.number, progress)
    said = f"{'Redone' if step.undone else 'Undone'}: {step.description.removesuffix('.')}."
    if lost := {entry.number for entry in project.stale_edits()} - stale:
        said += f" That leaves {counted(len(lost), 'edit')} with nothing to apply to, kept in History."
    if step.kind == "settings" and not step.waits_for and settings == project.settings:
        said += " Nothing changes, since a later change overrides it."
    return said
