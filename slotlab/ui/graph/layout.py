"""Where nodes lie.

Nodes sit on the seeds of a sunflower, stretched to the shape of a screen. The seeds are evenly spread, so
names do not collide, and there is always a next seed, so a node that appears later moves no other.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from slotlab.ui.graph.layers import Drawing

if TYPE_CHECKING:
    import networkx as nx

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_SPACING = np.array([114, 72])
_HALF_LETTER = 5.5
_SWEEPS, _SPARE_SEATS = 6, 6


def position(seeds: np.ndarray) -> np.ndarray:
    """The pixels of each seed, by its number."""
    angles = _GOLDEN_ANGLE * seeds
    return np.sqrt(seeds + 0.5)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)]) * _SPACING


def seat(drawing: Drawing, seated: Mapping[str, int]) -> dict[str, int]:
    """`seated`, with a seed of its own for each node that has none yet."""
    if all(node in seated for node in drawing.nodes.index):
        return dict(seated)
    import networkx as nx

    graph = nx.Graph()
    graph.add_nodes_from(drawing.nodes.index)
    graph.add_edges_from(zip(drawing.edges["head"], drawing.edges["dependent"], strict=True))
    if seated:
        return _seat_latecomers(graph, dict(seated))
    seeds = _shortest_edges(graph)
    if drawing.is_sparse:
        seeds = _uncluttered(drawing, seeds)
    return dict(zip(graph, seeds.tolist(), strict=True))


def _shortest_edges(graph: "nx.Graph") -> np.ndarray:
    """Start from a force-directed layout, then swap pairs of nodes while that shortens the edges."""
    import networkx as nx
    from scipy.optimize import linear_sum_assignment
    from scipy.spatial.distance import cdist

    spots = position(np.arange(len(graph)))
    forces = np.array(list(nx.spring_layout(graph, seed=0, method="force").values()))
    _, seeds = linear_sum_assignment(cdist(forces, spots / _SPACING, "sqeuclidean"))
    linked, lengths = nx.to_numpy_array(graph), cdist(spots, spots, "sqeuclidean")
    for _ in range(2 * len(graph)):
        between = lengths[np.ix_(seeds, seeds)]
        moved = linked @ between  # The cost of each node's edges, were it where each other node is.
        change = moved - np.diag(moved)[:, None]
        change = change + change.T + 2 * linked * between
        first, second = np.unravel_index(change.argmin(), change.shape)
        if change[first, second] > -1:
            break
        seeds[[first, second]] = seeds[[second, first]]
    return seeds


def _uncluttered(drawing: Drawing, seeds: np.ndarray) -> np.ndarray:
    """Swap pairs of nodes while that takes edges off nodes, and labels off each other."""
    heads, dependents = (
        drawing.nodes.index.get_indexer(pd.Index(drawing.edges[end])) for end in ("head", "dependent")
    )
    widths = _HALF_LETTER * drawing.nodes["label"].str.len().to_numpy(np.float32)
    everyone = np.arange(len(seeds) + _SPARE_SEATS)
    spots, seeds = (
        (position(everyone) @ [1, 1j]).astype(np.complex64),
        np.append(seeds, everyone[len(seeds) :]),
    )
    for _ in range(_SWEEPS):
        start = seeds
        for node in np.union1d(heads, dependents):
            swaps = np.tile(seeds, (len(seeds), 1))
            swaps[:, node], swaps[everyone, everyone] = seeds, seeds[node]
            costs = _clutter(spots[swaps[:, : len(widths)]], heads, dependents, widths)
            seeds = swaps[costs.argmin()] if costs.min() < costs[node] else seeds
        if seeds is start:
            break
    return seeds[: len(widths)]


def _clutter(
    layouts: np.ndarray, heads: np.ndarray, dependents: np.ndarray, widths: np.ndarray
) -> np.ndarray:
    """A cost for each row of `layouts`, whose points are complex numbers. Sizes are in pixels."""
    starts, lines = layouts[:, heads], layouts[:, dependents] - layouts[:, heads]
    middles, lengths = starts + lines / 2, np.abs(lines)
    # Each node as seen along each edge: the edge runs from 0 to 1, and the imaginary part is beside it.
    seen = (layouts[:, None] - starts[..., None]) / lines[..., None]
    crossed = (np.abs(seen.real - 0.5) < 0.45) & (np.abs(seen.imag) * lengths[..., None] < 45)
    to_names = middles[..., None] - (layouts[:, None] + 45j)
    on_names = (np.abs(to_names.real) < widths + 40) & (np.abs(to_names.imag) < 30)
    to_types = middles[..., None] - middles[:, None]
    on_types = (np.abs(to_types.real) < 80) & (np.abs(to_types.imag) < 22)
    faults = 8 * crossed.sum((1, 2)) + 4 * on_names.sum((1, 2)) + on_types.sum((1, 2))
    return faults + ((lengths / 300) ** 2).sum(1)


def _seat_latecomers(graph: "nx.Graph", seated: dict[str, int]) -> dict[str, int]:
    """Give each the free seed nearest to its neighbours."""
    late = [node for node in graph if node not in seated]
    free = np.setdiff1d(np.arange(len(seated) + len(late) + _SPARE_SEATS), list(seated.values()))
    for node in late:
        neighbours = np.array([seated[other] for other in graph[node] if other in seated] or [0])
        nearest = np.linalg.norm(position(free) - position(neighbours).mean(axis=0), axis=1).argmin()
        seated[node], free = int(free[nearest]), np.delete(free, nearest)
    return seated
