"""Each metric on a case worked out on paper."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlab.evaluation import metrics

RANKED = [True, False, True, False]


def test_precision_and_recall_at_each_cut():
    precision, recall = metrics.precision_recall(RANKED)
    assert precision == pytest.approx([1, 1 / 2, 2 / 3, 1 / 2])
    assert recall == [0.5, 0.5, 1, 1]


def test_average_precision():
    assert metrics.average_precision(RANKED) == pytest.approx((1 + 2 / 3) / 2)


def test_pr_auc_is_two_trapezoids():
    assert metrics.pr_auc(RANKED) == pytest.approx(0.5 * 1 + 0.5 * (1 / 2 + 2 / 3) / 2)


def test_weighted_average_precision_prefers_the_better_decoder_first():
    better_first = metrics.weighted_average_precision(RANKED, [0.9, 1, 0.3, 1])
    worse_first = metrics.weighted_average_precision(RANKED, [0.3, 1, 0.9, 1])
    assert better_first == pytest.approx((0.9 + 1.2 / 3) / 2)
    assert worse_first == pytest.approx((0.3 + 1.2 / 3) / 2)


def test_a_finding_that_two_decoders_share_counts_once():
    by_cut = metrics.micro_f_by_cut([{"a", "x"}, {"a", "b"}], wanted={"a", "b", "c"})
    assert by_cut == pytest.approx([2 * 1 / (2 + 3), 2 * 2 / (3 + 3)])


@pytest.mark.parametrize("ranked", [[], [False, False]])
def test_a_list_with_nothing_correct_scores_zero(ranked):
    assert metrics.average_precision(ranked) == metrics.pr_auc(ranked) == 0


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.booleans(), min_size=2, max_size=30).filter(any))
def test_ap_and_pr_auc_agree_with_scikit_learn(ranked):
    from sklearn.metrics import auc, average_precision_score, precision_recall_curve

    scores = list(range(len(ranked), 0, -1))
    precision, recall, _ = precision_recall_curve(ranked, scores)
    assert metrics.average_precision(ranked) == pytest.approx(average_precision_score(ranked, scores))
    assert metrics.pr_auc(ranked) == pytest.approx(auc(recall, precision))
