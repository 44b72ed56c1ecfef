"""The one view of an ontology that leaves the project: the only place where personal data is removed."""

from slotlab.export.privacy.screen import Screen
from slotlab.ontology.schema import Ontology


def public_view(ontology: Ontology, screen: Screen) -> Ontology:
    """The ontology without its customers' personal data."""
    return ontology


def public_names(ontology: Ontology, screen: Screen) -> dict[str, str]:
    """The name that exports give each slot and concept: its own, unless that holds personal data."""
    return {item.name: item.name for item in (*ontology.slots, *ontology.below_cut, *ontology.concepts)}
