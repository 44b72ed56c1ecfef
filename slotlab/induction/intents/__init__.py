"""Intents: the reasons for which users write."""

from slotlab.induction.intents.induce import InducedIntent, induce_intents

__all__ = ["InducedIntent", "induce_intents"]
