"""The ontology, as the library returns it and as its JSON is written."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from slotlab.kinds import Kind
from slotlab.settings import Settings


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Value(Record):
    """What some mentions mean."""

    value: str
    count: int
    dialogues: int = 0
    synonyms: tuple[str, ...] = ()


class Span(Record):
    """Where an example gives a slot's value, in characters."""

    slot: str
    start: int
    end: int
    value: str


class Example(Record):
    """A turn that states an intent or gives a slot."""

    text: str
    spans: tuple[Span, ...] = ()


class Slot(Record):
    """A piece of information that users give or ask for."""

    id: str
    name: str
    score: float
    count: int
    """Mentions, given and asked for."""
    dialogues: int = 0
    asked: int = 0
    """Mentions in which the user asks for the slot."""
    kind: Kind = "list"
    type: str = ""
    """The set of values that it may share with other slots."""
    question: str | None = None
    """How agents typically ask for it."""
    values: tuple[Value, ...] = ()
    """Only a `list` or `place` lists its values; other kinds have `examples`."""
    examples: tuple[str, ...] = ()
    asked_as: tuple[str, ...] = ()
    """The commonest words in which users ask for it."""
    answers: tuple[Example, ...] = ()
    """In an export: turns that give it, for a bot to train on."""
    sensitive: bool = False
    pattern: str | None = None
    """A regular expression that its values match."""
    status: Literal["proposed", "accepted", "rejected"] = "proposed"
    reason: str | None = None
    """Why it is below the cut."""


class Concept(Record):
    """Something that slots attach to, but that no bot fills."""

    id: str
    name: str
    score: float
    count: int = 0


class Relation(Record):
    """A typed dependency between two slots or concepts, by name."""

    head: str
    type: str
    dependent: str
    score: float
    count: int = 0
    via: str | None = None
    """For two slots that hang on the same word: that word."""
    status: Literal["proposed", "accepted"] = "proposed"


class Group(Record):
    """A node of the hierarchy. A leaf names a slot."""

    name: str
    children: tuple["Group", ...] = ()


class Intent(Record):
    """A reason for writing."""

    id: str
    name: str
    count: int = 0
    slots: tuple[str, ...] = ()
    """In the order that agents ask for them."""
    examples: tuple[Example, ...] = ()


class Ontology(Record):
    """Slots, concepts and relations are ranked, best first. Names are unique across slots and concepts."""

    format_version: Literal[1] = 1
    settings: Settings = Field(default_factory=Settings)
    slots: tuple[Slot, ...]
    below_cut: tuple[Slot, ...] = ()
    concepts: tuple[Concept, ...] = ()
    relations: tuple[Relation, ...] = ()
    hierarchy: tuple[Group, ...] = ()
    intents: tuple[Intent, ...] = ()
    omissions: tuple[str, ...] = ()
    """In an export: what was withheld as personal data, a sentence each."""


def named_items(ontology: Ontology) -> list[Slot | Concept]:
    """All that shares the ontology's one namespace."""
    return [*ontology.slots, *ontology.below_cut, *ontology.concepts]
