"""The folder on disk, and the one facade over everything in it."""

from slotlab.ontology.evidence import Page, Quote
from slotlab.project.facade import HistoryEntry, Project
from slotlab.project.folders import Summary, delete_project, list_projects, new_project_folder

__all__ = [
    "HistoryEntry",
    "Page",
    "Project",
    "Quote",
    "Summary",
    "delete_project",
    "list_projects",
    "new_project_folder",
]
