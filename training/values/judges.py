"""Train the judges on the questions that grouping really asks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from slotlab.induction.slots.classifier import Classifier
from slotlab.induction.slots.grouping import group_mentions, renumbered
from slotlab.induction.slots.groups import TRAITS, Groups
from slotlab.induction.slots.judges import Judge, Judges
from slotlab.induction.slots.priors import prior_odds
from training.values.cases import Case
from training.values.fitting import Rows, fit_judge

_SPLIT_WEIGHT = 3
_PANEL = 4
"""Judges from different seeds disagree on close cases, so several are averaged."""


class Lesson(NamedTuple):
    """What one case teaches."""

    domain: str
    pairs: Rows
    portraits: Rows


def lessons_of(cases: list[Case], seed: int) -> list[Lesson]:
    """Group every case by mere likeness, then with the judge that this teaches, and keep the questions."""
    random = np.random.default_rng(seed)
    firsts = [_group(case, None, random)[0] for case in cases]
    judge = fit_judge(_balanced([case.domain for case in cases], firsts), 32, seed)
    lessons = []
    for case, first in zip(cases, firsts, strict=True):
        second, labels = _group(case, judge, random)
        lessons.append(
            Lesson(case.domain, Rows.join([first.scaled(1), second.scaled(1)]), _portraits(case, labels))
        )
    return lessons


def train_judges(lessons: list[Lesson], seed: int) -> Judges:
    domains, pairs, portraits = zip(*lessons, strict=True)

    def panel(rows: Rows, hidden: int) -> Judge:
        members = [fit_judge(rows, hidden, seed + number) for number in range(_PANEL)]
        inner, inner_bias, output, direct, bias = zip(*members, strict=True)
        averaged = np.hstack(output) / _PANEL, np.mean(direct, axis=0), np.mean(bias, axis=0)
        return Judge(np.hstack(inner), np.hstack(inner_bias), *averaged)

    return Judges(panel(_balanced(domains, pairs), 32), panel(_balanced(domains, portraits), 4))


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
            Rows(evidence[kept], target[kept], weight[kept] * (_SPLIT_WEIGHT if len(counts) == 2 else 1))
        )
        return odds + prior_odds(groups, one, other) if judge else odds

    labels = group_mentions(case.evidence, same_slot)
    return Rows.join(asked), labels


def _sameness(one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far two groups are one slot, by their counts of each label, and how much that matters."""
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


def _balanced(domains: Sequence[str], rows: Sequence[Rows]) -> Rows:
    """Every case counts alike, but for those of a domain that has many."""
    cases = Counter(domains)
    return Rows.join([part.scaled(cases[domain] ** -0.5) for domain, part in zip(domains, rows, strict=True)])
