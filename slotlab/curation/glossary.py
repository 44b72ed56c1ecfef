"""Which wordings each slot has, and the value that each means."""

from collections import defaultdict
from collections.abc import Iterable

from slotlab.curation.state import Curation
from slotlab.curation.wording import fold, folded

Glossary = dict[str, str]
"""Values by folded wording. A value's name is one of its wordings."""

_MIN_AGREEMENT = 0.4
"""Bhattacharyya's coefficient of two slots' values, which a few strays leave low."""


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


def siblings(curation: Curation, slot: str) -> frozenset[str]:
    """The other slots that draw on the same values, and so are told from `slot` by context."""
    values = curation.mentions[["candidate"]].assign(value=folded(curation.mentions["value"]))
    shares = values.groupby("candidate", as_index=False).value_counts(normalize=True)
    pairs = shares.merge(shares[shares["candidate"] == slot], on="value", suffixes=("", "_own"))
    agreement = ((pairs["proportion"] * pairs["proportion_own"]) ** 0.5).groupby(pairs["candidate"]).sum()
    # A slot that was split off by its values has its source's type, but is meant to share nothing.
    types = {
        id: item.type for id, item in curation.items.items() if item.type and not curation.notes_on(id).made
    }
    of_one_type = (id for id, type in types.items() if type == types.get(slot))
    return frozenset((*agreement.index[agreement >= _MIN_AGREEMENT], *of_one_type)) - {slot}
