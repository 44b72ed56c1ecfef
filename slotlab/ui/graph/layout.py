"""Where nodes lie.

Nodes sit on the seeds of a sunflower, stretched to the shape of a screen. The seeds are evenly spread, so
labels do not collide, and no three are in line, so edges seldom run through a node. There is always a
next seed, so a node that appears later moves no other.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from slotlab.ui.graph.layers import Drawing

if TYPE_CHECKING:
    import networkx as nx

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_SPACING = np.array([112, 68])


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
    return _seat_latecomers(graph, dict(seated)) if seated else _seat_all(graph)


def _seat_all(graph: "nx.Graph") -> dict[str, int]:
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
    return dict(zip(graph, seeds.tolist(), strict=True))


def _seat_latecomers(graph: "nx.Graph", seated: dict[str, int]) -> dict[str, int]:
    """Give each the free seed nearest to its neighbours."""
    late = [node for node in graph if node not in seated]
    free = np.setdiff1d(np.arange(len(seated) + len(late) + 6), list(seated.values()))
    for node in late:
        neighbours = np.array([seated[other] for other in graph[node] if other in seated] or [0])
        nearest = np.linalg.norm(position(free) - position(neighbours).mean(axis=0), axis=1).argmin()
        seated[node], free = int(free[nearest]), np.delete(free, nearest)
    return seated
