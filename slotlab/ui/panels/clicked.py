"""The evidence for the node or edge that was last clicked in a graph."""

import json
from functools import partial

import pandas as pd
import streamlit as st

from slotlab.graphs import evidence
from slotlab.graphs.build import Graphs
from slotlab.ontology.schema import Ontology
from slotlab.project import Project
from slotlab.ui import navigation
from slotlab.ui.graph.layers import WORD
from slotlab.ui.panels.quotes import quotes
from slotlab.ui.text import empty, html, joined, muted, show
from slotlab.ui.wording import all_slots, names, value_chips


def clicked_evidence(project: Project, ontology: Ontology) -> None:
    clicked = st.session_state.get("clicked", "")
    head, type, dependent = json.loads(clicked) if clicked.startswith("[") else (clicked, None, None)
    known = names(ontology)
    labels = [
        f"“{id.removeprefix(WORD)}”" if id.startswith(WORD) else known.get(id)
        for id in filter(None, (head, dependent))
    ]
    if not labels or None in labels:
        empty("Click a node or an edge", "What customers said appears here.")
        return
    show(html("<h3>{}</h3>", joined(labels, html(" {} ", muted(type or "fills")))))
    if slot := all_slots(ontology).get(clicked):
        show(value_chips(slot, 4))
        navigation.link("Slots", "Open this slot", slot=slot.id)
    spans = _spans(project.draft().graphs, head, type, dependent)
    with st.container(key="narrow"):
        quotes(clicked, partial(project.evidence().turns, spans), page_size=4, pages_shown=0)


def _spans(graphs: Graphs, head: str, type: str | None, dependent: str | None) -> pd.DataFrame:
    word = head.removeprefix(WORD)
    if dependent is None:
        return evidence.of_word(graphs, word) if word != head else evidence.of_candidate(graphs, head)
    if word == head:
        return evidence.of_relation(graphs, head, dependent, type)
    if dependent.startswith(WORD):
        return evidence.of_word_edge(graphs, word, dependent.removeprefix(WORD), type)
    return evidence.of_filler(graphs, word, dependent)
