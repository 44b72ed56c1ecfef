"""The steps and forms as the designer has left them, and what each edit does to them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from slotlab.curation import edits
from slotlab.curation.wording import name_in_use, proper_name
from slotlab.errors import EditError
from slotlab.induction.flows.forms import Field, in_working_order
from slotlab.text import one_line

MAX_WORDING_LENGTH = 1000
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class Shaped:
    """A step."""

    groups: tuple[int, ...]
    """Of the repertoire. The first gives the act and the wording."""
    name: str = ""
    text: str = ""
    """Like `name`, the designer's own, if any. Its placeholders hold the ids of slots."""
    rejected: bool = False


@dataclass(eq=False)
class Shaping:
    """Edits change a `copy`; one that has been handed out never changes."""

    steps: dict[str, Shaped]
    """By id."""
    form_edits: dict[str, tuple[edits.FormEdit, ...]] = field(default_factory=dict)
    """By intent. They are done to whatever form its flow now gives."""

    def copy(self) -> "Shaping":
        return Shaping(dict(self.steps), dict(self.form_edits))

    @property
    def owners(self) -> dict[int, str]:
        """The step of each group."""
        return {group: id for id, step in self.steps.items() for group in step.groups}

    def apply(self, edit: edits.FlowEdit, names: Mapping[str, str]) -> None:
        """Carry out an edit whose references are ids. `names` are those that the designer saw, by id."""
        match edit:
            case edits.RenameStep():
                self._name(edit.step, edit.name)
            case edits.RewordStep():
                self.steps[edit.step] = replace(self.steps[edit.step], text=_checked(edit.text))
            case edits.RejectStep() | edits.RestoreStep():
                rejected = isinstance(edit, edits.RejectStep)
                self.steps[edit.step] = replace(self.steps[edit.step], rejected=rejected)
            case edits.MergeSteps():
                if not edit.steps:
                    raise EditError("Nothing is left to merge.")
                target, *others = edit.steps
                groups = sum((self.steps.pop(id).groups for id in others), self.steps[target].groups)
                self.steps[target] = replace(self.steps[target], groups=groups, rejected=False)
                self._name(target, names[target] if edit.name is None else edit.name)
            case _:
                self.form_edits[edit.intent] = (*self.form_edits.get(edit.intent, ()), edit)

    def form(self, intent: str, derived: Sequence[Field]) -> list[Field]:
        fields = {field.slot: field for field in derived}
        for edit in self.form_edits.get(intent, ()):
            if isinstance(edit, edits.SetFormSlot):
                fields[edit.slot] = Field(edit.slot, edit.required and not edit.instead_of, edit.instead_of)
            elif isinstance(edit, edits.RemoveFormSlot):
                fields.pop(edit.slot, None)
            else:
                fields = {slot: fields[slot] for slot in (*edit.slots, *fields) if slot in fields}
        return in_working_order(list(fields.values()))

    def _name(self, id: str, wish: str) -> None:
        name = proper_name(wish)
        refuse_if_taken(name, (step.name for other, step in self.steps.items() if other != id))
        self.steps[id] = replace(self.steps[id], name=name)


def refuse_if_taken(name: str, taken: Iterable[str]) -> None:
    if name in taken:
        raise name_in_use(name)


def _checked(text: str) -> str:
    if len(text) > MAX_WORDING_LENGTH:
        raise EditError(f"A wording has at most {MAX_WORDING_LENGTH:,} characters.")
    if set(PLACEHOLDER.sub("", text)) & set("{}"):
        raise EditError("In a wording, braces go in pairs around the name of a slot.")
    return one_line(text).strip()
