"""What a designer can ask for.

An edit names a slot, concept or intent by its id or its present name. The project anchors that reference to
the words behind it when it logs the edit, so neither has to stay the same for the edit to apply again.
"""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from slotlab.kinds import Kind


class _Edit(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Accept(_Edit):
    """Keep a slot under its present name, even one below the cut. A concept becomes a slot."""

    op: Literal["accept"] = "accept"
    slot: str


class Reject(_Edit):
    """Leave a slot or concept out of the graphs, of `decode` and of every export."""

    op: Literal["reject"] = "reject"
    slot: str


class Reset(_Edit):
    """Take back the acceptance or rejection of a slot."""

    op: Literal["reset"] = "reset"
    slot: str


class Rename(_Edit):
    """Give a slot or concept another name. Names are put in lower case with underscores."""

    op: Literal["rename"] = "rename"
    slot: str
    name: str


class SetKind(_Edit):
    """Change the kind of value that a slot takes."""

    op: Literal["set_kind"] = "set_kind"
    slot: str
    kind: Kind


class SetQuestion(_Edit):
    """Change how a bot asks for a slot."""

    op: Literal["set_question"] = "set_question"
    slot: str
    question: str | None


class SetSensitive(_Edit):
    """Say whether a slot's values are personal data, which exports leave out."""

    op: Literal["set_sensitive"] = "set_sensitive"
    slot: str
    sensitive: bool


class Merge(_Edit):
    """Make one slot of several. It keeps the first one's id and kind, and its name unless given another."""

    op: Literal["merge"] = "merge"
    slots: tuple[str, ...]
    name: str | None = None


class Split(_Edit):
    """Make a new slot of the mentions that have one of `values`, or that follow a word of `after` ("to")."""

    op: Literal["split"] = "split"
    slot: str
    name: str
    values: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


class AddSlot(_Edit):
    """Make a slot whose values are `examples`. It takes over wherever users say one of them."""

    op: Literal["add_slot"] = "add_slot"
    name: str
    examples: tuple[str, ...]
    kind: Kind = "list"


class Place(NamedTuple):
    """Some characters of a user's turn, which goes by a hash of its text and of the prompt before it."""

    turn: int
    start: int
    end: int


class Teach(_Edit):
    """Say which of the mentions that were proposed for a slot are its own. The like of each follow suit."""

    op: Literal["teach"] = "teach"
    slot: str
    accepted: tuple[Place, ...] = ()
    refused: tuple[Place, ...] = ()


class AddValues(_Edit):
    """Give a slot more values. It gains the places where users say them.

    Slots with like values keep their own mentions, as a destination does when an origin gains a city.
    """

    op: Literal["add_values"] = "add_values"
    slot: str
    values: tuple[str, ...]
    shared: bool = False
    """All other slots keep theirs."""


class MoveValues(_Edit):
    """Hand some values, with their synonyms, to another slot."""

    op: Literal["move_values"] = "move_values"
    slot: str
    values: tuple[str, ...]
    to: str


class DeleteValues(_Edit):
    """Remove some values, with their synonyms, from one slot."""

    op: Literal["delete_values"] = "delete_values"
    slot: str
    values: tuple[str, ...]


class RenameValue(_Edit):
    """Call a value something else. If the slot has a value of that name, the two become one."""

    op: Literal["rename_value"] = "rename_value"
    slot: str
    value: str
    name: str


class SetSynonyms(_Edit):
    """Say which wordings mean a value. An induced one that is left out becomes a value of its own."""

    op: Literal["set_synonyms"] = "set_synonyms"
    slot: str
    value: str
    synonyms: tuple[str, ...]


class AddSynonyms(_Edit):
    """Give a value more wordings. One that is a value of the slot brings its own synonyms along."""

    op: Literal["add_synonyms"] = "add_synonyms"
    slot: str
    value: str
    synonyms: tuple[str, ...]


class RemoveSynonyms(_Edit):
    """Take wordings from a value. One that was induced becomes a value of its own."""

    op: Literal["remove_synonyms"] = "remove_synonyms"
    slot: str
    value: str
    synonyms: tuple[str, ...]


class KeepRelation(_Edit):
    """Keep a relation whatever its score, or add one. `type` is its kind, its dependency or any words."""

    op: Literal["keep_relation"] = "keep_relation"
    head: str
    type: str
    dependent: str


class DropRelation(_Edit):
    """Leave a relation out of the ontology. `type` is its kind or its dependency."""

    op: Literal["drop_relation"] = "drop_relation"
    head: str
    type: str
    dependent: str


class KeepApart(_Edit):
    """Stop suggesting that two slots be merged."""

    op: Literal["keep_apart"] = "keep_apart"
    slots: tuple[str, ...]


class Regroup(_Edit):
    """Move slots to a group of the hierarchy, which is made if it is new; `None` is the top level."""

    op: Literal["regroup"] = "regroup"
    slots: tuple[str, ...]
    group: str | None


class RenameGroup(_Edit):
    """Give a group of the hierarchy another name."""

    op: Literal["rename_group"] = "rename_group"
    group: str
    name: str


class RenameIntent(_Edit):
    """Give an intent another name."""

    op: Literal["rename_intent"] = "rename_intent"
    intent: str
    name: str


class MergeIntents(_Edit):
    """Make one intent of several. It keeps the first one's id, and its name unless given another."""

    op: Literal["merge_intents"] = "merge_intents"
    intents: tuple[str, ...]
    name: str | None = None


class RejectIntent(_Edit):
    """Leave an intent out of every export."""

    op: Literal["reject_intent"] = "reject_intent"
    intent: str


class RestoreIntent(_Edit):
    """Take back the rejection of an intent."""

    op: Literal["restore_intent"] = "restore_intent"
    intent: str


class DescribeIntent(_Edit):
    """Change an intent's description or topic. `None` leaves one as it is; "" gives back the induced one."""

    op: Literal["describe_intent"] = "describe_intent"
    intent: str
    description: str | None = None
    topic: str | None = None


class AddIntent(_Edit):
    """Make an intent of some examples, typed or from the transcripts. Like requests follow them."""

    op: Literal["add_intent"] = "add_intent"
    name: str
    examples: tuple[str, ...]


class SplitIntent(_Edit):
    """Make a new intent of a part of one: of `examples` and their like, or else of its smaller half."""

    op: Literal["split_intent"] = "split_intent"
    intent: str
    name: str
    examples: tuple[str, ...] = ()


class MoveExamples(_Edit):
    """Say which intent some texts have. Like requests follow them."""

    op: Literal["move_examples"] = "move_examples"
    examples: tuple[str, ...]
    intent: str


class RemoveExamples(_Edit):
    """Take some texts from their intents, and put them in the pile."""

    op: Literal["remove_examples"] = "remove_examples"
    examples: tuple[str, ...]


class SetIntentDetail(_Edit):
    """Regroup the intents that no edit has referred to: from -3, the coarsest, to 3. Induction gives 0."""

    op: Literal["set_intent_detail"] = "set_intent_detail"
    detail: int


class RenameStep(_Edit):
    """Give a step another name."""

    op: Literal["rename_step"] = "rename_step"
    step: str
    name: str


class RewordStep(_Edit):
    """Say how a bot puts a step. `{name}` stands for a slot's value; "" gives back the induced wording."""

    op: Literal["reword_step"] = "reword_step"
    step: str
    text: str


class MergeSteps(_Edit):
    """Make one step of several. It keeps the first one's wording, and its name unless given another."""

    op: Literal["merge_steps"] = "merge_steps"
    steps: tuple[str, ...]
    name: str | None = None


class RejectStep(_Edit):
    """Leave a step out of the flows, of `decode` and of every export."""

    op: Literal["reject_step"] = "reject_step"
    step: str


class RestoreStep(_Edit):
    """Take back the rejection of a step."""

    op: Literal["restore_step"] = "restore_step"
    step: str


class SetFormSlot(_Edit):
    """Attach a slot to the end of an intent's form, or change how the form asks for it."""

    op: Literal["set_form_slot"] = "set_form_slot"
    intent: str
    slot: str
    required: bool = True
    instead_of: tuple[str, ...] = ()
    """Slots of the form. It is asked for only when one of them cannot be given, and so is never required."""


class RemoveFormSlot(_Edit):
    """Take a slot out of an intent's form."""

    op: Literal["remove_form_slot"] = "remove_form_slot"
    intent: str
    slot: str


class OrderForm(_Edit):
    """Ask for these slots of a form first, in this order. A stand-in stays after what it stands in for."""

    op: Literal["order_form"] = "order_form"
    intent: str
    slots: tuple[str, ...]


SlotEdit = Accept | Reject | Reset | Rename | SetKind | SetQuestion | SetSensitive | Merge | Split | AddSlot
ValueEdit = AddValues | MoveValues | DeleteValues | RenameValue | SetSynonyms | AddSynonyms | RemoveSynonyms
StructureEdit = KeepRelation | DropRelation | KeepApart | Regroup | RenameGroup
ExampleEdit = AddIntent | SplitIntent | MoveExamples | RemoveExamples
IntentEdit = (
    RenameIntent
    | DescribeIntent
    | MergeIntents
    | RejectIntent
    | RestoreIntent
    | SetIntentDetail
    | ExampleEdit
)
StepEdit = RenameStep | RewordStep | MergeSteps | RejectStep | RestoreStep
FormEdit = SetFormSlot | RemoveFormSlot | OrderForm
FlowEdit = StepEdit | FormEdit
Edit = Annotated[
    SlotEdit | Teach | ValueEdit | StructureEdit | IntentEdit | FlowEdit, Field(discriminator="op")
]
