import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlab.corpus.model import Hypothesis
from slotlab.induction.frames.features import Utterance, feature_matrix, network_counts


@st.composite
def bins(draw):
    """Up to three words, and a share of silence that may be none or all."""
    shares = draw(st.dictionaries(st.sampled_from("abc"), st.integers(1, 9), max_size=3))
    total = sum(shares.values()) + draw(st.integers(0, 9))
    return tuple((word, share / total) for word, share in shares.items())


def counts_over_all_paths(network):
    counts = Counter()
    for path in product(*([*words, (None, 1 - sum(p for _, p in words))] for words in network)):
        said = [word for word, _ in path if word]
        for order in (1, 2, 3):
            for first in range(len(said) - order + 1):
                counts[" ".join(said[first : first + order])] += math.prod(p for _, p in path)
    return counts


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(bins(), max_size=5))
def test_expected_counts_equal_those_of_enumerating_every_path(network):
    exact, pruned, wanted = (
        network_counts(network, negligible=0),
        network_counts(network),
        counts_over_all_paths(network),
    )
    for gram in exact.keys() | wanted.keys():
        assert exact.get(gram, 0) == pytest.approx(wanted[gram], abs=1e-12)
        assert pruned.get(gram, 0) == pytest.approx(wanted[gram], abs=0.01)


def test_a_phrase_runs_across_a_silent_bin():
    counts = network_counts(((("cheap", 0.9),), (("uh", 0.25),), (("food", 1.0),)))
    assert counts["cheap food"] == pytest.approx(0.9 * 0.75)
    assert counts["cheap uh food"] == pytest.approx(0.9 * 0.25)


def test_an_nbest_list_is_weighed_by_its_probabilities():
    nbest = Hypothesis("very very cheap", 0.6), Hypothesis("very chip", 0.2)
    counts = Utterance("very very cheap", nbest).expected_counts()
    assert (counts["very"], counts["very chip"]) == pytest.approx((1.75, 0.25))


def test_text_counts_like_a_certain_network_and_a_list_without_probabilities_like_its_text():
    certain = Utterance("", cnet=((("it's", 1.0),), (("thai", 1.0),)))
    unscored = Utterance("It's Thai!", (Hypothesis("its tie", 0.0),))
    assert certain.expected_counts() == unscored.expected_counts() == {"it's": 1, "thai": 1, "it's thai": 1}


def test_a_feature_is_the_nth_root_of_an_expected_count():
    counts = {"a": 0.25, "a b": 0.25, "a b c": 0.125, "unseen": 1}
    row = feature_matrix([counts], {"a": 0, "a b": 1, "a b c": 2, "d": 3}).toarray()[0]
    assert row == pytest.approx([0.25, 0.5, 0.5, 0])
