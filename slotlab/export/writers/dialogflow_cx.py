"""A Dialogflow CX agent as a JSON package. Unlike the API, its files refer to each other by display name."""

import re
from collections.abc import Iterator
from textwrap import shorten
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5

from slotlab.english import bots as english
from slotlab.export.bot.model import (
    PLACEHOLDER,
    Bot,
    BotIntent,
    BotSlot,
    EntityType,
    Farewell,
    Platform,
    Stage,
)
from slotlab.export.bot.plan import plan_bot
from slotlab.export.model import Written
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Example, Ontology
from slotlab.text import json_file

_CX = Platform(
    markup=re.compile(r"\$[a-z]|^@|[()\[\]{}]"),
    is_custom=lambda entity: bool(entity.entries) or (entity.kind == "pattern" and bool(entity.pattern)),
    types=250,
    slots_an_intent=20,
    intents=1999,  # The negative intent is the two thousandth.
    examples_an_intent=2000,
    example_characters=768,
    prompt_characters=2000,  # Of 4,000, as references to parameters take more room.
    value_characters=512,
    synonyms_a_value=199,  # A value is its own first synonym.
    wordings_a_type=30_000,
    wordings=1_000_000,
)
_BUILT_IN = {
    "date": "date",
    "time": "time",
    "number": "number",
    "money": "unit-currency",
    "person": "person",
    "phone": "phone-number",
    "email": "email",
}
_FLOW, _WELCOME, _NEGATIVE = "Default Start Flow", "Default Welcome Intent", "Default Negative Intent"
_ANYTHING_ELSE, _END = "Anything else", "End Session"
_DESCRIPTION_CHARACTERS = 140
_ENGLISH = {"languageCode": "en"}


def write(view: Ontology) -> Written:
    bot = plan_bot(view, _CX)
    files: dict[str, Any] = {}
    for entity in filter(_CX.is_custom, bot.types):
        files |= _entity_files(entity)
    for intent in bot.intents:
        name, uuid = intent.name, _uuid("intent", intent.id)
        if intent is bot.general["greet"]:
            name, uuid = _WELCOME, str(UUID(int=0))
        parameters = [{"id": slot.name} | _typed(slot) for slot in intent.slots]
        description = shorten(intent.description, _DESCRIPTION_CHARACTERS, placeholder="…")
        files |= _intent_files(name, uuid, intent.examples, parameters=parameters, description=description)
    pages = [*(page for intent in bot.requests for page in _pages(intent, bot)), _anything_else(bot)]
    files |= {f"flows/{_FLOW}/pages/{page['displayName']}.json": page for page in pages}
    files |= _intent_files(_NEGATIVE, str(UUID(int=1)), (), isFallback=True)
    files[f"flows/{_FLOW}/{_FLOW}.json"] = _flow(bot)
    files["agent.json"] = {"defaultLanguageCode": "en", "timeZone": "Europe/London", "startFlow": _FLOW}
    notes = (*bot.notes, "Restoring this package replaces a whole agent: restore it into a new one.")
    return Written({name: json_file(content) for name, content in files.items()}, notes)


def _typed(slot: BotSlot) -> dict[str, Any]:
    entity = slot.type
    name = entity.name if _CX.is_custom(entity) else f"sys.{_BUILT_IN.get(entity.kind, 'any')}"
    return {"entityType": f"@{name}"} | ({"redact": True} if slot.sensitive else {})


def _entity_files(entity: EntityType) -> dict[str, Any]:
    head = {"name": _uuid("type", entity.name), "displayName": entity.name}
    head["kind"] = "KIND_MAP" if entity.entries else "KIND_REGEXP"
    if entity.entries and not entity.complete:
        head["autoExpansionMode"] = "AUTO_EXPANSION_MODE_DEFAULT"
    entries = entity.entries or {str(entity.pattern): ()}
    entities = [
        {"value": value, "synonyms": [value, *entries[value]]} | _ENGLISH for value in sorted(entries)
    ]
    folder = f"entityTypes/{entity.name}"
    return {f"{folder}/entities/en.json": {"entities": entities}, f"{folder}/{entity.name}.json": head}


def _intent_files(name: str, uuid: str, examples: tuple[Example, ...], **fields: Any) -> dict[str, Any]:
    head = {"name": uuid, "displayName": name, "priority": 500_000, "numTrainingPhrases": len(examples)}
    files: dict[str, Any] = {f"intents/{name}/{name}.json": head | fields}
    if examples:
        files[f"intents/{name}/trainingPhrases/en.json"] = {"trainingPhrases": list(map(_phrase, examples))}
    return files


def _phrase(example: Example) -> dict[str, Any]:
    parts = [{"text": text} | ({"parameterId": slot} if slot else {}) for text, slot, _ in parts_of(example)]
    return {"parts": parts, "repeatCount": 1} | _ENGLISH


def _pages(intent: BotIntent, bot: Bot) -> Iterator[dict[str, Any]]:
    """One for each stage, and one to confirm. The first also takes the optional slots."""
    script, optional = intent.script, intent.unasked
    for stage in script.stages or (Stage(intent.name, ()),):
        parameters = [_parameter(slot, slot in stage.slots) for slot in (*stage.slots, *optional)]
        filled = '$page.params.status = "FINAL"' if stage.slots else "true"
        routes = [{"condition": filled} | _go_on(intent, stage.then)]
        if stage.slots:
            otherwise = _go_on(intent, stage.otherwise) if stage.otherwise else _end(script.refusal)
            routes[:0] = ({"intent": excuse.name} | otherwise for excuse in bot.excuses(stage))
        yield _page(stage.name, routes, form={"parameters": parameters})
        optional = ()
    if script.confirmation:
        routes = [
            {"intent": bot.general["yes"].name} | _end(script.closing),
            {"intent": bot.general["no"].name} | _end(Farewell(english.DECLINED)),
        ]
        yield _page(_confirming(intent), routes, entryFulfillment=_saying(script.confirmation))


def _anything_else(bot: Bot) -> dict[str, Any]:
    """Every request ends here, where its values are cleared so that the next one asks again."""
    cleared = [{"parameter": slot.name, "value": None} for slot in bot.slots]
    routes: list[dict[str, Any]] = [
        {"intent": bot.general["yes"].name, "triggerFulfillment": _saying(english.INVITATION)},
        *({"intent": bot.general[act].name} | _goodbye(bot) for act in ("no", "thanks")),
    ]
    entry = _saying(bot.manners.anything_else) | {"setParameterActions": cleared}
    return _page(_ANYTHING_ELSE, routes, entryFulfillment=entry)


def _page(name: str, routes: list[dict[str, Any]], **parts: Any) -> dict[str, Any]:
    head = {"name": _uuid("page", name), "displayName": name}
    return head | parts | {"transitionRoutes": _named(routes, name)}


def _parameter(slot: BotSlot, required: bool) -> dict[str, Any]:
    asking = {"fillBehavior": {"initialPromptFulfillment": _saying(slot.prompt)}}
    return {"displayName": slot.name, "required": required} | _typed(slot) | asking


def _confirming(intent: BotIntent) -> str:
    return f"{intent.name} confirmation"


def _go_on(intent: BotIntent, stage: Stage | None) -> dict[str, Any]:
    if stage or intent.script.confirmation:
        return {"targetPage": stage.name if stage else _confirming(intent)}
    return _end(intent.script.closing)


def _end(farewell: Farewell) -> dict[str, Any]:
    said = _saying(farewell.text)
    if farewell.hands_over:
        said["messages"].append({"liveAgentHandoff": {"metadata": {}}} | _ENGLISH)
    return {"triggerFulfillment": said, "targetPage": _END if farewell.hands_over else _ANYTHING_ELSE}


def _goodbye(bot: Bot) -> dict[str, Any]:
    return {"triggerFulfillment": _saying(bot.manners.goodbye), "targetPage": _END}


def _named(routes: list[dict[str, Any]], page: str) -> list[dict[str, Any]]:
    return [{"name": _uuid("route", f"{page}:{route.get('intent', '')}")} | route for route in routes]


def _flow(bot: Bot) -> dict[str, Any]:
    """Its routes apply on every page, so a user can change the subject or ask for a person at any time."""
    routes: list[dict[str, Any]] = [
        {"intent": _WELCOME, "triggerFulfillment": _saying(bot.manners.greeting)},
        {"intent": bot.general["human"].name} | _end(bot.manners.handover),
        *(
            {"intent": intent.name, "triggerFulfillment": _saying(english.INVITATION)}
            for intent in bot.answers
        ),
    ]
    for intent in bot.requests:
        opening: dict[str, Any] = (
            {"triggerFulfillment": _saying(intent.script.opening)} if intent.script.opening else {}
        )
        routes.append({"intent": intent.name, "targetPage": intent.name} | opening)
    handlers = [
        {
            "name": _uuid("event", event),
            "event": event,
            "triggerFulfillment": _saying(english.NOT_UNDERSTOOD),
        }
        for event in ("sys.no-match-default", "sys.no-input-default")
    ]
    return {
        "name": str(UUID(int=0)),
        "displayName": _FLOW,
        "transitionRoutes": _named(routes, _FLOW),
        "eventHandlers": handlers,
        "nluSettings": {"modelType": "MODEL_TYPE_ADVANCED", "classificationThreshold": 0.3},
    }


def _saying(text: str) -> dict[str, Any]:
    return {"messages": [{"text": {"text": [PLACEHOLDER.sub(r"$session.params.\1", text)]}} | _ENGLISH]}


def _uuid(kind: str, key: str) -> str:
    return str(uuid5(NAMESPACE_URL, f"urn:slotlab:{kind}:{key}"))
