"""From unlabelled transcripts to a draft dialogue ontology."""

from typing import TYPE_CHECKING

from slotlab.lazy import on_first_use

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

# So that `slotlab --help` need not wait for pandas.
__getattr__ = on_first_use(
    __name__,
    {
        "PAPER": "settings",
        "Corpus": "corpus.model",
        "Ontology": "ontology.schema",
        "Project": "project",
        "ReadOptions": "corpus.options",
        "Settings": "settings",
        "SlotlabError": "errors",
        "Turn": "corpus.model",
        "edits": "curation.edits",
        "induce": "api",
        "read_corpus": "corpus.read",
    },
)
