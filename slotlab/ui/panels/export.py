"""Every export with its preview and notes, and the review sheet's way back in."""

import streamlit as st
from markupsafe import Markup

from slotlab.curation.edits import AddValues, SetSensitive
from slotlab.export.formats import FORMATS
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_form
from slotlab.ui.panels.review import review_sheet
from slotlab.ui.text import chip, chips, html, joined, muted, show
from slotlab.ui.widgets import choose

_PURPOSES = {
    "To keep": ("json",),
    "To review": ("html", "xlsx"),
    "To build a bot": ("rasa", "rasa-calm", "dialogflow-cx", "lex"),
}
_OTHER_PURPOSE = "For other tools"
_NOTES_SHOWN = 4
_PREVIEW_HEIGHT = 520


def choose_format() -> str:
    sections: dict[str, dict[str, Markup]] = {purpose: {} for purpose in (*_PURPOSES, _OTHER_PURPOSE)}
    for key, entry in FORMATS.items():
        purpose = next((purpose for purpose, keys in _PURPOSES.items() if key in keys), _OTHER_PURPOSE)
        sections[purpose][key] = html("{}", entry.title)
    return choose("format", sections)


def export_preview(project: Project, format: str) -> None:
    about = FORMATS[format]
    heading = st.container(horizontal=True, vertical_alignment="center", wrap=False)
    with heading:
        show(html("<h2>{}</h2><p>{}</p>", about.title, muted(about.description)))
    with st.spinner("Finding intents and removing personal data…"):
        export = project.export(format)
    name = f"{project.folder.name}-{format}{export.suffix}".replace(f"-{format}.{format}", f".{format}")
    heading.download_button(
        "Download",
        export.data,
        name,
        export.mime,
        type="primary",
        icon=":material/download:",
        on_click="ignore",
    )
    _personal_slots(project)
    _held_back(project)
    if format == "xlsx":
        review_sheet(project)
    if export.notes:
        with st.expander(
            f"What was renamed, cut or left out ({len(export.notes)})", len(export.notes) <= _NOTES_SHOWN
        ):
            show(html("<ul>{}</ul>", joined(html("<li>{}</li>", note) for note in export.notes)))
    if export.mime == "text/html":
        # Without a base of its own, a link within the page would load the dashboard into the frame.
        page = export.data.decode().replace("<head>", '<head><base href="about:srcdoc">', 1)
        st.container(border=True).iframe(page, height=_PREVIEW_HEIGHT, alt=about.title)
    else:
        st.code(export.preview, language=None, height=_PREVIEW_HEIGHT)


def _held_back(project: Project) -> None:
    screen = project.screen()
    held = {
        f"{slot.name}: {value.value}": AddValues(slot=slot.id, values=(value.value,), shared=True)
        for slot in project.outline().slots
        if slot.id not in screen.sensitive
        for value in slot.values
        if not any(screen.allows(slot.id, text) for text in (value.value, *value.synonyms))
    }
    if not held:
        return
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        reason = "for being in one dialogue only, or perhaps personal."
        show(chips([muted(f"Held back: {counted(len(held), 'value')}, {reason}")]))
        with edit_form(project, "Review", list(held), size="small") as form:
            chosen = form.field(st.multiselect, "Values that are safe to export", list(held))
            form.submit("Export them too", lambda: [held[label] for label in chosen()])


def _personal_slots(project: Project) -> None:
    ids = {slot.name: slot.id for slot in project.outline().slots}
    personal = [name for name, id in ids.items() if id in project.screen().sensitive]
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        caption = (
            "Personal, so exported without their values:" if personal else "No slot seems to be personal."
        )
        show(chips([muted(caption), *map(chip, personal)]))
        with edit_form(project, "Change", personal, size="small") as form:
            chosen = form.field(st.multiselect, "Slots whose values are personal data", list(ids), personal)
            form.submit(
                "Save",
                lambda: [
                    SetSensitive(slot=id, sensitive=name in chosen())
                    for name, id in ids.items()
                    if (name in chosen()) != (name in personal)
                ],
            )
