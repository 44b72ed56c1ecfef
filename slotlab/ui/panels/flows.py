"""One intent's flow as a chart, and what is behind the step or edge that was clicked."""

from collections import Counter
from collections.abc import Callable

import streamlit as st

from slotlab.induction.flows.episodes import Episode
from slotlab.induction.flows.transitions import END, START, Chart
from slotlab.ontology.design import Design
from slotlab.ontology.dialogues import Sighting
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.components import flow_clicks, pickable, picker
from slotlab.ui.flow_chart import in_words, legend, to_dot
from slotlab.ui.panels.dialogues import dialogue_browser
from slotlab.ui.panels.steps import step_details
from slotlab.ui.text import chip, chips, empty, html, joined, muted, show
from slotlab.ui.widgets import list_entry
from slotlab.ui.wording import percent

_DETAILS = {-2: "Outline", -1: "Less", 0: "The design", 1: "More", 2: "Most"}


def choose_intent(design: Design) -> str:
    """The id chosen is in the URL, so a refresh or another tab of the page comes back to it."""
    if st.query_params.get("intent") not in design.intents:
        st.query_params["intent"] = next(iter(design.intents))
    ids, chosen = list(design.intents), st.query_params["intent"]
    key = f"flow-intent-{hash((chosen, *design.intents.items()))}"
    st.selectbox(
        "Intent",
        ids,
        ids.index(chosen),
        format_func=lambda id: f"{design.intents[id]} ({len(design.episodes_with(id)):,})",
        key=key,
        help="How often it is the matter in hand. Intents also counts requests made in passing.",
        on_change=lambda: st.query_params.update(intent=st.session_state[key]),
    )
    return chosen


def flow_view(project: Project, design: Design) -> None:
    if design.why_no_flows:
        empty("No flows", design.why_no_flows)
        return
    drawing, beside = st.columns([1.7, 1], gap="medium")
    with beside:
        choice, control = st.columns([1.6, 1])
        with choice:
            intent = choose_intent(design)
        detail = control.select_slider(
            "Detail", list(_DETAILS), 0, format_func=_DETAILS.__getitem__, key="flow-detail"
        )
    chart = design.chart(intent, detail)
    if not chart.counts:
        with drawing:
            empty("No flow", "Agents take no step in these dialogues. The intent still has a form.")
        return
    clicked = st.session_state.get(f"flow-clicked-{intent}", "")
    with drawing:
        with st.container(key="flow"):
            st.graphviz_chart(to_dot(chart, design.steps), alt=f"The flow of {design.intents[intent]}")
        show(legend(chart, design.steps))
        flow_clicks(clicked, _selecting(intent))
    with beside, st.container(key="beside-flow", gap="xsmall"):
        parts = clicked.split(" ")
        if clicked in chart.steps + chart.asides:
            step_details(project, design, clicked)
            dialogue_browser(project, project.dialogues().taking(clicked, intent), (intent, clicked))
        elif any(edge[:2] == tuple(parts[:2]) for edge in chart.counts):
            _edge(project, intent, detail, *parts)
        else:
            _summary(project, intent, detail, parts[1] if parts[0] == END else None)


def _selecting(intent: str) -> Callable[[str], None]:
    return lambda id: st.session_state.update({f"flow-clicked-{intent}": id})


def _edge(
    project: Project, intent: str, detail: int, source: str, target: str, outcome: str | None = None
) -> None:
    design = project.draft().design
    counts = design.chart(intent, detail).counts.most_common()
    whens = {
        edge.when: count
        for edge, count in counts
        if edge[:2] == (source, target) and outcome in (None, edge.when)
    }
    ends = (
        design.steps[id].name if id in design.steps else "start" if id == START else "end"
        for id in (source, target)
    )
    lead = "" if source == START else muted("The dialogue is" if target == END else "The customer's reply:")
    tallies = (chip("times" if source == START else in_words(when), count) for when, count in whens.items())
    show(html("<h3>{} → {}</h3>", *ends), chips([html("{}", lead), *tallies]))
    sightings = project.dialogues().along(intent, (source, target), detail, outcome)
    dialogue_browser(project, sightings, (intent, source, target, outcome))


def _summary(project: Project, intent: str, detail: int, outcome: str | None) -> None:
    design = project.draft().design
    flow, episodes = design.flow(intent, detail), design.episodes_with(intent)
    covers = f"Covers {percent(flow.covered / flow.dialogues)} of {counted(flow.dialogues, 'dialogue')}."
    endings = Counter(episode.outcome for episode in episodes).most_common()
    show(
        html("<p>{} {}</p>", covers, muted("Click a step or an arrow for those that take it.")),
        chips(chip(in_words(ending), count) for ending, count in endings),
    )
    if asides := design.chart(intent, detail).asides.most_common():
        buttons = joined(pickable(id, list_entry(design.steps[id].name, count)) for id, count in asides)
        with st.expander(f"{counted(len(asides), 'more step')}, taken now and then"):
            picker(html('<div class="sl-list">{}</div>', buttons), "asides", _selecting(intent))
    typical = _typical_first(episodes, design.chart(intent, detail))
    shown = [Sighting(episode.dialogue) for episode in typical if outcome in (None, episode.outcome)]
    dialogue_browser(project, shown, (intent, outcome))


def _typical_first(episodes: list[Episode], chart: Chart) -> list[Episode]:
    """Each of an episode's steps counts for it if over a third of the episodes take it, and else against."""

    def usualness(episode: Episode) -> int:
        steps = {move.deed.step for move in episode.moves}
        return sum(3 * chart.steps[step] - len(episodes) for step in steps)

    return sorted(episodes, key=usualness, reverse=True)
