"""Labelled corpora as the judges will meet them: tagged by a tagger that has never seen their domain."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from slotlab.induction.slots.grouping import Evidence
from slotlab.induction.slots.groups import TRAITS
from slotlab.induction.slots.phrasing import Phrasebook
from slotlab.induction.slots.spans import plain
from training.values.examples import read_lines
from training.values.labels import domain

_NONE = ""
_BLUR = 0.7


class Case(NamedTuple):
    """Some turns of a labelled corpus."""

    domain: str
    evidence: Evidence
    totals: np.ndarray
    """How many mentions of each slot are labelled. The evidence's last traits are each span's slot."""


def cases_of(folder: Path, turns: pd.DataFrame, tagged: pd.DataFrame) -> Iterator[Case]:
    """A corpus at several sizes, and once without its agent, since users' corpora come in all these ways."""
    gold = {row["id"]: row["slots"] for row in read_lines(folder / "train.gold.jsonl")}
    stretches = [(0, 6000), (0, 300), (300, 1500), (6000, 14000)]
    needed = [0, 600, 2500, 10000]
    parts = [
        _stretch(turns, tagged, *ends)
        for ends, size in zip(stretches, needed, strict=True)
        if len(turns) > size
    ]
    if len(turns) > 700 and (turns["prompt"] != "").any():
        parts.append((turns.assign(prompt="", reply=""), tagged.assign(question="")))
    for part, spans in parts:
        _, spans = Phrasebook.learn(spans, part)
        labels = [gold[id] for id in part["id"]]
        totals = Counter(slot["slot"] for slots in labels for slot in slots)
        places = {name: at for at, name in enumerate([_NONE, *totals])}
        truth = np.eye(len(places), dtype=np.float32)[[places[name] for name in _align(spans, labels)]]
        evidence = Evidence.of(spans, part)
        evidence = replace(evidence, traits=np.hstack([evidence.traits, truth]))
        case = Case(domain(folder.name), evidence, np.array(list(totals.values())))
        yield case
        if part is parts[0][0]:
            yield _blurred(case)


def _blurred(case: Case) -> Case:
    """As it would be if the tagger could hardly tell slots of one kind apart, as in a new domain."""
    evidence = case.evidence
    use, slots = evidence.families["use"].copy(), evidence.traits[:, len(TRAITS) :].argmax(axis=1)
    kinds = evidence.spans["kind"].to_numpy()
    for kind in np.unique(kinds):
        rows = np.flatnonzero((kinds == kind) & (slots > 0))
        means = pd.DataFrame(use[rows]).groupby(slots[rows]).transform("mean").to_numpy()
        use[rows] -= _BLUR * (means - means.mean(axis=0)) if len(rows) else 0
    use /= np.linalg.norm(use, axis=1, keepdims=True)
    return case._replace(evidence=replace(evidence, families=evidence.families | {"use": use}))


def _stretch(
    turns: pd.DataFrame, tagged: pd.DataFrame, first: int, end: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    inside = tagged[tagged["turn"].between(first, end - 1)]
    return turns.iloc[first:end].reset_index(drop=True), inside.assign(turn=inside["turn"] - first)


def _align(spans: pd.DataFrame, labels: list[list[dict[str, Any]]]) -> list[str]:
    """Each span's labelled slot. A label without words goes to the span whose phrase best predicts it."""
    slots, phrases = [_NONE] * len(spans), spans["phrase"].tolist()
    in_turn = defaultdict(list)
    for at, turn in enumerate(spans["turn"].tolist()):
        in_turn[turn].append(at)
    wordless = []
    for turn, places in in_turn.items():
        for label in labels[turn]:
            if label["value"] is None:
                wordless.append((turn, label["slot"]))
                continue
            overlap, at = max(
                (_overlap(phrases[at], label["value"]) * (slots[at] == _NONE), at) for at in places
            )
            if overlap > 0.5:
                slots[at] = label["slot"]
    free = Counter(phrase for phrase, slot in zip(phrases, slots, strict=True) if slot == _NONE)
    options = [(at, turn, slot) for turn, slot in wordless for at in in_turn[turn] if slots[at] == _NONE]
    together = Counter((slot, phrases[at]) for at, _, slot in options)
    ranked = [(together[slot, phrases[at]] / (free[phrases[at]] + 0.5), at, slot) for at, _, slot in options]
    for precision, at, slot in sorted(ranked, reverse=True):
        if precision > 0.4 and slots[at] == _NONE:
            slots[at] = slot
    return slots


def _overlap(phrase: str, value: str) -> float:
    ours, theirs = set(phrase.split()), set(plain(value).split())
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))
