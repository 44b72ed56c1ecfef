import json
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

from slotlab.graphs.graph import keep_top, strongest_first
from slotlab.ranking.baseline import shares
from slotlab.ranking.walk import Walk

REFERENCE = Path(__file__).parents[3] / "shared/bench/walk_reference.json"
ALPHAS = st.floats(0, 0.95)


def weights(*shape):
    return arrays(float, shape, elements=st.sampled_from([0, 0, 1, 2.5, 40]), fill=st.nothing())


@st.composite
def layers(draw):
    """Baselines and weights for slots and words, nodes without edges included."""
    slots, words = draw(st.integers(1, 5)), draw(st.integers(1, 6))
    within = [np.triu(draw(weights(size, size)), 1) for size in (slots, words)]
    baselines = [shares(draw(weights(size))) for size in (slots, words)]
    return *baselines, *(upper + upper.T for upper in within), draw(weights(words, slots))


def both_walks(slot_baseline, word_baseline, *matrices):
    matrices = [sparse.csr_array(matrix) for matrix in matrices]
    return Walk.single(slot_baseline, matrices[0]), Walk.double(slot_baseline, word_baseline, *matrices)


def by_columns(matrix):
    return matrix / np.where(matrix.sum(axis=0), matrix.sum(axis=0), 1)


def stochastic(matrix, baseline):
    return matrix + np.outer(baseline, 1 - matrix.sum(axis=0))


def transitions(slots, words, slot_slot, word_word, word_slot):
    to_slots = stochastic(by_columns(slot_slot) @ by_columns(word_slot.T), slots)
    return to_slots, stochastic(by_columns(word_word) @ by_columns(word_slot), words)


def dominant_eigenvector(matrix):
    values, vectors = np.linalg.eig(matrix)
    vector = vectors[:, np.abs(values).argmax()].real
    return vector / vector.sum()


@given(layers(), ALPHAS)
def test_scores_sum_to_one_at_every_iteration(graphs, alpha):
    for walk in both_walks(*graphs):
        history = walk.iterate(alpha)
        assert history.sum(axis=1) == pytest.approx(1)
        assert history.min() >= 0
        assert walk.sources(history, -1, alpha).sum() == pytest.approx(1)


@given(layers())
def test_alpha_zero_gives_the_baseline(graphs):
    for walk in both_walks(*graphs):
        assert walk.iterate(0)[-1].tolist() == graphs[0].tolist()


@given(layers(), ALPHAS)
def test_the_single_walk_ends_at_the_dominant_eigenvector_of_equation_9(graphs, alpha):
    baseline, _, slot_slot, *_ = graphs
    expected = dominant_eigenvector(
        (1 - alpha) * baseline[:, None] + alpha * stochastic(by_columns(slot_slot), baseline)
    )
    walk, _ = both_walks(*graphs)
    assert walk.iterate(alpha)[-1] == pytest.approx(expected, abs=1e-8)
    assert walk.solve(alpha) == pytest.approx(expected, abs=1e-8)


@given(layers(), ALPHAS)
def test_the_double_walk_ends_at_the_dominant_eigenvector_of_equation_11(graphs, alpha):
    (slots, words, *_), (to_slots, to_words) = graphs, transitions(*graphs)
    restart = (1 - alpha) * slots + alpha * (1 - alpha) * to_slots @ words
    expected = dominant_eigenvector(restart[:, None] + alpha**2 * to_slots @ to_words)
    _, walk = both_walks(*graphs)
    assert walk.iterate(alpha)[-1] == pytest.approx(expected, abs=1e-8)
    assert walk.solve(alpha) == pytest.approx(expected, abs=1e-8)


@given(layers(), ALPHAS)
def test_every_iteration_is_that_of_equation_10(graphs, alpha):
    to_slots, to_words = transitions(*graphs)
    _, walk = both_walks(*graphs)
    history = walk.iterate(alpha)
    slots, words = graphs[:2]
    for iteration, scores in enumerate(history[:6]):
        assert scores == pytest.approx(slots, abs=1e-12)
        assert walk.sources(history, iteration, alpha) == pytest.approx(words, abs=1e-12)
        slots, words = (
            (1 - alpha) * graphs[0] + alpha * to_slots @ words,
            (1 - alpha) * graphs[1] + alpha * to_words @ slots,
        )


def test_the_single_walk_is_personalised_pagerank():
    graph = nx.karate_club_graph()
    graph.add_node(34)
    baseline = shares(np.arange(1.0, 36))
    expected = nx.pagerank(graph, 0.9, dict(enumerate(baseline)), tol=1e-13, max_iter=1000)
    scores = Walk.single(baseline, nx.to_scipy_sparse_array(graph)).iterate(0.9)[-1]
    assert scores == pytest.approx(list(expected.values()), abs=1e-9)


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference values are not part of the project")
def test_the_double_walk_agrees_with_the_first_authors_program():
    cases = json.loads(REFERENCE.read_text("utf-8"))
    assert cases
    for case in cases:
        slot_slot, word_word = (
            keep_top(strongest_first(sparse.csr_array(case[name])), case["top_n"] or len(case[name]))
            for name in ("slot_slot", "word_word")
        )
        word_slot = sparse.csr_array(case["slot_word"]).T
        words, slots = (shares(np.ones(size)) for size in word_slot.shape)
        scores = Walk.double(slots, words, slot_slot, word_word, word_slot).iterate(case["alpha"])[-1]
        assert scores == pytest.approx(case["slot_scores"], abs=1e-8, rel=0)
