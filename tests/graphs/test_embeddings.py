from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from slotlab.graphs import embeddings, graph
from slotlab.graphs.embeddings import train, triple_probabilities


@pytest.fixture
def triples():
    """Heads 0 to 4 each prefer their own dependent, 10 to 14, and take the others once."""
    rows = [(head, 0, 10 + other, 200 if head == other else 1) for head in range(5) for other in range(5)]
    return pd.DataFrame(rows, columns=["head", "type", "dependent", "count"])


def test_words_that_share_contexts_get_like_vectors():
    random = np.random.default_rng(0)
    targets = np.repeat(np.arange(40), 12)
    contexts = targets % 4 * 100 + random.integers(20, size=len(targets))
    vectors = train(targets, contexts, np.ones(len(targets)))[0][::12]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = (vectors @ vectors.T - 2 * np.eye(40)).argmax(axis=1)
    assert vectors.shape == (40, 300)
    assert (nearest % 4 == np.arange(40) % 4).all()


def test_a_word_times_a_context_is_their_shifted_mutual_information():
    """Levy and Goldberg's identity holds only if negatives are drawn from contexts alone."""
    targets, contexts = np.divmod(np.arange(16), 4)
    words, seen = train(targets, contexts, np.ones(16))
    assert (words * seen).sum(axis=1).mean() == pytest.approx(-np.log(embeddings.NEGATIVES), abs=0.35)


def test_a_typical_dependency_is_more_probable_than_a_chance_one(triples):
    probabilities = triple_probabilities(triples)
    typical = triples["count"].to_numpy() > 1
    assert 0 <= probabilities.min() <= probabilities[~typical].max() < probabilities[typical].min() <= 1


def test_training_depends_on_the_seed_alone(triples):
    assert triple_probabilities(triples).tobytes() == triple_probabilities(triples).tobytes()
    assert triple_probabilities(triples).tobytes() != triple_probabilities(triples, seed=1).tobytes()


def test_triples_beyond_the_budget_get_the_mean(triples, monkeypatch):
    monkeypatch.setattr(embeddings, "MAX_TRIPLES", 5)
    probabilities, typical = triple_probabilities(triples), triples["count"].to_numpy() > 1
    assert probabilities[~typical] == pytest.approx(probabilities[typical].mean())


def test_embeddings_are_trained_only_when_needed_and_only_once(triples, tmp_path, monkeypatch):
    trainings = []
    monkeypatch.setattr(
        graph, "triple_probabilities", lambda *given: trainings.append(given) or triple_probabilities(*given)
    )
    first = graph.Graph(pd.Index(map(str, range(15))), np.ones(15), triples, tmp_path)
    counts = first.strengths("frequency")
    assert not trainings

    weights = first.strengths("embedding")
    assert weights == pytest.approx(counts * triple_probabilities(triples))
    assert replace(first).strengths("embedding").tolist() == weights.tolist()
    assert len(trainings) == 1

    next(tmp_path.rglob("*.npz")).write_bytes(b"damaged")
    assert replace(first).strengths("embedding").tolist() == weights.tolist()
    replace(first, triples=triples.assign(count=2)).strengths("embedding")
    assert len(trainings) == 3
