"""From the edits that a designer asks for to an entry for the log."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from slotlab.curation import edits
from slotlab.curation.describe import briefly, describe
from slotlab.curation.effects import side_effects
from slotlab.curation.replay import bases, record
from slotlab.curation.state import Curation, Merged
from slotlab.curation.steps import Entry, Step
from slotlab.curation.wording import proper_name
from slotlab.errors import EditError
from slotlab.ontology.draft import Draft
from slotlab.ontology.groups import members_of

if TYPE_CHECKING:
    from slotlab.curation.flows.state import Shaping
    from slotlab.curation.intents.state import Steering


class Batch:
    """Edits that are not yet saved. Each is checked against the result of those before it, and anchored."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._curation = draft.curation
        self._steering: Steering | None = None
        self._shaping: Shaping | None = None
        self.steps: list[Step] = []
        self.side_effects: list[str] = []

    @property
    def merged(self) -> dict[str, Merged]:
        """The slots and intents that saved edits have merged away, by id."""
        return {**self._draft.curated_intents.steering.merged, **self._draft.curation.merged}

    def add(self, wishes: Sequence[edits.Edit]) -> str:
        """Take all of `wishes` or none, and return them in words."""
        curation, steering, workbench = self._curation, self._steering, self._draft.workbench
        shaping, steps, effects = self._shaping, [], []
        for edit in wishes:
            if isinstance(edit, edits.IntentEdit):
                steering = (steering or self._draft.curated_intents.steering).copy()
                steps.append(self._with_typed_examples(workbench.intents.record(steering, edit)))
            elif isinstance(edit, edits.FlowEdit):
                shaping = (shaping or self._draft.design.shaping).copy()
                steps.append(self._draft.design.record(edit, shaping, curation, steering))
            else:
                before, curation = curation, curation.copy()
                steps.append(record(curation, workbench.ground, edit, self._members(before, edit)))
                effects += side_effects(before, curation, steps[-1].edit)
        self._curation, self._steering, self._shaping = curation, steering, shaping
        self.steps += steps
        self.side_effects += effects
        said = "; ".join(describe(step, in_full=True) for step in steps)
        return f"{said}. {' '.join(effects)}" if effects else said

    def entry(self) -> Entry:
        if not self.steps:
            raise EditError("There is nothing to change.")
        basis = bases(self._draft.workbench.origin, self._draft.log)[-1]
        return Entry(
            description=_in_words(self.steps, self.side_effects), basis=basis, steps=tuple(self.steps)
        )

    def _with_typed_examples(self, step: Step) -> Step:
        """Noted now: once its transcripts are set aside, a turn that was picked would pass for typed."""
        examples, texts = getattr(step.edit, "examples", ()), self._draft.analysis.turns["text"]
        said = set(texts[texts.isin(examples)].tolist())
        return step.model_copy(update={"typed_examples": tuple(one for one in examples if one not in said)})

    def _members(self, curation: Curation, edit: edits.Edit) -> tuple[str, ...]:
        """The ids of the slots now in the group that an edit names."""
        if not isinstance(edit, edits.Regroup | edits.RenameGroup) or edit.group is None:
            return ()
        tree, group = self._draft.grouped(curation.groupings), proper_name(edit.group)
        # Checked only here: an edit in the log must apply even if an induced group comes to have its name.
        wanted = proper_name(edit.name) if isinstance(edit, edits.RenameGroup) else group
        if wanted != group and members_of(tree, wanted):
            raise EditError(f"There is already a group called {wanted}. Choose another name, or move slots.")
        names = members_of(tree, edit.group) or members_of(tree, group)
        return tuple(id for id, name in self._draft.kept.items() if name in names and id in curation.items)


def entry_for(draft: Draft, wishes: Sequence[edits.Edit]) -> Entry:
    batch = Batch(draft)
    batch.add(wishes)
    return batch.entry()


def _in_words(steps: Sequence[Step], effects: Sequence[str]) -> str:
    said = briefly(map(describe, steps), separator="; ")
    sentences = [effect.removesuffix(".") for effect in effects]
    return f"{said}. {briefly(sentences, separator='. ')}." if effects else said
