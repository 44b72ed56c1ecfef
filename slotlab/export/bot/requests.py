"""Examples that a bot can train on: the request, without the story around it, and without gaps."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS
from slotlab.english.intents import EMPTY_WORDS, TELLING_VERBS, stem
from slotlab.english.steps import BLANK
from slotlab.english.words import sentences, words_of
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Example, Intent
from slotlab.text import counted

_SHORTEST, _BRIEF, _LONGEST = 4, 18, 25
"""In words: a sentence that can stand alone, a turn that needs no cutting, and any example."""
_FEWEST = 4
_IN_THE_NAME, _TELLING = 0.5, 0.3
"""What a word of one intent's name is worth, and what a sentence's words must be worth together."""
_ASKING, _RIVAL = 2, 1.5
"""Factors: what a question or a wish gains, and how much better a sentence may suit another intent."""
_UNTELLING = FUNCTION_WORDS | EMPTY_WORDS | LIGHT_VERBS
_BEFORE_A_NUMBER = re.compile(r"\. +#?\d")

Worth = Mapping[str, float]
"""How much each stem tells of one intent."""


def is_sayable(example: Example, words: int = _LONGEST) -> bool:
    return BLANK not in example.text and len(example.text.split()) <= words


def with_brief_examples(intents: Sequence[Intent], notes: list[str]) -> list[Intent]:
    """A long turn gives the sentence that is most in its intent's words. No model is at hand in an export."""
    worths, result, cut, lost = _worths(intents), [], 0, 0
    for intent, worth in zip(intents, worths, strict=True):
        made = {one: _brief(one, worth, worths) for one in intent.examples}
        # Speech may come without full stops, and a long example is better than none.
        spare = [one for one, new in made.items() if not new and BLANK not in one.text]
        lacking = max(_FEWEST - sum(map(bool, made.values())), 0)
        made |= {one: one for one in sorted(spare, key=lambda one: len(one.text))[:lacking]}
        cut += sum(new not in (None, old) for old, new in made.items())
        lost += sum(not new for new in made.values())
        result.append(intent.model_copy(update={"examples": tuple(filter(None, made.values()))}))
    if cut:
        notes.append(f"Cut {counted(cut, 'example')} down to the sentence that states the request.")
    if lost:
        notes.append(f"Left out {counted(lost, 'example')} with no short, whole sentence that states it.")
    return result


def _brief(example: Example, worth: Worth, rivals: Sequence[Worth]) -> Example | None:
    if is_sayable(example, _BRIEF):
        return example
    merits = {}
    for sentence in _sentences(example):
        words, stems = words_of(sentence.text), sorted(_stems(sentence))
        if is_sayable(sentence) and len(words) >= _SHORTEST:
            own, *others = (sum(one.get(word, 0) for word in stems) for one in (worth, *rivals))
            asks = "?" in sentence.text or not LIGHT_VERBS.isdisjoint(words) or "please" in words
            merits[sentence] = own * (_ASKING if asks else 1) * (_RIVAL * own >= max(others))
    best = max(merits, key=merits.__getitem__, default=None)
    if best and merits[best] >= _TELLING:
        return best
    return example if is_sayable(example) else None


def _worths(intents: Sequence[Intent]) -> list[Worth]:
    """A word tells of an intent if its name or its other examples have it, and other intents' seldom do."""
    # A sentence that a channel puts into many turns counts once.
    said = [{_stems(part) for one in intent.examples for part in _sentences(one)} for intent in intents]
    names = [set(map(stem, set(intent.name.split("_")) - _UNTELLING - TELLING_VERBS)) for intent in intents]
    everywhere = Counter(word for own in said for stems in own for word in stems)
    named = Counter(word for name in names for word in name)
    worths: list[Worth] = []
    for intent, own, name in zip(intents, said, names, strict=True):
        uses, size = Counter(word for stems in own for word in stems), len(intent.examples)
        worth = {word: (count - 1) / size * count / everywhere[word] for word, count in uses.items()}
        worths.append(worth | {word: worth.get(word, 0) + _IN_THE_NAME / named[word] for word in name})
    return worths


def _stems(sentence: Example) -> frozenset[str]:
    """Without values and names, which say nothing of what is wanted."""
    first, *rest = " ".join(part.text for part in parts_of(sentence) if not part.slot).split() or [""]
    words = words_of(" ".join([first, *(word for word in rest if not word.istitle())]))
    return frozenset(stem(word) for word in words if word.isalpha() and word not in _UNTELLING)


def _sentences(example: Example) -> Iterator[Example]:
    """No value is cut in two, and no number from an abbreviation before it, as in "card no. 12"."""
    start = end = 0
    for sentence in sentences(example.text):
        at = example.text.index(sentence, end)
        start, end = at if start == end else start, at + len(sentence)
        runs_on = _BEFORE_A_NUMBER.match(example.text, end - 1)
        if not runs_on and not any(span.start < end < span.end for span in example.spans):
            spans = (
                span.model_copy(update={"start": span.start - start, "end": span.end - start})
                for span in example.spans
                if start <= span.start < end
            )
            yield Example(text=example.text[start:end], spans=tuple(spans))
            start = end
