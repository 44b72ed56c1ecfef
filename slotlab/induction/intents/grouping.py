"""Requests into groups, without being told how many.

A sample is clustered spectrally, by what each request says and by what follows it: two wordings of one
intent are answered alike. Every other request is then placed by its words alone, which needs no encoder.
"""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy import linalg, sparse

from slotlab.induction.intents.choice import choose_groups, group_means
from slotlab.induction.intents.templates import SLOT_MARK, content_presence, templates
from slotlab.induction.intents.words import Words
from slotlab.induction.model import Analysis
from slotlab.induction.vectors import text_vectors

SAMPLE = 600
"""The most distinct requests that are encoded, on any corpus."""
CONTENT, REPLY, SEQUEL = 0.3, 0.3, 0.2
"""Weights of content words, the agent's reply and the next exchange. The sentence vector has 1."""

_LONGEST_REQUEST = 200
_RIDGE = 0.5


def group_requests(analysis: Analysis, rows: np.ndarray, cache: Path | None = None) -> pd.DataFrame:
    """For each of the sorted `rows`: its `turn`, its `group`, and how well it `fit`s that group."""
    texts = templates(analysis, rows)
    words = Words.of(texts)
    content = content_presence(words)
    reply, sequel = (_all_words(Words.of(said)) for said in _what_follows(analysis.turns, rows))
    views = [
        np.sqrt(weight) * _tf_idf(view)
        for weight, view in ((CONTENT, content), (REPLY, reply), (SEQUEL, sequel))
    ]

    # Dialogues are in the order of their content's hash, so the first ones are a fair sample.
    sample = np.flatnonzero(~texts.str.lower().duplicated())[:SAMPLE]
    spoken = texts.iloc[sample].str.replace(SLOT_MARK, " ").str[:_LONGEST_REQUEST]
    vectors = text_vectors(spoken.tolist(), analysis.models.encoder, cache).astype(np.float64)
    similarity = vectors @ vectors.T + _products(sparse.hstack(views, format="csr")[sample])
    labels = choose_groups(similarity, vectors, content[sample])

    lexical = sparse.hstack([_tf_idf(_all_words(words)), _tf_idf(content), *views[1:]], format="csr")
    ridge = _products(lexical[sample]) + _RIDGE * np.eye(len(sample))
    weights = lexical[sample].T @ linalg.solve(ridge, np.eye(labels.max() + 1)[labels], assume_a="pos")
    groups = (lexical @ weights).argmax(axis=1)
    groups[sample] = labels
    return pd.DataFrame({"turn": rows, "group": groups, "fit": _fit(_tf_idf(content), groups)})


def _fit(content: sparse.csr_array, groups: np.ndarray) -> np.ndarray:
    _, labels = np.unique(groups, return_inverse=True)
    return (content @ group_means(content, labels).T)[np.arange(len(labels)), labels].round(6)


def _what_follows(turns: pd.DataFrame, rows: np.ndarray) -> tuple[pd.Series, pd.Series]:
    following = turns.iloc[np.minimum(rows + 1, len(turns) - 1)]
    goes_on = (following["position"].to_numpy() > 0) & (rows + 1 < len(turns))
    return turns["reply"].iloc[rows], (following["text"] + " " + following["reply"]).where(goes_on, "")


def _all_words(words: Words) -> sparse.csr_array:
    return words.presence(words.word, len(words.vocabulary))


def _tf_idf(presence: sparse.csr_array) -> sparse.csr_array:
    """Rows of unit length. A word of one or two texts links too few of them to count."""
    texts = presence.sum(axis=0)
    rarity = np.where(texts > 2, 1 + np.log(presence.shape[0] / np.maximum(texts, 1)), 0)
    weighted = presence @ sparse.diags_array(rarity)
    return sparse.diags_array(1 / np.sqrt(np.maximum(weighted.power(2).sum(axis=1), 1))) @ weighted


def _products(rows: sparse.csr_array) -> np.ndarray:
    return (rows @ rows.T).toarray()
