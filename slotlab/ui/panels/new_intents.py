"""Intents that induction missed: from the pile, or from the designer's examples."""

import streamlit as st

from slotlab.curation import edits
from slotlab.ontology.intent_evidence import IntentEvidence, Suggestion
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_button, saves
from slotlab.ui.panels.dialogues import opening_lines
from slotlab.ui.panels.requests import request_table, tick_requests
from slotlab.ui.text import empty, html, muted, show

_SUGGESTIONS_SHOWN, _QUOTED = 6, 3


def pile(project: Project, evidence: IntentEvidence) -> None:
    requests = evidence.requests(None)
    if not requests:
        empty("The pile is empty", "Every request fits an intent.")
        return
    if not evidence.suggestions:
        request_table(project, evidence, requests, "pile")
        return
    listing, offers = st.columns([2.2, 1], gap="medium")
    with listing:
        request_table(project, evidence, requests, "pile")
    with offers:
        for suggestion in evidence.suggestions[:_SUGGESTIONS_SHOWN]:
            _offer(project, suggestion)


def _offer(project: Project, suggestion: Suggestion) -> None:
    texts = tuple(request.text for request in suggestion.requests)
    size = muted(counted(sum(request.turns for request in suggestion.requests), "request"))
    with st.container(border=True, gap="xsmall"):
        show(html("<p><b>{}</b> {}</p>", suggestion.name, size))
        opening_lines(texts[:_QUOTED], "suggested")
        edit_button(project, "Accept", [edits.AddIntent(name=suggestion.name, examples=texts)], size="small")


def new_intent(project: Project, evidence: IntentEvidence) -> None:
    form, offers = st.columns([1, 2], gap="large")
    with form:
        name = st.text_input(
            "Name", key=f"intent-name-{saves()}", placeholder="report_damaged_item", live=True
        )
        typed = st.text_area(
            "What customers say, one example a line",
            key=f"intent-examples-{saves()}",
            placeholder="The lamp arrived broken\nMy parcel was crushed",
        )
        search = st.text_input(
            "Or search by meaning", key=f"intent-search-{saves()}", type="search", live=True
        )
    examples = [line.strip() for line in typed.splitlines() if line.strip()]
    queries = [search] if search.strip() else examples
    with offers:
        if found := evidence.search(queries) if queries else []:
            st.caption("The requests that are most like these. Tick any that belong.")
            examples += [request.text for request in tick_requests("alike", found)]
        elif queries:
            empty("No request is like these", "You can add the intent all the same, from typed examples.")
        else:
            empty("Like requests appear here", "Give an example or a search, and pick from the transcripts.")
    with form:
        wanted = [edits.AddIntent(name=name, examples=tuple(examples))] if name and examples else []
        edit_button(project, "Add the intent", wanted, type="primary")
