"""The measures of section 5.2 of the random-walk paper, each a fraction of 1."""

from collections.abc import Iterable, Sequence, Set
from itertools import accumulate, pairwise
from statistics import fmean


def precision_recall(correct: Sequence[bool]) -> tuple[list[float], list[float]]:
    """Precision and recall at each cut-off of a ranked list. Recall is of the correct entries in the list."""
    hits = list(accumulate(map(int, correct)))
    wanted = max(sum(correct), 1)
    return [hit / rank for rank, hit in enumerate(hits, 1)], [hit / wanted for hit in hits]


def average_precision(correct: Sequence[bool]) -> float:
    """The mean of the precisions at the ranks of the correct entries."""
    return weighted_average_precision(correct, [1.0] * len(correct))


def weighted_average_precision(correct: Sequence[bool], weights: Sequence[float]) -> float:
    """Average precision in which an entry is worth its weight, the F-measure of its decoder, instead of 1.

    Precision at a rank is the worth of the correct entries so far over the rank, so that a list gains by
    putting its better decoders first.
    """
    worth = accumulate(weight * hit for hit, weight in zip(correct, weights, strict=True))
    precisions = [total / rank for rank, total in enumerate(worth, 1) if correct[rank - 1]]
    return fmean(precisions) if precisions else 0.0


def pr_auc(correct: Sequence[bool]) -> float:
    """The area under the precision-recall curve, by trapezoids, from precision 1 at recall 0."""
    points = [(1.0, 0.0), *zip(*precision_recall(correct), strict=True)]
    return sum((r2 - r1) * (p1 + p2) / 2 for (p1, r1), (p2, r2) in pairwise(points))


def f_measure(hits: int, found: int, wanted: int) -> float:
    """The harmonic mean of precision and recall, from counts."""
    return 2 * hits / (found + wanted) if hits else 0.0


def micro_f_by_cut(found: Iterable[Set[object]], wanted: Set[object]) -> list[float]:
    """Micro F-measure of the first decoder's findings, of the first two decoders' together, and so on."""
    pooled: set[object] = set()
    hits, scores = 0, []
    for findings in found:
        hits += sum(finding in wanted for finding in findings if finding not in pooled)
        pooled.update(findings)
        scores.append(f_measure(hits, len(pooled), len(wanted)))
    return scores
