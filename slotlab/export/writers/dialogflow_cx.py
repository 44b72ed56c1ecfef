"""A Dialogflow CX agent as a JSON package. Unlike the API, its files refer to each other by display name."""

import re
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5

from slotlab.export.bot.model import Bot, BotIntent, BotSlot, EntityType, Platform
from slotlab.export.bot.plan import plan_bot
from slotlab.export.model import Written
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Example, Ontology
from slotlab.text import json_file

_CX = Platform(
    markup=re.compile(r"\$[a-z]|^@|[()\[\]{}]"),
    slots=250,
    slots_an_intent=20,
    intents=2000,
    examples_an_intent=2000,
    example_characters=768,
    prompt_characters=4000,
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
_ENGLISH = {"languageCode": "en"}


def write(view: Ontology) -> Written:
    bot = plan_bot(view, _CX)
    files: dict[str, Any] = {}
    for entity in filter(_is_custom, bot.types):
        files |= _entity_files(entity)
    for intent in bot.intents:
        parameters = [{"id": slot.name} | _typed(slot) for slot in intent.slots]
        files |= _intent_files(
            intent.name, _uuid("intent", intent.id), intent.examples, parameters=parameters
        )
        files[f"flows/{_FLOW}/pages/{intent.name}.json"] = _page(intent)
    greetings = tuple(Example(text=text) for text in ("hello", "hi", "good morning"))
    files |= _intent_files(_WELCOME, str(UUID(int=0)), greetings)
    files |= _intent_files(_NEGATIVE, str(UUID(int=1)), (), isFallback=True)
    files[f"flows/{_FLOW}/{_FLOW}.json"] = _flow(bot)
    files["agent.json"] = {"defaultLanguageCode": "en", "timeZone": "Europe/London", "startFlow": _FLOW}
    notes = (*bot.notes, "Restoring this package replaces a whole agent: restore it into a new one.")
    return Written({name: json_file(content) for name, content in files.items()}, notes)


def _is_custom(entity: EntityType) -> bool:
    return bool(entity.entries) or (entity.kind == "pattern" and entity.pattern is not None)


def _typed(slot: BotSlot) -> dict[str, Any]:
    entity = slot.type
    name = entity.name if _is_custom(entity) else f"sys.{_BUILT_IN.get(entity.kind, 'any')}"
    return {"entityType": f"@{name}"} | ({"redact": True} if slot.sensitive else {})


def _entity_files(entity: EntityType) -> dict[str, Any]:
    head = {"name": _uuid("type", entity.name), "displayName": entity.name}
    head["kind"] = "KIND_MAP" if entity.entries else "KIND_REGEXP"
    if entity.kind == "place":  # No corpus names every place.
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


def _page(intent: BotIntent) -> dict[str, Any]:
    parameters = [
        {"displayName": slot.name, "required": slot in intent.required}
        | _typed(slot)
        | {"fillBehavior": {"initialPromptFulfillment": _saying(slot.prompt)}}
        for slot in intent.slots
    ]
    done = {
        "name": _uuid("done", intent.id),
        "condition": '$page.params.status = "FINAL"' if intent.required else "true",
        "triggerFulfillment": _saying("Thank you, that is noted."),
        "targetPage": "End Session",
    }
    head = {"name": _uuid("page", intent.id), "displayName": intent.name}
    return head | {"form": {"parameters": parameters}, "transitionRoutes": [done]}


def _flow(bot: Bot) -> dict[str, Any]:
    greeting = _saying("Hello! How can I help?")
    routes = [{"name": _uuid("route", _WELCOME), "intent": _WELCOME, "triggerFulfillment": greeting}]
    routes += [
        {"name": _uuid("route", intent.id), "intent": intent.name, "targetPage": intent.name}
        for intent in bot.intents
    ]
    handlers = [
        {
            "name": _uuid("event", event),
            "event": event,
            "triggerFulfillment": _saying("Sorry, what was that?"),
        }
        for event in ("sys.no-match-default", "sys.no-input-default")
    ]
    return {
        "name": str(UUID(int=0)),
        "displayName": _FLOW,
        "transitionRoutes": routes,
        "eventHandlers": handlers,
        "nluSettings": {"modelType": "MODEL_TYPE_ADVANCED", "classificationThreshold": 0.3},
    }


def _saying(text: str) -> dict[str, Any]:
    return {"messages": [{"text": {"text": [text]}} | _ENGLISH]}


def _uuid(kind: str, key: str) -> str:
    return str(uuid5(NAMESPACE_URL, f"urn:slotlab:{kind}:{key}"))
