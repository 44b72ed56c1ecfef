"""Analyses made from tables, for tests that know the mentions beforehand."""

from slotlab.induction.model import Analysis
from slotlab.induction.slots.source import ValueSource
from slotlab.induction.tagging import read_turns, with_acts
from slotlab.models.english import english_models

MODELS = english_models()


def analysis_from(turns, tokens, candidates):
    readings = read_turns(turns, MODELS.tagger)
    return Analysis(with_acts(turns, readings), tokens, readings, candidates, ValueSource(), MODELS)
