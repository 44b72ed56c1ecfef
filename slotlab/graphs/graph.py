"""One knowledge graph, of words or of candidates, with the edge weights of the paper's section 4.2."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.cache import remembered
from slotlab.graphs.embeddings import triple_probabilities
from slotlab.settings import Weighting


def count_triples(arcs: pd.DataFrame) -> pd.DataFrame:
    """The distinct rows of `head`, `type` and `dependent`, their `count` summed. Loops are left out."""
    arcs = arcs[arcs["head"] != arcs["dependent"]]
    return arcs.groupby(["head", "dependent", "type"], observed=True, as_index=False)[["count"]].sum()


def strongest_first(weights: sparse.sparray) -> sparse.csc_array:
    """The same matrix, each column's entries stored from the largest down; ties go to the earlier row."""
    entries = sparse.coo_array(weights)
    order = np.lexsort((entries.row, -entries.data, entries.col))
    starts = np.searchsorted(entries.col[order], np.arange(entries.shape[1] + 1))
    return sparse.csc_array((entries.data[order], entries.row[order], starts), shape=entries.shape)


def keep_top(weights: sparse.csc_array, top_n: int) -> sparse.csc_array:
    """The first `top_n` entries of each column of a matrix from `strongest_first`."""
    degrees = np.diff(weights.indptr)
    kept = np.arange(weights.nnz) - np.repeat(weights.indptr[:-1], degrees) < top_n
    starts = np.concatenate([[0], np.cumsum(np.minimum(degrees, top_n))])
    return sparse.csc_array((weights.data[kept], weights.indices[kept], starts), shape=weights.shape)


@dataclass(frozen=True, eq=False)
class Graph:
    """Nodes and the typed dependencies between them. Whatever is derived is worked out when first needed."""

    nodes: pd.Index
    counts: np.ndarray
    """How often each node occurs."""
    triples: pd.DataFrame
    """As `count_triples` gives them; `head` and `dependent` are places in `nodes`."""
    cache: Path | None = None
    seed: int = 0
    adds_types: bool = False
    """Whether an edge weighs as much as all the links between its ends, or only those of its own type."""
    _weights: dict[Weighting, sparse.csc_array] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def edges(self) -> pd.DataFrame:
        """Equation 3: the commonest triple of each head and dependent, indexed as in `triples`."""
        commonest = self.triples.sort_values("count", ascending=False, kind="stable")
        return commonest.drop_duplicates(["head", "dependent"]).sort_index()

    def strengths(self, weighting: Weighting) -> np.ndarray:
        """The score of each of `edges`: r1 (equation 4) by frequency, r2 (equation 7) by embedding."""
        links = self.triples["count"]
        if self.adds_types:
            links = self.triples.groupby(["head", "dependent"])["count"].transform("sum")
        counts = links[self.edges.index].to_numpy(np.float64)
        return counts if weighting == "frequency" else counts * self._probabilities[self.edges.index]

    def weights(self, weighting: Weighting) -> sparse.csc_array:
        """A column a node, holding its undirected edges as `strongest_first` stores them."""
        if weighting not in self._weights:
            ends = self.edges["head"].to_numpy(), self.edges["dependent"].to_numpy()
            directed = sparse.csr_array((self.strengths(weighting), ends), shape=(len(self.nodes),) * 2)
            self._weights[weighting] = strongest_first(directed + directed.T)
        return self._weights[weighting]

    def neighbours(self, weighting: Weighting, top_n: int) -> sparse.csc_array:
        """Each node's `top_n` strongest edges (equation 2)."""
        return keep_top(self.weights(weighting), top_n)

    def edge_table(self, weighting: Weighting, top_n: int | None = None) -> pd.DataFrame:
        """`head`, `type`, `dependent`, `count` and `weight`, with nodes by name and the strongest first.

        With `top_n`, only the edges that at least one of their two ends keeps.
        """
        edges = self.edges.assign(weight=self.strengths(weighting))
        if top_n is not None and len(edges):
            kept = self.neighbours(weighting, top_n)
            edges = edges[(kept + kept.T)[edges["head"].to_numpy(), edges["dependent"].to_numpy()] > 0]
        edges = edges.sort_values("weight", ascending=False, kind="stable", ignore_index=True)
        return edges.assign(
            head=self.nodes[edges["head"]],
            type=edges["type"].astype("str"),
            dependent=self.nodes[edges["dependent"]],
        )

    @cached_property
    def _probabilities(self) -> np.ndarray:
        numbers = self.triples.assign(type=self.triples["type"].factorize()[0]).astype(np.int64)
        content = np.append(numbers.to_numpy(), self.seed).tobytes()
        return remembered(
            self.cache, "embeddings-1", content, lambda: triple_probabilities(numbers, self.seed)
        )
