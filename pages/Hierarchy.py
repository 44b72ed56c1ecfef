"""Groups of like slots."""

from slotlab.ui.panels.hierarchy import clustering, groups, suggested_merges
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

with page("Hierarchy", "Slots in groups by what they are about. The groups colour the graphs.") as project:
    ontology = project.ontology()
    tabs(
        "hierarchy-tab",
        {
            "Groups": lambda: groups(project, ontology),
            "Dendrogram": lambda: clustering(project, ontology),
            "Suggested merges": lambda: suggested_merges(project, ontology),
        },
    )
