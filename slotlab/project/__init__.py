"""The folder on disk, and the one facade over everything in it."""

from typing import TYPE_CHECKING

from slotlab.lazy import on_first_use

if TYPE_CHECKING:
    from slotlab.ontology.evidence import Page, Quote
    from slotlab.project.catalogue import Source
    from slotlab.project.facade import Project
    from slotlab.project.folders import (
        Summary,
        delete_project,
        list_projects,
        new_project_folder,
        unusable_projects,
    )
    from slotlab.project.log import HistoryEntry

__all__ = [
    "HistoryEntry",
    "Page",
    "Project",
    "Quote",
    "Source",
    "Summary",
    "delete_project",
    "list_projects",
    "new_project_folder",
    "unusable_projects",
]

__getattr__ = on_first_use(
    __name__,
    {
        "HistoryEntry": "project.log",
        "Page": "ontology.evidence",
        "Project": "project.facade",
        "Quote": "ontology.evidence",
        "Source": "project.catalogue",
        "Summary": "project.folders",
        "delete_project": "project.folders",
        "list_projects": "project.folders",
        "new_project_folder": "project.folders",
        "unusable_projects": "project.folders",
    },
)
