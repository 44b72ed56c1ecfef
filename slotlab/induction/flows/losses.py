"""Where a bot that follows an intent's flow and form would lose a customer.

It need not take the steps in the agent's order, nor share the agent's courtesies. It must know the request,
have each step that mattered (a question may be the form's),
have a place for each answer, and have a branch for each setback.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from slotlab.acts import Outcome
from slotlab.induction.flows.episodes import COURTESIES, WAITING, Episode, Move
from slotlab.induction.flows.forms import Field
from slotlab.induction.flows.transitions import END, Chart

Cause = Literal["no_intent", "no_step", "no_slot", "no_branch"]


class Loss(NamedTuple):
    row: int
    """Of the turn at which it happens."""
    cause: Cause
    step: str = ""
    """That the flow lacks, or at which it lacks a slot or a branch. Empty for a turn that has none."""
    detail: str = ""
    """The slot, or the reply."""


@dataclass(frozen=True, eq=False)
class Plan:
    """All that is designed for one intent."""

    chart: Chart
    form: list[Field]

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(field.slot for field in self.form)

    @cached_property
    def steps(self) -> frozenset[str]:
        return frozenset(self.chart.steps + self.chart.asides)

    def can_go_on(self, move: Move, outcome: Outcome) -> bool:
        """After the user's reply. Any bot hands over on request, and gives up where the agent did."""
        step, reply = move.deed.step, move.reply
        if move.deed.act not in WAITING or (step, reply) in self._branches:
            return True
        if reply == "cannot_answer":
            return outcome in ("refused", "handed_over") or not self._dispensable.isdisjoint(move.deed.asks)
        return reply != "no" or step in self._last_steps

    @cached_property
    def _dispensable(self) -> frozenset[str]:
        replaced = (slot for field in self.form for slot in field.instead_of)
        return frozenset(
            field.slot for field in self.form if not field.required and not field.instead_of
        ).union(replaced)

    @cached_property
    def _branches(self) -> set[tuple[str, str | None]]:
        return {(edge.source, edge.when) for edge in self.chart.main}

    @cached_property
    def _last_steps(self) -> set[str]:
        return {edge.source for edge in self.chart.main if edge.target == END}


def losses(episode: Episode, plan: Plan | None) -> Iterator[Loss]:
    """In the order that they happen. An episode without an intent has no `plan`."""
    if plan is None:
        if episode.request:
            yield Loss(episode.request.row, "no_intent")
        return
    outcome = episode.outcome
    for move in episode.moves:
        deed = move.deed
        if deed.act in COURTESIES:
            continue
        if deed.step not in plan.steps and plan.slots.isdisjoint(deed.asks):
            yield Loss(deed.row, "no_step", deed.step)
        elif not plan.can_go_on(move, outcome):
            yield Loss(move.answers[0].row, "no_branch", deed.step, move.reply or "")
        elif homeless := sorted(move.gives.intersection(deed.asks) - plan.slots):
            yield Loss(move.answers[0].row, "no_slot", deed.step, homeless[0])
