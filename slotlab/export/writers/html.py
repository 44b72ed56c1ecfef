"""A report for colleagues: one page, with no script and no outside request."""

import math
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from slotlab.export.model import Written
from slotlab.names import spoken
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Ontology
from slotlab.text import counted

_DRAWN_RELATIONS, _VALUES, _EXAMPLES = 24, 200, 10
_RADIUS = 150


class _Node(NamedTuple):
    x: float
    y: float
    is_slot: bool


def write(view: Ontology) -> Written:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"parts": parts_of, "spoken": spoken, "counted": counted}
    template = environment.from_string((files(__package__) / "report.html.jinja").read_text("utf-8"))
    drawn = view.relations[:_DRAWN_RELATIONS]
    names = list(dict.fromkeys(name for relation in drawn for name in (relation.head, relation.dependent)))
    page = template.render(
        view=view, drawn=drawn, nodes=_ring(names, view), max_values=_VALUES, max_examples=_EXAMPLES
    )
    note = f"Shows up to {_VALUES} values of each slot and {_EXAMPLES} examples of each intent."
    return Written({"ontology.html": page.encode()}, (note,))


def _ring(names: list[str], view: Ontology) -> dict[str, _Node]:
    slots = {slot.name for slot in view.slots}
    angles = (math.tau * (at + 0.5) / len(names) for at in range(len(names)))
    return {
        name: _Node(round(_RADIUS * math.sin(angle), 1), round(-_RADIUS * math.cos(angle), 1), name in slots)
        for name, angle in zip(names, angles, strict=True)
    }
