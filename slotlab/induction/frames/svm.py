"""The paper's semantic decoders: a linear SVM a candidate, trained on the pipeline's own labels."""

import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from slotlab.cache import remembered
from slotlab.corpus.model import Corpus
from slotlab.induction.frames.features import Counts, Utterance, feature_matrix
from slotlab.induction.model import Analysis

MAX_TRAINING_TURNS = 20_000
_MAX_GRAMS = 30_000
_LONGEST_GRAM = 48

Example = tuple[Utterance, tuple[int, ...]]
"""An utterance, and the places of the candidates that it mentions."""


class Decoders:
    """Says, for each candidate, whether an utterance mentions it."""

    def __init__(self, ids: Sequence[str], table: np.ndarray) -> None:
        """`table` has a record for each n-gram, `gram` and its `weights`; the last holds the intercepts."""
        self.ids = tuple(ids)
        self._columns = {gram: column for column, gram in enumerate(table["gram"][:-1].tolist())}
        self._weights, self._intercepts = np.array(table["weights"][:-1], float), table["weights"][-1]

    def margins(self, counts: Iterable[Counts]) -> np.ndarray:
        """A row an utterance and a column a candidate; above 0 where the candidate is mentioned."""
        return feature_matrix(counts, self._columns) @ self._weights + self._intercepts


def train_decoders(analysis: Analysis, corpus: Corpus, cache: Path | None = None) -> Decoders:
    """Decoders for the candidates of an analysis of `corpus`, whichever source they are from."""
    ids = [candidate.id for candidate in analysis.candidates.items]
    places = {candidate: place for place, candidate in enumerate(ids)}
    # Dialogues come in the order of a hash, so the first turns are a fair sample.
    rows = analysis.turns["row"].iloc[:MAX_TRAINING_TURNS].tolist()
    mentions = analysis.candidates.mentions
    mentions = mentions[mentions["turn"] < len(rows)]
    labels: list[set[int]] = [set() for _ in rows]
    for turn, candidate in zip(mentions["turn"].tolist(), mentions["candidate"].tolist(), strict=True):
        labels[turn].add(places[candidate])
    utterances = (Utterance.of(corpus.turns[row]) for row in rows)
    examples = sorted(
        Counter(zip(utterances, (tuple(sorted(label)) for label in labels), strict=True)).items()
    )
    content = ascii((ids, examples)).encode()
    return Decoders(ids, remembered(cache, "decoders-1", content, lambda: _fit(examples, len(ids))))


def _fit(examples: Sequence[tuple[Example, int]], candidates: int) -> np.ndarray:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC

    counts = [utterance.expected_counts() for (utterance, _), _ in examples]
    repeats = np.array([repeat for _, repeat in examples], dtype=float)
    spread = Counter(gram for grams in counts for gram in grams if len(gram) <= _LONGEST_GRAM)
    # A phrase heard once would let a decoder memorise its turn instead of learning from the words.
    grams = [gram for gram, seen in spread.most_common(_MAX_GRAMS) if seen > 1 or " " not in gram]
    features = feature_matrix(counts, {gram: column for column, gram in enumerate(grams)})
    mentioned = np.zeros((len(examples), candidates), dtype=bool)
    for row, ((_, places), _) in enumerate(examples):
        mentioned[row, list(places)] = True

    table = np.zeros(len(grams) + 1, [("gram", f"U{_LONGEST_GRAM}"), ("weights", np.float32, (candidates,))])
    table["gram"][:-1] = grams
    for place, labels in enumerate(mentioned.T):
        if labels.all() or not labels.any() or not grams:
            table["weights"][-1, place] = 1 if labels.all() else -1
            continue
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            svm = LinearSVC(dual=False, tol=1e-3).fit(features, labels, repeats)
        table["weights"][:, place] = np.append(svm.coef_, svm.intercept_)
    return table
