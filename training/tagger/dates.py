"""A date with a time or a second date close beside it. Writers of examples seldom put them so tersely."""

import calendar
import re
from random import Random

from slotlab.kinds import Kind
from training.dialogues import Slot, Span
from training.tagger.examples import Example
from training.tagger.splicing import respanned

_OPPOSITES = (
    ("start", "end"), ("in", "out"), ("from", "to"), ("first", "last"), ("arrival", "departure"),
    ("departure", "return"), ("outbound", "return"), ("pickup", "return"), ("pickup", "drop_off"),
)  # fmt: skip
_CLOCKS = (
    "{h}{m}", "{h} {m}", "{h}:{n}{m}", "{h}:{n} {m}", "{h}:{n} {M}", "{h} {M}", "{H}:{n}", "{h} o'clock",
)  # fmt: skip
_BEFORE_A_TIME = (" at ", " at ", " at ", " ", " ", ", ", " around ", " after ", " before ", " by ")
_BEFORE_A_DAY = (" on ", " on ", " ", ", ")
_RANGES = (
    ("{month} {day}", "{last}"), ("{month} {day}{th}", "{last}{lth}"), ("{day}{th}", "{last}{lth}"),
    ("{day}", "{last} {month}"), ("{day}{th}", "{last}{lth} of {month}"), ("{m}/{day}", "{m}/{last}"),
    ("{month} {day}", "{month} {last}"), ("{m}/{day}", "{last}"),
)  # fmt: skip
_WITHIN_A_RANGE = ("-", "-", "-", " - ", "\u2013", " to ", " through ", " till ")


def with_a_time(example: Example, random: Random) -> Example:
    """Where a turn ends on a date, and its business has a slot for the time of the same thing."""
    if not (date := _last_date(example, "time")):
        return example
    name = re.sub(r"(date|day)$", "time", date.slot.name)
    if not (slot := _slot(example, "time", name) or _slot(example, "time", "time")):
        return example
    hour, half = random.randint(1, 11), random.choice(["am", "pm", "pm"])
    minute = random.choice(["00", "00", "15", "30"])
    fields = {"h": hour, "H": hour + 12 * (half == "pm"), "n": minute, "m": half, "M": half.upper()}
    clock = random.choice(_CLOCKS).format(**fields)
    day, time = (example.text[date.start : date.end], date.slot), (clock, slot)
    if random.random() < 0.25 and not example.text.endswith((" on ", " the "), 0, date.start):
        return _side_by_side(example, time, random.choice(_BEFORE_A_DAY), day)
    return _side_by_side(example, day, random.choice(_BEFORE_A_TIME), time)


def as_a_range(example: Example, random: Random) -> Example:
    """Where a turn ends on the start of a stay or a hire, and its business has a slot for the end."""
    if not (date := _last_date(example, "date")):
        return example
    names = (f"_{date.slot.name}_".replace(f"_{one}_", f"_{other}_")[1:-1] for one, other in _OPPOSITES)
    ends = (_slot(example, "date", name) for name in names if name != date.slot.name)
    if not (end := next(filter(None, ends), None)):
        return example
    number, (day, last) = random.randint(1, 12), sorted(random.sample(range(1, 29), 2))
    month = random.choice([calendar.month_name, calendar.month_abbr])[number]
    fields = {"month": month, "m": number, "day": day, "last": last, "th": _th(day), "lth": _th(last)}
    first, second = (form.format(**fields) for form in random.choice(_RANGES))
    return _side_by_side(example, (first, date.slot), random.choice(_WITHIN_A_RANGE), (second, end))


def _last_date(example: Example, absent: Kind) -> Span | None:
    """The last span, if it gives a date and ends its clause, and no other is of the `absent` kind."""
    *others, last = example.spans or ()
    is_date = last.slot.kind == "date" and not last.asked and not last.slot.personal
    ends_clause = not example.text[last.end :].strip()[:1].isalnum()
    return last if is_date and ends_clause and all(one.slot.kind != absent for one in others) else None


def _slot(example: Example, kind: Kind, name: str) -> Slot | None:
    slot = example.domain.slots.get(name)
    return slot if slot and slot.kind == kind else None


def _side_by_side(example: Example, first: tuple[str, Slot], gap: str, second: tuple[str, Slot]) -> Example:
    words = first[0] + gap + second[0]
    spans = [Span(0, len(first[0]), first[1]), Span(len(words) - len(second[0]), len(words), second[1])]
    return respanned(example, len(example.spans) - 1, words, spans)


def _th(day: int) -> str:
    return "th" if 10 < day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
