"""A bot as every platform sees it. All names are portable, and all text is on one line."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from sys import maxsize

from slotlab.kinds import Kind
from slotlab.ontology.schema import Example


@dataclass(frozen=True)
class EntityType:
    """The values that one or more slots take."""

    name: str
    kind: Kind
    entries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each value with its other wordings, commonest first. No wording belongs to two values."""
    pattern: str | None = None


@dataclass(frozen=True)
class BotSlot:
    id: str
    name: str
    type: EntityType
    prompt: str
    sensitive: bool = False


@dataclass(frozen=True)
class BotIntent:
    id: str
    name: str
    required: tuple[BotSlot, ...]
    """In the order in which to ask for them."""
    optional: tuple[BotSlot, ...]
    examples: tuple[Example, ...]
    """Their spans name only this intent's slots. No example belongs to two intents."""

    @property
    def slots(self) -> tuple[BotSlot, ...]:
        return self.required + self.optional


@dataclass(frozen=True)
class Bot:
    slots: tuple[BotSlot, ...]
    intents: tuple[BotIntent, ...]
    notes: tuple[str, ...]

    @property
    def types(self) -> list[EntityType]:
        return list({slot.type.name: slot.type for slot in self.slots}.values())


@dataclass(frozen=True)
class Platform:
    """What one platform allows."""

    reserved: tuple[str, ...] = ()
    """Names that mean something to it."""
    markup: re.Pattern[str] = re.compile(r"(?!)")
    """What it would not read as text in a value or a prompt."""
    fit: Callable[[Example, Mapping[str, BotSlot]], Example | None] = lambda example, _: example
    """An example as it takes them, or None if it cannot take this one."""
    trains_on_answers: bool = False
    """Whether it needs an intent for replies to its prompts."""
    slots: int = maxsize
    slots_an_intent: int = maxsize
    intents: int = maxsize
    examples_an_intent: int = maxsize
    example_characters: int = maxsize
    characters: int = maxsize
    """In all examples together."""
    prompt_characters: int = maxsize
    value_characters: int = maxsize
    synonyms_a_value: int = maxsize
    wordings_a_type: int = maxsize
    wordings: int = maxsize
