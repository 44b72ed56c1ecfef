"""The design as a document to sign off: one page, with no script and no outside request."""

import re
from collections.abc import Sequence
from sys import maxsize
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from slotlab.export.bot.model import BotIntent, Platform
from slotlab.export.bot.plan import plan_bot
from slotlab.export.bot.wording import GAP, sayable
from slotlab.export.model import Written
from slotlab.export.writers.report.chart import Chart, chart_of
from slotlab.export.writers.report.samples import SHORT, Sample, samples_of
from slotlab.names import spoken
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Example, Flow, Intent, Ontology, Step
from slotlab.text import counted

_VALUES, _EXAMPLES, _QUOTED, _GAPS = 200, 10, 3, 12
_REPLIES = {
    "yes": "on yes",
    "no": "on no",
    "cannot_answer": "if they cannot answer",
    "human": "if they want a person",
    None: "then",
}
_NAME = re.compile(r"\w+_\w+")


class _Reason(NamedTuple):
    intent: Intent
    bot: BotIntent
    flow: Flow | None
    chart: Chart | None
    samples: list[Sample]


def write(view: Ontology) -> Written:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"parts": parts_of, "spoken": spoken, "counted": counted, "percent": _percent}
    environment.filters |= {"worded": _worded, "with_spoken_names": _with_spoken_names, "varied": _varied}
    bot = plan_bot(view, Platform(trains=False))
    planned, slots = {intent.id: intent for intent in bot.requests}, {slot.id: slot for slot in view.slots}
    flows, steps = {flow.intent: flow for flow in view.flows}, {step.name: step for step in view.steps}
    reasons = []
    for intent in view.intents:
        if own := planned.get(intent.id):
            flow, samples = flows.get(intent.name), list(samples_of(own, bot, slots))
            reasons.append(_Reason(intent, own, flow, chart_of(flow, steps) if flow else None, samples))
    page = environment.get_template("page.html.jinja").render(
        view=view,
        bot=bot,
        reasons=reasons,
        slots={slot.name: slot for slot in view.slots},
        prompts={slot.id: slot.prompt for slot in bot.slots},
        gaps=[gap for gap in view.gaps if gap.intent and gap.dialogues > 1][:_GAPS],
        replies=_REPLIES,
        gap=GAP,
        quoted=_QUOTED,
        max_values=_VALUES,
        max_examples=_EXAMPLES,
    )
    note = f"Shows up to {_VALUES} values of each slot and {_EXAMPLES} examples of each intent."
    return Written({"ontology.html": page.encode()}, (note,))


def _worded(step: Step) -> str:
    return sayable(step.text, {slot: spoken(slot) for slot in step.slots}, maxsize)


def _with_spoken_names(sentence: str) -> str:
    return _NAME.sub(lambda name: f"“{spoken(name[0])}”", sentence)


def _varied(examples: Sequence[Example]) -> list[Example]:
    """Short ones first, from the first half. The first few are much alike, and the last are not typical."""
    spread = examples[:: max(len(examples) // (2 * _QUOTED), 1)][:_QUOTED]
    return sorted(dict.fromkeys([*spread, *examples]), key=lambda example: len(example.text) > SHORT)


def _percent(share: float) -> str:
    text = f"{share:.0%}"
    return "<1%" if share and text == "0%" else text
