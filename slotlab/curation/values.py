"""What each edit of values does."""

from collections.abc import Iterable, Mapping

from slotlab.curation import edits
from slotlab.curation.rules import Move, Revalue, Selection, Tag
from slotlab.curation.state import Curation
from slotlab.curation.steps import Step
from slotlab.curation.wording import fold, folded
from slotlab.errors import EditError

Declared = dict[str, tuple[str, ...]]


def wordings_named(curation: Curation, edit: edits.Edit) -> tuple[str, ...]:
    """Every way of putting the values that an edit names. They outlast the choice of one as the value."""
    match edit:
        case edits.Split() | edits.MoveValues() | edits.DeleteValues():
            values = set(map(fold, edit.values))
        case edits.RenameValue() | edits.SetSynonyms():
            values = {fold(edit.value)}
        case _:
            return ()
    own = curation.mentions[curation.mentions["candidate"] == edit.slot]
    said = folded(own["text"][folded(own["value"]).isin(values)])
    return tuple(sorted(values.union(said.unique())))


def apply_to_values(curation: Curation, step: Step) -> None:
    wordings = frozenset(step.wordings)
    match edit := step.edit:
        case edits.AddValues():
            add_values(curation, edit.slot, edit.values, take_over=False)
        case edits.MoveValues():
            if edit.to == edit.slot:
                raise EditError("The values are already in that slot.")
            move_values(curation, edit.slot, edit.values, wordings, edit.to)
        case edits.DeleteValues():
            move_values(curation, edit.slot, edit.values, wordings, None)
        case edits.RenameValue():
            _rename(curation, edit, wordings)
        case edits.SetSynonyms():
            _set_synonyms(curation, edit, wordings)


def add_values(curation: Curation, slot: str, values: Iterable[str], take_over: bool) -> None:
    by_phrase = {fold(value): value for value in _tidied(values)}
    if not by_phrase:
        raise EditError("Give at least one value.")
    # A value that the slot already has keeps its spelling, so that it is not listed twice.
    found = curation.mentions["value"][curation.mentions["candidate"] == slot].dropna().unique().tolist()
    present = {fold(value): value for value in [*found, *curation.notes_on(slot).declared]}
    by_phrase = {phrase: present.get(phrase, value) for phrase, value in by_phrase.items()}
    _declare(curation, slot, dict.fromkeys(by_phrase.values(), ()))
    _tag(curation, slot, by_phrase, take_over)


def move_values(
    curation: Curation, slot: str, values: tuple[str, ...], wordings: frozenset[str], target: str | None
) -> None:
    selection = Selection(slot, wordings)
    declared = _take(curation, selection, values)
    curation.run(Move(selection, target))
    if target:
        _declare(curation, target, declared)


def _rename(curation: Curation, edit: edits.RenameValue, wordings: frozenset[str]) -> None:
    name = " ".join(edit.name.split())
    if not name:
        raise EditError("A value cannot be empty.")
    declared = _take(curation, Selection(edit.slot, wordings), (edit.value,))
    curation.run(Revalue(Selection(edit.slot, wordings | {fold(name)}), name))
    if declared:
        _declare(curation, edit.slot, {name: tuple(one for each in declared.values() for one in each)})


def _set_synonyms(curation: Curation, edit: edits.SetSynonyms, wordings: frozenset[str]) -> None:
    synonyms = _tidied(edit.synonyms)
    wanted = frozenset(map(fold, (edit.value, *synonyms)))
    _take(curation, Selection(edit.slot, wordings | wanted), (edit.value,))
    curation.run(Revalue(Selection(edit.slot, wordings - wanted, as_said=True), None))
    curation.run(Revalue(Selection(edit.slot, wanted), edit.value))
    _declare(curation, edit.slot, {edit.value: synonyms})
    if synonyms:
        _tag(curation, edit.slot, dict.fromkeys(map(fold, synonyms), edit.value), take_over=False)


def _take(curation: Curation, selection: Selection, values: tuple[str, ...]) -> Declared:
    """Remove and return the declared values among those selected, once sure that the slot has any at all."""
    declared = curation.notes_on(selection.slot).declared
    taken = {value: each for value, each in declared.items() if fold(value) in selection.wordings}
    if not taken and not selection.mask(curation.mentions, curation.turns).any():
        missing = " or ".join(map(repr, values[:3])) or "to change"
        raise EditError(f"{curation.items[selection.slot].name} has no value {missing}.")
    curation.note(
        selection.slot, declared={value: each for value, each in declared.items() if value not in taken}
    )
    return taken


def _declare(curation: Curation, slot: str, values: Mapping[str, tuple[str, ...]]) -> None:
    declared = dict(curation.notes_on(slot).declared)
    for value, synonyms in values.items():
        declared[value] = (*declared.get(value, ()), *synonyms)
    curation.note(slot, declared=declared)


def _tag(curation: Curation, slot: str, values: Mapping[str, str], take_over: bool) -> None:
    kept = frozenset(filter(curation.is_kept, curation.items)) | {slot}
    curation.run(Tag(slot, values, kept, take_over))


def _tidied(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(" ".join(text.split()) for text in texts if text.strip()))
