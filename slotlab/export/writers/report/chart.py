"""A flow laid out for paper: a row for each step, with its wording in full, and arcs beside them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import networkx as nx

from slotlab.acts import Reply
from slotlab.induction.flows.episodes import DECISIVE
from slotlab.induction.flows.order import without_circles
from slotlab.induction.flows.transitions import START, Pair
from slotlab.ontology.schema import Flow, Step

_PHASES = {"greet": -2, "ask": -1, "anything_else": 1, "bye": 2}
"""When in a dialogue an act belongs. The others are its middle."""
_THICKEST = 6


class Row(NamedTuple):
    number: int
    step: Step
    starts: int
    """The dialogues in which it comes first."""
    exits: dict[Reply | None, Counter[int]]
    """How often each row follows, by the user's reply; by None for any reply that decides nothing."""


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
    traffic = Counter({(START, step): count for step, count in starts.items()})
    main = [way for way in flow.transitions if way.main]
    for way in main:
        traffic[way.source, way.target] += way.count
    numbers = {name: number for number, name in enumerate(_downwards(traffic, steps), 1)}
    rows = {name: Row(number, steps[name], starts.get(name, 0), {}) for name, number in numbers.items()}
    for way in main:
        exits = rows[way.source].exits.setdefault(way.when if way.when in DECISIVE else None, Counter())
        exits[numbers[way.target]] += way.count
    arcs = {
        (numbers[one], numbers[other]): n for (one, other), n in traffic.items() if one not in (START, other)
    }
    return Chart(list(rows.values()), list(_arcs(arcs)))


def _downwards(traffic: Counter[Pair], steps: Mapping[str, Step]) -> list[str]:
    """Each step after all that lead to it, but for loops. Given a choice, by phase and then by traffic."""
    onward = without_circles(pair for pair, _ in traffic.most_common())
    ranks = {name: rank for rank, name in enumerate(onward)}

    def priority(name: str) -> tuple[int, int]:
        return _PHASES.get(steps[name].act, 0) if name in steps else 0, ranks[name]

    return [name for name in nx.lexicographical_topological_sort(onward, priority) if name != START]


def _arcs(traffic: Mapping[tuple[int, int], int]) -> Iterator[Arc]:
    """Short arcs take the inner lanes, so that one within another never crosses it."""
    lanes: dict[int, int] = {}
    """The outermost lane in use below each row."""
    busiest = max([1, *traffic.values()])
    for source, target in sorted(traffic, key=lambda ends: abs(ends[0] - ends[1])):
        passed = range(min(source, target), max(source, target))
        lane = 1 + max(lanes.get(row, 0) for row in passed)
        lanes |= dict.fromkeys(passed, lane)
        yield Arc(source, target, lane, max(1, round(_THICKEST * traffic[source, target] / busiest)))
