"""Labelled dialogues, in the one form that all training data is read into."""

from dataclasses import dataclass, field
from typing import NamedTuple

from slotlab.kinds import Kind


class Slot(NamedTuple):
    name: str
    kind: Kind | None
    personal: bool | None = False
    """None where the labels do not say."""
    values: tuple[str, ...] = ()
    """Further values, beyond those that are said."""


class Span(NamedTuple):
    start: int
    end: int
    slot: Slot
    asked: bool = False


@dataclass(frozen=True)
class Turn:
    speaker: str
    text: str
    spans: tuple[Span, ...] | None = None
    """In order. None where the turn is not labelled for slots."""
    act: str | None = None
    about: tuple[str, ...] = ()
    """A request's intent, the slots that an agent asks for, or the name of an agent's step."""


@dataclass(eq=False)
class Domain:
    """The dialogues of one business."""

    name: str
    source: str
    """The file or folder that it is from."""
    slots: dict[str, Slot] = field(default_factory=dict)
    """A span whose slot is not among these is personal data that fills none."""
    dialogues: list[list[Turn]] = field(default_factory=list)
    is_complete: bool = True
    """Whether words outside all spans are known to fill no slot."""
