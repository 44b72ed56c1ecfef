from threading import Event

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlab.batches import Job, run_jobs, working_ahead
from slotlab.cache import read_table
from slotlab.models.readings import SPAN, Readings, reading_rows
from tests.analyses import MODELS

TEXTS = ["cheap thai food", "", "Let's fly from Oslo to Rome on Monday.", "what is the address", "two nights"]


class Letters:
    """A job's function that notes what it is asked."""

    def __init__(self):
        self.seen = []

    def __call__(self, texts):
        self.seen += texts
        return pd.DataFrame(
            [(at, c) for at, text in enumerate(texts) for c in text], columns=["item", "letter"]
        )

    def job(self, **texts):
        return Job("letters", self, pd.DataFrame({"text": texts.values()}, index=[ord(key) for key in texts]))


def test_only_new_inputs_are_worked_on_even_those_without_rows(tmp_path):
    letters = Letters()
    run_jobs([letters.job(b="xy", c="", d="gone")], "", tmp_path)
    letters.seen.clear()
    (rows,) = run_jobs([letters.job(b="xy", c="", a="z")], "", tmp_path)
    assert letters.seen == ["z"]
    assert rows.to_numpy().tolist() == [[97, "z"], [98, "x"], [98, "y"]]


def test_a_damaged_batch_is_worked_on_again(tmp_path):
    job = Letters().job(a="xy")
    run_jobs([job], "", tmp_path)
    (saved,) = tmp_path.rglob("*.parquet")
    saved.write_bytes(saved.read_bytes()[:40])
    assert run_jobs([job], "", tmp_path)[0]["letter"].tolist() == ["x", "y"]


@pytest.mark.parametrize(
    "analyse", [MODELS.parser.parse, lambda texts: MODELS.tagger.read(texts, ["Where to?"] * len(texts))]
)
def test_a_text_gets_the_same_result_alone_and_in_company(analyse):
    alone = pd.concat([analyse([text]).assign(item=at) for at, text in enumerate(TEXTS)], ignore_index=True)
    assert len(alone) > 4
    pd.testing.assert_frame_equal(analyse(TEXTS), alone, check_dtype=False, check_exact=True)


def test_lemmas_and_heads():
    tokens = MODELS.parser.parse(["She booked cheaper flights"])
    assert tokens["lemma"].tolist() == ["she", "book", "cheap", "flight"]
    assert tokens["pos"].tolist() == ["PRON", "VERB", "ADJ", "NOUN"]
    assert tokens["head"].tolist() == [1, 0, 1, -2]


@settings(max_examples=40)
@given(st.text(max_size=300), st.text(max_size=40))
def test_spans_lie_within_any_text_and_never_overlap(text, question):
    spans = Readings(MODELS.tagger.read([text], [question])).spans
    edges = [0, *(edge for span in spans[["start", "end"]].tolist() for edge in span), len(text)]
    assert edges == sorted(edges)


def test_nothing_remains_of_an_input_that_is_gone(tmp_path):
    run_jobs([Letters().job(a="x", b="secret")], "", tmp_path)
    run_jobs([Letters().job(a="x")], "", tmp_path)
    assert [letter for path in tmp_path.rglob("*.parquet") for letter in read_table(path)["letter"]] == ["x"]


def test_work_in_hand_is_waited_for_and_not_done_again(tmp_path):
    letters, begun = Letters(), Event()
    job = letters.job(a="xy", b="z")
    with working_ahead() as start:
        start(lambda: 1 / 0)
        start(lambda: run_jobs([job], "", tmp_path, lambda *_: begun.set()))
        begun.wait()
        (rows,) = run_jobs([job], "", tmp_path)
    assert rows["letter"].tolist() == ["x", "y", "z"]
    assert letters.seen == ["xy", "z"]


def test_stretches_of_readings_cover_every_turn_and_are_shorter_where_spans_are_many():
    spans = [np.zeros(count, SPAN) for count in (9, 9, 0, 0, 0, 1, 0)]
    readings = Readings(reading_rows(np.zeros((len(spans), 0)), spans))
    assert list(readings.stretches(10)) == [(0, 1), (1, 7)]
    assert list(readings.part(0, 0).stretches(10)) == []
