"""A graph with its filters."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import pandas as pd
import streamlit as st

from slotlab.ontology.schema import Ontology
from slotlab.project import Project
from slotlab.ranking.rank import Ranking
from slotlab.text import counted
from slotlab.ui import playback
from slotlab.ui.components import network, pickable, picker
from slotlab.ui.graph import look
from slotlab.ui.graph.layers import OTHER_WORDS, WORD, Drawing, Layer, whole
from slotlab.ui.graph.layout import seat
from slotlab.ui.graph.matrix import matrix
from slotlab.ui.graph.standalone import standalone_html
from slotlab.ui.text import empty, html, joined, muted, show
from slotlab.ui.widgets import toolbar
from slotlab.ui.wording import how_often, lift, names


class _About(NamedTuple):
    summary: str
    edges: int
    """How many are shown at first."""


_LAYERS: dict[Layer, _About] = {
    "ontology": _About("The relations that are exported. Read an edge along its arrow.", 20),
    "semantic": _About("Every candidate, linked where a sentence or the dialogue ties two together.", 50),
    "lexical": _About("Words, linked where one depends on another in a sentence.", 75),
    "joined": _About("Both graphs. Dashes tie a word (a square) to the slot that it fills.", 30),
}
_SEARCHABLE = 3000
_RELATIONS_LISTED, _LIST_HEIGHT = 200, 600
_NODE_LIMITS = (20, 40, 80, 150, 300)


@dataclass(frozen=True)
class View:
    """Which part of which graph the designer has asked for."""

    layer: Layer
    focus: str | None
    slots: tuple[str, ...] | None
    """The ids of those of the intent to which it is narrowed."""
    nodes: int
    edges: int
    all_words: bool
    is_matrix: bool

    def of(self, graph: Drawing) -> Drawing:
        """A node that is searched for has all its neighbours, and a matrix all its edges."""
        if self.focus:
            near = graph.around(self.focus).best(_NODE_LIMITS[-1], self.focus)
        else:
            near = graph if self.slots is None else graph.about(self.slots)
            near = (near if self.all_words else near.without(OTHER_WORDS)).best(self.nodes)
        return near.linked() if self.is_matrix else near.strongest(self.edges, self.focus)


def graph_view(project: Project, ontology: Ontology, ranking: Ranking) -> None:
    controls = toolbar()
    with controls:
        layer = st.segmented_control(
            "Graph",
            list(_LAYERS),
            default="ontology",
            required=True,
            format_func=str.capitalize,
            key="layer",
            bind="query-params",
            label_visibility="collapsed",
        )
        is_matrix = st.toggle("Matrix", key="matrix", bind="query-params")
    graph = whole(layer, ontology, ranking)
    with toolbar():
        view = _filters(layer, graph, ontology, is_matrix)
    drawing, colours = view.of(graph), look.colours(ontology)
    if drawing.nodes.empty:
        empty("This graph is empty", "Nothing in these transcripts belongs in it.")
        return

    seats: dict[str, int] = {}
    if is_matrix:
        picker(matrix(drawing, colours, st.session_state.get("clicked", "")), "matrix-cells", _select)
    else:
        seats = _network(project, ranking, view, drawing, colours)
    hidden = len(graph.nodes) - len(drawing.nodes), len(graph.edges) - len(drawing.edges)
    parts = [counted(count, kind) for count, kind in zip(hidden, ("node", "edge"), strict=True) if count]
    counts = f"Not shown: {' and '.join(parts)}." if parts else ""
    about = "Read from a row to a column." if is_matrix else _LAYERS[layer].summary
    show(
        html('<p class="sl-small">{}</p>', muted(f"{about} Size shows score. {counts}")),
        look.legend(drawing, colours),
    )
    with controls:
        st.download_button(
            "HTML",
            lambda: _public_copy(project, ranking, view, seats),
            f"{layer}-graph.html",
            "text/html",
            icon=":material/download:",
            on_click="ignore",
            help="A copy of this graph that opens offline, without quotes or personal data.",
        )


def relation_list(ontology: Ontology) -> None:
    """The relations as sentences, the best first. A click shows one's evidence."""
    if not ontology.relations:
        empty("No relations", "No two slots meet more often than by chance.")
        return
    ids = {name: id for id, name in names(ontology).items()}
    entries = []
    for one in ontology.relations[:_RELATIONS_LISTED]:
        id = look.edge_id(ids[one.head], one.link, ids[one.dependent])
        figures = muted(" · ".join(filter(None, (how_often(one), lift(one)))))
        entry = html('{}<div class="sl-small">{}</div>', one.sentence, figures)
        entries.append(pickable(id, entry, id == st.session_state.get("clicked")))
    with st.container(height=_LIST_HEIGHT, border=False):
        picker(html('<div class="sl-list">{}</div>', joined(entries)), "relation-list", _select)


def _network(
    project: Project, ranking: Ranking, view: View, drawing: Drawing, colours: dict[str, str]
) -> dict[str, int]:
    """Returns the nodes' seats."""
    # Sliders are no part of the name, so the nodes stay put while they move.
    name = f"{project.folder} {project.settings.candidates} {replace(view, edges=0)}"
    layouts = st.session_state.setdefault("layouts", {})
    layouts[name] = seats = seat(drawing, layouts.get(name, {}))
    steps = playback.steps(ranking)
    network(
        {
            "view": name,
            "options": look.OPTIONS,
            "nodes": look.vis_nodes(drawing, seats, colours, _history(drawing, ranking, steps)),
            "edges": look.vis_edges(drawing),
            "steps": steps,
            "selected": st.session_state.get("clicked", ""),
        },
        _select,
    )
    return seats


def _filters(layer: Layer, graph: Drawing, ontology: Ontology, is_matrix: bool) -> View:
    nodes = graph.best(_SEARCHABLE).nodes
    quoted = nodes["label"].where(~nodes["word"], "“" + nodes["label"] + "”").sort_values()
    labels = dict(zip(quoted.index, quoted, strict=True))
    key = f"focus-{layer}"
    focus = st.selectbox(
        "Find a node and show its neighbours",
        list(labels),
        None,
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: _select(st.session_state[key] or ""),
        placeholder="Find a node",
        label_visibility="collapsed",
    )
    slots = _slots_of_an_intent(ontology, disabled=layer == "lexical" or focus is not None)
    with st.popover("Filter", icon=":material/filter_list:"), st.container(width=300):
        sizes = (5, 10, 15, 20, 30, 50, 75, 100, 200, 500, 1000)
        edges = st.select_slider(
            "Weight filter: keep the strongest edges", sizes, _LAYERS[layer].edges, key=f"edges-{layer}"
        )
        most = st.selectbox("At most this many nodes, by score", _NODE_LIMITS, 1, key="most-nodes")
        all_words = layer == "lexical" and st.toggle("Also the words that fill no slot, such as “the”")
    return View(layer, focus, slots, most, edges, all_words, is_matrix)


def _slots_of_an_intent(ontology: Ontology, disabled: bool) -> tuple[str, ...] | None:
    intents = {one.id: one for one in ontology.intents if not one.general and (one.slots or one.form)}
    chosen = st.selectbox(
        "Narrow to an intent",
        list(intents),
        None,
        format_func=lambda id: intents[id].name,
        key="graph-intent",
        placeholder="Narrow to an intent",
        label_visibility="collapsed",
        disabled=disabled,
    )
    if disabled or chosen is None:
        return None
    names = {*intents[chosen].slots, *(field.slot for field in intents[chosen].form)}
    return tuple(sorted(slot.id for slot in ontology.slots if slot.name in names))


def _select(id: str) -> None:
    st.session_state["clicked"] = id
    if id:
        st.session_state["graphs-tab"] = "Evidence"


def _history(drawing: Drawing, ranking: Ranking, steps: list[int]) -> pd.DataFrame:
    history = ranking.history.iloc[steps].T
    if words := drawing.nodes.loc[drawing.nodes["word"], "label"].tolist():
        scores = pd.DataFrame({step: ranking.word_scores(step)[words] for step in steps})
        history = pd.concat([history, scores.set_axis(WORD + scores.index)])
    return history.reindex(drawing.nodes.index, fill_value=0)


def _public_copy(project: Project, ranking: Ranking, view: View, seats: dict[str, int]) -> str:
    public = project.public_ontology()
    drawing = view.of(whole(view.layer, public, ranking)).screened(project.screen().is_safe)
    return standalone_html(drawing, seat(drawing, seats), look.colours(public))
