"""Which of a seed's slots are which of an ontology's."""

import re
from collections.abc import Sequence

from slotlab.curation.wording import fold
from slotlab.english.function_words import NUMBERS
from slotlab.importers.seeds.read import SeedSlot
from slotlab.names import snake_case
from slotlab.ontology.schema import Slot

_THRESHOLD, _MARGIN = 0.5, 0.1
# Slots that share their values differ in role, and designers name a role in many ways.
_ROLES = {
    **dict.fromkeys(("from", "origin", "departure", "depart", "source", "start", "pickup"), "from"),
    **dict.fromkeys(("to", "destination", "arrival", "arrive", "end", "return", "dropoff"), "to"),
}
_ENDS = frozenset(_ROLES.values())
_FILLERS = frozenset({"of", "the", "a", "number", "num", "type", "slot"})


def match_slots(seeds: Sequence[SeedSlot], slots: Sequence[Slot]) -> dict[str, Slot]:
    """By the seed's name for it. A slot that fits two of the seed's equally well is given to neither."""
    pairs = [(_likeness(seed, slot), seed.name, slot) for seed in seeds for slot in slots]
    pairs = sorted((pair for pair in pairs if pair[0] >= _THRESHOLD), key=lambda pair: -pair[0])
    matched: dict[str, Slot] = {}
    while pairs:
        best, name, slot = pairs.pop(0)
        rivals = {rival for likeness, rival, other in pairs if other is slot and best - likeness < _MARGIN}
        if not rivals:
            matched[name] = slot
        pairs = [pair for pair in pairs if pair[1] not in {name, *rivals} and pair[2] is not slot]
    return matched


def is_same_name(one: str, other: str) -> bool:
    """Exports to bots spell digits out: `date_two` is `date_2`."""
    spellings = {
        "".join(str(NUMBERS.get(word, word)) for word in snake_case(name).split("_")) for name in (one, other)
    }
    return len(spellings) == 1


def wordings(value: str, synonyms: Sequence[str]) -> set[str]:
    return {fold(text.replace("_", " ")) for text in (value, *synonyms)}


def _likeness(seed: SeedSlot, slot: Slot) -> float:
    ours, theirs = _words(slot.name), _words(seed.name)
    if ours & _ENDS and theirs & _ENDS and not ours & theirs & _ENDS:
        return 0
    same_name = is_same_name(seed.name, slot.name)
    same_question = bool(seed.question) and fold(seed.question or "") == fold(slot.question or "")
    name = len(ours & theirs) / len(ours | theirs) if ours | theirs else 0
    return 2 * same_name + same_question + 0.8 * name + _shared_values(seed, slot)


def _shared_values(seed: SeedSlot, slot: Slot) -> float:
    """The share of the seed's values that the slot has, or of the slot's mentions that the seed covers."""
    known = [wordings(value.value, value.synonyms) for value in seed.values]
    found = [(wordings(value.value, value.synonyms), value.count) for value in slot.values]
    found += [({fold(example)}, 0) for example in slot.examples]
    if not known or not found:
        return 0
    all_known, all_found = set().union(*known), set().union(*(texts for texts, _ in found))
    covered = sum(count for texts, count in found if texts & all_known) / max(slot.count - slot.asked, 1)
    seen = sum(bool(texts & all_found) for texts in known) / len(known)
    # A stray candidate that holds a few of the seed's values is less like it than one that holds them all.
    return max(seen, (seen + covered) / 2 + 0.1 * (covered > 0.5))


def _words(name: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)
    stems = {_ROLES.get(word.lower(), word.lower().removesuffix("s")) for word in words}
    return stems - _FILLERS or stems
