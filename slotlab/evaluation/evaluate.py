"""Rankings of one set of slots, and their decoders, scored side by side."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

import pandas as pd

from slotlab.evaluation import metrics
from slotlab.evaluation.labels import AGREEMENT, EvaluationError, SlotsByTurn, derive_mapping
from slotlab.settings import PAPER, Settings

CURRENT = "Current"
PAPER_ROWS: dict[str, dict[str, str]] = {
    "Frequency": {"walk": "none", "weighting": "frequency"},
    "Single graph, frequency": {"walk": "single", "weighting": "frequency"},
    "Single graph, embedding": {"walk": "single", "weighting": "embedding"},
    "Double graph, frequency": {"walk": "double", "weighting": "frequency"},
    "Double graph, embedding": {"walk": "double", "weighting": "embedding"},
}
POSTER_ROWS: dict[str, dict[str, str]] = {
    "Low-level": {"walk": "none", "baseline": "low"},
    "High-level": {"walk": "none", "baseline": "high"},
    "Multi-level": {"walk": "none", "baseline": "multi"},
}
_GUESSED = (
    f"No mapping was given, so it was guessed: a slot counts as the label that {AGREEMENT:.0%} of its turns "
    "carry. That flatters the figures; give a mapping for strict ones."
)
_HEADINGS = {"ap": "AP", "pr_auc": "PR-AUC", "wap": "WAP", "af": "AF", "slu_f1": "SLU F1"}


@dataclass(frozen=True)
class Scores:
    """One ranking's figures, as fractions of 1. Those of its decoders need labelled turns."""

    slots: tuple[str, ...]
    ap: float
    pr_auc: float
    precision: tuple[float, ...]
    recall: tuple[float, ...]
    wap: float | None = None
    af: float | None = None
    slu_f1: float | None = None
    """Micro F1 of the top slots' decoders, taking as many slots as have a reference slot."""
    f1_by_cut: tuple[float, ...] = ()


@dataclass(frozen=True)
class Evaluation:
    """Each ranking's scores, and what they rest on."""

    rows: Mapping[str, Scores]
    mapping: Mapping[str, str]
    """The induced slots that count as correct, with their reference slots."""
    decoder_f1: Mapping[str, float]
    turns: int
    """How many turns were both labelled and decoded."""
    notes: tuple[str, ...]
    is_mapping_guessed: bool = False
    """Whether the mapping was worked out from the labels that it is then scored against."""
    settings: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """The fields of each row's settings."""

    def table(self) -> pd.DataFrame:
        """A row for each ranking, in percent."""
        figures = [[getattr(scores, name) for name in _HEADINGS] for scores in self.rows.values()]
        index = pd.Index(self.rows, name="Setting")
        return 100 * pd.DataFrame(figures, index, list(_HEADINGS.values()), dtype=float)

    def curves(self) -> pd.DataFrame:
        """A row for each point of each ranking's precision-recall curve."""
        points = [
            (label, at + 1, slot, self.mapping.get(slot), scores.precision[at], scores.recall[at])
            for label, scores in self.rows.items()
            for at, slot in enumerate(scores.slots)
        ]
        return pd.DataFrame(points, columns=["setting", "rank", "slot", "reference", "precision", "recall"])


def compared_settings(current: Settings) -> dict[str, Settings]:
    """The current settings, then the rows of the paper's table (at its alpha and N) and of the poster's."""
    published = {
        "alpha": PAPER.alpha,
        "top_n": PAPER.top_n,
        "baseline": "frequency",
        "weighting": "frequency",
    }
    rows = PAPER_ROWS | POSTER_ROWS
    return {CURRENT: current} | {
        name: current.model_copy(update=published | row) for name, row in rows.items()
    }


def evaluate(
    rankings: Mapping[str, Sequence[str]],
    *,
    decoded: SlotsByTurn | None = None,
    labels: SlotsByTurn | None = None,
    mapping: Mapping[str, str] | None = None,
) -> Evaluation:
    """Score rankings of slot names, best first, against labelled turns, a mapping, or both.

    Without a mapping, one is derived from how `decoded` agrees with `labels`. A slot with no reference slot
    is an error in the ranking, and so is everything that its decoder finds. A slot whose reference slot no
    turn is labelled with cannot be judged as a decoder, and is left out of WAP, AF and SLU F1.
    """
    if labels is None and mapping is None:
        raise EvaluationError("Nothing to measure against. Give labelled turns, a mapping, or both.")
    decoded, notes = decoded or {}, []
    known = {turn: slots for turn, slots in (labels or {}).items() if turn in decoded}
    if labels is not None and not known:
        raise EvaluationError(
            "No labelled turn has the id of a user turn. Give the corpus that the labels are for."
        )
    if labels and len(known) < len(labels):
        notes.append(f"{len(labels) - len(known)} of {len(labels)} labelled turns are not in the corpus.")

    names = {name for ranking in rankings.values() for name in ranking}
    is_guessed = mapping is None
    if mapping is None:
        mapping = derive_mapping(decoded, known)
        if not names & mapping.keys():
            notes.append(
                f"No slot has {AGREEMENT:.0%} of its turns under one label, so none counts as correct."
            )
        else:
            notes.append(_GUESSED)
    elif not names & mapping.keys():
        raise EvaluationError(f"The mapping names none of the slots, such as {', '.join(sorted(names)[:5])}.")
    elif unknown := sorted(mapping.keys() - names):
        notes.append(f"In the mapping but not among the slots: {', '.join(unknown)}.")
    mapping = {name: slot for name, slot in sorted(mapping.items()) if name in names}

    rows = {label: _ranking_scores(ranking, mapping) for label, ranking in rankings.items()}
    if not known:
        return Evaluation(rows, mapping, {}, 0, tuple(notes), is_guessed)
    decoders = _Decoders(decoded, known, mapping)
    if unjudged := sorted({slot for name, slot in mapping.items() if name not in decoders.f1}):
        notes.append(
            f"Left out of WAP, AF and SLU F1, as no turn is labelled with them: {', '.join(unjudged)}."
        )
    rows = {label: decoders.score(scores) for label, scores in rows.items()}
    return Evaluation(rows, mapping, decoders.f1, len(known), tuple(notes), is_guessed)


def _ranking_scores(ranking: Sequence[str], mapping: Mapping[str, str]) -> Scores:
    correct = [name in mapping for name in ranking]
    precision, recall = map(tuple, metrics.precision_recall(correct))
    return Scores(
        tuple(ranking), metrics.average_precision(correct), metrics.pr_auc(correct), precision, recall
    )


class _Decoders:
    """What each slot's decoder found in the labelled turns, in the labels' own terms."""

    def __init__(self, decoded: SlotsByTurn, labels: SlotsByTurn, mapping: Mapping[str, str]) -> None:
        self.mapping = mapping
        self.wanted: set[object] = {(turn, slot) for turn, slots in labels.items() for slot in slots}
        self.found: dict[str, set[object]] = defaultdict(set)
        for turn in labels:
            for name in decoded[turn]:
                # An unmapped slot must not match a label that happens to share its name.
                self.found[name].add((turn, mapping[name]) if name in mapping else (turn, None, name))
        totals = Counter(slot for slots in labels.values() for slot in set(slots))
        self.f1 = {
            name: metrics.f_measure(len(self.found[name] & self.wanted), len(self.found[name]), totals[slot])
            for name, slot in mapping.items()
            if slot in totals
        }

    def score(self, scores: Scores) -> Scores:
        judged = [name for name in scores.slots if name in self.f1 or name not in self.mapping]
        correct = [name in self.f1 for name in judged]
        by_cut = metrics.micro_f_by_cut((self.found[name] for name in judged), self.wanted)
        return replace(
            scores,
            wap=metrics.weighted_average_precision(correct, [self.f1.get(name, 0.0) for name in judged]),
            af=fmean(by_cut or [0.0]),
            slu_f1=by_cut[sum(correct) - 1] if any(correct) else 0.0,
            f1_by_cut=tuple(by_cut),
        )
