"""The ontology, as the library returns it and as its JSON is written."""

from collections import Counter
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from slotlab.acts import AgentAct, Outcome, Reply, UserAct
from slotlab.kinds import Kind, RelationKind
from slotlab.settings import Settings


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, defer_build=True)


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
    reworded: bool = False
    """Whether the designer typed the `question`."""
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


class ValuePair(Record):
    """A value of a relation's dependent, with the value of its head that it comes with."""

    head: str
    dependent: str
    count: int


class Relation(Record):
    """How two slots or concepts, by name, bear on each other."""

    head: str
    type: str
    """The dependency from the head to the dependent where users' sentences have one, and else its kind."""
    dependent: str
    score: float
    kind: RelationKind = "other"
    sentence: str = ""
    count: int = 0
    """How often it holds."""
    occasions: int = 0
    """How often it could have held."""
    support: int = 0
    """The dialogues in which it holds."""
    lift: float | None = None
    """How many times as often it holds as chance would have it."""
    pairs: tuple[ValuePair, ...] = ()
    """For `narrows`: which values go together."""
    via: str | None = None
    """For two slots that hang on the same word: that word."""
    status: Literal["proposed", "accepted"] = "proposed"

    @property
    def link(self) -> str:
        """What best names it in an edit: its kind, or else its type."""
        return self.type if self.kind == "other" else self.kind


class Group(Record):
    """A node of the hierarchy. A leaf names a slot."""

    name: str
    children: tuple["Group", ...] = ()


class FormField(Record):
    """A slot that a bot collects for an intent."""

    slot: str
    required: bool = True
    """An optional slot is taken when it is offered. It is asked for only `instead_of` others."""
    instead_of: tuple[str, ...] = ()
    """It is asked for when the user cannot give one of these, which are earlier in the form."""


class Share(Record):
    """How much of the transcripts some requests make up."""

    count: int = 0
    """Turns."""
    dialogues: int = 0
    share: float = 0
    """Of all dialogues."""


class Intent(Record):
    """A reason for writing, or a general move such as saying yes."""

    id: str
    name: str
    description: str = ""
    topic: str = ""
    general: bool = False
    """Any bot has it: greeting, thanking, yes, no, not knowing, or asking for a person."""
    acts: tuple[UserAct, ...] = ()
    """Which of those a general intent is, whatever its name."""
    count: int = 0
    """Turns."""
    dialogues: int = 0
    share: float = 0
    """Of all dialogues. One dialogue may have several intents."""
    slots: tuple[str, ...] = ()
    """In the order that agents ask for them."""
    examples: tuple[Example, ...] = ()
    """The most typical first, and then each as unlike those before it as can be."""
    form: tuple[FormField, ...] = ()
    """In the order of asking."""


class Step(Record):
    """Something that agents do, in whatever words."""

    id: str = ""
    name: str
    act: AgentAct = "other"
    slots: tuple[str, ...] = ()
    """Those that it asks for; for other acts, those whose values it repeats."""
    text: str = ""
    """A typical wording. `{name}` stands for the value of one of `slots`, and `[...]` for another detail."""
    reworded: bool = False
    """Whether `text` is the designer's own."""
    loose: bool = False
    """Whether agents say such unlike things for it that `text` is only an example, which no bot says."""
    count: int = 0
    dialogues: int = 0


class Transition(Record):
    """One step after another, by name."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    source: str = Field(validation_alias="from", serialization_alias="from")
    target: str = Field(validation_alias="to", serialization_alias="to")
    when: Reply | None = None
    """What the user said between them; None where the agent went straight on."""
    count: int = 0
    main: bool = True
    """Whether it is part of the design, which the default view shows, or only a rare turn of events."""


class Start(Record):
    """A step with which agents take up a request."""

    step: str
    count: int = 0
    main: bool = True


class Ending(Record):
    """How some of an intent's dialogues end."""

    step: str
    """The last one."""
    outcome: Outcome
    count: int = 0
    main: bool = True


class Aside(Record):
    """A step that agents take now and then, at whatever point, and for which the chart has no room."""

    step: str
    dialogues: int = 0


class Flow(Record):
    """The steps of one intent, with how often each follows another. Each part has the commonest first."""

    intent: str
    dialogues: int = 0
    covered: int = 0
    """The dialogues in which a bot with this flow and the intent's form would not lose the customer."""
    starts: tuple[Start, ...] = ()
    transitions: tuple[Transition, ...] = ()
    endings: tuple[Ending, ...] = ()
    asides: tuple[Aside, ...] = ()

    @property
    def outcomes(self) -> Counter[Outcome]:
        counts = Counter[Outcome]()
        for ending in self.endings:
            counts[ending.outcome] += ending.count
        return counts


class Reach(Record):
    """How much of the transcripts the design as a whole would cope with."""

    dialogues: int = 0
    """Those that state a request, of the ones that flows follow."""
    covered: int = 0


class Gap(Record):
    """One way in which the design would lose customers."""

    intent: str | None = None
    reason: str
    dialogues: int = 0
    """Those in which it is the first to do so."""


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
    """The commonest first, and general ones last."""
    uncovered: Share = Share()
    """The requests that none of the intents has."""
    steps: tuple[Step, ...] = ()
    flows: tuple[Flow, ...] = ()
    why_no_flows: str | None = None
    coverage: Reach = Reach()
    gaps: tuple[Gap, ...] = ()
    """The commonest first."""
    omissions: tuple[str, ...] = ()
    """In an export: what was withheld as personal data, a sentence each."""


def named_items(ontology: Ontology) -> list[Slot | Concept]:
    """All that shares the ontology's one namespace."""
    return [*ontology.slots, *ontology.below_cut, *ontology.concepts]
