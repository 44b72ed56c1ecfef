"""The ontology and the graphs behind it."""

import streamlit as st

from slotlab.ui.panels.clicked import clicked_evidence
from slotlab.ui.panels.graph import graph_view, relation_list
from slotlab.ui.panels.ranking import current_ranking
from slotlab.ui.panels.settings import walk_controls
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

with page("Graphs", "How slots bear on each other in your transcripts. Drag, zoom and click.") as project:
    ranking, ontology = current_ranking(project), project.ontology(intents=True)
    graph, beside = st.columns([2.7, 1])
    with graph:
        graph_view(project, ontology, ranking)
    with beside:
        panels = {
            "Relations": lambda: relation_list(ontology),
            "Evidence": lambda: clicked_evidence(project, ontology),
            "Tuning": lambda: walk_controls(project),
        }
        tabs("graphs-tab", panels)
