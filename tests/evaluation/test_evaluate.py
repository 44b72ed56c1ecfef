import pytest

from slotlab.evaluation.evaluate import compared_settings, evaluate
from slotlab.evaluation.labels import EvaluationError
from slotlab.settings import PAPER, Settings

LABELS = {"1": {"price"}, "2": {"price", "food"}, "3": {"food"}, "4": set()}
DECODED = {"1": {"cost", "want"}, "2": {"cost", "dish"}, "3": {"want"}, "4": {"thanks", "want"}}
RANKINGS = {"mixed": ["cost", "thanks", "dish"], "best": ["cost", "dish", "thanks"]}


def test_every_figure_of_a_small_case():
    result = evaluate(RANKINGS, decoded=DECODED, labels=LABELS)

    assert result.mapping == {"cost": "price", "dish": "food"}
    assert result.decoder_f1 == pytest.approx({"cost": 1, "dish": 2 / 3})
    mixed = result.rows["mixed"]
    # Of 4 labels, the cut-offs find 2 in 2 findings, 2 in 3, and 3 in 4.
    assert mixed.f1_by_cut == pytest.approx([4 / 6, 4 / 7, 6 / 8])
    assert mixed.af == pytest.approx((4 / 6 + 4 / 7 + 6 / 8) / 3)
    assert mixed.slu_f1 == pytest.approx(4 / 7)
    assert mixed.wap == pytest.approx((1 + (1 + 2 / 3) / 3) / 2)
    assert result.table()["AP"].to_dict() == pytest.approx({"mixed": 250 / 3, "best": 100})
    assert result.table().loc["best", "SLU F1"] == pytest.approx(600 / 7)


def test_a_mapping_alone_scores_the_ranking_only():
    result = evaluate(RANKINGS, mapping={"dish": "food", "wine": "drink"})

    assert result.table().loc["mixed", "AP"] == pytest.approx(100 / 3)
    assert result.table()[["WAP", "AF", "SLU F1"]].isna().all(axis=None)
    assert "wine" in result.notes[0]
    curve = result.curves().query("setting == 'best'")
    assert curve[["precision", "recall"]].to_numpy().tolist() == [[0, 0], [1 / 2, 1], [1 / 3, 1]]


def test_a_reference_slot_without_labels_counts_in_the_ranking_but_not_in_decoding():
    result = evaluate(
        {"": ["want", "cost"]}, decoded=DECODED, labels=LABELS, mapping={"want": "task", "cost": "price"}
    )

    assert result.rows[""].ap == result.rows[""].wap == 1
    assert result.rows[""].f1_by_cut == pytest.approx([4 / 6])
    assert "task" in result.notes[0]


def test_an_unmapped_slot_gets_no_credit_for_its_name():
    decoded = {"1": {"price"}, "2": {"dish"}, "3": set(), "4": set()}
    result = evaluate({"": ["price", "dish"]}, decoded=decoded, labels=LABELS, mapping={"dish": "food"})
    assert result.rows[""].f1_by_cut[0] == 0


def test_labels_of_other_turns_are_reported_and_not_counted_as_misses():
    result = evaluate(RANKINGS, decoded=DECODED, labels=LABELS | {"5": {"price"}})
    assert result.decoder_f1["cost"] == 1
    assert result.notes[0] == "1 of 5 labelled turns are not in the corpus."


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "Nothing to measure"),
        ({"labels": {"9": {"a"}}}, "No labelled turn"),
        ({"mapping": {"x": "y"}}, "cost"),
    ],
)
def test_references_that_do_not_apply_are_refused(given, cause):
    with pytest.raises(EvaluationError, match=cause):
        evaluate(RANKINGS, decoded=DECODED, **given)


def test_the_papers_rows_do_not_inherit_the_current_tuning():
    current = Settings(candidates="frames", alpha=0.1, top_n=3, baseline="multi")
    rows = compared_settings(current)
    assert rows["Current"] == current
    assert rows["Double graph, embedding"] == PAPER
