"""A seed set against what the transcripts gave."""

from collections import Counter
from collections.abc import Iterator

from slotlab.curation import edits
from slotlab.curation.edits import Edit
from slotlab.curation.wording import fold, proper_name
from slotlab.importers.seeds.intents import SeededIntent, seeded_intents
from slotlab.importers.seeds.match import is_same_name, match_slots, wordings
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
    """In the seed, but never said, for this slot or any other."""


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
    said = (value for slot in (*ontology.slots, *ontology.below_cut) for value in slot.values if value.count)
    heard = set().union(*(wordings(value.value, value.synonyms) for value in said))
    kept = (slot for slot in seed.slots if slot.name in matched and matched[slot.name].status != "rejected")
    return Additions(
        source=seed.source,
        new_slots=tuple(slot for slot in ontology.slots if slot.count and slot.id not in known),
        known_slots=tuple(
            _known(slot, matched[slot.name], seed, heard) for slot in kept if not slot.is_merged
        ),
        unseen_slots=tuple(slot.name for slot in seed.slots if slot.name not in matched),
        intents=tuple(intents),
        unseen_intents=tuple(unseen),
    )


def seed_edits(seed: Seed, ontology: Ontology) -> list[Edit]:
    """Edits after which the ontology has the seed's slots, with its names, values and prompts."""
    found = _matches(seed, ontology)
    # What the designer has merged or rejected since stays so.
    merged = {slot.name for slot in seed.slots if slot.is_merged}
    matched = {name: slot for name, slot in found.items() if name not in merged and slot.status != "rejected"}
    added = [slot for slot in seed.slots if slot.name not in found and _lists_values(slot)]
    listings = Counter(text for slot in seed.slots for text in {fold(value.value) for value in slot.values})
    names = {item.id: item.name for item in named_items(ontology)}
    wanted = {slot.id: _name_for(slot, name) for name, slot in matched.items()}
    claimed = {*wanted.values(), *(proper_name(slot.name) for slot in added)}

    steps: list[Edit] = [edits.Accept(slot=slot.id) for slot in matched.values() if slot.status != "accepted"]
    for id, name in names.items():
        if name in claimed and wanted.get(id) != name:
            steps.append(edits.Rename(slot=id, name=unused(name, {*claimed, *names.values()})))
    steps += [edits.Rename(slot=id, name=name) for id, name in wanted.items() if names[id] != name]
    for slot in seed.slots:
        if slot.name in matched:
            steps += _details(slot, matched[slot.name], listings)
        elif slot in added:
            values = tuple(Value(value=value.value, count=0) for value in slot.values)
            name, kind = proper_name(slot.name), slot.kind or "list"
            steps.append(edits.AddSlot(name=name, examples=tuple(value.value for value in values), kind=kind))
            steps += _details(
                slot, Slot(id=name, name=name, score=0, count=0, kind=kind, values=values), listings
            )
    return steps


def _matches(seed: Seed, ontology: Ontology) -> dict[str, Slot]:
    """Ids have the first claim, then rejected slots' names, then kept slots, then those below the cut."""
    slots = {slot.id: slot for slot in (*ontology.slots, *ontology.below_cut)}
    rejected = {slot.name: slot for slot in slots.values() if slot.status == "rejected"}
    matched = {
        slot.name: rejected[name] for slot in seed.slots if (name := proper_name(slot.name)) in rejected
    }
    matched |= {slot.name: slots[slot.id] for slot in seed.slots if slot.id in slots}
    for section in ontology.slots, ontology.below_cut:
        free = [slot for slot in section if slot.status != "rejected" and slot not in matched.values()]
        matched |= match_slots([slot for slot in seed.slots if slot.name not in matched], free)
    return matched


def _name_for(slot: Slot, seeded: str) -> str:
    is_respelled = any(map(str.isdigit, slot.name)) and is_same_name(seeded, slot.name)
    return slot.name if is_respelled else proper_name(seeded)


def _lists_values(slot: SeedSlot) -> bool:
    return bool(slot.values) and (slot.kind or "list") in LISTED_KINDS


def _details(seed: SeedSlot, slot: Slot, listings: Counter[str]) -> Iterator[Edit]:
    """`listings` counts the seed's slots that list each value."""
    # An export gives personal data the kind of its stand-ins, and a bot knows money only as a number.
    is_alike = any({seed.kind, slot.kind} <= kinds for kinds in (LISTED_KINDS, {"number", "money"}))
    if seed.kind and seed.kind != slot.kind and not is_alike and not seed.sensitive:
        yield edits.SetKind(slot=slot.id, kind=seed.kind)
    if seed.question and seed.question != slot.question:
        yield edits.SetQuestion(slot=slot.id, question=seed.question)
    if seed.sensitive and not slot.sensitive:
        yield edits.SetSensitive(slot=slot.id, sensitive=True)
    if (seed.kind or slot.kind) not in LISTED_KINDS:
        return
    found = {fold(value.value): value for value in slot.values}
    missing = [value.value for value in seed.values if fold(value.value) not in found]
    for shared in False, True:
        if values := tuple(value for value in missing if (listings[fold(value)] > 1) == shared):
            yield edits.AddValues(slot=slot.id, values=values, shared=shared)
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


def _known(seed: SeedSlot, slot: Slot, whole: Seed, heard: set[str]) -> KnownSlot:
    parts = [seed, *(other for other in whole.slots if other.is_merged and other.id == seed.id)]
    known = set().union(*(wordings(value.value, value.synonyms) for part in parts for value in part.values))
    said = [value for value in slot.values if value.count]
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
