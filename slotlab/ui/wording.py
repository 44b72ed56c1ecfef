"""How parts of an ontology read, wherever they appear."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from slotlab.kinds import Kind
from slotlab.ontology.schema import Ontology, Relation, Slot
from slotlab.ui.text import badge, chip, chips, html, joined, muted, table

KINDS: dict[Kind, str] = {
    "list": "list",
    "date": "date",
    "time": "time",
    "number": "number",
    "money": "money",
    "place": "place",
    "person": "person",
    "phone": "phone",
    "email": "e-mail",
    "pattern": "pattern",
    "text": "free text",
}


def all_slots(ontology: Ontology) -> dict[str, Slot]:
    """By id: those kept, then those below the cut."""
    return {slot.id: slot for slot in (*ontology.slots, *ontology.below_cut)}


def names(ontology: Ontology) -> dict[str, str]:
    """The name of each slot and concept, by id."""
    return {id: slot.name for id, slot in all_slots(ontology).items()} | {
        c.id: c.name for c in ontology.concepts
    }


def standing(slot: Slot) -> str:
    return "below the cut" if slot.status == "proposed" and slot.reason else slot.status


def status_badge(slot: Slot) -> Markup:
    return {"accepted": badge("accepted", "good"), "rejected": badge("rejected", "bad")}.get(
        slot.status, Markup()
    )


def sample(slot: Slot, limit: int) -> list[str]:
    """A few values, or else the words in which customers ask for the slot, if that is what they do."""
    others = slot.examples or (() if slot.count > 2 * slot.asked else slot.asked_as)
    return ([value.value for value in slot.values[:limit]] or [*others])[:limit]


def why_no_sample(slot: Slot) -> str:
    return "masked in the transcripts" if slot.count > slot.asked else "no values yet"


def value_chips(slot: Slot, limit: int) -> Markup:
    counts = {value.value: value.count for value in slot.values[:limit]}
    if not sample(slot, limit):
        return chips([muted(why_no_sample(slot))])
    before = [] if slot.values else [muted("such as" if slot.examples else "asked for as")]
    after = [muted(f"+{len(slot.values) - limit:,}")] if len(slot.values) > limit else []
    return chips([*before, *(chip(text, counts.get(text)) for text in sample(slot, limit)), *after])


def need_badge(required: bool, instead_of: Sequence[str]) -> Markup:
    """How a form needs one of its slots."""
    if instead_of:
        return badge(f"instead of {' or '.join(instead_of)}", "warn")
    return badge("required", "good") if required else badge("optional")


def how_often(relation: Relation) -> str:
    return f"{relation.count:,} of {relation.occasions:,}" if relation.occasions else f"{relation.count:,}"


def lift(relation: Relation) -> str:
    return f"{relation.lift:.1f} times chance" if relation.lift else ""


def relation_table(relations: Iterable[Relation]) -> Markup:
    def sentence(relation: Relation) -> Markup:
        ends = relation.head, relation.dependent
        return joined(
            (html("<b>{}</b>", word) if word in ends else word for word in relation.sentence.split()), " "
        )

    rows = ((sentence(relation), how_often(relation), muted(lift(relation))) for relation in relations)
    return table(("Relation", "Holds", "Lift"), rows)


def percent(share: float) -> str:
    """A small share keeps a decimal, so that it does not pass for none."""
    return f"{share:.1%}" if 0 < share < 0.095 else f"{share:.0%}"
