"""Annotated examples, taken apart and put together without counting characters."""

from collections.abc import Iterable
from typing import NamedTuple

from slotlab.ontology.schema import Example, Span


class Part(NamedTuple):
    """A stretch of an example: a slot's value, or the plain text between values."""

    text: str
    slot: str | None = None
    value: str = ""


def parts_of(example: Example) -> list[Part]:
    """Of two spans that overlap, the first is kept."""
    parts, done = [], 0
    for span in sorted(example.spans, key=lambda span: (span.start, -span.end)):
        if done <= span.start < span.end:
            parts.append(Part(example.text[done : span.start]))
            parts.append(Part(example.text[span.start : span.end], span.slot, span.value))
            done = span.end
    return [part for part in (*parts, Part(example.text[done:])) if part.text]


def example_of(parts: Iterable[Part]) -> Example:
    text, spans = "", []
    for part in parts:
        if part.slot:
            spans.append(Span(slot=part.slot, start=len(text), end=len(text + part.text), value=part.value))
        text += part.text
    return Example(text=text, spans=tuple(spans))
