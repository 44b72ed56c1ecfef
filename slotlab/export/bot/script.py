"""What a bot says before and after its form, taken from the way that agents usually handle the request."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set

from slotlab.acts import AgentAct
from slotlab.english import bots as english
from slotlab.english.steps import BLANK
from slotlab.export.bot.model import PLACEHOLDER, BotSlot, Farewell, Manners, Script, Stage
from slotlab.export.bot.wording import GAP, sayable
from slotlab.induction.flows.episodes import PROPOSALS
from slotlab.induction.flows.forms import Field
from slotlab.induction.flows.stages import plan_stages
from slotlab.names import spoken
from slotlab.ontology.questions import bots_words
from slotlab.ontology.schema import Flow, FormField, Ontology, Step, Transition

_MIN_REFUSALS = 2
_SETBACKS = ("cannot_answer", "human")
_RESULTS = ("done", "inform", "instruct", "handoff")
_DEED_WEIGHT = 3
"""Agents inform many times over on the way to one deed, which is the better last word."""
_SETTLING, _SETTLING_DEED = 1 / 3, 0.2
"""The share of a flow's dialogues that a step must settle, for its words to be said to every customer."""
_DOUBT = 5
"""Dialogues that are added to a flow's, since a few may agree by chance."""
_TURNED_AWAY = 0.8
"""The share of a flow's dialogues that end in a refusal, from which the bot refuses too."""
_USUAL = 0.3
"""The share of a closing step's traffic that a step next to it needs for the bot to say that too."""


class Scripts:
    """Writes the scripts of one ontology, with no line longer than `limit`."""

    def __init__(self, view: Ontology, limit: int) -> None:
        self._steps = {step.name: step.model_copy(update={"text": bots_words(step)}) for step in view.steps}
        self._flows = {flow.intent: flow for flow in view.flows}
        self._limit = limit

    def manners(self) -> Manners:
        return Manners(
            greeting=self._commonest("greet", english.GREETING),
            anything_else=self._commonest("anything_else", english.ANYTHING_ELSE),
            goodbye=self._commonest("bye", english.GOODBYE),
            handover=Farewell(self._commonest("handoff", english.HANDOVER), hands_over=True),
        )

    def write(
        self, intent: str, name: str, form: Sequence[FormField], slots: Mapping[str, BotSlot]
    ) -> Script:
        """`intent` and the keys of `slots` are names in the ontology; `name` is the bot's for the intent."""
        stages = plan_stages([Field(**dict(field)) for field in form], slots, name)
        certain = _certain(stages)
        known = {old: slot.name for old, slot in slots.items() if slot in certain}
        flow = self._flows.get(intent) or Flow(intent=intent)
        closing, agreement = Farewell(english.CLOSING.format(intent=spoken(name))), None
        if result := self._result(flow):
            closing = self._farewell([result, *self._sequel(result, flow)], known)
            agreement = self._agreement(result, flow)
        first = next((self._steps[start.step] for start in flow.starts), None)
        return Script(
            opening=self._said([first], {})
            if first and first.act == "apologise" and _is_plain(first)
            else None,
            stages=stages,
            confirmation=self._confirmation(agreement, known, certain) if agreement else None,
            closing=closing,
            refusal=self._refusal(flow, slots.keys()),
        )

    def _result(self, flow: Flow) -> Step | None:
        """What most often settles a request: no setback leads to it, and no question follows."""
        settled = Counter({start.step: start.count for start in flow.starts if start.main})
        for way in flow.transitions:
            if way.main and way.when not in _SETBACKS and way.source != way.target:
                settled[way.target] += way.count
            if self._steps[way.target].act == "ask":
                settled[way.source] -= way.count
        is_turned_away = flow.outcomes["refused"] >= max(_TURNED_AWAY * flow.dialogues, _MIN_REFUSALS)
        dialogues = flow.dialogues + _DOUBT
        results = [
            step
            for step in map(self._steps.__getitem__, +settled)
            if (_is_result(step) or (is_turned_away and step.act == "refuse" and step.text))
            and settled[step.name] >= (_SETTLING_DEED if step.act == "done" else _SETTLING) * dialogues
        ]
        return max(
            results,
            key=lambda step: settled[step.name] * (_DEED_WEIGHT if step.act == "done" else 1),
            default=None,
        )

    def _sequel(self, result: Step, flow: Flow) -> list[Step]:
        """What agents usually add without waiting for a reply."""
        ways = (way for way in _usual(result, flow) if way.source == result.name and way.when is None)
        return [self._steps[way.target] for way in ways if _is_result(self._steps[way.target])][:1]

    def _agreement(self, result: Step, flow: Flow) -> Step | None:
        """If users often say yes on the way to the result: what agents most often put to them unasked."""
        reached, proposed, accepted = Counter[str](), Counter[str](), Counter[str]()
        proposed.update({start.step: start.count for start in flow.starts})
        for way in (way for way in flow.transitions if way.source != way.target):
            reached[way.target] += way.count
            proposed[way.target] += way.count * (way.when != "question")
            if way.when == "yes" and way.source != result.name and self._steps[way.source].act in PROPOSALS:
                accepted[way.source] += way.count
        if not accepted or accepted.total() < _USUAL * reached[result.name]:
            return None
        return self._steps[max(accepted, key=proposed.__getitem__)]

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

    def _refusal(self, flow: Flow, slots: Set[str]) -> Farewell:
        """What usually ends the asking when an answer is missing, in this flow or in any with these slots."""
        shared = (
            way
            for other in self._flows.values()
            for way in other.transitions
            if not slots.isdisjoint(self._steps[way.source].slots)
        )
        for ways in (flow.transitions, shared):
            counts: Counter[Step] = Counter()
            for way in ways:
                if way.when == "cannot_answer" and (step := self._steps[way.target]).act != "ask":
                    counts[step] += way.count
            for step, count in counts.most_common():
                is_usual = count >= max(_USUAL * counts.total(), _MIN_REFUSALS)
                if is_usual and step.act in ("refuse", "handoff") and step.text:
                    return self._farewell([step], {})
        return Farewell(english.CANNOT_GO_ON, hands_over=True)

    def _farewell(self, steps: Sequence[Step], known: Mapping[str, str]) -> Farewell:
        return Farewell(self._said(steps, known), steps[-1].act == "handoff")

    def _commonest(self, act: AgentAct, default: str) -> str:
        """Of the steps that any request could use: those that name no detail."""
        steps = sorted((step for step in self._steps.values() if step.act == act), key=lambda one: -one.count)
        texts = (self._said([step], {}) for step in steps)
        return next((text for text in texts if text and GAP not in text), default)

    def _said(self, steps: Iterable[Step], known: Mapping[str, str]) -> str:
        return sayable(" ".join(step.text for step in steps), known, self._limit)


def _is_result(step: Step) -> bool:
    """An offer counts where it only says what was found."""
    return bool(step.text) and (step.act in _RESULTS or (step.act == "offer" and "?" not in step.text))


def _is_plain(step: Step) -> bool:
    """Whether it can be said to anyone, and expects no answer."""
    return bool(step.text) and not step.slots and BLANK not in step.text and "?" not in step.text


def _usual(step: Step, flow: Flow) -> list[Transition]:
    """The transitions between two different steps that are frequent beside this step's traffic."""
    ways = [way for way in flow.transitions if way.source != way.target]
    starts = sum(start.count for start in flow.starts if start.step == step.name)
    traffic = starts + sum(way.count for way in ways if way.target == step.name)
    return [way for way in ways if way.count >= _USUAL * traffic]


def _certain(stages: Sequence[Stage]) -> list[BotSlot]:
    """The slots that have a value whenever the form is complete."""
    return [slot for stage in stages if not stage.stands_in and not stage.otherwise for slot in stage.slots]
