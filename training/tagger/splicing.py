"""Change the words of a labelled turn, and keep its labels in place."""

import re
from collections.abc import Callable
from dataclasses import replace

from training.dialogues import Span
from training.tagger.examples import Example


def rewritten(example: Example, pattern: str, change: Callable[[str], str]) -> Example:
    for match in reversed(list(re.finditer(pattern, example.text))):
        example = spliced(example, *match.span(), change(match[0]))
    return example


def respanned(example: Example, at: int, words: str, spans: list[Span]) -> Example:
    """Put `words` in place of one span. Their own `spans` count from their first character."""
    start, end, *_ = example.spans[at]
    example = spliced(example, start, end, words)
    moved = (span._replace(start=span.start + start, end=span.end + start) for span in spans)
    return replace(example, spans=(*example.spans[:at], *moved, *example.spans[at + 1 :]))


def spliced(example: Example, start: int, end: int, words: str) -> Example:
    """Put `words` in place of some characters, and move the spans along."""
    shift = len(words) - (end - start)
    spans = example.spans and tuple(
        span._replace(
            start=span.start + shift * (span.start >= end), end=span.end + shift * (span.end > start)
        )
        for span in example.spans
    )
    return replace(example, text=example.text[:start] + words + example.text[end:], spans=spans)
