"""The training corpora as words with labelled spans."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from slotlab.kinds import Kind
from slotlab.models.words import WORD, attachments, last_question
from training.values.labels import domain, meaning

_QUESTION_WORDS = {"where", "who", "when", "much", "many"}
_FUNCTION_WORDS = (
    STOP_WORDS | {"what's", "it's", "i'm", "that's", "whats", "tell", "know"}
) - _QUESTION_WORDS


class Span(NamedTuple):
    first: int
    end: int
    label: str | None
    kind: Kind | None
    asked: bool = False


@dataclass
class Example:
    corpus: str
    words: list[str]
    attached: list[bool]
    question: str
    spans: list[Span] = field(default_factory=list)
    unplaced: list[tuple[str, Kind, bool]] = field(default_factory=list)
    """Labels whose words are not known: requests, and values that are not said literally."""


def read_examples(pool: Path) -> list[Example]:
    """Every user turn of every corpus under `pool` whose labels could all be placed."""
    by_domain = defaultdict(list)
    for folder in sorted(pool.iterdir()):
        for part in ("train", "test"):
            by_domain[domain(folder.name)] += _read_part(folder, part)
    for examples in by_domain.values():
        _place_by_association(examples)
    return [example for examples in by_domain.values() for example in examples if not example.unplaced]


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def _read_part(folder: Path, part: str) -> Iterator[Example]:
    gold = {row["id"]: row["slots"] for row in read_lines(folder / f"{part}.gold.jsonl")}
    turns = read_lines(folder / f"{part}.jsonl")
    for before, turn in zip([{}, *turns], turns, strict=False):
        matches = list(WORD.finditer(turn["text"]))
        if turn["id"] not in gold or not 0 < len(matches) <= 48:
            continue
        prompted = before.get("speaker") == "agent" and before["dialogue"] == turn["dialogue"]
        question = last_question(before["text"]) if prompted else ""
        example = Example(folder.name, [match[0] for match in matches], attachments(matches), question)
        for slot in sorted(gold[turn["id"]], key=lambda slot: -len(slot["value"] or "")):
            label, kind = meaning(folder.name, slot["slot"])
            if place := _find(example, slot["value"] or ""):
                example.spans += _with_region_apart(example, Span(*place, label, kind))
            else:
                example.unplaced.append((label, kind, bool(slot.get("asked"))))
        yield example


def _with_region_apart(example: Example, span: Span) -> list[Span]:
    """A city and the region after its comma are two spans: only a corpus can tell if they are one slot."""
    words = example.words[span.first : span.end]
    if span.label not in {"city", "origin", "destination"} or words.count(",") != 1:
        return [span]
    comma = span.first + words.index(",")
    return [span._replace(end=comma), Span(comma + 1, span.end, "region", "place")]


def _free(example: Example) -> set[int]:
    taken = {at for span in example.spans for at in range(span.first, span.end)}
    return set(range(len(example.words))) - taken


def _find(example: Example, value: str) -> tuple[int, int] | None:
    wanted, free = WORD.findall(value.lower()), _free(example)
    words = [word.lower() if at in free else "" for at, word in enumerate(example.words)]
    bare = [re.sub(r"'s$", "", word) for word in words]
    for first in range(len(words) if wanted else 0):
        end = first + len(wanted)
        if wanted in (words[first:end], bare[first:end]):
            return first, end
    return None


def _place_by_association(examples: list[Example]) -> None:
    """Give a label without words the words of its turn that best predict it throughout the domain."""
    seen: Counter[str] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    for example in examples:
        words = {example.words[at].lower() for at in _free(example)}
        seen.update(words)
        together.update(
            (label, word) for label in {label for label, *_ in example.unplaced} for word in words
        )

    def precision(label: str, word: str) -> float:
        is_content = word[0].isalnum() and word not in _FUNCTION_WORDS
        return is_content * together[label, word] / (seen[word] + 1)

    for example in examples:
        words = [word.lower() for word in example.words]
        for label, kind, asked in list(example.unplaced):
            rivals = [other for other, *_ in example.unplaced if other != label]
            strength = {
                at: precision(label, words[at])
                for at in sorted(_free(example))
                if all(precision(label, words[at]) >= precision(other, words[at]) for other in rivals)
            }
            strong = {at for at, value in strength.items() if value >= 0.45}
            if not strong:
                continue
            first = max(strong, key=lambda at: strength[at] * math.log(2 + together[label, words[at]]) ** 0.3)
            end = first + 1
            while end in strong and end - first < 3:
                end += 1
            while first - 1 in strong and end - first < 3:
                first -= 1
            first -= first > 0 and words[first - 1] == "how" and first - 1 in _free(example)
            example.spans.append(Span(first, end, label, kind, asked))
            example.unplaced.remove((label, kind, asked))
