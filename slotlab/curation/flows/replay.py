"""Logging edits of steps and forms, and playing them over whatever the corpus now gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from slotlab.curation import edits
from slotlab.curation.describe import describe
from slotlab.curation.flows.state import PLACEHOLDER, Shaped, Shaping, refuse_if_taken
from slotlab.curation.flows.subjects import Subjects, steps_of
from slotlab.curation.replay import bases
from slotlab.curation.steps import Logged, Step
from slotlab.curation.wording import proper_name
from slotlab.errors import EditError
from slotlab.induction.flows.forms import Field
from slotlab.induction.flows.wording import Wordings


@dataclass(frozen=True, eq=False)
class FlowReplayer:
    """Steps and forms come last, so their edits look for intents and slots as all other edits leave them."""

    wordings: Wordings
    intents: Subjects
    slots: Subjects

    def play(self, log: Sequence[Logged], origin: str) -> tuple[Shaping, dict[int, tuple[str, ...]]]:
        """Where a log leads, and why entries, by their number, no longer apply in whole or in part."""
        shaping = Shaping({id: Shaped(groups) for id, groups in self.wordings.steps.items()})
        problems: dict[int, tuple[str, ...]] = {}
        for logged, basis in zip(log, bases(origin, log), strict=False):
            for step in (step for step in logged.entry.steps if step.of_flows):
                attempt = shaping.copy()
                try:
                    reasons = self._apply(attempt, step, logged.number, logged.entry.basis == basis)
                    shaping = attempt
                except EditError as error:
                    reasons = [str(error)]
                for reason in reasons:
                    problems[logged.number] = (
                        *problems.get(logged.number, ()),
                        f"{describe(step)}: {reason}",
                    )
        return shaping, problems

    def record(
        self,
        shaping: Shaping,
        edit: edits.FlowEdit,
        names: Mapping[str, str],
        derived: Callable[[str], list[Field]],
    ) -> Step:
        """Carry out a new edit on `shaping`, and anchor it. `names` are the steps'."""
        names = {id: step.name or names[id] for id, step in shaping.steps.items()}
        mentioned = PLACEHOLDER.findall(edit.text) if isinstance(edit, edits.RewordStep) else ()
        step = Step(edit=edit, members=tuple(mentioned))
        sorts = self._sorts(step, steps_of(shaping, names, self.wordings.repertoire))
        ids = {reference: subjects.find(reference) for reference, subjects in sorts.items()}
        anchors = {ids[reference]: subjects.anchor(ids[reference]) for reference, subjects in sorts.items()}
        step = _redirected(step, ids).model_copy(update={"anchors": anchors})
        assert isinstance(step.edit, edits.FlowEdit)
        if isinstance(step.edit, edits.MergeSteps) and len(anchors) < 2:
            raise EditError("Choose at least two to merge.")
        if isinstance(step.edit, edits.RenameStep | edits.MergeSteps) and step.edit.name is not None:
            refuse_if_taken(proper_name(step.edit.name), (names[id] for id in names if id not in anchors))
        if isinstance(step.edit, edits.FormEdit):
            _check(step.edit, shaping.form(step.edit.intent, derived(step.edit.intent)), self.slots.names)
        shaping.apply(step.edit, names)
        return step

    def _apply(self, shaping: Shaping, step: Step, revision: int, is_as_made: bool) -> list[str]:
        """Apply as much of a step as can be, and say what could not."""
        ids, lost = {}, {}
        for id, subjects in self._sorts(step, steps_of(shaping, {}, self.wordings.repertoire)).items():
            was = step.anchors[id].name
            if is_as_made and id in subjects.names:
                ids[id] = id
            elif not (heir := subjects.heir(id, step.anchors[id], revision)) or heir.id not in subjects.names:
                lost[id] = f"nothing like {was} is found any more."
            elif heir.faithful or not _needs_all(step.edit, id):
                ids[id] = heir.id
            else:
                lost[id] = f"what was {was} is now only a part of another {subjects.noun}."
        for id in lost:
            if id in (*step.essentials(), *step.members):
                raise EditError(lost[id])
        step = _redirected(step, ids, frozenset(lost))
        assert isinstance(step.edit, edits.FlowEdit)
        shaping.apply(step.edit, {id: anchor.name for id, anchor in step.anchors.items()})
        return list(lost.values())

    def _sorts(self, step: Step, steps: Subjects) -> dict[str, Subjects]:
        """Where to look for each reference."""
        edit = step.edit
        if isinstance(edit, edits.FormEdit):
            return dict.fromkeys(step.references(), self.slots) | {edit.intent: self.intents}
        return dict.fromkeys(step.references(), steps) | dict.fromkeys(step.members, self.slots)


def _redirected(step: Step, ids: Mapping[str, str], lost: frozenset[str] = frozenset()) -> Step:
    step = step.redirected(ids.__getitem__, lost)
    if not isinstance(step.edit, edits.RewordStep):
        return step
    text = PLACEHOLDER.sub(lambda found: f"{{{ids[found[1]]}}}", step.edit.text)
    return step.model_copy(update={"edit": step.edit.model_copy(update={"text": text})})


def _needs_all(edit: edits.Edit, id: str) -> bool:
    """Whether an edit would do harm to something of which its subject has become a lesser part."""
    if isinstance(edit, edits.RemoveFormSlot):
        return id == edit.slot
    return isinstance(edit, edits.RenameStep | edits.RewordStep | edits.RejectStep) and id == edit.step


def _check(edit: edits.FormEdit, form: Sequence[Field], names: Mapping[str, str]) -> None:
    replaced = {field.slot: field.instead_of for field in form}
    if isinstance(edit, edits.SetFormSlot):
        needed, behind = edit.instead_of, list(edit.instead_of)
        for slot in behind:
            if slot == edit.slot:
                raise EditError(f"{names[slot]} cannot stand in for itself, or for one of its own stand-ins.")
            behind += replaced.get(slot, ())
    else:
        needed = edit.slots if isinstance(edit, edits.OrderForm) else (edit.slot,)
    for slot in needed:
        if slot not in replaced:
            raise EditError(f"{names[slot]} is not in this form.")
