"""What each edit of slots, relations and groups does."""

from dataclasses import replace

from slotlab.curation import edits
from slotlab.curation.rules import Move, Selection
from slotlab.curation.state import Curation, Grouping
from slotlab.curation.steps import Step
from slotlab.curation.teaching import teach
from slotlab.curation.values import add_examples, apply_to_values, move_values, reconcile
from slotlab.curation.wording import fold, proper_name
from slotlab.errors import EditError
from slotlab.induction.model import Candidate
from slotlab.kinds import PERSONAL_KINDS


def apply(curation: Curation, step: Step, displace: bool) -> None:
    """Carry out a step whose references are ids in `curation`. `displace` is as for `Curation.name`."""
    match edit := step.edit:
        case edits.Accept():
            curation.note(edit.slot, status="accepted")
            curation.name(edit.slot, _name_kept(curation, step, edit.slot), displace)
        case edits.Reject():
            curation.note(edit.slot, status="rejected")
        case edits.Reset():
            curation.note(edit.slot, status="proposed")
        case edits.Rename():
            curation.name(edit.slot, edit.name, displace)
        case edits.SetKind():
            curation.change(edit.slot, kind=edit.kind)
        case edits.SetQuestion():
            question = (edit.question or "").strip() or None
            curation.change(edit.slot, question=question, reworded=bool(question))
        case edits.SetSensitive():
            curation.note(edit.slot, sensitive=edit.sensitive)
        case edits.Merge():
            _merge(curation, step, edit.name, displace)
        case edits.Split():
            _split(curation, edit, frozenset(step.wordings), displace)
        case edits.AddSlot():
            blank = Candidate("", "", kind=edit.kind, type=proper_name(edit.name))
            add_examples(curation, _make(curation, blank, edit.name, displace), edit.examples)
        case edits.Teach():
            teach(curation, edit)
        case edits.KeepRelation() | edits.DropRelation():
            if edit.head == edit.dependent or not edit.type.strip():
                raise EditError("A relation needs a type and two different ends.")
            link = edit.head, edit.type.strip(), edit.dependent
            curation.links.pop(link, None)  # The latest verdict comes last.
            curation.links[link] = edit.op == "keep_relation"
        case edits.KeepApart():
            if len(edit.slots) != 2:
                raise EditError("Choose two slots to keep apart.")
            curation.apart |= {frozenset(edit.slots)}
        case edits.Regroup():
            if not edit.slots:
                raise EditError("Choose at least one slot to move.")
            name = None if edit.group is None else proper_name(edit.group)
            curation.groupings += (Grouping(name, step.members, edit.slots),)
        case edits.RenameGroup():
            if not step.members:
                raise EditError(f"The hierarchy has no group {edit.group!r}.")
            curation.groupings += (Grouping(proper_name(edit.name), step.members, ()),)
        case _:
            apply_to_values(curation, step)


def _name_kept(curation: Curation, step: Step, id: str) -> str:
    return curation.items[id].name if step.anchors[id].named else step.anchors[id].name


def _merge(curation: Curation, step: Step, name: str | None, displace: bool) -> None:
    if not (ids := step.references()):
        raise EditError("Nothing is left to merge.")
    target, *others = ids
    parts = [curation.items[id] for id in ids]
    notes = [curation.notes_on(id) for id in ids]
    is_slot = any(
        part.role == "slot" or note.status == "accepted" for part, note in zip(parts, notes, strict=True)
    )
    # Names that only their slot's kind showed to be names must stay hidden under another kind.
    loses_kind = any(
        part.kind in PERSONAL_KINDS - {parts[0].kind} and note.sensitive is None
        for part, note in zip(parts, notes, strict=True)
    )
    if others:
        curation.fold_into(target, tuple(others))
    asking = max(parts, key=lambda part: (part.reworded, bool(part.question)))
    curation.change(
        target,
        role="slot" if is_slot else "concept",
        question=asking.question,
        reworded=asking.reworded,
        keep_probability=max(part.keep_probability for part in parts),
    )
    declared: dict[str, tuple[str, ...]] = {}
    for note in notes:
        for value, synonyms in note.declared.items():
            declared[value] = (*declared.get(value, ()), *synonyms)
    curation.note(
        target,
        status="accepted" if is_slot else "proposed",
        sensitive=any(note.sensitive for note in notes) or loses_kind or None,
        declared=declared,
        removed=frozenset().union(*(note.removed for note in notes)),
    )
    reconcile(curation, target)
    curation.name(target, _name_kept(curation, step, target) if name is None else name, displace)


def _split(curation: Curation, edit: edits.Split, wordings: frozenset[str], displace: bool) -> None:
    source = curation.items[edit.slot]
    if not edit.values and not edit.after:
        raise EditError("Say what to split off: some values, or the words that they follow.")
    part = replace(source, question=None, reworded=False, cut_reason=None)
    made = _make(curation, part, edit.name, displace)
    curation.note(made, sensitive=curation.notes_on(edit.slot).sensitive)
    if edit.values:
        move_values(curation, edit.slot, edit.values, wordings, made)
    if edit.after:
        selection = Selection(edit.slot, frozenset(), frozenset(map(fold, edit.after)))
        if not selection.mask(curation.mentions, curation.turns).any():
            raise EditError(f"No mention of {source.name} follows {' or '.join(map(repr, edit.after))}.")
        curation.run(Move(selection, made))


def _make(curation: Curation, like: Candidate, name: str, displace: bool) -> str:
    id = curation.fresh_id(proper_name(name))
    curation.items[id] = replace(like, id=id, name="", role="slot")
    curation.name(id, name, displace)
    curation.note(id, status="accepted", made=True)
    return id
