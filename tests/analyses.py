"""Analyses made from tables, for tests that know the mentions beforehand."""

from slotlab.induction.model import Analysis
from slotlab.induction.slots.source import ValueSource
from slotlab.models.english import english_models

MODELS = english_models()


def analysis_from(turns, tokens, candidates):
    return Analysis(turns, tokens, candidates, ValueSource(), MODELS)
