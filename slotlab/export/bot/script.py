"""What a bot says before and after its form, taken from the way that agents usually handle the request."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import networkx as nx

from slotlab.acts import AgentAct, Reply
from slotlab.english import bots as english
from slotlab.export.bot.model import PLACEHOLDER, BotSlot, Farewell, Manners, Script, Stage
from slotlab.export.bot.stages import plan_stages
from slotlab.export.bot.wording import GAP, sayable
from slotlab.names import spoken
from slotlab.ontology.schema import Flow, FormField, Ontology, Step

_SETBACKS = ("cannot_answer", "human", "request", "question")
"""Replies that lead away from the request's usual course."""
_RESULTS = ("done", "inform", "instruct", "handoff")
_QUESTIONS = ("confirm", "offer")
_ENDS = ("anything_else", "bye", "handoff")
_CLOSING_STEPS = 2


class _Visit(NamedTuple):
    step: Step
    reply: Reply | None
    """With which the user leaves it."""


class Scripts:
    """Writes the scripts of one ontology, with no line longer than `limit`."""

    def __init__(self, view: Ontology, limit: int) -> None:
        self._steps = {step.name: step for step in view.steps}
        self._flows = {flow.intent: flow for flow in view.flows}
        self._limit = limit

    def manners(self) -> Manners:
        return Manners(
            greeting=self._commonest("greet", english.GREETING),
            anything_else=self._commonest("anything_else", english.ANYTHING_ELSE),
            goodbye=self._commonest("bye", english.GOODBYE),
            handover=self._commonest("handoff", english.HANDOVER),
        )

    def write(
        self, intent: str, name: str, form: Sequence[FormField], slots: Mapping[str, BotSlot]
    ) -> Script:
        """`intent` and the keys of `slots` are names in the ontology; `name` is the bot's for the intent."""
        stages = plan_stages(form, slots, name)
        certain = _certain(stages)
        known = {old: slot.name for old, slot in slots.items() if slot in certain}
        flow = self._flows.get(intent) or Flow(intent=intent)
        course = self._usual_course(flow)

        asks = [at for at, visit in enumerate(course) if visit.step.act == "ask"]
        before, after = (course[: asks[0]], course[asks[-1] + 1 :]) if asks else ([], course)
        agreed = [at for at, (step, reply) in enumerate(after) if step.act in _QUESTIONS and reply == "yes"]
        confirmation = self._confirmation(after[agreed[-1]].step, known, certain) if agreed else None
        results = _spoken(after[agreed[-1] + 1 :] if agreed else after, _RESULTS)[-_CLOSING_STEPS:]
        results = results or _spoken(course, _RESULTS)[-1:]
        closing = Farewell(english.CLOSING.format(intent=spoken(name)))
        return Script(
            opening=self._said(_spoken(before, ("apologise",))[:1], {}) or None,
            stages=stages,
            confirmation=confirmation,
            closing=self._farewell(results, known) if results else closing,
            refusal=self._refusal(flow),
        )

    def _usual_course(self, flow: Flow) -> list[_Visit]:
        """The way to an end that the user's replies do not upset, and whose steps are likeliest."""
        ways = nx.DiGraph()
        for transition in flow.transitions:
            ends = transition.source, transition.target
            usual = transition.main and transition.when not in _SETBACKS and not ways.has_edge(*ends)
            if usual and self._steps[transition.target].act != "refuse":
                ways.add_edge(*ends, when=transition.when)
        starts = [start.step for start in flow.starts if self._steps[start.step].act not in ("refuse", "bye")]
        if not starts:
            return []
        ways.add_node(starts[0])
        # Edges were added commonest first, which is the order in which the search tries them.
        tree = nx.dfs_tree(ways, starts[0])
        finals = [name for name in tree if self._steps[name].act in _ENDS and name != starts[0]]
        final = next(iter(finals or (name for name in tree if not tree.out_degree(name))))
        names = nx.shortest_path(tree, starts[0], final)
        replies = [*(ways.edges[pair]["when"] for pair in nx.utils.pairwise(names)), None]
        return [_Visit(self._steps[name], reply) for name, reply in zip(names, replies, strict=True)]

    def _confirmation(self, step: Step, known: Mapping[str, str], certain: Sequence[BotSlot]) -> str:
        """The user cannot agree to a gap, so a wording with one gives way to a list of their answers."""
        said = self._said([step], known)
        if GAP not in said and said.endswith("?"):
            return said
        if GAP not in said and PLACEHOLDER.search(said):
            return sayable(f"{step.text} {english.BARE_CONFIRMATION}", known, self._limit)
        details = ", ".join(f"{spoken(slot.name)} {{{slot.name}}}" for slot in certain if not slot.sensitive)
        text = english.CONFIRMATION.format(details=details) if details else english.BARE_CONFIRMATION
        return sayable(text, {name: name for name in known.values()}, self._limit)

    def _refusal(self, flow: Flow) -> Farewell:
        """Only what follows a missing answer will do: other refusals have other reasons."""
        counts: Counter[str] = Counter()
        for transition in flow.transitions:
            step = self._steps[transition.target]
            if transition.when == "cannot_answer" and step.act in ("refuse", "handoff") and step.text:
                counts[step.name] += transition.count
        if not counts:
            return Farewell(english.CANNOT_GO_ON, hands_over=True)
        return self._farewell([self._steps[counts.most_common(1)[0][0]]], {})

    def _farewell(self, steps: Sequence[Step], known: Mapping[str, str]) -> Farewell:
        return Farewell(self._said(steps, known), steps[-1].act == "handoff")

    def _commonest(self, act: AgentAct, default: str) -> str:
        """Of the steps that any request could use: those that name no detail."""
        steps = sorted((step for step in self._steps.values() if step.act == act), key=lambda one: -one.count)
        texts = (self._said([step], {}) for step in steps)
        return next((text for text in texts if text and GAP not in text), default)

    def _said(self, steps: Iterable[Step], known: Mapping[str, str]) -> str:
        return sayable(" ".join(step.text for step in steps), known, self._limit)


def _spoken(visits: Iterable[_Visit], acts: Sequence[str]) -> list[Step]:
    return [step for step, _ in visits if step.act in acts and step.text]


def _certain(stages: Sequence[Stage]) -> list[BotSlot]:
    """The slots that have a value whenever the form is complete."""
    return [slot for stage in stages if not stage.stands_in and not stage.otherwise for slot in stage.slots]
