"""An Amazon Lex V2 bot. Where AWS's guide and its own bot files differ, the layout follows the files."""

import re
from base64 import b32encode
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any

from slotlab.english import bots as english
from slotlab.export.bot.model import Bot, BotIntent, BotSlot, EntityType, Farewell, Platform, Script, Stage
from slotlab.export.bot.plan import plan_bot
from slotlab.export.model import Written
from slotlab.ontology.examples import Part, example_of, parts_of
from slotlab.ontology.schema import Example, Ontology
from slotlab.text import json_file

_BOT = "SlotlabDraft"
_LOCALE = f"{_BOT}/BotLocales/en_US"
_FREE_TEXT = "AMAZON.FreeFormInput"
_BUILT_IN = {
    "date": "AMAZON.Date",
    "time": "AMAZON.Time",
    "number": "AMAZON.Number",
    "money": "AMAZON.Currency",
    "phone": "AMAZON.PhoneNumber",
    "email": "AMAZON.EmailAddress",
    "pattern": "AMAZON.AlphaNumeric",
}
_RETRIES = 2
_RETRIES_BEFORE_STAND_IN = 1
"""Lex hears no intent while it asks for a slot, so "I don't know" is an answer that it fails to capture."""
_BOUNDED_PATTERN = re.compile(r"(?:[A-Za-z0-9|]|\[[A-Za-z0-9-]+\]|\{\d+(?:,\d+)?\}){1,20}")


def _fit(example: Example, slots: Mapping[str, BotSlot]) -> Example | None:
    """An utterance is words and placeholders. Digits fail the build, as do repeated and free-text slots."""
    words: list[Part] = []
    for text, slot, value in parts_of(example):
        if slot and _type_name(slots[slot].type) != _FREE_TEXT and all(word.slot != slot for word in words):
            words.append(Part(f"{{{slot}}}", slot, value))
        elif re.search(r"\d", text):
            return None
        else:
            words += map(Part, re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text.replace("\u2019", "'")))
    return example_of([part for word in words for part in (Part(" "), word)][1:])


# The quotas of en_US. Most other locales have lower ones.
_LEX = Platform(
    reserved=("fallbackintent",),
    markup=re.compile(r"[\[\]{}]"),
    fit=_fit,
    is_custom=lambda entity: _type_name(entity) == entity.name,
    types=250,
    slots=4000,
    slots_an_intent=100,
    intents=999,  # The fallback is the thousandth.
    examples_an_intent=1500,
    example_characters=500,
    characters=2_000_000,
    prompt_characters=1000,
    value_characters=140,
    wordings_a_type=10_000,
    wordings=50_000,
)


def write(view: Ontology) -> Written:
    bot = plan_bot(view, _LEX)
    files: dict[str, Any] = {}
    for intent in bot.intents:
        folder = f"{_LOCALE}/Intents/{intent.name}"
        files[f"{folder}/Intent.json"] = _intent(intent) | _conversation(intent, bot)
        captures = _captures(intent.script, bot)
        for slot in intent.slots:
            files[f"{folder}/Slots/{slot.name}/Slot.json"] = _slot(slot, intent, captures.get(slot.name))
    for entity in filter(_LEX.is_custom, bot.types):
        files[f"{_LOCALE}/SlotTypes/{entity.name}/SlotType.json"] = _slot_type(entity)
    files[f"{_LOCALE}/Intents/FallbackIntent/Intent.json"] = {
        "name": "FallbackIntent",
        "identifier": "FALLBCKINT",
        "parentIntentSignature": "AMAZON.FallbackIntent",
        "sampleUtterances": None,
        "slotPriorities": [],
        "intentClosingSetting": _closing(english.NOT_UNDERSTOOD, _next("ElicitIntent")),
    }
    files[f"{_LOCALE}/BotLocale.json"] = {
        "name": "English (US)",
        "identifier": "en_US",
        "nluConfidenceThreshold": 0.4,
        "voiceSettings": None,
    }
    files[f"{_BOT}/Bot.json"] = {
        "name": _BOT,
        "version": "DRAFT",
        "identifier": _identifier("bot"),
        "dataPrivacy": {"childDirected": False},
        "idleSessionTTLInSeconds": 300,
    }
    files["Manifest.json"] = {
        "metaData": {"schemaVersion": "1", "fileFormat": "LexJson", "resourceType": "BOT"}
    }
    notes = (*bot.notes, "Removed punctuation from the sample utterances.")
    return Written({name: json_file(content) for name, content in files.items()}, notes)


def _intent(intent: BotIntent) -> dict[str, Any]:
    return {
        "name": intent.name,
        "identifier": _identifier("intent", intent.id),
        "description": intent.description or None,
        "sampleUtterances": [{"utterance": example.text} for example in intent.examples],
        "slotPriorities": [
            {"priority": at, "slotName": slot.name} for at, slot in enumerate(intent.slots, 1)
        ],
    }


def _conversation(intent: BotIntent, bot: Bot) -> dict[str, Any]:
    """What Lex says and does around an intent's slots. These are the intent's own, and end with it."""
    if intent not in bot.requests:
        return {"intentClosingSetting": _general_closing(intent, bot)}
    script = intent.script
    opening = {"initialResponse": _saying(script.opening)} if script.opening else {}
    settings = {
        "initialResponseSetting": opening | {"nextStep": _go_on(script, script.start)},
        "intentClosingSetting": _closing(*_end(script.closing, bot)),
    }
    if script.confirmation:
        declined, then = _end(Farewell(english.DECLINED), bot)
        settings["intentConfirmationSetting"] = {
            "isActive": True,
            "promptSpecification": _prompt(script.confirmation, _RETRIES),
            "confirmationNextStep": _next("CloseIntent"),
            "declinationResponse": _saying(declined),
            "declinationNextStep": then,
            "failureResponse": _saying(declined),
            "failureNextStep": then,
        }
    return settings


def _general_closing(intent: BotIntent, bot: Bot) -> dict[str, Any]:
    goodbye = bot.manners.goodbye, _next("EndConversation")
    replies = {
        bot.general["greet"].name: (bot.manners.greeting, _next("ElicitIntent")),
        bot.general["thanks"].name: goodbye,
        bot.general["no"].name: goodbye,
        bot.general["human"].name: _end(bot.manners.handover, bot),
    }
    return _closing(*replies.get(intent.name, (english.INVITATION, _next("ElicitIntent"))))


def _captures(script: Script, bot: Bot) -> dict[str, dict[str, Any]]:
    """What follows each question, when it is answered and when it is not."""
    refusal, after_refusal = _end(script.refusal, bot)
    captures = {}
    for stage in script.stages:
        failure = {"failureResponse": _saying(refusal), "failureNextStep": after_refusal}
        if stage.otherwise:
            failure = {"failureNextStep": _go_on(script, stage.otherwise)}
        onward = [*map(_elicit, stage.slots[1:]), _go_on(script, stage.then)]
        for slot, then in zip(stage.slots, onward, strict=True):
            captures[slot.name] = {"captureNextStep": then} | failure
    return captures


def _slot(slot: BotSlot, intent: BotIntent, capture: dict[str, Any] | None) -> dict[str, Any]:
    has_stand_in = any(slot in stage.slots for stage in intent.script.stages if stage.otherwise)
    return {
        "name": slot.name,
        "identifier": _identifier("slot", intent.id, slot.id),
        "slotTypeName": _type_name(slot.type),
        "obfuscationSetting": {"obfuscationSettingType": "DefaultObfuscation" if slot.sensitive else "None"},
        "valueElicitationSetting": {
            "slotConstraint": "Required" if slot in intent.required else "Optional",
            "promptSpecification": _prompt(
                slot.prompt, _RETRIES_BEFORE_STAND_IN if has_stand_in else _RETRIES
            ),
            "slotCaptureSetting": capture,
        },
    }


def _go_on(script: Script, stage: Stage | None) -> dict[str, Any]:
    if stage:
        return _elicit(stage.slots[0])
    return _next("ConfirmIntent" if script.confirmation else "CloseIntent")


def _end(farewell: Farewell, bot: Bot) -> tuple[str, dict[str, Any]]:
    """A contact flow can read the attribute `handover`, and bring in a person."""
    if farewell.hands_over:
        return farewell.text, _next("EndConversation") | {"sessionAttributes": {"handover": "true"}}
    text = f"{farewell.text} {bot.manners.anything_else}"
    return text if len(text) <= _LEX.prompt_characters else farewell.text, _next("ElicitIntent")


def _elicit(slot: BotSlot) -> dict[str, Any]:
    return _next("ElicitSlot", slotToElicit=slot.name)


def _next(action: str, **details: str) -> dict[str, Any]:
    return {"dialogAction": {"type": action} | details}


def _closing(text: str, then: dict[str, Any]) -> dict[str, Any]:
    return {"isActive": True, "closingResponse": _saying(text), "nextStep": then}


def _prompt(text: str, retries: int) -> dict[str, Any]:
    return {"maxRetries": retries} | _saying(text)


def _saying(text: str) -> dict[str, Any]:
    return {"messageGroupsList": [{"message": {"plainTextMessage": {"value": text}}}], "allowInterrupt": True}


def _type_name(entity: EntityType) -> str:
    words = set(entity.name.split("_")) if entity.kind == "person" else set()
    if words & english.GIVEN_NAME_WORDS:
        return "AMAZON.FirstName"
    if words & english.FAMILY_NAME_WORDS:
        return "AMAZON.LastName"
    return entity.name if _entries(entity) or _regex(entity) else _BUILT_IN.get(entity.kind, _FREE_TEXT)


def _entries(entity: EntityType) -> Mapping[str, tuple[str, ...]]:
    """Lex has no type for a whole name, so it learns one from samples."""
    return dict.fromkeys(entity.samples, ()) if entity.kind == "person" else entity.entries


def _regex(entity: EntityType) -> str | None:
    """Lex matches letters and digits alone, and allows no wild card or endless repeat."""
    pattern = (entity.pattern or "").replace("[ -]?", "").replace(r"\d", "[0-9]")
    return pattern if entity.kind == "pattern" and _BOUNDED_PATTERN.fullmatch(pattern) else None


def _slot_type(entity: EntityType) -> dict[str, Any]:
    head = {"name": entity.name, "identifier": _identifier("type", entity.name)}
    if pattern := _regex(entity):
        selection = {"resolutionStrategy": "ORIGINAL_VALUE", "regexFilter": {"pattern": pattern}}
        return head | {"parentSlotTypeSignature": _BUILT_IN["pattern"], "valueSelectionSetting": selection}
    values = [
        {"sampleValue": {"value": value}, "synonyms": [{"value": text} for text in synonyms] or None}
        for value, synonyms in sorted(_entries(entity).items())
    ]
    # A type that resolves to its list refuses all that is not in it.
    strategy = "TOP_RESOLUTION" if entity.complete else "ORIGINAL_VALUE"
    return head | {"slotTypeValues": values, "valueSelectionSetting": {"resolutionStrategy": strategy}}


def _identifier(*keys: str) -> str:
    return b32encode(blake2b("\0".join(keys).encode()).digest()).decode()[:10]
