"""Edits in bulk."""

from slotlab.ui.panels.bulk import concept_table, relation_editor, slot_table
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs
from slotlab.ui.wording import all_slots

with page("Bulk edit", "Accept, reject or merge many at once. One Undo takes a whole batch back.") as project:
    ontology = project.ontology()
    tabs(
        "bulk_edit-tab",
        {
            "Slots": lambda: slot_table(project, list(all_slots(ontology).values()), "all-slots"),
            "Relations": lambda: relation_editor(project, "all-relations"),
            "Concepts": lambda: concept_table(project, ontology),
        },
    )
