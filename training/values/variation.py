"""Random changes to training turns, so that the tagger learns contexts rather than the pool's own values."""

import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from training.values.examples import Example, Span

_ARTICLES = {"a", "an", "some", "any"}
_COUNTS = ["1", "2", "3", "4", "5", "6", "10", "one", "two", "three", "four"]


class Variation:
    def __init__(self, examples: list[Example], framenet: Path, seed: int) -> None:
        self._random = random.Random(seed)
        plain: Counter[str] = Counter()
        values = defaultdict(set)
        for example in examples:
            inside = {at for span in example.spans for at in range(span.first, span.end)}
            plain.update(word.lower() for at, word in enumerate(example.words) if at not in inside)
            for span in example.spans:
                if not span.asked:
                    values[span.label, span.kind].add(tuple(example.words[span.first : span.end]))
        self._values = {key: sorted(found) for key, found in values.items()}
        self._lists = [key for key, found in self._values.items() if key[1] == "list" and len(found) > 3]
        units = re.findall(r' name="([a-z]+)\.([an])"', (framenet / "luIndex.xml").read_text("utf-8"))
        self._adjectives = sorted({word for word, pos in units if pos == "a" and plain[word] < 20})
        self._nouns = sorted({word for word, pos in units if pos == "n" and plain[word] < 5})

    def __call__(self, example: Example) -> Example:
        chance = self._random.random
        example = replace(example, spans=sorted(example.spans, key=lambda span: span.first))
        for at in range(len(example.spans)):
            example = self._swap_value(example, example.spans[at])
        if chance() < 0.2:
            example = self._add_modifier(example)
        if chance() < 0.15:
            example = self._add_count(example)
        if example.spans and chance() < 0.08:
            example = self._clip(example)
        if chance() < 0.25:
            example = replace(example, question="")
        style = chance()
        if style < 0.3:
            example = _only(example, [at for at, word in enumerate(example.words) if word[0].isalnum()])
        if style < 0.45:
            example = replace(example, words=[word.lower() for word in example.words])
        elif style > 0.9:
            example = replace(example, attached=[False] * len(example.words))
        return example

    def _swap_value(self, example: Example, span: Span) -> Example:
        chance, choose = self._random.random(), self._random.choice
        if span.asked:
            if chance < 0.3:
                words = [choose(self._nouns) for _ in range(choose([1, 1, 2]))]
                if example.words[span.first - 1].lower() in {"the", "their", "its", "and"}:
                    return _splice(example, span.first, span.end, words, None, None, asked=True)
        elif span.label == "city" and chance < 0.08 and ("region", "place") in self._values:
            words = list(choose(self._values["region", "place"]))
            return _splice(example, span.first, span.end, words, "region", "place")
        elif span.kind in {"list", "text"} and chance < 0.2:
            words = [choose(choose([self._nouns, self._adjectives]))]
            return _splice(example, span.first, span.end, words, None, None)
        elif chance > 0.6 and len(self._values[span.label, span.kind]) > 30:
            words = list(choose(self._values[span.label, span.kind]))
            if all(map(str.isalnum, words)):
                return _splice(example, span.first, span.end, words, span.label, span.kind)
        return example

    def _clip(self, example: Example) -> Example:
        """Keep little but the spans, as terse callers do."""
        first = max(0, example.spans[0].first - self._random.choice([0, 0, 1, 2]))
        end = example.spans[-1].end + self._random.choice([0, 1])
        return _only(example, list(range(len(example.words)))[first:end])

    def _add_count(self, example: Example) -> Example:
        """Say how many of a listed thing, as in "two keyboards": the number is a value of its own."""
        places = [span.first for span in example.spans if span.kind == "list" and not span.asked]
        if not places:
            return example
        at, count = self._random.choice(places), self._random.choice(_COUNTS)
        replaces_article = at > 0 and example.words[at - 1].lower() in _ARTICLES
        return _splice(example, at - replaces_article, at, [count], "quantity", "number")

    def _add_modifier(self, example: Example) -> Example:
        """Put one more value after an article or before a value, as in "a quiet double room"."""
        inside = {at for span in example.spans for at in range(span.first + 1, span.end)}
        places = [at + 1 for at, word in enumerate(example.words[:-1]) if word.lower() in _ARTICLES]
        places += [span.first for span in example.spans if span.kind == "list" and not span.asked]
        places = [at for at in places if at not in inside]
        if not places or not example.spans:
            return example
        at = self._random.choice(places)
        if self._random.random() < 0.6:
            return _splice(example, at, at, [self._random.choice(self._adjectives)], None, "list")
        label, kind = self._random.choice(self._lists)
        return _splice(example, at, at, list(self._random.choice(self._values[label, kind])), label, kind)


def _splice(
    example: Example,
    first: int,
    end: int,
    words: list[str],
    label: str | None,
    kind: str | None,
    asked: bool = False,
) -> Example:
    """Put a span of new words in place of those from `first` to `end`."""
    shift = len(words) - (end - first)
    before = [span for span in example.spans if span.end <= first]
    after = [span for span in example.spans if span.first >= end]
    spans = [*before, Span(first, first + len(words), label, kind, asked)]
    spans += [span._replace(first=span.first + shift, end=span.end + shift) for span in after]
    return replace(
        example,
        words=example.words[:first] + words + example.words[end:],
        attached=example.attached[:first] + [False] * len(words) + example.attached[end:],
        spans=spans,
    )


def _only(example: Example, kept: list[int]) -> Example:
    """The example with no words but those at the places `kept`."""
    if not kept:
        return example
    spans = [
        span._replace(first=sum(at < span.first for at in kept), end=sum(at < span.end for at in kept))
        for span in example.spans
    ]
    return replace(
        example,
        words=[example.words[at] for at in kept],
        attached=[False] * len(kept),
        spans=[span for span in spans if span.first < span.end],
    )
