"""The ontology's slots as a bot's slots and entity types."""

from collections.abc import Sequence

from slotlab.export.bot.model import BotSlot, EntityType, Platform
from slotlab.export.names import Namespace
from slotlab.kinds import LISTED_KINDS
from slotlab.names import spoken
from slotlab.ontology.schema import Slot, Value
from slotlab.text import counted, one_line


def plan_slots(
    slots: Sequence[Slot], platform: Platform, type_names: Namespace, notes: list[str]
) -> dict[str, BotSlot]:
    """Each slot as the platform will have it, by its name in the ontology."""
    families: dict[tuple[str, ...], list[Slot]] = {}
    for slot in slots:
        shared = slot.type and not slot.sensitive
        families.setdefault((slot.type, slot.kind) if shared else (slot.name,), []).append(slot)

    types: dict[str, EntityType] = {}
    room = platform.wordings
    for family in families.values():
        name = type_names.claim(family[0].type if len(family) > 1 else family[0].name)
        entity = _entity_type(name, family, platform, min(room, platform.wordings_a_type), notes)
        room -= sum(1 + len(synonyms) for synonyms in entity.entries.values())
        types |= {slot.name: entity for slot in family}

    names, planned = Namespace(platform.reserved), {}
    for slot in slots:
        name = names.claim(slot.name)
        if name != slot.name:
            notes.append(f"Renamed the slot {slot.name} to {name}.")
        prompt = _prompt(slot, name, platform, notes)
        planned[slot.name] = BotSlot(slot.id, name, types[slot.name], prompt, slot.sensitive)
    return planned


def required_slots(slots: Sequence[Slot]) -> set[str]:
    """Where agents ask for some slots, a bot need not insist on the others."""
    return {slot.name for slot in slots if slot.question} or {slot.name for slot in slots}


def _entity_type(
    name: str, family: list[Slot], platform: Platform, room: int, notes: list[str]
) -> EntityType:
    kind, patterns = family[0].kind, {slot.pattern for slot in family}
    if kind not in LISTED_KINDS:
        return EntityType(name, kind, pattern=patterns.pop() if len(patterns) == 1 else None)
    values = sorted((value for slot in family for value in slot.values), key=lambda value: -value.count)
    entries = _entries(values)

    def allowed(text: str) -> bool:
        return len(text) <= platform.value_characters and not platform.markup.search(text)

    kept: dict[str, list[str]] = {value: [] for value in list(filter(allowed, entries))[:room]}
    room -= len(kept)
    for value, synonyms in kept.items():
        synonyms += list(filter(allowed, entries[value]))[: min(room, platform.synonyms_a_value)]
        room -= len(synonyms)
    if lost := len(entries) + sum(map(len, entries.values())) - len(kept) - sum(map(len, kept.values())):
        notes.append(
            f"Left out {counted(lost, 'wording')} of {name}: too long, too many or markup to this platform."
        )
    if not kept:
        return EntityType(name, "text")
    return EntityType(name, kind, {value: tuple(synonyms) for value, synonyms in kept.items()})


def _entries(values: Sequence[Value]) -> dict[str, list[str]]:
    """Platforms match without regard to case, and refuse a wording that could mean two values."""
    meanings: dict[str, str] = {}
    for value in values:
        if text := one_line(value.value).strip():
            meanings.setdefault(text.lower(), text)
    entries: dict[str, list[str]] = {text: [] for text in meanings.values()}
    for value in values:
        meaning = meanings.get(one_line(value.value).strip().lower())
        for text in (one_line(synonym).strip() for synonym in value.synonyms):
            if meaning and text and text.lower() not in meanings:
                meanings[text.lower()] = meaning
                entries[meaning].append(text)
    return entries


def _prompt(slot: Slot, name: str, platform: Platform, notes: list[str]) -> str:
    question = one_line(slot.question or "").strip()
    if len(question) > platform.prompt_characters or platform.markup.search(question):
        notes.append(f"Replaced the prompt of {name}: too long, or markup to this platform.")
        question = ""
    return question or f"What is {'your' if slot.sensitive else 'the'} {spoken(name)}?"
