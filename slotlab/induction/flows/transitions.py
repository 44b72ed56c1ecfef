"""An intent's episodes as a graph of steps, and the part of it that is worth showing."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from slotlab.acts import Outcome, Reply
from slotlab.induction.flows.episodes import SETBACKS, WAITING, Episode
from slotlab.induction.flows.order import usual_order

START, END = "<start>", "<end>"
"""No step has such an id or name."""


class Detail(NamedTuple):
    """How much of a flow is shown."""

    step_share: float
    """Of the episodes, that must have a step."""
    most_steps: int
    branch_share: float
    """Of what leaves a step, or reaches one, that must take an edge."""
    edges_a_step: float


DETAILS = {
    -2: Detail(0.3, 6, 0.5, 1.3),
    -1: Detail(0.15, 9, 0.35, 1.5),
    0: Detail(0.04, 15, 0.15, 2),
    1: Detail(0.02, 22, 0.08, 2.8),
    2: Detail(0.0, 40, 0.0, 4),
}
"""Level 0 is the design."""
_USUAL = 0.4
"""A step that this share of the episodes have is part of the design, however long that makes it."""
_INTERJECTED = ("hold", "apologise", "other")
"""Acts that may come at any point, and so are the first to give way where room is short."""
_OPENING = ("greet", "ask")
_MIN_REPEATS, _MIN_CUSTOM = 2, 3
"""How often an edge is taken in one intent for it to recur, and in the corpus for it to be a custom."""
_REPLY_SHARE = 0.2
"""Of an edge's traffic, for a reply to be one of its conditions."""

Pair = tuple[str, str]


class Edge(NamedTuple):
    source: str
    target: str
    when: Reply | Outcome | None
    """The user's reply; or the outcome, on the way to `END`."""


@dataclass(frozen=True, eq=False)
class Chart:
    """Steps that are too rare for it are passed over, as if the agent had not taken them."""

    steps: Counter[str]
    """How many episodes have each."""
    counts: Counter[Edge]
    main: frozenset[Edge]
    asides: Counter[str]
    """The steps that are common enough, but for which it has no room."""


def find_customs(episodes: Sequence[Episode]) -> frozenset[Pair]:
    """What agents do whatever the request: which question follows which, and where a setback leads.

    One intent may show these only once or twice, and they are still part of its design.
    """
    acts = _acts(episodes)
    counts = _edge_counts(episodes, acts)
    traffic = traffic_of(counts)
    questions = {
        (source, target)
        for source, target in _branches(traffic, DETAILS[0].branch_share)
        if acts.get(source) in _OPENING
        and acts.get(target) == "ask"
        and traffic[source, target] >= max(_MIN_CUSTOM, traffic[target, source] + 1)
    }
    return frozenset(questions | _after_setbacks(counts, acts, _MIN_CUSTOM))


def draw_chart(episodes: Sequence[Episode], level: int = 0, customs: Set[Pair] = frozenset()) -> Chart:
    """`customs` are those of the whole corpus."""
    detail, acts = DETAILS[level], _acts(episodes)
    usual = _usual_steps(episodes, detail)
    ranked = sorted(usual, key=lambda step: (acts[step] in _INTERJECTED, -usual[step]))
    vital = (step for step in ranked if level >= 0 and usual[step] >= _USUAL * len(episodes) > _MIN_REPEATS)
    steps = Counter({step: usual[step] for step in (*ranked[: detail.most_steps], *vital)})
    counts = _edge_counts(episodes, steps)
    traffic = traffic_of(counts)
    pairs = _backbone(traffic) | set(_routine(episodes, {step: acts[step] for step in steps}, traffic))
    if level >= 0:
        pairs |= customs | _after_setbacks(counts, acts, _MIN_REPEATS)
        pairs &= traffic.keys()
    for pair in _branches(traffic, detail.branch_share):
        has_room = len(pairs) < detail.edges_a_step * (len(steps) + 1)
        recurs = traffic[pair] >= _MIN_REPEATS or not detail.branch_share
        if recurs and (has_room or traffic[pair] >= detail.branch_share * len(episodes) > _MIN_CUSTOM):
            pairs.add(pair)
    commonest = {edge[:2]: edge for edge, _ in reversed(counts.most_common())}
    main = frozenset(
        edge
        for edge, count in counts.items()
        if edge[:2] in pairs
        and (edge == commonest[edge[:2]] or count >= max(_REPLY_SHARE * traffic[edge[:2]], _MIN_REPEATS))
    )
    return Chart(steps, counts, main, usual - steps)


def traffic_of(counts: Counter[Edge]) -> Counter[Pair]:
    """Whatever the reply."""
    traffic: Counter[Pair] = Counter()
    for edge, count in counts.most_common():
        traffic[edge[:2]] += count
    return traffic


def edges_of(episode: Episode, steps: Container[str]) -> Iterator[tuple[Edge, tuple[int, ...]]]:
    """The edges that an episode takes among `steps`, each with the rows of the agent's turns at its ends."""
    if path := episode.path(steps):
        (first, _), (last, _) = path[0], path[-1]
        yield Edge(START, first.step, None), (first.row,)
        for (source, reply), (target, _) in pairwise(path):
            yield Edge(source.step, target.step, reply), (source.row, target.row)
        yield Edge(last.step, END, episode.outcome), (last.row,)


def _usual_steps(episodes: Sequence[Episode], detail: Detail) -> Counter[str]:
    having = Counter(
        step for one in episodes for step in dict.fromkeys(m.deed.step for m in one.moves) if step
    )
    repeats = min(_MIN_REPEATS, max(having.values(), default=0)) if detail.step_share else 0
    least = max(detail.step_share * len(episodes), repeats)
    return Counter({step: count for step, count in having.items() if count >= least})


def _acts(episodes: Sequence[Episode]) -> dict[str, str]:
    return {move.deed.step: move.deed.act for one in episodes for move in one.moves if move.deed.step}


def _edge_counts(episodes: Sequence[Episode], steps: Container[str]) -> Counter[Edge]:
    return Counter(edge for episode in episodes for edge, _ in edges_of(episode, steps))


def _branches(traffic: Counter[Pair], share: float) -> list[Pair]:
    """Those that take this `share` of what leaves their source or reaches their target, the busiest first."""
    leaving, reaching = Counter[str](), Counter[str]()
    for (source, target), count in traffic.items():
        leaving[source] += count
        reaching[target] += count
    return [
        (source, target)
        for (source, target), count in traffic.most_common()
        if count >= share * min(leaving[source], reaching[target])
    ]


def _backbone(traffic: Counter[Pair]) -> set[Pair]:
    """The busiest way from the start to each step, and from each step to the end."""
    if not traffic:
        return set()
    graph: nx.DiGraph[str] = nx.DiGraph()
    # So steep a cost makes a way as good as its thinnest edge, whatever its length.
    graph.add_weighted_edges_from((*pair, count**-4.0) for pair, count in traffic.items())
    there = nx.single_source_dijkstra_path(graph, START).values()
    back = nx.single_source_dijkstra_path(graph.reverse(copy=False), END).values()
    return {(way[-2], way[-1]) for way in there if way[1:]} | {(way[-1], way[-2]) for way in back if way[1:]}


def _routine(episodes: Sequence[Episode], acts: Mapping[str, str], traffic: Counter[Pair]) -> Iterator[Pair]:
    """From the greeting through the questions in their usual order, and from each result to "Anything else?".

    Agents skip what users have already said, so this way may be rare in full, and still be the design.
    """
    firsts = [
        {deed.step: at for at, (deed, _) in reversed(list(enumerate(episode.moves)))} for episode in episodes
    ]
    order = usual_order([step for step in acts if acts[step] in _OPENING], firsts)
    for place, step in enumerate(order):
        yield from [(step, later) for later in order[place + 1 :] if traffic[step, later]][:1]
        yield from [(earlier, step) for earlier in order[:place] if traffic[earlier, step]][-1:]
    for source, target in traffic:
        if acts.get(source) in ("done", "refuse") and acts.get(target) == "anything_else":
            yield source, target


def _after_setbacks(counts: Counter[Edge], acts: Mapping[str, str], least: int) -> set[Pair]:
    """Where agents mostly go when a user will not or cannot answer: rare, but a design needs it."""
    ways: dict[tuple[str, str], Pair] = {}
    for (source, target, reply), count in counts.most_common():
        if reply in SETBACKS and acts[source] in WAITING and source != target and count >= least:
            ways.setdefault((source, reply), (source, target))
    return set(ways.values())
