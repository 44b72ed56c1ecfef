"""The random walk and its settings."""

import streamlit as st

from slotlab.ui.panels import ranking as panels
from slotlab.ui.panels.belonging import belonging
from slotlab.ui.panels.history import changes
from slotlab.ui.panels.settings import baseline_controls, presets, walk_controls
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

SUMMARY = (
    "Optional. A slot ranks high if it is likely and much used, and goes with other slots that rank high."
)

with page("Tuning", SUMMARY) as project:
    results, controls = st.columns([2.2, 1], gap="medium")
    with controls, st.container(border=True, gap=12):
        presets(project)
        walk_controls(project)
        baseline_controls(project)
    with results:
        ranking, ontology = panels.current_ranking(project), project.outline()
        tabs(
            "tuning-tab",
            {
                "Ranking": lambda: panels.walk(project, ontology, ranking),
                "What belongs": lambda: belonging(project, ontology),
                "Convergence": lambda: panels.convergence(ranking),
                "Compare": lambda: panels.comparison(project, ontology),
                "Alpha sweep": lambda: panels.sweep(project, ontology),
                "What changed": lambda: changes(project),
            },
        )
