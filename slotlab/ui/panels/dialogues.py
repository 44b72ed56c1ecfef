"""Whole dialogues, with their steps and slots marked."""

from collections.abc import Container, Iterable, Sequence

import streamlit as st
from markupsafe import Markup

from slotlab.ontology.dialogues import MarkedTurn, Sighting
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.components import pickable, picker, scrolled
from slotlab.ui.text import badge, empty, highlighted, html, joined, muted, reporting, show
from slotlab.ui.workspace import current_project


def transcript(turns: Iterable[MarkedTurn], pointed_at: Container[int] = (), losses: bool = True) -> Markup:
    parts = []
    for turn in turns:
        label = badge(turn.label, "good" if turn.speaker == "user" else "plain") if turn.label else ""
        loss = html('<p class="sl-notice sl-bad">{}</p>', turn.loss) if turn.loss and losses else ""
        current = str(turn.row in pointed_at).lower()
        template = '<div class="sl-turn sl-{}" aria-current="{}"><p>{} {}</p>{}</div>'
        parts.append(html(template, turn.speaker, current, highlighted(turn.text, turn.spans), label, loss))
    return html('<div class="sl-dialogue">{}</div>', joined(parts))


def dialogue_browser(
    project: Project, sightings: Sequence[Sighting], subject: object, losses: bool = False
) -> None:
    """One dialogue at a time. A new `subject` starts again at the first."""
    if not sightings:
        empty("No dialogues", "None of the transcripts has this.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        place, key = st.container(), f"dialogue-{hash((subject, len(sightings)))}"
        number = st.pagination(len(sightings), key=key, max_visible_pages=0) if len(sightings) > 1 else 1
    sighting = sightings[number - 1]
    dialogue = project.dialogues().whole(sighting.dialogue)
    with place:
        where = f"Dialogue {dialogue.id}: {number:,} of {len(sightings):,}"
        show(html('<p class="sl-small sl-clip">{}</p>', muted(where)))
    scrolled(transcript(dialogue.turns, sighting.rows, losses), "dialogue")


def opening_dialogues(quotes: Sequence[tuple[Markup, str, str | None]], key: str) -> None:
    """Quotes that open their dialogue when clicked. Each has its text, and its dialogue's id if known."""
    buttons = joined(pickable(str(at), markup) for at, (markup, _, _) in enumerate(quotes))
    # With the quotes in its key, a late click cannot open one that has taken another's place.
    key = f"{key}-{hash(tuple(quotes))}"
    if picked := picker(html('<div class="sl-quotes" title="Open the dialogue">{}</div>', buttons), key):
        open_dialogue(*quotes[int(picked)][1:])


def opening_lines(texts: Iterable[str], key: str) -> None:
    """Customers' turns, each cut to a line, that open their dialogues."""
    template = '<p class="sl-small sl-clip">{}</p>'
    opening_dialogues([(html(template, text), text, None) for text in texts], key)


@st.dialog("The whole dialogue", width="medium")
def open_dialogue(text: str, dialogue: str | None = None) -> None:
    """The one with this id, or else the first in which a customer says `text`."""
    if project := current_project():
        with reporting(), st.spinner("Marking its steps…"):
            sighting = project.dialogues().sighting(text, dialogue)
            whole = project.dialogues().whole(sighting.dialogue)
            show(muted(f"Dialogue {whole.id}: {counted(len(whole.turns), 'turn')}"))
            scrolled(transcript(whole.turns, sighting.rows, losses=False), "whole-dialogue")
