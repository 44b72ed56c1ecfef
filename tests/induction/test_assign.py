"""The classifier that places spans in groups, against scikit-learn's."""

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from slotlab.corpus.table import user_turns
from slotlab.induction.slots import assign
from slotlab.induction.slots.assign import Assigner
from slotlab.induction.slots.extract import Spans
from slotlab.induction.tagging import read_turns
from tests.analyses import MODELS


@pytest.fixture(scope="module")
def turns(sample_corpus):
    return user_turns(sample_corpus).head(150)


@pytest.fixture(scope="module")
def spans(turns):
    return Spans.of(read_turns(turns, MODELS.tagger), turns)


@pytest.mark.parametrize("groups", [1, 2, 7])
def test_fits_are_those_of_weighted_ridge_regression(spans, groups):
    labels = np.random.default_rng(groups).geometric(0.3, len(spans)) % groups
    assigner = Assigner.fit(spans, labels)
    points, weights = assign._points(spans, assigner.columns), np.bincount(labels)[labels] ** -0.5
    ridge = Ridge(assign._PENALTY * weights.sum()).fit(points, np.eye(groups)[labels], weights)
    assert assigner.fits(spans) == pytest.approx(ridge.predict(points).reshape(len(spans), groups), abs=1e-3)


def test_a_moved_span_is_seen_as_if_it_had_been_found_there(spans, turns):
    long = spans.table[spans.table["text"].str.fullmatch(r"\w{2,} \w{2,}")].head(5)
    assert len(long) == 5
    records = spans.records.copy()
    records["end"][long.index] = long["start"] + [text.index(" ") for text in long["text"]]
    moved = spans.moved({row: (long["start"][row], int(records["end"][row])) for row in long.index}, turns)
    found = Spans.at(records, spans.table["turn"].to_numpy(), turns)
    assert moved.table["text"].tolist() == found.table["text"].tolist() != spans.table["text"].tolist()
    for name in ("words", "shape", "before", "after"):
        assert (moved.views[name] != found.views[name]).nnz == 0
