"""The agent's part, as a bot would play it from one intent's plan: the form first, and then the flow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from slotlab.acts import Reply
from slotlab.induction.flows.episodes import SETBACKS, WAITING, Deed
from slotlab.induction.flows.losses import Plan
from slotlab.induction.flows.transitions import END, START

_DEAD_ENDS = frozenset({"refuse", "handoff"})


@dataclass(eq=False)
class Walk:
    plan: Plan
    deeds: Mapping[str, Deed]
    """What each step does."""
    last: Deed = field(default_factory=lambda: Deed(0, START))
    """A question of the form that no step asks has `asks`, and the step before it."""
    given: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    is_over: bool = False

    def answer(self, reply: Reply | None, gives: frozenset[str]) -> list[Deed] | None:
        """What the bot does about a user's turn. None if the plan has no branch for it."""
        self.given |= gives
        if reply == "cannot_answer":
            lacking = set(self.last.asks) - gives
            if any(self._is_vital(slot, self.failed | lacking) for slot in lacking):
                return self._give_up()
            self.failed |= lacking
        if slot := next(self._wanted(), None):
            self.last = self._question(slot)
            return [self.last]
        if self.last.asks:
            reply = "value"
        deeds = list(self._onward(reply))
        return deeds if self.is_over or deeds else None

    def _give_up(self) -> list[Deed] | None:
        """As agents most often do when an answer is missing, whichever it is."""
        for edge, _ in self.plan.chart.counts.most_common():
            if edge.when == "cannot_answer" and (deed := self.deeds[edge.target]).act in _DEAD_ENDS:
                self.last = deed
                return [deed, *self._onward(None)]
        return None

    def _wanted(self) -> Iterator[str]:
        for slot, required, instead_of in self.plan.form:
            if slot not in self.given | self.failed and (
                required or (self.failed - self.given) & set(instead_of)
            ):
                yield slot

    def _is_vital(self, slot: str, failed: set[str]) -> bool:
        """Whether the form cannot be finished without it."""
        fields = [field for field in self.plan.form if field.slot not in failed]
        own = next((field for field in self.plan.form if field.slot == slot), None)
        needs = {slot, *own.instead_of} if own and (own.required or own.instead_of) else set()
        return bool(needs) and not any(needs & set(field.instead_of) for field in fields)

    def _question(self, slot: str) -> Deed:
        asking = [self.deeds[step] for step in self.plan.chart.steps if slot in self.deeds[step].asks]
        return (
            min(asking, key=lambda deed: len(deed.asks))
            if asking
            else Deed(0, self.last.step, "ask", (slot,))
        )

    def _onward(self, reply: Reply | None) -> Iterator[Deed]:
        """Along the busiest edges, past the questions of the form, to where the user must speak."""
        here, seen = self.last.step, {self.last.step}
        while target := self._next(here, reply, seen):
            if target == END:
                break
            deed, here, reply = self.deeds[target], target, None
            seen.add(target)
            if not deed.asks and deed.act != "greet":
                self.last = deed
                self.taken.add(target)
                yield deed
                if deed.act in WAITING:
                    return
        self.is_over = reply not in SETBACKS or target == END

    def _next(self, here: str, reply: Reply | None, seen: set[str]) -> str | None:
        def act(step: str) -> str:
            return self.deeds[step].act if step != END else ""

        chart = self.plan.chart
        edges = [
            edge
            for edge in chart.counts
            if edge in chart.main and edge.source == here and edge.target not in seen | self.taken
        ]
        if reply in SETBACKS:
            fitting = [edge for edge in edges if edge.when == reply]
            edges = fitting or [edge for edge in edges if edge.target == END and reply == "no"]
        else:
            edges = [edge for edge in edges if edge.when not in SETBACKS or edge.target == END] or edges
        best = max(
            edges,
            key=lambda edge: (
                reply in SETBACKS or act(edge.target) != "refuse",
                reply is not None and edge.when == reply,
                chart.counts[edge],
            ),
            default=None,
        )
        return best.target if best else None
