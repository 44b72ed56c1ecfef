"""Requests to tick, and what can be done with them."""

from collections.abc import Callable, Sequence

import streamlit as st

from slotlab.curation import edits
from slotlab.ontology.intent_evidence import IntentEvidence, Request
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_button, edit_form
from slotlab.ui.panels.dialogues import open_dialogue
from slotlab.ui.text import empty, muted, show
from slotlab.ui.widgets import search_box, tickable, toolbar

PILE = "(pile)"
_MOST_LISTED = 2000
_LINE, _FEW = 90, 0.25
"""Rows are made taller if more than a few of the requests have more characters than a line."""


def request_table(project: Project, evidence: IntentEvidence, requests: Sequence[Request], key: str) -> None:
    """A searchable table, under the actions for its ticked rows."""
    actions = toolbar()
    search = search_box("Filter", f"filter-{key}", actions)
    shown = [request for request in requests if search.lower() in request.text.lower()][:_MOST_LISTED]
    if not shown:
        empty("No requests", "Try a shorter filter." if search else "No customer turn belongs here.")
        return
    ticked = tick_requests(f"requests-{key}", shown)
    with actions:
        request_actions(project, evidence, ticked)
        show(muted(f"{len(ticked):,} of {counted(len(shown), 'request')} ticked"))


def tick_requests(key: str, requests: Sequence[Request]) -> list[Request]:
    """The text comes last, as a long one would push the other columns out of sight."""
    columns: dict[str, Callable[[Request], object]] = {}
    if any(request.turns > 1 for request in requests):
        columns["Times"] = lambda request: request.turns
    if len({request.intent for request in requests}) > 1:
        columns["Intent"] = lambda request: request.intent or PILE
    columns["Request"] = lambda request: request.text
    are_long = sum(len(request.text) > _LINE for request in requests) > _FEW * len(requests)
    return tickable(
        key,
        requests,
        columns,
        7 if are_long else 12,
        lambda request: open_dialogue(request.text),
        {"Request": 320} if are_long else None,
    )


def request_actions(project: Project, evidence: IntentEvidence, requests: Sequence[Request]) -> None:
    """Make an intent of some requests, or move them to one, or to the pile."""
    texts = tuple(request.text for request in requests)
    with edit_form(project, "Make an intent", texts, lazy=True, disabled=not texts) as form:
        suggested = evidence.suggest(texts) if form.open else ""
        # Another label makes another field, which starts from the suggestion instead of staying empty.
        new = form.field(st.text_input, "Name of the new intent" if form.open else "Name", suggested)
        form.submit("Make the intent", lambda: [edits.AddIntent(name=new(), examples=texts)])
    with edit_form(project, "Move", texts, disabled=not texts) as form:
        ids = {intent.name: intent.id for intent in evidence.intents}
        target = form.field(st.selectbox, "To the intent", sorted(ids))
        form.submit("Move them", lambda: [edits.MoveExamples(examples=texts, intent=ids.get(target(), ""))])
    if not texts or any(request.intent for request in requests):
        edit_button(
            project, "Remove", [edits.RemoveExamples(examples=texts)] if texts else [], help="To the pile"
        )
