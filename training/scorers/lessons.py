"""Train each scorer on the questions that induction really asks of it."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
from scipy.special import expit

from slotlab.induction.slots.cluster import Groups, merge, seed
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.finder import Finder, likely_spans, pair_scorer, portraits
from slotlab.induction.slots.name import name_options
from slotlab.induction.slots.usage import Usage
from slotlab.models.protocols import Models
from slotlab.models.scorers import Perceptron, Question
from slotlab.names import spoken
from training.scorers.cases import NO_SLOT, Case, blurred_cases
from training.scorers.fitting import Rows, fit_panel

_NAMED_FROM = 4


class Perceptrons(dict[Question, Perceptron]):
    def log_odds(self, question: Question, evidence: np.ndarray) -> np.ndarray:
        return self[question].log_odds(evidence)


def train_scorers(cases: Sequence[Case], models: Models, seed: int) -> Perceptrons:
    """Each is taught on what those before it make of the cases."""
    scorer, random = Perceptrons(), np.random.default_rng(seed)
    pairs: list[Rows] = []
    blurred = blurred_cases(cases, seed)
    for step in (5, 1):  # First by mere likeness, then by the scorer that this has taught.
        pairs += [_pairs(case, scorer, random).scaled(case.weight) for case in [*cases, *blurred][::step]]
        scorer["same_slot"] = fit_panel(Rows.join(pairs), 24, seed)

    finders = {
        case: Finder.learn(case.spans, case.turns, pair_scorer(scorer)) for case in cases if case.business
    }

    def teach(question: Question, hidden: int, rows_of: Callable[[Case], Rows]) -> None:
        scorer[question] = fit_panel(
            Rows.join([rows_of(case).scaled(case.weight) for case in finders]), hidden, seed
        )

    teach("is_mention", 4, lambda case: _spans(case, finders[case]))
    found = {case: finder.mentions(case.spans, case.turns, scorer) for case, finder in finders.items()}
    teach("worth_keeping", 4, lambda case: _groups(case, found[case], scorer))
    # Every written business has names of its own, so here none counts for less than a real one.
    names = [_names(case, mentions, models) for case, mentions in found.items() if case.is_named]
    scorer["good_name"] = fit_panel(Rows.join([rows.scaled(1) for rows in names]), 6, seed)
    return scorer


def _pairs(case: Case, scorer: Perceptrons, random: np.random.Generator) -> Rows:
    spans = likely_spans(Usage.of(case.spans, case.turns).revised(case.spans, case.turns))
    seeds = seed(spans)
    counts, same, known = _labels(spans.table, seeds)
    asked = []

    class Counted(Groups):
        def merge(self, kept: int, gone: int) -> None:
            super().merge(kept, gone)
            counts[kept] += counts[gone]

    def same_slot(groups: Groups, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        evidence = groups.compare(one, other)
        odds = scorer.log_odds("same_slot", evidence) if scorer else 10 * (evidence[:, :2].mean(axis=1) - 0.8)
        # Plain refusals are most of the questions and teach little, so few are kept, each weighing more.
        chance = expit(odds + 3).clip(0.02) * min(1, (400 / max(len(odds), 1)) ** 0.5)
        kept = np.flatnonzero(random.random(len(odds)) < chance)
        shares = counts / groups.sizes[:, None]
        agreeing, judged = (
            ((shares[one[kept]] @ table) * shares[other[kept]]).sum(axis=1) for table in (same, known)
        )
        # Groups that are mixed alike belong together too.
        purity = np.sqrt((shares**2).sum(axis=1)) / shares.sum(axis=1).clip(1e-9)
        target = agreeing / (judged * purity[one[kept]] * purity[other[kept]]).clip(1e-9)
        weight = judged * np.sqrt(np.minimum(groups.sizes[one[kept]], groups.sizes[other[kept]]))
        asked.append(Rows(evidence[kept], target.clip(0, 1) ** 1.5, weight / expit(odds[kept] + 3).clip(0.1)))
        return odds

    merge(Counted(spans, case.turns, seeds), same_slot)
    return Rows.join(asked)


def _labels(table: pd.DataFrame, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each group's count of each label; whether two labels are one slot; and how far that is known."""
    codes, labels = pd.factorize(pd.Series(list(zip(table["domain"], table["slot"], strict=True))))
    counts = np.zeros((groups.max() + 1, len(labels)))
    np.add.at(counts, (groups, codes), 1)

    def knowledge(one: tuple, other: tuple) -> float:
        (domain, slot), (other_domain, other_slot) = one, other
        if NO_SLOT in (slot, other_slot):  # Often a near miss of a span, or a mention that was overlooked.
            return 0.25 * (slot != other_slot and domain is other_domain)
        # Two businesses may have different names for one thing, unless one of them has both.
        if slot == other_slot or slot in other_domain.slots or other_slot in domain.slots:
            return 1
        return float(domain.slots[slot].kind != other_domain.slots[other_slot].kind)

    same = np.array([[one[1] == other[1] != NO_SLOT for other in labels] for one in labels], float)
    return counts, same, np.array([[knowledge(one, other) for other in labels] for one in labels])


def _spans(case: Case, finder: Finder) -> Rows:
    """A span is a mention if it is labelled as the commonest slot of the group that it is placed in."""
    spans = finder.usage.revised(case.spans, case.turns)
    table, (groups, evidence) = spans.table, finder.assigner.assign(spans)
    slots = table["slot"].where(table["slot"] != NO_SLOT)
    commonest = slots.groupby(groups).transform(lambda own: own.mode().min())
    return Rows(
        evidence,
        slots.eq(commonest).to_numpy(float),
        np.array([one is case.business for one in table["domain"]], float),
    )


def _agreement(case: Case, table: pd.DataFrame) -> pd.DataFrame:
    """The F1 of each group for each of the business's slots."""
    hits = pd.crosstab(table["group"], table["slot"]).reindex(columns=case.totals.index, fill_value=0)
    return 2 * hits / (table.groupby("group").size().to_numpy()[:, None] + case.totals.to_numpy())


def _groups(case: Case, mentions: Spans, scorer: Perceptrons) -> Rows:
    """A group is worth keeping when it is the best match of a labelled slot, and a fair one."""
    f1 = _agreement(case, mentions.table)
    target = ((f1.where(f1 == f1.max(), 0).max(axis=1) - 0.3) / 0.25).clip(0, 1)
    return Rows(portraits(mentions, case.turns, scorer).to_numpy(), target.to_numpy(), np.ones(len(target)))


def _names(case: Case, mentions: Spans, models: Models) -> Rows:
    """A name is good as far as it means what the labelled one does."""
    rows = []
    for group, f1 in _agreement(case, mentions.table).iterrows():
        own = mentions.take((mentions.table["group"] == group).to_numpy())
        if f1.max() >= 0.5 and len(own) >= _NAMED_FROM:
            (options,) = name_options([own], models)
            vectors = models.encoder.embed([spoken(name) for name in (f1.idxmax(), *options.names)])
            target = ((vectors[1:] @ vectors[0] - 0.6) / 0.4).clip(0, 1) ** 2
            rows.append(Rows(options.evidence, target, np.ones(len(target))))
    return Rows.join(rows)
