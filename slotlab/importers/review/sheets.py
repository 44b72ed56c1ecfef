"""The layout of the review workbook, shared by its writer and its reader."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import get_args
from uuid import NAMESPACE_URL, uuid5

from slotlab.kinds import Kind
from slotlab.ontology.schema import Group, Ontology, named_items

Row = Mapping[str, str | int]
"""Cells by heading."""

REF = "Ref"
"""Heads the column that ties a row to its twin as exported, however a reviewer sorts or renames."""
SOURCE = "Source"
"""A hidden sheet that holds the `stamp` of the workbook's project."""


@dataclass(frozen=True)
class Sheet:
    title: str
    editable: Mapping[str, int]
    """Headings, with the width of each column."""
    fixed: Mapping[str, int]
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def twin(self) -> str:
        """A hidden copy. Only what differs from it is a change, so edits made elsewhere meanwhile stay."""
        return f"{self.title} as exported"


SLOTS = Sheet(
    "Slots",
    {"Slot": 26, "Decision": 11, "Kind": 10, "Sensitive": 11, "Group": 20, "Merge into": 20, "Prompt": 44},
    {"Mentions": 11, "Commonest values": 50, "Below the cut": 36},
    {"Decision": ("accept", "reject"), "Kind": get_args(Kind), "Sensitive": ("yes", "no")},
)
VALUES = Sheet(
    "Values",
    {"Slot": 26, "Value": 32, "Decision": 11, "Synonyms": 44},
    {"Mentions": 11},
    {"Decision": ("delete",)},
)
INTENTS = Sheet(
    "Intents",
    {"Intent": 28, "Decision": 11, "Merge into": 24},
    {"Turns": 9, "Slots": 36, "Examples": 80},
    {"Decision": ("reject",)},
)
RELATIONS = Sheet(
    "Relations",
    {"Head": 26, "Relation": 16, "Dependent": 26, "Decision": 11},
    {"Sentence": 60, "Count": 9, "Support": 9, "Lift": 7, "Value pairs": 40},
    {"Decision": ("keep", "drop")},
)
FORMS = Sheet(
    "Forms",
    {"Intent": 28, "Order": 8, "Slot": 26, "Required": 11, "Instead of": 36, "Decision": 11},
    {},
    {"Required": ("yes", "no"), "Decision": ("remove",)},
)
SHEETS = (SLOTS, VALUES, INTENTS, FORMS, RELATIONS)


def rows_of(view: Ontology) -> dict[str, list[Row]]:
    """The rows of each sheet, by its title."""
    groups = groups_of(view)
    slots: list[Row] = [
        {
            REF: slot.id,
            "Slot": slot.name,
            "Decision": "accept" if slot.status == "accepted" else "",
            "Kind": slot.kind,
            "Sensitive": "yes" if slot.sensitive else "no",
            "Group": groups.get(slot.name, ""),
            "Prompt": slot.question or "",
            "Mentions": slot.count,
            "Commonest values": ", ".join([value.value for value in slot.values[:6]] or slot.examples[:6]),
            "Below the cut": slot.reason or "",
        }
        for slot in (*view.slots, *view.below_cut)
    ]
    values: list[Row] = [
        {
            REF: f"{slot.id}:{at}",
            "Slot": slot.name,
            "Value": value.value,
            "Synonyms": "\n".join(" ".join(synonym.split()) for synonym in value.synonyms),
            "Mentions": value.count,
        }
        for slot in view.slots
        for at, value in enumerate(slot.values, 1)
    ]
    intents: list[Row] = [
        {
            REF: intent.id,
            "Intent": intent.name,
            "Turns": intent.count,
            "Slots": ", ".join(intent.slots),
            "Examples": "\n".join(example.text for example in intent.examples[:4]),
        }
        for intent in view.intents
    ]
    ids = {item.name: item.id for item in named_items(view)}
    relations: list[Row] = [
        {
            REF: f"{ids[relation.head]}:{ids[relation.dependent]}:{at}",
            "Head": relation.head,
            "Relation": relation.link,
            "Dependent": relation.dependent,
            "Decision": "keep" if relation.status == "accepted" else "",
            "Sentence": relation.sentence,
            "Count": relation.count,
            "Support": relation.support or "",
            "Lift": f"{relation.lift:.1f}" if relation.lift else "",
            "Value pairs": "\n".join(f"{pair.head}: {pair.dependent}" for pair in relation.pairs),
        }
        for at, relation in enumerate(view.relations, 1)
    ]
    forms: list[Row] = [
        {
            REF: f"{intent.id}:{ids.get(one.slot, one.slot)}",
            "Intent": intent.name,
            "Order": at,
            "Slot": one.slot,
            "Required": "yes" if one.required else "no",
            "Instead of": ", ".join(one.instead_of),
        }
        for intent in view.intents
        for at, one in enumerate(intent.form, 1)
    ]
    return {
        sheet.title: rows
        for sheet, rows in zip(SHEETS, (slots, values, intents, forms, relations), strict=True)
    }


def stamp(project: str) -> str:
    """From any text that tells a project from others."""
    return str(uuid5(NAMESPACE_URL, project)) if project else ""


def groups_of(view: Ontology) -> dict[str, str]:
    """The name of each slot's group, by its own; "" at the top level."""
    return dict(_parents(view.hierarchy, ""))


def _parents(groups: tuple[Group, ...], parent: str) -> Iterator[tuple[str, str]]:
    for group in groups:
        yield from _parents(group.children, group.name) if group.children else [(group.name, parent)]
