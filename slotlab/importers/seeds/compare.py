"""A seed set against what the transcripts gave."""

from collections.abc import Iterator

from slotlab.curation import edits
from slotlab.curation.edits import Edit
from slotlab.curation.wording import fold, proper_name
from slotlab.importers.seeds.intents import SeededIntent, seeded_intents
from slotlab.importers.seeds.match import match_slots, wordings
from slotlab.importers.seeds.read import Seed, SeedSlot
from slotlab.kinds import LISTED_KINDS
from slotlab.names import unused
from slotlab.ontology.draft import Draft
from slotlab.ontology.schema import Ontology, Record, Slot, Value, named_items


class KnownSlot(Record):
    """A slot of the seed that the transcripts have too."""

    name: str
    seed_name: str
    new_values: tuple[Value, ...]
    new_synonyms: dict[str, tuple[str, ...]]
    """By value."""
    unseen_values: tuple[str, ...]
    """In the seed, but never said."""


class Additions(Record):
    """What the transcripts add to a seed, and what of the seed they never mention."""

    source: str
    new_slots: tuple[Slot, ...]
    known_slots: tuple[KnownSlot, ...]
    unseen_slots: tuple[str, ...]
    intents: tuple[SeededIntent, ...] = ()
    """The transcripts' own, if the seed has any intents."""
    unseen_intents: tuple[str, ...] = ()


def additions(seed: Seed, ontology: Ontology, draft: Draft | None = None) -> Additions:
    """Intents are compared only with the `draft` that the ontology is from."""
    intents, unseen = (
        seeded_intents(seed.intents, draft.curated_intents) if draft and seed.intents else ([], [])
    )
    matched = {name: slot for name, slot in _matches(seed, ontology).items() if slot.count}
    known = {slot.id for slot in matched.values()}
    return Additions(
        source=seed.source,
        new_slots=tuple(slot for slot in ontology.slots if slot.count and slot.id not in known),
        known_slots=tuple(_known(slot, matched[slot.name]) for slot in seed.slots if slot.name in matched),
        unseen_slots=tuple(slot.name for slot in seed.slots if slot.name not in matched),
        intents=tuple(intents),
        unseen_intents=tuple(unseen),
    )


def seed_edits(seed: Seed, ontology: Ontology) -> list[Edit]:
    """Edits after which the ontology has the seed's slots, with its names, values and prompts."""
    matched = _matches(seed, ontology)
    rejected = {slot.name for slot in ontology.below_cut if slot.status == "rejected"}
    added = [
        slot
        for slot in seed.slots
        if slot.name not in matched and proper_name(slot.name) not in rejected and _lists_values(slot)
    ]
    names = {item.id: item.name for item in named_items(ontology)}
    wanted = {slot.id: proper_name(name) for name, slot in matched.items()}
    claimed = {*wanted.values(), *(proper_name(slot.name) for slot in added)}

    steps: list[Edit] = [edits.Accept(slot=slot.id) for slot in matched.values() if slot.status != "accepted"]
    for id, name in names.items():
        if name in claimed and wanted.get(id) != name:
            steps.append(edits.Rename(slot=id, name=unused(name, {*claimed, *names.values()})))
    steps += [edits.Rename(slot=id, name=name) for id, name in wanted.items() if names[id] != name]
    for slot in seed.slots:
        if slot.name in matched:
            steps += _details(slot, matched[slot.name])
        elif slot in added:
            values = tuple(Value(value=value.value, count=0) for value in slot.values)
            name, kind = proper_name(slot.name), slot.kind or "list"
            steps.append(edits.AddSlot(name=name, examples=tuple(value.value for value in values), kind=kind))
            steps += _details(slot, Slot(id=name, name=name, score=0, count=0, kind=kind, values=values))
    return steps


def _matches(seed: Seed, ontology: Ontology) -> dict[str, Slot]:
    """Kept slots have the first claim; a seed's slot that matches none may rescue one from below the cut."""
    matched = match_slots(seed.slots, ontology.slots)
    rest = [slot for slot in seed.slots if slot.name not in matched]
    return matched | match_slots(rest, [slot for slot in ontology.below_cut if slot.status != "rejected"])


def _lists_values(slot: SeedSlot) -> bool:
    return bool(slot.values) and (slot.kind or "list") in LISTED_KINDS


def _details(seed: SeedSlot, slot: Slot) -> Iterator[Edit]:
    if seed.kind and seed.kind != slot.kind and not {seed.kind, slot.kind} <= LISTED_KINDS:
        yield edits.SetKind(slot=slot.id, kind=seed.kind)
    if seed.question and seed.question != slot.question:
        yield edits.SetQuestion(slot=slot.id, question=seed.question)
    if seed.sensitive and not slot.sensitive:
        yield edits.SetSensitive(slot=slot.id, sensitive=True)
    if (seed.kind or slot.kind) not in LISTED_KINDS:
        return
    found = {fold(value.value): value for value in slot.values}
    if missing := tuple(value.value for value in seed.values if fold(value.value) not in found):
        yield edits.AddValues(slot=slot.id, values=missing)
    own = {fold(value.value) for value in seed.values}
    for value in seed.values:
        # The seed decides what a wording means, and which of a value's wordings is its name.
        texts = wordings(value.value, value.synonyms)
        alike = [
            other
            for key, other in found.items()
            if key == fold(value.value) or (key not in own and texts & wordings(other.value, other.synonyms))
        ]
        heard = [text for other in alike for text in (other.value, *other.synonyms)]
        synonyms = tuple(dict.fromkeys(text for text in (*value.synonyms, *heard) if fold(text) not in own))
        present = found.get(fold(value.value))
        if set(synonyms) != set(present.synonyms if present else ()):
            yield edits.SetSynonyms(
                slot=slot.id, value=present.value if present else value.value, synonyms=synonyms
            )


def _known(seed: SeedSlot, slot: Slot) -> KnownSlot:
    known = set().union(*(wordings(value.value, value.synonyms) for value in seed.values))
    said = [value for value in slot.values if value.count]
    heard = set().union(*(wordings(value.value, value.synonyms) for value in said))
    new = [value for value in said if not wordings(value.value, value.synonyms) & known]
    synonyms = {
        value.value: tuple(text for text in (value.value, *value.synonyms) if not wordings(text, ()) & known)
        for value in said
        if value not in new
    }
    unseen = (value.value for value in seed.values if not wordings(value.value, value.synonyms) & heard)
    return KnownSlot(
        name=slot.name,
        seed_name=seed.name,
        new_values=tuple(new),
        new_synonyms={value: texts for value, texts in synonyms.items() if texts},
        unseen_values=tuple(unseen) if slot.kind in LISTED_KINDS else (),
    )
