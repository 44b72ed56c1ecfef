"""The order in which things usually happen, when no one episode has them all."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

import networkx as nx

Moments = Sequence[Mapping[str, int]]
"""For each episode: when each thing first happens in it."""


def usual_order(things: Sequence[str], *evidence: Moments) -> list[str]:
    """By how many others each mostly comes before. Later `evidence` settles what the earlier leaves open."""
    wins: Counter[str] = Counter()
    for one, other in combinations(things, 2):
        lead = next(filter(None, (_lead(moments, one, other) for moments in evidence)), 0)
        wins[one] += (lead > 0) - (lead < 0)
        wins[other] -= (lead > 0) - (lead < 0)
    return sorted(things, key=lambda thing: -wins[thing])


def without_circles(pairs: Iterable[tuple[str, str]]) -> "nx.DiGraph[str]":
    """Of edges that come the busiest first: all but the least busy of each circle."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    for source, target in pairs:
        graph.add_nodes_from((source, target))
        if not nx.has_path(graph, target, source):
            graph.add_edge(source, target)
    return graph


def _lead(moments: Moments, one: str, other: str) -> int:
    return sum((at[one] < at[other]) - (at[one] > at[other]) for at in moments if one in at and other in at)
