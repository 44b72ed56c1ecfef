"""What the draft leaves out."""

from slotlab.ui.panels import missed
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

with page("Missed", "What the draft leaves out, in case it belongs in.") as project:
    ontology = project.outline()
    tabs(
        "missed-tab",
        {
            "Below the cut": lambda: missed.below_cut(project, ontology),
            "Unassigned phrases": lambda: missed.unassigned_phrases(project, ontology),
            "Uncovered turns": lambda: missed.uncovered_turns(project),
            "Add a slot": lambda: missed.new_slot(project, ontology),
        },
    )
