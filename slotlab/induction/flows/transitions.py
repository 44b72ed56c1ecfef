"""An intent's episodes as a graph of steps, and the part of it that is worth showing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from slotlab.acts import Outcome, Reply
from slotlab.induction.flows.episodes import SETBACKS, Episode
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
_MIN_REPEATS = 2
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


def draw_chart(episodes: Sequence[Episode], level: int = 0) -> Chart:
    acts = {move.deed.step: move.deed.act for episode in episodes for move in episode.moves}
    usual = _usual_steps(episodes, DETAILS[level])
    ranked = sorted(usual, key=lambda step: (acts[step] in _INTERJECTED, -usual[step]))
    vital = (step for step in ranked if level >= 0 and usual[step] >= _USUAL * len(episodes) > _MIN_REPEATS)
    steps = Counter({step: usual[step] for step in (*ranked[: DETAILS[level].most_steps], *vital)})
    counts = Counter(edge for episode in episodes for edge, _ in edges_of(episode, steps))
    traffic: Counter[Pair] = Counter()
    commonest: dict[Pair, Edge] = {}
    for edge, count in counts.most_common():
        traffic[edge[:2]] += count
        commonest.setdefault(edge[:2], edge)
    pairs = _main_pairs(
        traffic,
        counts,
        set(_routine(episodes, {step: acts[step] for step in steps}, traffic)),
        DETAILS[level],
        len(steps),
    )
    main = frozenset(
        edge
        for edge, count in counts.items()
        if edge[:2] in pairs
        and (edge == commonest[edge[:2]] or count >= max(_REPLY_SHARE * traffic[edge[:2]], _MIN_REPEATS))
    )
    return Chart(steps, counts, main, usual - steps)


def edges_of(episode: Episode, steps: Counter[str]) -> Iterator[tuple[Edge, tuple[int, ...]]]:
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


def _main_pairs(
    traffic: Counter[Pair], counts: Counter[Edge], routine: set[Pair], detail: Detail, steps: int
) -> set[Pair]:
    """A way to and from every step, and the `routine`; then, while there is room, the busiest branches."""
    if not traffic:
        return set()
    leaving: Counter[str] = Counter()
    reaching: Counter[str] = Counter()
    for (source, target), count in traffic.items():
        leaving[source] += count
        reaching[target] += count
    telling = set(_telling_replies(counts, detail.branch_share))
    main = _backbone(traffic) | routine
    for (source, target), count in traffic.most_common():
        is_branch = count >= detail.branch_share * min(leaving[source], reaching[target])
        recurs = count >= _MIN_REPEATS or not detail.branch_share
        if (
            recurs
            and (is_branch or (source, target) in telling)
            and len(main) < detail.edges_a_step * (steps + 1)
        ):
            main.add((source, target))
    return main


def _backbone(traffic: Counter[Pair]) -> set[Pair]:
    """The busiest way from the start to each step, and from each step to the end."""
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
    order = usual_order([step for step in acts if acts[step] in ("greet", "ask")], firsts)
    for place, step in enumerate(order):
        if onward := [(step, later) for later in order[place + 1 :] if traffic[step, later]]:
            yield from (onward[0], max(onward, key=traffic.__getitem__))
        if inward := [(earlier, step) for earlier in order[:place] if traffic[earlier, step]]:
            yield inward[-1]
    for source, target in traffic:
        if acts.get(source) in ("done", "refuse") and acts.get(target) == "anything_else":
            yield source, target


def _telling_replies(counts: Counter[Edge], share: float) -> Iterator[Pair]:
    """Where agents mostly go when a user refuses or cannot go on: rare, but a design needs it."""
    branches: dict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
    for edge, count in counts.items():
        if edge.when in SETBACKS:
            branches[edge.source, edge.when][edge.target] = count
    for (source, _), targets in branches.items():
        ((target, count),) = targets.most_common(1)
        if count >= _MIN_REPEATS and count >= 2 * share * targets.total():
            yield source, target
