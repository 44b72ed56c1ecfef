"""An Amazon Lex V2 bot. Where AWS's guide and its own bot files differ, the layout follows the files."""

import re
from base64 import b32encode
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any

from slotlab.export.bot.model import BotIntent, BotSlot, EntityType, Platform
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
    "person": "AMAZON.FirstName",
    "phone": "AMAZON.PhoneNumber",
    "email": "AMAZON.EmailAddress",
    "pattern": "AMAZON.AlphaNumeric",
}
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


_LEX = Platform(
    reserved=("fallbackintent",),
    markup=re.compile(r"[\[\]{}]"),
    fit=_fit,
    slots=100,
    slots_an_intent=100,
    intents=250,
    examples_an_intent=1500,
    example_characters=500,
    characters=200_000,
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
        files[f"{folder}/Intent.json"] = _intent(intent)
        files |= {f"{folder}/Slots/{slot.name}/Slot.json": _slot(slot, intent) for slot in intent.slots}
    for entity in bot.types:
        if _type_name(entity) == entity.name:
            files[f"{_LOCALE}/SlotTypes/{entity.name}/SlotType.json"] = _slot_type(entity)
    files[f"{_LOCALE}/Intents/FallbackIntent/Intent.json"] = {
        "name": "FallbackIntent",
        "identifier": "FALLBCKINT",
        "parentIntentSignature": "AMAZON.FallbackIntent",
        "sampleUtterances": None,
        "slotPriorities": [],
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
        "sampleUtterances": [{"utterance": example.text} for example in intent.examples],
        "slotPriorities": [
            {"priority": at, "slotName": slot.name} for at, slot in enumerate(intent.slots, 1)
        ],
    }


def _slot(slot: BotSlot, intent: BotIntent) -> dict[str, Any]:
    prompt = {"message": {"plainTextMessage": {"value": slot.prompt}}}
    return {
        "name": slot.name,
        "identifier": _identifier("slot", intent.id, slot.id),
        "slotTypeName": _type_name(slot.type),
        "obfuscationSetting": {"obfuscationSettingType": "DefaultObfuscation" if slot.sensitive else "None"},
        "valueElicitationSetting": {
            "slotConstraint": "Required" if slot in intent.required else "Optional",
            "promptSpecification": {"maxRetries": 2, "messageGroupsList": [prompt], "allowInterrupt": True},
        },
    }


def _type_name(entity: EntityType) -> str:
    return entity.name if entity.entries or _regex(entity) else _BUILT_IN.get(entity.kind, _FREE_TEXT)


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
        for value, synonyms in sorted(entity.entries.items())
    ]
    return head | {
        "slotTypeValues": values,
        "valueSelectionSetting": {"resolutionStrategy": "TOP_RESOLUTION"},
    }


def _identifier(*keys: str) -> str:
    return b32encode(blake2b("\0".join(keys).encode()).digest()).decode()[:10]
