"""What the fillers of each candidate say about it: how coherent it is, and which others it resembles."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from slotlab.induction.model import Candidates
from slotlab.induction.vectors import Embed

FILLERS_A_CANDIDATE = 16
MAX_FILLERS = 1500
COHERENCE_FLOOR = 0.01
WORD_CUTS = (0.35, 0.45, 0.55, 0.65, 0.75)
"""Cosine distances at which the tree of words is cut. One cut would leave most slots equally far apart."""

_LONGEST_FILLER = 60


@dataclass(frozen=True, eq=False)
class Fillers:
    """The commonest distinct fillers of some candidates."""

    counts: np.ndarray
    """Candidates by fillers."""
    vectors: np.ndarray
    """A unit vector a filler."""

    @classmethod
    def of(cls, candidates: Candidates, embed: Embed) -> "Fillers":
        """Values, and the words in which a slot is asked for. Their number is bounded on any corpus."""
        mentions, ids = candidates.mentions, pd.Index([candidate.id for candidate in candidates.items])
        said = mentions[["candidate"]].assign(filler=mentions["value"].fillna(mentions["text"]))
        table = said.groupby(["candidate", "filler"], observed=True, as_index=False).size()
        table = table.sort_values("size", ascending=False, kind="stable")
        table = table[table["candidate"].isin(ids)]
        each = min(FILLERS_A_CANDIDATE, max(2, MAX_FILLERS // max(len(ids), 1)))
        table = table.groupby("candidate", observed=True).head(each)

        columns, texts = table["filler"].astype("str").str[:_LONGEST_FILLER].str.lower().factorize(sort=True)
        counts = np.zeros((len(ids), len(texts)))
        np.add.at(counts, (ids.get_indexer(pd.Index(table["candidate"])), columns), table["size"].to_numpy())
        return cls(counts, embed(list(map(str, texts))).astype(np.float64))

    def coherence(self) -> np.ndarray:
        """h(s): the mean cosine over pairs of a candidate's distinct fillers.

        A single filler is evidence neither way, so its candidate gets the median of the others.
        """
        has = self.counts > 0
        sizes = has.sum(axis=1)
        several = sizes > 1
        # The sum over all ordered pairs is the squared length of the vectors' sum, less their own lengths.
        pair_sums = np.square(has @ self.vectors).sum(axis=1) - has @ np.square(self.vectors).sum(axis=1)
        means = pair_sums[several] / (sizes * (sizes - 1))[several]
        coherence = np.full(len(sizes), np.median(means) if several.any() else 1.0)
        coherence[several] = means
        return np.clip(coherence, COHERENCE_FLOOR, 1)

    def similarity(self) -> np.ndarray:
        """Candidates by candidates, from 0 to 1: how alike their distributions over word clusters are."""
        from scipy.cluster.hierarchy import fcluster

        # Square roots keep one dominant filler from speaking for its whole slot.
        weights = np.sqrt(self.counts)
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1)
        if len(self.vectors) < 2:
            return weights @ weights.T
        words = average_linkage(self.vectors @ self.vectors.T)
        similarity = np.zeros((len(weights), len(weights)))
        for cut in WORD_CUTS:
            clusters = fcluster(words, cut, "distance")
            # The roots of a distribution make a unit vector, so their products are cosines.
            roots = np.sqrt(pd.DataFrame(weights.T).groupby(clusters).sum().to_numpy())
            similarity += roots.T @ roots / len(WORD_CUTS)
        return np.minimum(similarity, 1)


def average_linkage(similarity: np.ndarray) -> np.ndarray:
    """scipy's linkage matrix for the distances `1 - similarity`; empty for fewer than two items."""
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    if len(similarity) < 2:
        return np.empty((0, 4))
    return linkage(np.maximum(1 - squareform(similarity, checks=False), 0), "average")
