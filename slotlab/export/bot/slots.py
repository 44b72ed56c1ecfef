"""The ontology's slots as a bot's slots and entity types."""

from collections.abc import Sequence

from slotlab.export.bot.model import BotSlot, EntityType, Platform
from slotlab.export.bot.wording import sayable
from slotlab.export.names import Namespace
from slotlab.kinds import LISTED_KINDS
from slotlab.ontology.questions import plain_question
from slotlab.ontology.schema import Slot, Value
from slotlab.text import counted, listed, one_line

_UNLISTED_SHARE = 0.05


def plan_slots(
    slots: Sequence[Slot], platform: Platform, type_names: Namespace, notes: list[str]
) -> dict[str, BotSlot]:
    """Each slot as the platform will have it, by its name in the ontology."""
    families: dict[tuple[str, ...], list[Slot]] = {}
    for slot in slots:
        shared = slot.type and not slot.sensitive
        families.setdefault((slot.type, slot.kind) if shared else (slot.name,), []).append(slot)

    types: dict[str, EntityType] = {}
    room, custom, over = platform.wordings, 0, []
    for family in families.values():
        name = type_names.claim(family[0].type if len(family) > 1 else family[0].name)
        entity = _entity_type(name, family, platform, min(room, platform.wordings_a_type), notes)
        custom += platform.is_custom(entity)
        if platform.is_custom(entity) and custom > platform.types:
            over.append(name)
            entity = EntityType(name, "text")
        room -= sum(1 + len(synonyms) for synonyms in entity.entries.values())
        types |= {slot.name: entity for slot in family}
    if over:
        notes.append(f"Made free text of the types past the platform's limit: {listed(over)}.")

    names, planned = Namespace(platform.reserved), {}
    for slot in slots:
        name = names.claim(slot.name)
        if name != slot.name:
            notes.append(f"Renamed the slot {slot.name} to {name}.")
        prompt = sayable(
            slot.question or plain_question(name, slot.sensitive), {}, platform.prompt_characters
        )
        if slot.question and prompt != one_line(slot.question).strip():
            notes.append(f"Changed the prompt of {name}: too long, or markup to this platform.")
        planned[slot.name] = BotSlot(slot.id, name, types[slot.name], prompt, slot.sensitive)
    return planned


def is_complete(slot: Slot) -> bool:
    """Whether the next user is all but sure to give one of the listed values.

    After Good and Turing, new values are as likely as those said only once. Withheld ones add to that.
    """
    given = slot.count - slot.asked
    recurring = sum(value.count for value in slot.values if value.count > 1)
    return slot.kind == "list" and len(slot.values) > 1 and given - recurring <= _UNLISTED_SHARE * given


def _entity_type(
    name: str, family: list[Slot], platform: Platform, room: int, notes: list[str]
) -> EntityType:
    def allowed(text: str) -> bool:
        return len(text) <= platform.value_characters and not platform.markup.search(text)

    kind, patterns = family[0].kind, {slot.pattern for slot in family}
    if kind not in LISTED_KINDS:
        samples = tuple(dict.fromkeys(filter(allowed, (one_line(text) for text in family[0].examples))))
        return EntityType(name, kind, pattern=patterns.pop() if len(patterns) == 1 else None, samples=samples)
    values = sorted((value for slot in family for value in slot.values), key=lambda value: -value.count)
    entries = _entries(values)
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
    complete = len(kept) == len(entries) and all(map(is_complete, family))
    return EntityType(name, kind, {value: tuple(synonyms) for value, synonyms in kept.items()}, complete)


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
