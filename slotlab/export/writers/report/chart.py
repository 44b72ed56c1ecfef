"""A flow laid out for paper: a row for each step, with its wording in full, and arcs beside them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import networkx as nx

from slotlab.acts import Reply
from slotlab.ontology.schema import Flow, Step

_START = ""
_THICKEST = 6


class Row(NamedTuple):
    number: int
    step: Step
    starts: int
    """The dialogues in which it comes first."""
    exits: dict[Reply | None, list[tuple[int, int]]]
    """By the user's reply: the numbers of the rows that follow, each with how often it does."""


class Arc(NamedTuple):
    source: int
    target: int
    lane: int
    """From 1, which is nearest the rows."""
    thickness: int


class Chart(NamedTuple):
    rows: list[Row]
    arcs: list[Arc]


def chart_of(flow: Flow, steps: Mapping[str, Step]) -> Chart:
    """Of the flow's main part."""
    starts = {start.step: start.count for start in flow.starts if start.main}
    main = [transition for transition in flow.transitions if transition.main]
    graph = nx.DiGraph([*((_START, step) for step in starts), *((one.source, one.target) for one in main)])
    numbers = {name: number for number, name in enumerate(_downwards(graph), 1)}
    rows = {name: Row(number, steps[name], starts.get(name, 0), {}) for name, number in numbers.items()}
    for way in main:
        rows[way.source].exits.setdefault(way.when, []).append((numbers[way.target], way.count))
    traffic: Counter[tuple[int, int]] = Counter()
    for transition in main:
        if transition.source != transition.target:
            traffic[numbers[transition.source], numbers[transition.target]] += transition.count
    return Chart(list(rows.values()), list(_arcs(traffic)))


def _downwards(graph: nx.DiGraph) -> list[str]:
    """Each step after all that lead to it, but for loops. Given a choice, the commonest comes first."""
    reached = {name: at for at, name in enumerate(nx.dfs_preorder_nodes(graph))}
    left = {name: at for at, name in enumerate(nx.dfs_postorder_nodes(graph))}
    onward = nx.subgraph_view(graph, filter_edge=lambda source, target: left[source] > left[target])
    return [name for name in nx.lexicographical_topological_sort(onward, reached.get) if name != _START]


def _arcs(traffic: Counter[tuple[int, int]]) -> Iterator[Arc]:
    """Short arcs take the inner lanes, so that one within another never crosses it."""
    lanes: dict[int, int] = {}
    """The outermost lane in use below each row."""
    busiest = max([1, *traffic.values()])
    for source, target in sorted(traffic, key=lambda ends: abs(ends[0] - ends[1])):
        passed = range(min(source, target), max(source, target))
        lane = 1 + max(lanes.get(row, 0) for row in passed)
        lanes |= dict.fromkeys(passed, lane)
        yield Arc(source, target, lane, max(1, round(_THICKEST * traffic[source, target] / busiest)))
