"""A review sheet's way back in: what was changed in it, and what of that still holds."""

from collections.abc import Sequence

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from slotlab.importers.review import Change, Review
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_button
from slotlab.ui.text import html, muted, notice, reporting, show, table
from slotlab.ui.widgets import on_disk


def review_sheet(project: Project) -> None:
    sheet = st.file_uploader("When it comes back, see what was changed and apply it", type="xlsx")
    if sheet:
        with reporting():
            _changes(project, _previewed(project, sheet), sheet.file_id)


def _previewed(project: Project, sheet: UploadedFile) -> Review:
    state = sheet.file_id, project.folder, project.revision
    if st.session_state.get("review", (None,))[0] != state:
        with on_disk([sheet]) as (path,), st.spinner("Trying its changes…"):
            st.session_state["review"] = state, project.preview_review(path)
    return st.session_state["review"][1]


def _changes(project: Project, review: Review, upload: str) -> None:
    is_wanted = True
    if review.is_foreign:
        notice("This sheet was made from other transcripts, so it seems to be another project's.", "warn")
        is_wanted = st.checkbox("Use it for this project all the same", key=f"foreign-{upload}")
    if review.holding:
        _table(f"{counted(len(review.holding), 'change')} to apply", review.holding)
        edit_button(project, "Apply its edits", review.edits if is_wanted else (), type="primary")
    elif not review.refused:
        notice("The sheet has no edits that the project lacks.")
    if review.refused:
        _table(f"{counted(len(review.refused), 'change')} that cannot be applied", review.refused)


def _table(title: str, changes: Sequence[Change]) -> None:
    rows = (
        (
            muted(f"{change.sheet}, row {change.row}"),
            html("{}<br><b>{}</b>", change.description, change.problem),
        )
        if change.problem
        else (muted(f"{change.sheet}, row {change.row}"), change.description)
        for change in changes
    )
    show(html("<h3>{}</h3>", title), table(("Where", "Change"), rows))
