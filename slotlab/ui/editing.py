"""Buttons and forms that change a project.

They act in callbacks, before the page is drawn again: so an edit applies to what the designer was looking
at, and one run of the page shows its result.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import streamlit as st
from markupsafe import Markup

from slotlab.curation.edits import Edit
from slotlab.errors import SlotlabError
from slotlab.project import Project
from slotlab.ui.text import html


def attempt(change: Callable[[], str | None]) -> None:
    """Make a change, and keep what it says, or why it failed, for the page to show."""
    try:
        st.session_state["outcome"] = ("status", change())
    except SlotlabError as error:
        st.session_state["outcome"] = ("alert", str(error))


def outcome() -> Markup:
    role, message = st.session_state.pop("outcome", (None, None))
    return html('<div class="sl-toast" role="{}">{}</div>', role, message) if message else Markup()


def change_button(label: str, change: Callable[[], str | None], **options: Any) -> None:
    st.button(label, on_click=attempt, args=(change,), **options)


def edit_button(project: Project, label: str, edits: Sequence[Edit], **options: Any) -> None:
    """A button that makes `edits` as one step, and is disabled while there are none."""
    change_button(label, lambda: f"Saved: {project.edit(*edits)}", disabled=not edits, **options)


@dataclass(frozen=True)
class Form:
    """The fields of one edit."""

    project: Project
    key: str
    open: bool

    def field(self, widget: Callable[..., Any], label: str, *args: Any, **options: Any) -> Callable[[], Any]:
        """Draw a widget. The function returned reads its value, as it is when the form is submitted."""
        key = f"{self.key}-{label}"
        widget(label, *args, key=key, **options)
        return lambda: st.session_state[key]

    def submit(self, label: str, edits: Callable[[], Sequence[Edit]]) -> None:
        def save() -> str:
            wanted = edits()
            description = f"Saved: {self.project.edit(*wanted)}" if wanted else "Nothing was changed."
            st.session_state["forms_saved"] = st.session_state.get("forms_saved", 0) + 1
            return description

        st.form_submit_button(label, type="primary", on_click=attempt, args=(save,))


@contextmanager
def edit_form(
    project: Project, label: str, subject: object = "", lazy: bool = False, **options: Any
) -> Iterator[Form]:
    """A button that opens a form. `subject` holds whatever its fields start from.

    Opening a `lazy` one runs the page again, so that costly fields can wait for `Form.open`.
    """
    # A new key is what closes the form once it has been saved, and fills it afresh for another subject.
    key = f"form-{hash((label, repr(subject), st.session_state.get('forms_saved')))}"
    popover = st.popover(label, key=f"{key}-open", on_change="rerun" if lazy else "ignore", **options)
    with popover, st.form(key, border=False, width=340):
        yield Form(project, key, popover.open is not False)


def only_changed(*fields: tuple[bool, Edit]) -> list[Edit]:
    """The edits of those fields of a form that were changed."""
    return [edit for changed, edit in fields if changed]
