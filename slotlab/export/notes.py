"""The sentences in which an export says what it renamed, cut or left out."""

from slotlab.ontology.schema import Ontology
from slotlab.text import counted, listed


def no_place_for(view: Ontology, *parts: str) -> list[str]:
    """Name those of the ontology's `parts` that a format cannot hold and that are not empty."""
    phrases = {
        "below_cut": counted(len(view.below_cut), "candidate") + " below the cut",
        "concepts": counted(len(view.concepts), "concept"),
        "relations": counted(len(view.relations), "relation"),
        "hierarchy": "the hierarchy",
        "flows": counted(len(view.flows), "flow"),
    }
    lost = [phrases[part] for part in parts if getattr(view, part)]
    return [f"Left out, as this format has no place for them: {listed(lost)}."] if lost else []
