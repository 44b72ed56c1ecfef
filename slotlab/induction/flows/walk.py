"""The agent's part, as a bot would play it from one intent's plan: the form first, and then the flow."""

from collections.abc import Iterator, Mapping, Sequence

from slotlab.acts import Reply
from slotlab.induction.flows.episodes import SETBACKS, WAITING, Deed
from slotlab.induction.flows.losses import Plan
from slotlab.induction.flows.stages import plan_stages
from slotlab.induction.flows.transitions import END, START

_DEAD_ENDS = frozenset({"refuse", "handoff"})


class Walk:
    def __init__(self, plan: Plan, deeds: Mapping[str, Deed], questions: Sequence[str] = ()) -> None:
        """`deeds` are what each step does. `questions` are the open ones that follow the form."""
        self.plan, self.deeds, self._questions = plan, deeds, list(questions)
        self.last = Deed(0, START)
        """A question of the form `asks` for one slot. If no step asks for that, it has the step before it."""
        self.is_over = False
        self._given, self._taken = set[str](), set[str]()
        self._stage = next(iter(plan_stages(plan.form, {slot: slot for slot in plan.slots}, "")), None)

    def answer(self, reply: Reply | None, gives: frozenset[str]) -> list[Deed] | None:
        """What the bot does about a user's turn. None if the plan has no branch for it."""
        self._given |= gives
        if self._stage and reply == "cannot_answer" and gives.isdisjoint(self.last.asks):
            if not self._stage.otherwise:
                return self._give_up()
            self._stage = self._stage.otherwise
        while self._stage and self._given.issuperset(self._stage.slots):
            self._stage = self._stage.then
        if self._stage:
            self.last = self._question(next(slot for slot in self._stage.slots if slot not in self._given))
            return [self.last]
        if self._questions:
            self.last = self.deeds[self._questions.pop(0)]
            self._taken.add(self.last.step)
            return [self.last]
        deeds = list(self._onward("value" if self.last.asks else reply))
        return deeds if self.is_over or deeds else None

    def _give_up(self) -> list[Deed] | None:
        """As agents most often do when an answer is missing, whichever it is."""
        for edge, _ in self.plan.chart.counts.most_common():
            if edge.when == "cannot_answer" and (deed := self.deeds[edge.target]).act in _DEAD_ENDS:
                self.last, self._stage, self._questions = deed, None, []
                return [deed, *self._onward(None)]
        return None

    def _question(self, slot: str) -> Deed:
        asking = (step for step in self.plan.chart.steps if slot in self.deeds[step].asks)
        step = min(asking, key=lambda step: len(self.deeds[step].asks), default=self.last.step)
        return Deed(0, step, "ask", (slot,))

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
                self._taken.add(target)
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
            if edge in chart.main and edge.source == here and edge.target not in seen | self._taken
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
