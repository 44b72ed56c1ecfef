"""What each edit of values does. Within a slot, a wording never has more than one value."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

import pandas as pd

from slotlab.curation import edits
from slotlab.curation.glossary import entries, glossaries, glossary, siblings
from slotlab.curation.layers import LAYER, layered
from slotlab.curation.rules import Move, Revalue, Selection, Tag
from slotlab.curation.state import Curation
from slotlab.curation.steps import Step
from slotlab.curation.wording import fold, folded, occurrences
from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.errors import EditError

Keepers = Literal["none", "siblings", "all"]
"""Which other slots keep their mentions of a wording that a slot is given."""


def wordings_named(curation: Curation, edit: edits.Edit) -> tuple[str, ...]:
    """Every way of putting the values that an edit names. They outlast the choice of one as the value."""
    match edit:
        case edits.Split() | edits.MoveValues() | edits.DeleteValues():
            values = set(map(fold, edit.values))
        case edits.RenameValue() | edits.SetSynonyms() | edits.AddSynonyms() | edits.RemoveSynonyms():
            values = {fold(edit.value)}
        case _:
            return ()
    said = (wording for _, wording, value in entries(curation, [edit.slot]) if fold(value) in values)
    return tuple(sorted(values.union(said)))


def apply_to_values(curation: Curation, step: Step) -> None:
    wordings = frozenset(step.wordings)
    match edit := step.edit:
        case edits.AddValues():
            _add_values(curation, edit.slot, edit.values, "all" if edit.shared else "siblings")
        case edits.MoveValues():
            if edit.to == edit.slot:
                raise EditError("The values are already in that slot.")
            move_values(curation, edit.slot, edit.values, wordings, edit.to)
        case edits.DeleteValues():
            move_values(curation, edit.slot, edit.values, wordings, None)
        case edits.RenameValue():
            _rename(curation, edit, wordings)
        case edits.SetSynonyms():
            _value_now(curation, edit.slot, edit.value, wordings)
            _part(curation, edit.slot, wordings - set(map(fold, (edit.value, *edit.synonyms))))
            _add_synonyms(curation, edit.slot, edit.value, edit.synonyms)
        case edits.AddSynonyms():
            value = _value_now(curation, edit.slot, edit.value, wordings)
            _add_synonyms(curation, edit.slot, value, edit.synonyms)
        case edits.RemoveSynonyms():
            _remove_synonyms(curation, edit, wordings)


def add_examples(curation: Curation, slot: str, examples: Iterable[str]) -> None:
    """Give a new slot its first values, wherever they are said."""
    _add_values(curation, slot, examples, "none")


def move_values(
    curation: Curation, slot: str, values: tuple[str, ...], wordings: frozenset[str], target: str | None
) -> None:
    """Without a `target`, the values are deleted."""
    known = glossary(curation, slot)
    going = frozenset(wording for wording, value in known.items() if {wording, fold(value)} & wordings)
    if not going:
        raise _no_such_value(curation, slot, values)
    declared = _undeclare(curation, slot, going)
    curation.run(Move(Selection(slot, wordings), target))
    curation.note(slot, removed=curation.notes_on(slot).removed | going)
    if target:
        _declare(curation, target, declared)
        reconcile(curation, target)


def reconcile(curation: Curation, slot: str) -> None:
    """After values have come together: a wording that two have goes to the designer's, or the commoner."""
    for value, wordings in _disputed(curation, slot).items():
        _mean(curation, slot, glossary(curation, slot).get(fold(value), value), wordings)


def _disputed(curation: Curation, slot: str) -> dict[str, list[str]]:
    """The wordings that have several values, by the value that wins them."""
    claims = defaultdict(list)
    for _, wording, value in entries(curation, [slot]):
        claims[wording].append(value)
    won = defaultdict(list)
    for wording, values in claims.items():
        if len(set(values)) > 1:
            won[values[-1]].append(wording)
    return won


def _add_values(curation: Curation, slot: str, values: Iterable[str], keepers: Keepers) -> None:
    if not (typed := _tidied(values)):
        raise EditError("Give at least one value.")
    known = glossary(curation, slot)
    # A value that the slot already has keeps its spelling, and a synonym is parted from its value.
    spelled = {fold(value): value for value in known.values()}
    names = {text: spelled.get(fold(text), text) for text in typed}
    for text, name in names.items():
        if known.get(fold(text), name) != name:
            _mean(curation, slot, name, ())
    _declare(curation, slot, dict.fromkeys(names.values(), ()))
    _tag(curation, slot, names, keepers)


def _rename(curation: Curation, edit: edits.RenameValue, wordings: frozenset[str]) -> None:
    if not (name := " ".join(edit.name.split())):
        raise EditError("A value cannot be empty.")
    old, known = _value_now(curation, edit.slot, edit.value, wordings), glossary(curation, edit.slot)
    _mean(
        curation, edit.slot, name, [old, *(wording for wording in wordings if wording in known)], listed=[old]
    )
    if fold(name) not in known:
        _tag(curation, edit.slot, {name: name}, "siblings")


def _add_synonyms(curation: Curation, slot: str, value: str, synonyms: Iterable[str]) -> None:
    known, typed = glossary(curation, slot), _tidied(synonyms)
    _mean(curation, slot, value, typed, listed=typed)
    if new := {text: value for text in typed if fold(text) not in known}:
        _tag(curation, slot, new, "siblings")


def _remove_synonyms(curation: Curation, edit: edits.RemoveSynonyms, wordings: frozenset[str]) -> None:
    value = _value_now(curation, edit.slot, edit.value, wordings)
    own = {wording for wording, meant in glossary(curation, edit.slot).items() if meant == value}
    unwanted = own.intersection(map(fold, edit.synonyms)) - {fold(edit.value)}
    if fold(value) in unwanted:  # It has since become the value's name.
        _mean(curation, edit.slot, edit.value, [value])
    _part(curation, edit.slot, unwanted)


def _mean(
    curation: Curation, slot: str, value: str, texts: Iterable[str], listed: Iterable[str] = ()
) -> None:
    """From now on `texts` mean `value`. One that names another value brings all of that one's wordings.

    Those that are `listed` stay synonyms even if no one says them.
    """
    wanted, known = frozenset(map(fold, (value, *texts))), glossary(curation, slot)
    joined = wanted | {wording for wording, meant in known.items() if fold(meant) in wanted}
    declared = _undeclare(curation, slot, joined)
    curation.run(Revalue(Selection(slot, wanted), value))
    kept = [text for name, synonyms in declared.items() for text in (name, *synonyms)]
    _declare(curation, slot, {value: (*kept, *listed)})


def _part(curation: Curation, slot: str, wordings: Collection[str]) -> None:
    """Part wordings from their value. Those that only the designer had put in the slot leave it."""
    if not wordings:
        return
    table = layered(curation.all_mentions)
    induced = table[(table["candidate"] == slot) & (table[LAYER] == 0) & table["value"].notna()]
    staying = frozenset(wordings).intersection(folded(induced["text"]))
    leaving = frozenset(wordings) - staying
    _undeclare(curation, slot, wordings)
    curation.run(Revalue(Selection(slot, staying, as_said=True), None))
    curation.run(Move(Selection(slot, leaving, as_said=True), None))
    curation.note(slot, removed=curation.notes_on(slot).removed | leaving)


def _value_now(curation: Curation, slot: str, value: str, wordings: Iterable[str]) -> str:
    """What a value is called now. It may since have been renamed, or induced under another wording."""
    known = glossary(curation, slot)
    for wording in (fold(value), *sorted(wordings)):
        if wording in known:
            return known[wording]
    raise _no_such_value(curation, slot, (value,))


def _no_such_value(curation: Curation, slot: str, values: tuple[str, ...]) -> EditError:
    missing = " or ".join(map(repr, values[:3])) or "to change"
    return EditError(f"{curation.items[slot].name} has no value {missing}.")


def _undeclare(curation: Curation, slot: str, wordings: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Remove and return what was declared of some wordings. A synonym without its value counts as one."""
    taken: dict[str, tuple[str, ...]] = {}
    left = {}
    for value, synonyms in curation.notes_on(slot).declared.items():
        if fold(value) in wordings:
            taken[value] = synonyms
        else:
            taken |= {text: () for text in synonyms if fold(text) in wordings}
            left[value] = tuple(text for text in synonyms if fold(text) not in wordings)
    curation.note(slot, declared=left)
    return taken


def _declare(curation: Curation, slot: str, values: Mapping[str, tuple[str, ...]]) -> None:
    declared = dict(curation.notes_on(slot).declared)
    for value, synonyms in values.items():
        declared[value] = _tidied((value, *declared.get(value, ()), *synonyms))[1:]
    curation.note(slot, declared=declared)


def _tag(curation: Curation, slot: str, values: Mapping[str, str], keepers: Keepers) -> None:
    """Find the texts that the designer typed, each with its value, wherever they are said."""
    kept = frozenset(filter(curation.is_kept, curation.items)) | {slot}
    known, by_phrase = glossaries(curation, kept), {fold(text): value for text, value in values.items()}
    wordings = pd.Series(sorted(set().union(*known.values()) - by_phrase.keys()), dtype="str")
    standing = kept - {slot} if keepers != "none" else frozenset()
    if keepers == "siblings":
        standing &= siblings(curation, slot)
    curation.run(
        Tag(
            slot,
            by_phrase,
            keepers=standing,
            longer=frozenset(wordings[occurrences(by_phrase, wordings)["turn"]]),
            open_slots=frozenset(id for id in kept if curation.items[id].kind != "list"),
            in_capitals=FUNCTION_WORDS.intersection(fold(text) for text in values if text.isupper()),
        )
    )


def _tidied(texts: Iterable[str]) -> tuple[str, ...]:
    """Each wording once, as it was first spelled."""
    spellings: dict[str, str] = {}
    for text in texts:
        spellings.setdefault(fold(text), " ".join(text.split()))
    return tuple(filter(None, spellings.values()))
