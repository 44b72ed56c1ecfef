"""From curated candidates and their scores to the ontology's slots and concepts."""

from collections.abc import Mapping

from slotlab.curation.state import Curation
from slotlab.kinds import LISTED_KINDS
from slotlab.ontology.schema import Concept, Slot
from slotlab.ontology.tally import Tally, with_declared

_EXAMPLES = 10
_MOSTLY_MASKED = 0.9
"""Beyond this share of masks, the few other mentions are strays, and no examples of the slot."""
DIGITS = 9
"""Scores are rounded, so that the order of a sum shows neither in an export nor in the order of slots."""


def why_below_cut(curation: Curation, tally: Tally, id: str) -> str | None:
    """None for a slot or concept that the ontology keeps."""
    notes = curation.notes_on(id)
    if notes.status == "rejected":
        return "Rejected by the designer."
    if notes.status == "accepted":
        return None
    if not tally.counts(id).mentions and not notes.declared:
        return "Edits have left it no mentions."
    return curation.items[id].cut_reason


def rank_items(
    curation: Curation, tally: Tally, scores: Mapping[str, float]
) -> tuple[tuple[Slot, ...], tuple[Slot, ...], tuple[Concept, ...]]:
    """The slots, those below the cut, and the concepts; each best first, with rejected ones last."""
    rounded = {id: round(scores.get(id, 0.0), DIGITS) for id in curation.items}
    slots: list[Slot] = []
    below_cut: list[Slot] = []
    concepts = []
    # Names play no part in the order, or a rename could change it.
    for id in sorted(rounded, key=lambda id: (-rounded[id], id)):
        item, reason = curation.items[id], why_below_cut(curation, tally, id)
        if item.role == "slot" or curation.notes_on(id).status != "proposed":
            (below_cut if reason else slots).append(_slot(curation, tally, id, rounded[id], reason))
        elif not reason:
            concepts.append(
                Concept(id=id, name=item.name, score=rounded[id], count=tally.counts(id).mentions)
            )
    return tuple(slots), tuple(below_cut), tuple(concepts)


def _slot(curation: Curation, tally: Tally, id: str, score: float, reason: str | None) -> Slot:
    item, notes, counts = curation.items[id], curation.notes_on(id), tally.counts(id)
    listed = item.kind in LISTED_KINDS
    found = tally.values(id, None if listed else _EXAMPLES)
    if not listed and tally.masked(id) > _MOSTLY_MASKED * (counts.mentions - counts.asked):
        found = ()
    values = with_declared(found, notes.declared)
    return Slot(
        id=id,
        name=item.name,
        score=score,
        count=counts.mentions,
        dialogues=counts.dialogues,
        asked=counts.asked,
        kind=item.kind,
        type=item.type,
        question=item.question,
        reworded=item.reworded,
        values=values if listed else (),
        examples=() if listed else tuple(value.value for value in values),
        asked_as=tally.asked_as(id, _EXAMPLES),
        sensitive=bool(notes.sensitive),
        status=notes.status,
        reason=reason,
    )
