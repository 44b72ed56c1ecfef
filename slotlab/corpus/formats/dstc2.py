"""The log.json of DSTC2, with n-best lists and confusion networks."""

from math import exp, isfinite
from sys import intern
from typing import Any

from slotlab.corpus.model import ConfusionNetwork, Hypothesis
from slotlab.corpus.source import Source
from slotlab.corpus.text.cleaning import clean
from slotlab.corpus.transcript import AGENT, CUSTOMER, Transcript

_SILENCE = {"!null", "<s>", "</s>"}
_LEAST_PROBABILITY = 0.001


def recognises(source: Source) -> bool:
    return {"session-id", "turns"} <= source.first_object.keys()


def read(source: Source, transcript: Transcript) -> None:
    for session in source.records():
        dialogue = str(session["session-id"])
        for turn in session["turns"]:
            if "input" not in turn:
                raise source.error("the labels of a DSTC2 call, not its log.")
            transcript.add(dialogue, AGENT, turn["output"].get("transcript") or "")
            live, batch = turn["input"].get("live") or {}, turn["input"].get("batch") or {}
            # The live list is what the system heard, and so what its next turn answers.
            nbest = _nbest(live.get("asr-hyps") or batch.get("asr-hyps") or [])
            cnet = _cnet(batch.get("cnet") or [])
            transcript.add(dialogue, CUSTOMER, nbest[0].text if nbest else "", nbest=nbest, cnet=cnet)


def _nbest(entries: list[dict[str, Any]]) -> tuple[Hypothesis, ...]:
    """Scores are logarithms of probabilities that need not sum to 1."""
    ranked = sorted(entries, key=lambda entry: -entry["score"])
    weights = [exp(entry["score"] - ranked[0]["score"]) for entry in ranked]
    total = sum(weights)
    if not isfinite(total):
        raise ValueError(total)
    return tuple(
        Hypothesis(clean(entry["asr-hyp"]), weight / total)
        for entry, weight in zip(ranked, weights, strict=True)
    )


def _cnet(bins: list[dict[str, Any]]) -> ConfusionNetwork:
    network = []
    for part in bins:
        arcs = [
            (arc["word"], exp(min(arc["score"], 0))) for arc in part["arcs"] if arc["word"] not in _SILENCE
        ]
        likely = [(intern(clean(word)), p) for word, p in arcs if p >= _LEAST_PROBABILITY]
        if likely:
            network.append(tuple(sorted(likely, key=lambda arc: -arc[1])))
    return tuple(network)
