"""Which wordings each slot has, and the value that each means."""

from collections import defaultdict
from collections.abc import Iterable

from slotlab.curation.state import Curation
from slotlab.curation.wording import fold

Glossary = dict[str, str]
"""Values by folded wording. A value's name is one of its wordings."""

_MIN_SHARED, _MIN_SHARE = 2, 0.25


def entries(curation: Curation, slots: Iterable[str]) -> list[tuple[str, str, str]]:
    """Each slot, folded wording and value: those that the designer gave, and then the commonest, last."""
    slots = list(slots)
    own = curation.mentions[curation.mentions["candidate"].isin(slots)]
    counts = own.groupby(["candidate", "text", "value"]).size().sort_values(kind="stable")
    said = [(slot, fold(text), value) for slot, text, value in counts.index.tolist()]
    declared = [
        (slot, fold(text), value)
        for slot in slots
        for value, synonyms in curation.notes_on(slot).declared.items()
        for text in (*synonyms, value)
    ]
    return [*((slot, fold(value), value) for slot, _, value in said), *said, *declared]


def glossaries(curation: Curation, slots: Iterable[str]) -> dict[str, Glossary]:
    """By slot. One without values has an empty glossary."""
    found: dict[str, Glossary] = defaultdict(dict)
    for slot, wording, value in entries(curation, slots):
        found[slot][wording] = value
    return found


def glossary(curation: Curation, slot: str) -> Glossary:
    return glossaries(curation, [slot])[slot]


def siblings(curation: Curation, known: dict[str, Glossary], slot: str) -> frozenset[str]:
    """The other slots of `known` that draw on the same values, and so are told from `slot` by context."""

    def are_alike(other: str) -> bool:
        shared = len(known[slot].keys() & known[other].keys())
        if shared >= max(_MIN_SHARED, _MIN_SHARE * min(len(known[slot]), len(known[other]))):
            return True
        # A slot that was split off by its values has its source's type, but is meant to share nothing.
        are_induced = not curation.notes_on(slot).made and not curation.notes_on(other).made
        return are_induced and curation.items[slot].type == curation.items[other].type != ""

    return frozenset(filter(are_alike, known.keys() - {slot}))
