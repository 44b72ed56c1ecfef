"""From unlabelled transcripts to a draft dialogue ontology."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from slotlab.api import induce
    from slotlab.corpus.model import Corpus, Turn
    from slotlab.corpus.options import ReadOptions
    from slotlab.corpus.read import read_corpus
    from slotlab.curation import edits
    from slotlab.errors import SlotlabError
    from slotlab.ontology.schema import Ontology
    from slotlab.project import Project
    from slotlab.settings import PAPER, Settings

__all__ = [
    "PAPER",
    "Corpus",
    "Ontology",
    "Project",
    "ReadOptions",
    "Settings",
    "SlotlabError",
    "Turn",
    "edits",
    "induce",
    "read_corpus",
]

_MODULES = {
    "PAPER": "settings",
    "Corpus": "corpus.model",
    "Ontology": "ontology.schema",
    "Project": "project",
    "ReadOptions": "corpus.options",
    "Settings": "settings",
    "SlotlabError": "errors",
    "Turn": "corpus.model",
    "induce": "api",
    "read_corpus": "corpus.read",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that `slotlab --help` need not wait for pandas."""
    if name == "edits":
        return import_module("slotlab.curation.edits")
    if name not in _MODULES:
        raise AttributeError(f"module 'slotlab' has no attribute {name!r}")
    return getattr(import_module(f"slotlab.{_MODULES[name]}"), name)
