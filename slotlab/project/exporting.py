"""Exports, from the public view that the cache holds. That needs none of the analysis, nor its libraries."""

from collections.abc import Callable
from pathlib import Path

from slotlab.export.formats import render
from slotlab.export.model import Export
from slotlab.files import read_checked
from slotlab.ontology.schema import Ontology
from slotlab.project.cache_folders import CacheFolders
from slotlab.project.store import transaction


def saved_view(folder: Path) -> Ontology | None:
    """That of the project as it now stands, if it has been made."""
    with transaction(folder) as tables:
        state = tables.state()
    return read_checked(CacheFolders(folder).public(state), Ontology.model_validate_json)


def export_project(folder: Path, format: str, make_view: Callable[[], Ontology]) -> Export:
    return render(saved_view(folder) or make_view(), format, identity(folder))


def identity(folder: Path) -> str:
    """The digest of the oldest transcripts that a project holds, which edits and additions leave as it is."""
    with transaction(folder) as tables:
        return next((version.contents.digest for version in tables.versions().values()), "")
