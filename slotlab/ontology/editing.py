"""From the edits that a designer asks for to an entry for the log."""

from collections.abc import Sequence

from slotlab.curation import edits
from slotlab.curation.describe import describe, listed
from slotlab.curation.replay import bases, record
from slotlab.curation.state import Curation
from slotlab.curation.steps import Entry
from slotlab.curation.wording import proper_name
from slotlab.errors import EditError
from slotlab.ontology.draft import Draft
from slotlab.ontology.groups import members_of


def entry_for(draft: Draft, wishes: Sequence[edits.Edit]) -> Entry:
    """Check each edit against the result of those before it, and anchor it."""
    if not wishes:
        raise EditError("There is nothing to change.")
    workbench, slots = draft.workbench, draft.curation.copy()
    intents: Curation | None = None
    steps = []
    for edit in wishes:
        if isinstance(edit, edits.IntentEdit):
            curation = intents = intents or workbench.intents.play(draft.log).curation.copy()
        else:
            curation = slots
        members = tuple(id for id in _members(draft, edit) if id in slots.items)
        steps.append(record(curation, workbench.ground, edit, members))
    description = listed([describe(step) for step in steps], "; ")
    return Entry(description=description, basis=bases(workbench.origin, draft.log)[-1], steps=tuple(steps))


def _members(draft: Draft, edit: edits.Edit) -> list[str]:
    """The ids of the slots now in the group that an edit names."""
    if not isinstance(edit, edits.Regroup | edits.RenameGroup) or edit.group is None:
        return []
    names = members_of(draft.tree, edit.group) or members_of(draft.tree, proper_name(edit.group))
    return [id for id, name in draft.kept.items() if name in names]
