"""The evidence for the node or edge that was last clicked in a graph."""

import json
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import ceil

import pandas as pd
import streamlit as st
from markupsafe import Markup

from slotlab.graphs import evidence
from slotlab.graphs.build import Graphs
from slotlab.ontology.evidence import Excerpts
from slotlab.ontology.excerpts import Excerpt
from slotlab.ontology.schema import Ontology, Relation
from slotlab.project import Project
from slotlab.relations.wording import label
from slotlab.text import counted, listed
from slotlab.ui import navigation
from slotlab.ui.graph.layers import WORD
from slotlab.ui.panels.dialogues import opening_dialogues
from slotlab.ui.panels.quotes import quotes
from slotlab.ui.text import empty, highlighted, html, joined, muted, show, table
from slotlab.ui.widgets import pager, search_box
from slotlab.ui.wording import all_slots, how_often, lift, names, value_chips

_QUOTES_A_PAGE, _EXCERPTS_A_PAGE = 4, 3
_SPEAKERS = {"user": ("", "Customer"), "agent": ("sl-muted", "Agent")}


def clicked_evidence(project: Project, ontology: Ontology) -> None:
    clicked = st.session_state.get("clicked", "")
    head, type, dependent = json.loads(clicked) if clicked.startswith("[") else (clicked, "", "")
    known = names(ontology)
    labels = [
        f"“{id.removeprefix(WORD)}”" if id.startswith(WORD) else known.get(id)
        for id in filter(None, (head, dependent))
    ]
    if not labels or None in labels:
        empty("Click a node or an edge", "What customers said appears here.")
        return
    relations = {(one.head, one.link, one.dependent): one for one in ontology.relations}
    if relation := relations.get((known.get(head, ""), type, known.get(dependent, ""))):
        _about(relation)
    else:
        show(html("<h3>{}</h3>", joined(labels, html(" {} ", muted(label(type) if type else "fills")))))
    if slot := all_slots(ontology).get(clicked):
        show(value_chips(slot, 4))
        navigation.link("Slots", "Open this slot", slot=slot.id)
    if dependent and not head.startswith(WORD):
        _excerpts(clicked, partial(project.evidence().excerpts, head, type, dependent))
        return
    spans = _spans(project.draft().graphs, head, type, dependent)
    with st.container(key="narrow"):
        quotes(clicked, partial(project.evidence().turns, spans), _QUOTES_A_PAGE, pages_shown=0)


def _about(relation: Relation) -> None:
    facts = [f"Holds {how_often(relation)} times", f"in {counted(relation.support, 'dialogue')}"]
    facts = [*facts, lift(relation)] if relation.lift else facts[:1]
    detail = f" Dependency: {relation.type}." if relation.type != relation.link else ""
    show(
        html("<h3>{}</h3>", relation.sentence),
        html('<p class="sl-small">{}</p>', muted(f"{', '.join(facts)}.{detail}")),
    )
    narrower = defaultdict(list)
    for pair in relation.pairs:
        narrower[pair.head].append(pair.dependent)
    if narrower:
        show(
            table((relation.head, relation.dependent), ((key, listed(own)) for key, own in narrower.items()))
        )


def _excerpts(subject: str, find: Callable[..., Excerpts]) -> None:
    search = search_box("Search the excerpts", f"search-{hash(subject)}")
    if not (total := find(search=search, page_size=0).total):
        empty("No excerpts", "Try a shorter search." if search else "No dialogue ties these two in this way.")
        return
    listing = st.container(key="excerpts")
    page = pager(counted(total, "excerpt"), ceil(total / _EXCERPTS_A_PAGE), (subject, search))
    shown = find(search=search, page=page, page_size=_EXCERPTS_A_PAGE).excerpts
    with listing:
        opening_dialogues([(_marked(one), one.first_said, one.dialogue) for one in shown], "excerpts")


def _marked(excerpt: Excerpt) -> Markup:
    parts = []
    for line in excerpt.lines:
        if line.skipped:
            parts.append(
                html('<div class="sl-small">{}</div>', muted(f"… {counted(line.skipped, 'turn')} …"))
            )
        template = '<p class="{}"><b>{}</b><span>{}</span></p>'
        parts.append(html(template, *_SPEAKERS[line.speaker], highlighted(line.text, line.spans)))
    return html('<div class="sl-quote">{}</div>', joined(parts))


def _spans(graphs: Graphs, head: str, type: str, dependent: str) -> pd.DataFrame:
    word = head.removeprefix(WORD)
    if not dependent:
        return evidence.of_word(graphs, word) if word != head else evidence.of_candidate(graphs, head)
    if dependent.startswith(WORD):
        return evidence.of_word_edge(graphs, word, dependent.removeprefix(WORD), type)
    return evidence.of_filler(graphs, word, dependent)
