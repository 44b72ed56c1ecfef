"""A form as a small state machine, which every platform can run without code."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import NamedTuple

import networkx as nx

from slotlab.export.bot.model import BotSlot, Stage
from slotlab.ontology.schema import FormField


class _Group(NamedTuple):
    name: str
    slots: list[str]
    instead: list["_Group"]


def plan_stages(form: Sequence[FormField], slots: Mapping[str, BotSlot], name: str) -> tuple[Stage, ...]:
    """Each slot is asked for in one stage at most. The first stage is `name`, the others `name_2`..."""
    fields = [field for field in form if field.slot in slots]
    required = [field.slot for field in fields if field.required and not field.instead_of]
    spare = {field.slot: set(field.instead_of) for field in fields if field.instead_of}
    names = (name if number == 1 else f"{name}_{number}" for number in count(1))
    return tuple(_linked(_grouped(required, spare, names), slots, None, stands_in=False))


def _grouped(asked: Sequence[str], spare: dict[str, set[str]], names: Iterator[str]) -> list[_Group]:
    """Slots that share a stand-in are asked for together. The stand-ins that are used leave `spare`."""
    sharing = nx.Graph((slot, stand_in) for stand_in in spare for slot in spare[stand_in] if slot in asked)
    stand_ins: dict[str, tuple[str, ...]] = dict.fromkeys(asked, ())
    place = {slot: at for at, slot in enumerate(asked)}
    for linked in nx.connected_components(sharing):
        own = [slot for slot in asked if slot in linked]
        offered = [slot for slot in spare if slot in linked]
        # One that also stands in for another of these is the next resort, and not asked beside it.
        first = tuple(slot for slot in offered if spare[slot].isdisjoint(offered))
        stand_ins |= dict.fromkeys(own, first)
        place |= dict.fromkeys(own, place[own[0]])
        for slot in first:
            del spare[slot]
    return [
        _Group(next(names), list(together), _grouped(instead, spare, names))
        for instead, together in groupby(sorted(asked, key=place.__getitem__), stand_ins.__getitem__)
    ]


def _linked(
    groups: Sequence[_Group], slots: Mapping[str, BotSlot], then: Stage | None, stands_in: bool
) -> list[Stage]:
    stages: list[Stage] = []
    for group in reversed(groups):
        instead = _linked(group.instead, slots, then, stands_in=True)
        asked = tuple(slots[slot] for slot in group.slots)
        then = Stage(group.name, asked, then, next(iter(instead), None), stands_in)
        stages = [then, *instead, *stages]
    return stages
