"""The folder on disk, and the one facade over everything in it."""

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
