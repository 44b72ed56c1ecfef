"""The ontology itself, as JSON."""

from slotlab.export.model import Written
from slotlab.ontology.schema import Ontology


def write(view: Ontology) -> Written:
    return Written({"ontology.json": (view.model_dump_json(indent=2) + "\n").encode()})
