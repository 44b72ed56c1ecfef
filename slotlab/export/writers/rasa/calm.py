"""A Rasa Pro (CALM) project: a flow for each request, and slot descriptions for a language model."""

from collections.abc import Iterator
from typing import Any

from slotlab.export.bot.model import Bot, BotIntent, BotSlot, Farewell, Platform, Stage
from slotlab.export.bot.plan import plan_bot
from slotlab.export.model import Written
from slotlab.export.writers.rasa import common
from slotlab.export.writers.rasa.common import CONFIRMED, VERSION, dump, utterance
from slotlab.names import spoken
from slotlab.ontology.schema import Ontology
from slotlab.text import listed

Step = dict[str, Any]

UNKNOWN = "not_known"
"""The value that the model gives a slot when the user cannot, and on which flows branch."""

_HANDOFF, _COMPLETED = "pattern_human_handoff", "pattern_completed"
_CALM = Platform(
    reserved=(
        *common.RESERVED,
        *("language", "flow_hashes", "confirm_correction", "silence_timeout", "continue_conversation"),
        *("csat_score", "mocked_datetime", _HANDOFF, _COMPLETED),
    ),
    markup=common.MARKUP,
    trains=False,
)
_QUOTED_VALUES, _QUOTED_REQUESTS, _QUOTED_CHARACTERS = 5, 2, 100
_FROM_MODEL = {"mappings": [{"type": "from_llm"}]}
_KINDS = {
    "date": "a date",
    "time": "a time of day",
    "number": "a number",
    "money": "an amount of money",
    "place": "a place",
    "person": "a person's name",
    "phone": "a phone number",
    "email": "an email address",
    "pattern": "a code",
    "text": "in the user's own words",
}


def write(view: Ontology) -> Written:
    bot = plan_bot(view, _CALM)
    collected = {slot.name: slot for intent in bot.requests for slot in intent.slots}
    notes = [*bot.notes, "Name your language model in config.yml: Rasa Pro's default is a hosted one."]
    if unused := [slot.name for slot in bot.slots if slot.name not in collected]:
        notes.append(f"Left out slots that no flow collects: {listed(unused)}.")
    config = {"pipeline": [{"name": "CompactLLMCommandGenerator"}], "policies": [{"name": "FlowPolicy"}]}
    flows = {intent.name: _flow(intent) for intent in bot.requests} | _general_flows(bot)
    files = {
        "data/flows.yml": dump({"flows": flows}),
        "domain.yml": dump(_domain(bot, list(collected.values()))),
        "config.yml": dump(common.CONFIG | config),
    }
    return Written(common.as_files(files), tuple(notes))


def _domain(bot: Bot, collected: list[BotSlot]) -> dict[str, Any]:
    asked = {slot.name for intent in bot.requests for slot in intent.script.asked}
    slots = {slot.name: _holds(slot, slot.name in asked) | _FROM_MODEL for slot in collected}
    # Rasa wants a prompt even for a slot that is never asked for.
    said = {f"utter_ask_{slot.name}": slot.prompt for slot in collected if slot.name not in asked}
    for intent in bot.requests:
        if intent.script.confirmation:
            slots[CONFIRMED] = {"type": "bool"} | _FROM_MODEL
            said[utterance("confirm", intent)] = intent.script.confirmation
    responses = common.responses(bot) | {name: [{"text": text}] for name, text in said.items()}
    return VERSION | {"slots": slots, "responses": responses}


def _holds(slot: BotSlot, is_asked: bool) -> dict[str, Any]:
    """Rasa refuses a value that is not of a slot's type, so a number that may be unknown is text."""
    if slot.type.complete:
        return {"type": "categorical", "values": [*slot.type.entries, *([UNKNOWN] if is_asked else [])]}
    return {"type": "float" if slot.type.kind == "number" and not is_asked else "text"}


def _flow(intent: BotIntent) -> dict[str, Any]:
    short = [example.text for example in intent.examples if len(example.text) <= _QUOTED_CHARACTERS]
    quotes = " or ".join(f'"{text}"' for text in short[:_QUOTED_REQUESTS] if not common.MARKUP.search(text))
    # Rasa wants descriptions to differ, which the name sees to.
    sentences = (
        f"{spoken(intent.name).capitalize()}.",
        intent.description,
        quotes and f"For example: {quotes}",
    )
    return {
        "name": spoken(intent.name),
        "description": " ".join(filter(None, sentences)),
        "steps": list(_steps(intent)),
    }


def _steps(intent: BotIntent) -> Iterator[Step]:
    script = intent.script
    if script.opening:
        yield {"action": utterance("open", intent)}
    if optional := intent.unasked:
        # The model fills only slots that a flow collects. On a branch never taken, they are not asked for.
        steps: list[Step] = [{"collect": slot.name, "description": _description(slot)} for slot in optional]
        first = _target(intent, script.start)
        steps[-1]["next"] = first
        yield {"noop": True, "next": [{"if": "False", "then": steps}, {"else": first}]}
    for stage in script.stages:
        otherwise = _target(intent, stage.otherwise) if stage.otherwise else "refuse"
        onward = [*map(_ask, stage.slots[1:]), _target(intent, stage.then)]
        for slot, then in zip(stage.slots, onward, strict=True):
            unknown = f"If the user does not know or have it, set it to {UNKNOWN}."
            yield {
                "id": _ask(slot),
                "collect": slot.name,
                "description": f"{_description(slot)} {unknown}",
                "next": [{"if": f'slots.{slot.name} = "{UNKNOWN}"', "then": otherwise}, {"else": then}],
            }
    if script.confirmation:
        declined = [{"action": "utter_declined", "next": "END"}]
        yield {
            "id": "confirm",
            "collect": CONFIRMED,
            "description": "Whether the user agrees to go ahead.",
            "utter": utterance("confirm", intent),
            "ask_before_filling": True,
            "next": [{"if": f"slots.{CONFIRMED}", "then": "done"}, {"else": declined}],
        }
    yield from _end("done", intent, script.closing)
    if script.stages:
        yield from _end("refuse", intent, script.refusal)


def _ask(slot: BotSlot) -> str:
    return f"ask_{slot.name}"


def _target(intent: BotIntent, stage: Stage | None) -> str:
    return _ask(stage.slots[0]) if stage else "confirm" if intent.script.confirmation else "done"


def _end(purpose: str, intent: BotIntent, farewell: Farewell) -> Iterator[Step]:
    """A flow that ends clears the slots that it collects. One that hands over must not offer more help."""
    step = {"id": purpose, "action": utterance(purpose, intent)}
    if farewell.hands_over:
        yield from (step, {"link": _HANDOFF})
    else:
        yield step | {"next": "END"}


def _description(slot: BotSlot) -> str:
    entity = slot.type
    what = ", ".join(filter(None, [f"The {spoken(slot.name)}", _KINDS.get(entity.kind)]))
    sentences = [f'{what}: the answer to "{slot.prompt}"']
    if entity.complete:
        sentences += (
            f'Use "{value}" for {", ".join(synonyms[:_QUOTED_VALUES])}.'
            for value, synonyms in entity.entries.items()
            if synonyms
        )
    elif values := [*entity.entries, *entity.samples][:_QUOTED_VALUES]:
        sentences.append(f"For example: {'; '.join(values)}.")
    return " ".join(sentences)


def _general_flows(bot: Bot) -> dict[str, Any]:
    """The model itself understands yes, no and not knowing."""
    quiet = {"run_pattern_completed": False}
    person: list[Step] = [{"action": "utter_handover"}, {"link": _HANDOFF}]
    moves: dict[str, tuple[str, list[Step]]] = {
        "greet": ("The user says hello, and asks for nothing yet.", [{"action": "utter_greet"}]),
        "thanks": (
            "The user says thank you or goodbye, or needs nothing more.",
            [{"action": "utter_goodbye"}],
        ),
        "human": ("The user asks to talk to a person.", person),
    }
    flows = {
        bot.general[act].name: {"description": description} | quiet | {"steps": steps}
        for act, (description, steps) in moves.items()
    }
    return flows | {
        _COMPLETED: {"description": "Offers more help.", "steps": [{"action": "utter_anything_else"}]},
        _HANDOFF: {
            "description": "Leaves the user with a person. Put the action that calls one here.",
            "steps": [{"action": "action_restart"}],
        },
    }
