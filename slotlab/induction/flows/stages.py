"""A form as a small state machine, which every bot platform can run without code."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import Generic, NamedTuple, TypeVar

import networkx as nx

from slotlab.induction.flows.forms import Field

Slot = TypeVar("Slot")


@dataclass(frozen=True)
class Stage(Generic[Slot]):
    """Questions that stand or fall together: if the user cannot answer one, the rest are not asked."""

    name: str
    slots: tuple[Slot, ...]
    then: "Stage[Slot] | None" = field(default=None, repr=False, compare=False)
    """Follows when all are answered. None if the form is then complete."""
    otherwise: "Stage[Slot] | None" = field(default=None, repr=False, compare=False)
    """Follows when one cannot be answered. None if the bot must then refuse."""
    stands_in: bool = False


class _Group(NamedTuple):
    name: str
    slots: list[str]
    instead: list["_Group"]


def plan_stages(form: Sequence[Field], slots: Mapping[str, Slot], name: str) -> tuple[Stage[Slot], ...]:
    """Each slot is asked for in one stage at most. The first stage is `name`, the others `name_2`..."""
    required = [
        slot for slot, is_required, instead_of in form if slot in slots and is_required and not instead_of
    ]
    spare = {slot: set(instead_of) for slot, _, instead_of in form if slot in slots and instead_of}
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
    groups: Sequence[_Group], slots: Mapping[str, Slot], then: Stage[Slot] | None, stands_in: bool
) -> list[Stage[Slot]]:
    stages: list[Stage[Slot]] = []
    for group in reversed(groups):
        instead = _linked(group.instead, slots, then, stands_in=True)
        asked = tuple(slots[slot] for slot in group.slots)
        then = Stage(group.name, asked, then, next(iter(instead), None), stands_in)
        stages = [then, *instead, *stages]
    return stages
