"""Induction without a project."""

from slotlab.corpus.model import Corpus
from slotlab.induction.analysis import analyse
from slotlab.models.english import english_models
from slotlab.ontology.draft import Draft
from slotlab.ontology.schema import Ontology
from slotlab.ontology.workbench import Workbench
from slotlab.progress import Progress, silent
from slotlab.settings import Settings


def induce(
    corpus: Corpus, settings: Settings | None = None, *, intents: bool = False, progress: Progress = silent
) -> Ontology:
    """A corpus's ontology, personal data included. To edit, decode or export it, use a `Project`."""
    settings = settings or Settings()
    analysis = analyse(corpus, settings, english_models(), progress=progress)
    return Draft(Workbench(analysis)).ontology(settings, intents)
