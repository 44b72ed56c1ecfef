"""Intents: the reasons for which users write."""

from slotlab.ontology.intents.describe import describe_intent
from slotlab.ontology.intents.induce import InducedIntent, induce_intents

__all__ = ["InducedIntent", "describe_intent", "induce_intents"]
