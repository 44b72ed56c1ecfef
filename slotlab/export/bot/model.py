"""A bot as every platform sees it. All names are portable, and all text is on one line."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from sys import maxsize

from slotlab.english.words import plain, says
from slotlab.induction.flows import stages
from slotlab.kinds import Kind
from slotlab.ontology.schema import Example

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
"""In what a bot says: the value of the slot that it names."""
OPEN_QUESTION = "step-"
"""Opens the id of a slot that was added for a step."""


@dataclass(frozen=True)
class EntityType:
    """The values that one or more slots take."""

    name: str
    kind: Kind
    entries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each value with its other wordings, commonest first. No wording belongs to two values."""
    complete: bool = False
    """Whether any value but its entries should be refused."""
    pattern: str | None = None
    samples: tuple[str, ...] = ()
    """Of a kind that lists no entries."""


@dataclass(frozen=True)
class BotSlot:
    id: str
    name: str
    type: EntityType
    prompt: str
    sensitive: bool = False

    @property
    def is_open_question(self) -> bool:
        """Whether it is no slot of the design, and only keeps the reply to a step."""
        return self.id.startswith(OPEN_QUESTION)


Stage = stages.Stage[BotSlot]


@dataclass(frozen=True)
class Farewell:
    """The bot's last words on a request."""

    text: str
    hands_over: bool = False


@dataclass(frozen=True)
class Script:
    """How a bot takes one request from start to end."""

    opening: str | None
    stages: tuple[Stage, ...]
    confirmation: str | None
    closing: Farewell
    refusal: Farewell

    @property
    def start(self) -> Stage | None:
        return self.stages[0] if self.stages else None

    @property
    def asked(self) -> tuple[BotSlot, ...]:
        return tuple(slot for stage in self.stages for slot in stage.slots)


@dataclass(frozen=True)
class BotIntent:
    id: str
    name: str
    description: str
    slots: tuple[BotSlot, ...]
    """Those that it asks for, in that order, and then those that it only takes when they are offered."""
    examples: tuple[Example, ...]
    """Their spans name only this intent's slots. No example belongs to two intents."""
    script: Script

    @property
    def required(self) -> tuple[BotSlot, ...]:
        return tuple(slot for stage in self.script.stages if not stage.stands_in for slot in stage.slots)

    @property
    def unasked(self) -> tuple[BotSlot, ...]:
        return tuple(slot for slot in self.slots if slot not in self.script.asked)


@dataclass(frozen=True)
class Manners:
    """What a bot says around requests."""

    greeting: str
    anything_else: str
    goodbye: str
    handover: Farewell


@dataclass(frozen=True)
class Bot:
    slots: tuple[BotSlot, ...]
    requests: tuple[BotIntent, ...]
    answers: tuple[BotIntent, ...]
    """Intents for turns that only give values."""
    general: Mapping[str, BotIntent]
    """By the user's act: one for each of `GENERAL_INTENTS`."""
    manners: Manners
    notes: tuple[str, ...]

    @property
    def intents(self) -> tuple[BotIntent, ...]:
        return (*self.requests, *self.answers, *self.general.values())

    def excuses(self, stage: Stage) -> list[BotIntent]:
        """The intents that mean "I cannot answer" at a stage.

        "I forgot my PIN" may be a request, but not from someone who has just been asked for it.
        """
        names = [slot.name for slot in stage.slots if stage.otherwise]

        def is_about_it(intent: BotIntent) -> bool:
            texts = [plain(example.text) for example in intent.examples]
            return any(2 * sum(says(text, name) for text in texts) > len(texts) for name in names)

        return [self.general["cannot_answer"], *filter(is_about_it, self.requests)]

    @property
    def types(self) -> list[EntityType]:
        return list({slot.type.name: slot.type for slot in self.slots}.values())


@dataclass(frozen=True)
class Platform:
    """What one platform allows."""

    reserved: tuple[str, ...] = ()
    """Names that mean something to it."""
    markup: re.Pattern[str] = re.compile(r"(?!)")
    """What it would not read as text in a value."""
    fit: Callable[[Example, Mapping[str, BotSlot]], Example | None] = lambda example, _: example
    """An example as it takes them, or None if it cannot take this one."""
    trains: bool = True
    """Whether it learns from examples."""
    trains_on_answers: bool = False
    """Whether it needs an intent for replies to its prompts."""
    is_custom: Callable[[EntityType], bool] = lambda entity: bool(entity.entries)
    """Whether a type counts towards `types`."""
    types: int = maxsize
    slots: int = maxsize
    """In all intents together, each counting its own."""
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
