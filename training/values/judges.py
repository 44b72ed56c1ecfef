"""Train the judges of groups on corpora that their tagger has never seen, as users' corpora will be."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from slotlab.candidates.values.classifier import Classifier
from slotlab.candidates.values.grouping import Evidence, group_mentions, renumbered
from slotlab.candidates.values.groups import TRAITS, Groups
from slotlab.candidates.values.judges import Judge, Judges
from slotlab.candidates.values.phrasing import Phrasebook
from slotlab.candidates.values.spans import plain
from training.values.examples import read_lines
from training.values.fitting import Rows, fit_judge
from training.values.labels import domain

_NONE = ""
BLUR = 0.7


class Case(NamedTuple):
    """Some turns of a labelled corpus."""

    domain: str
    evidence: Evidence
    totals: np.ndarray
    """How many mentions of each slot are labelled. The evidence's family `truth` has each span's slot."""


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
        spans = Phrasebook.learn(spans, part).spans(spans, part)
        labels = [gold[id] for id in part["id"]]
        totals = Counter(slot["slot"] for slots in labels for slot in slots)
        places = {name: at for at, name in enumerate([_NONE, *totals])}
        truth = np.eye(len(places), dtype=np.float32)[[places[name] for name in align(spans, labels)]]
        evidence = _with_truth(Evidence.of(spans, part), truth)
        case = Case(domain(folder.name), evidence, np.array(list(totals.values())))
        yield case
        if part is parts[0][0]:
            yield _blurred(case)


def _blurred(case: Case) -> Case:
    """As a tagger would see it that can hardly tell its slots of one kind apart, as happens in new domains."""
    evidence = case.evidence
    use, slots = evidence.families["use"].copy(), evidence.traits[:, len(TRAITS) :].argmax(axis=1)
    kinds = evidence.spans["kind"].to_numpy()
    for kind in np.unique(kinds):
        rows = np.flatnonzero((kinds == kind) & (slots > 0))
        means = pd.DataFrame(use[rows]).groupby(slots[rows]).transform("mean").to_numpy()
        use[rows] -= BLUR * (means - means.mean(axis=0)) if len(rows) else 0
    use /= np.linalg.norm(use, axis=1, keepdims=True)
    return case._replace(evidence=replace(evidence, families=evidence.families | {"use": use}))


def _with_truth(evidence: Evidence, truth: np.ndarray) -> Evidence:
    return Evidence(
        evidence.spans, evidence.families, np.hstack([evidence.traits, truth]), evidence.dialogues
    )


def _stretch(
    turns: pd.DataFrame, tagged: pd.DataFrame, first: int, end: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    inside = tagged[tagged["turn"].between(first, end - 1)]
    return turns.iloc[first:end].reset_index(drop=True), inside.assign(turn=inside["turn"] - first)


def align(spans: pd.DataFrame, labels: list[list[dict]]) -> list[str]:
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


def train_judges(cases: list[Case], seed: int, rounds: int = 3) -> Judges:
    """Each round groups every case with the last round's judge, and learns from the questions that it was asked."""
    random = np.random.default_rng(seed)
    judge, asked = None, []
    for _ in range(rounds):
        results = [_group(case, judge, random) for case in cases]
        asked.append(_balanced(cases, [rows for rows, _ in results]))
        judge = fit_judge(Rows.join(asked), hidden=32, seed=seed)
    portraits = [_portraits(case, labels) for case, (_, labels) in zip(cases, results, strict=True)]
    return Judges(judge, fit_judge(_balanced(cases, portraits), hidden=4, seed=seed))


def _group(case: Case, judge: Judge | None, random: np.random.Generator) -> tuple[Rows, np.ndarray]:
    asked = []

    def same_slot(groups: Groups, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        counts, evidence = groups.traits[:, len(TRAITS) :], groups.compare(one, other)
        # Before there is a judge, mere likeness stands in for one.
        odds = judge(evidence) if judge else 8 * (evidence[:, 0] + 0.5 * evidence[:, 1] - 0.9)
        # Plain refusals are most of the questions and teach little.
        kept = random.random(len(odds)) < expit(odds + 2.5).clip(0.02) * (0.3 if len(odds) > 400 else 1)
        target, weight = _sameness(counts[one], counts[other])
        kept &= weight > 0
        asked.append(
            Rows(evidence[kept], target[kept], weight[kept] * (SPLIT_WEIGHT if len(counts) == 2 else 1))
        )
        return odds

    labels = group_mentions(case.evidence, same_slot)
    return Rows.join(asked), labels


SPLIT_WEIGHT = 3


def _sameness(one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far two groups are one slot, by their counts of each label, and how much the answer matters."""
    sizes = [counts.sum(axis=1) for counts in (one, other)]
    labelled = [
        ((1 - counts[:, 0] / size - 0.15) / 0.3).clip(0, 1)
        for counts, size in zip((one, other), sizes, strict=True)
    ]
    units = [
        counts[:, 1:] / np.linalg.norm(counts[:, 1:], axis=1, keepdims=True).clip(1e-9)
        for counts in (one, other)
    ]
    target = (units[0] * units[1]).sum(axis=1) ** 2 * labelled[0] * labelled[1]
    # Labels are incomplete, so a group without any may yet belong; of two such groups nothing is known.
    return target, np.maximum(*labelled) * np.minimum(*sizes) ** 0.5 * np.where(
        np.minimum(*labelled) < 0.5, 0.4, 1
    )


def _portraits(case: Case, labels: np.ndarray) -> Rows:
    """A group is worth keeping when it is the best match of a labelled slot, and a fair one."""
    evidence = case.evidence
    labels = renumbered(Classifier.fit(evidence.families, labels)(evidence.families))
    groups = evidence.groups(labels)
    counts = groups.traits[:, len(TRAITS) :]
    f1 = 2 * counts[:, 1:] / (counts.sum(axis=1, keepdims=True) + case.totals)
    target = ((np.where(f1 == f1.max(axis=0), f1, 0).max(axis=1) - 0.3) / 0.3).clip(0, 1)
    return Rows(groups.portray(), target, np.ones(len(target)))


def _balanced(cases: list[Case], rows: list[Rows]) -> Rows:
    """Every case counts alike, but for those of a domain that has many."""
    per_domain = Counter(case.domain for case in cases)
    return Rows.join(
        [
            part._replace(weights=part.weights / part.weights.sum() / per_domain[case.domain] ** 0.5)
            for case, part in zip(cases, rows, strict=True)
        ]
    )
