"""Buttons and forms that change a project.

They act in callbacks, before the page is drawn again: so an edit applies to what the designer was looking
at, and one run of the page shows its result. Each acts once, however often it is clicked before that run.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Lock
from typing import Any

import streamlit as st
from markupsafe import Markup

from slotlab.curation.edits import Edit
from slotlab.errors import SlotlabError
from slotlab.project import Project
from slotlab.ui.messages import for_dashboard
from slotlab.ui.text import html, joined, notice


def attempt(change: Callable[[], str | None]) -> None:
    """Make a change, and keep what it says, or why it failed, for the page to show."""
    try:
        st.session_state["outcome"] = ("status", change())
        st.session_state["saves"] = saves() + 1
    except SlotlabError as error:
        _refuse(error)


def _refuse(error: SlotlabError) -> None:
    st.session_state["outcome"] = ("alert", for_dashboard(error))


def saves() -> int:
    """How many changes this tab has made. A widget that has this in its key starts afresh after each."""
    return st.session_state.get("saves", 0)


def outcome() -> Markup:
    role, message = st.session_state.pop("outcome", (None, None))
    return html('<div class="sl-toast" role="{}">{}</div>', role, message) if message else Markup()


def change_button(label: str, change: Callable[[], str | None], **options: Any) -> None:
    """A button that comes to act on something else needs a `key` that says what it acts on."""
    st.button(label, on_click=_once(lambda: attempt(change)), **options)


def edit_button(project: Project, label: str, edits: Sequence[Edit], **options: Any) -> None:
    """A button that makes `edits` as one step, and is disabled while there are none."""
    # With the edits in its key, a late click on the button that stood here before finds nothing to run.
    key = f"edit-{hash((label, repr(edits), repr(options)))}"
    change_button(label, lambda: _save(project, edits), disabled=not edits, **options | {"key": key})


def _save(project: Project, edits: Sequence[Edit]) -> str:
    return f"Saved: {project.edit(*edits)}" if edits else "Nothing was changed."


def _once(action: Callable[[], None]) -> Callable[[], None]:
    """A second click stops the run of the first, and so can find the same callback still in place."""
    unused = Lock()
    return lambda: action() if unused.acquire(blocking=False) else None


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

    def submit(self, label: str, edits: Callable[[], Sequence[Edit]], warn: bool = True) -> None:
        """If it is to `warn`, edits that do more than they say are saved only once that has been shown."""
        key = f"{self.key}-warned"
        warned = st.session_state.get(key, [])

        def save() -> None:
            try:
                wanted = edits()
            except SlotlabError as error:
                _refuse(error)
                return
            effects = []
            with suppress(SlotlabError):  # Saving reports it.
                effects = self.project.side_effects(*wanted) if warn else []
            st.session_state[key] = effects
            if effects in ([], warned):
                attempt(lambda: _save(self.project, wanted))

        show_effects(warned)
        label += " anyway" if warned else ""
        st.form_submit_button(label, type="primary", on_click=_once(save))


def show_effects(effects: Sequence[str]) -> None:
    if effects:
        notice(joined(html("<p>{}</p>", effect) for effect in effects), "warn")


@contextmanager
def edit_form(
    project: Project, label: str, subject: object = "", lazy: bool = False, **options: Any
) -> Iterator[Form]:
    """A button that opens a form. `subject` holds whatever its fields start from.

    Opening a `lazy` one runs the page again, so that costly fields can wait for `Form.open`.
    """
    # A new key is what closes the form once it has been saved, and fills it afresh for another subject.
    key = f"form-{hash((label, repr(subject), saves()))}"
    popover = st.popover(label, key=f"{key}-open", on_change="rerun" if lazy else "ignore", **options)
    with popover, st.form(key, border=False, width=340):
        yield Form(project, key, popover.open is not False)


def rename_form(project: Project, id: str, name: str, renaming: Callable[[str], Edit]) -> None:
    with edit_form(project, "Rename", (id, name)) as form:
        new = form.field(st.text_input, "New name", name)
        form.submit("Save the name", lambda: [renaming(new())])


def only_changed(*fields: tuple[bool, Edit]) -> list[Edit]:
    """The edits of those fields of a form that were changed."""
    return [edit for changed, edit in fields if changed]
