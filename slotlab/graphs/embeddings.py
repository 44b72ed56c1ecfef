"""Dependency-based embeddings (Levy and Goldberg 2014), and the probability that they give an edge."""

import numpy as np
import pandas as pd

from slotlab.models.readings import unit_vectors

DIMENSIONS = 300
NEGATIVES = 5
MAX_TRIPLES = 20_000
"""Only the commonest triples are trained on, which bounds the time on any corpus."""

_UPDATES_A_PAIR, _MIN_UPDATES, _MAX_UPDATES = 30, 20_000, 600_000
_EPOCHS = 10


def triple_probabilities(triples: pd.DataFrame, seed: int = 0) -> np.ndarray:
    """Equation 6 for each row of `head`, `type`, `dependent` (all integers) and `count`.

    A triple too rare to be trained on gets the mean of the others.
    """
    if triples.empty:
        return np.empty(0)
    trained = np.sort(np.argsort(-triples["count"].to_numpy(), kind="stable")[:MAX_TRIPLES])
    head, kind, dependent, count = (
        triples[["head", "type", "dependent", "count"]].to_numpy(np.int64)[trained].T
    )
    # Table 1: the head sees "dependent/type", and the dependent sees "head/type⁻¹".
    targets = np.concatenate([head, dependent])
    contexts = np.concatenate([dependent, head]) << 32 | np.concatenate([2 * kind, 2 * kind + 1])
    target_vectors, context_vectors = train(targets, contexts, np.tile(count, 2), seed)
    cosines = (unit_vectors(target_vectors) * unit_vectors(context_vectors)).sum(axis=1, dtype=np.float64)
    known = ((1 + cosines) / 2).reshape(2, -1).mean(axis=0)
    probabilities = np.full(len(triples), known.mean())
    probabilities[trained] = known
    return probabilities


def train(
    targets: np.ndarray, contexts: np.ndarray, counts: np.ndarray, seed: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Skip-gram with negative sampling over counted pairs: the target's and the context's vector of each."""
    from gensim.models import Word2Vec

    pairs = [[f"t{target}", f"c{context}"] for target, context in zip(targets, contexts, strict=True)]
    updates = np.clip(_UPDATES_A_PAIR * len(pairs), _MIN_UPDATES, _MAX_UPDATES)
    # The square root of a count does the work of word2vec's subsampling of frequent words.
    shares = np.sqrt(counts) / np.sqrt(counts).sum()
    repeats = np.maximum(1, np.rint(shares * updates / _EPOCHS)).astype(np.int64)
    order = np.random.default_rng(seed).permutation(np.repeat(np.arange(len(pairs)), repeats))
    sentences = [pairs[place] for place in order]

    model = Word2Vec(
        vector_size=DIMENSIONS,
        sg=1,
        window=1,
        negative=NEGATIVES,
        alpha=0.1,
        min_count=1,
        sample=0,
        workers=1,
        seed=seed,
    )
    model.build_vocab(sentences)
    # gensim knows only words. These steps make it draw negatives from contexts alone, and keep a context
    # from ever acting as a target, so that its updates are Levy and Goldberg's.
    is_context = np.array([key.startswith("c") for key in model.wv.index_to_key])
    model.wv.expandos["count"][~is_context] = 0
    model.make_cum_table()
    model.wv.vectors[is_context] = 0
    model.wv.vectors_lockf = (~is_context).astype(np.float32)
    model.train(sentences, total_examples=len(sentences), epochs=_EPOCHS)

    rows = np.array([[model.wv.key_to_index[key] for key in pair] for pair in pairs])
    return model.wv.vectors[rows[:, 0]], model.syn1neg[rows[:, 1]]
