"""An edit as it is logged: with the words that it referred to."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel

from slotlab.curation.edits import Edit, FlowEdit, IntentEdit

_REFERENCES = ("slot", "to", "head", "dependent", "intent", "step")
_LISTS_OF_REFERENCES = ("slots", "intents", "steps", "instead_of")


class Spot(NamedTuple):
    """One mention: where it was, and how it was put."""

    turn: int
    start: int
    end: int
    before: str
    text: str


class Anchor(BaseModel, frozen=True):
    """What a slot or intent consisted of when it was edited."""

    name: str
    size: int
    """Its distinct mentions."""
    corpus_size: int
    """The distinct turns of the corpus."""
    sample: tuple[Spot, ...]
    named: bool = False
    """Its name came from an earlier edit, and goes if that is taken back."""
    made: bool = False
    """It came from an earlier edit, without which nothing takes its place."""


class Step(BaseModel, frozen=True, defer_build=True):
    """An edit whose references are all ids, and what those stood for."""

    edit: Edit
    anchors: dict[str, Anchor] = {}
    """By id."""
    wordings: tuple[str, ...] = ()
    """How users had put the values that the edit names, folded."""
    members: tuple[str, ...] = ()
    """The slots that were in the group that the edit names, or that its wording repeats."""
    typed_examples: tuple[str, ...] = ()
    """Those of an intent's examples that were no customer's turn when the edit was made."""

    @property
    def of_intents(self) -> bool:
        return isinstance(self.edit, IntentEdit)

    @property
    def of_flows(self) -> bool:
        return isinstance(self.edit, FlowEdit)

    def references(self) -> list[str]:
        listed = [id for name in _LISTS_OF_REFERENCES for id in getattr(self.edit, name, ())]
        return list(dict.fromkeys([*self.essentials(), *listed, *self.members]))

    def essentials(self) -> list[str]:
        """The references that the edit makes no sense without."""
        return [getattr(self.edit, name) for name in _REFERENCES if hasattr(self.edit, name)]

    def redirected(self, find: Callable[[str], str], lost: frozenset[str] = frozenset()) -> "Step":
        """The same step with each reference looked up. Lists do without the references that are `lost`."""

        def each(references: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(find(one) for one in references if one not in lost))

        fields = vars(self.edit)
        single = {name: find(fields[name]) for name in _REFERENCES if name in fields}
        listed = {name: each(fields[name]) for name in _LISTS_OF_REFERENCES if name in fields}
        edit = self.edit.model_copy(update={**single, **listed})
        anchors = {find(id): anchor for id, anchor in self.anchors.items() if id not in lost}
        return self.model_copy(update={"edit": edit, "members": each(self.members), "anchors": anchors})


class Entry(BaseModel, frozen=True, defer_build=True):
    """Steps that were made together and are undone together."""

    description: str
    basis: str
    """Names the state that the steps were made in. In that very state, their ids need no looking up."""
    steps: tuple[Step, ...]


class Logged(NamedTuple):
    """An entry in a project's log."""

    number: int
    """The revision of the project that it made."""
    made: datetime
    undone: bool
    entry: Entry
