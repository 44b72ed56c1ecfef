"""Rasa's NLU data: examples annotated on its tokens' boundaries, synonyms, lookups and patterns."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from slotlab.export.bot.model import Bot, BotSlot
from slotlab.export.bot.plan import MIN_EXAMPLES
from slotlab.export.bot.wording import PARENTHESES
from slotlab.ontology.examples import Part, example_of, parts_of
from slotlab.ontology.schema import Example

# WhitespaceTokenizer drops the symbols around a word, but for one directly before a digit: "$20", "(4".
_SYMBOL = r"[^\w\s#@&]"
_TOKENS = re.compile(rf"(?:{_SYMBOL}(?=[0-9]))?[\w#@&](?:.*[\w#@&])?")
_BEFORE_TOKEN, _AFTER_TOKEN = re.compile(rf"(?:^|\s){_SYMBOL}*$"), re.compile(rf"{_SYMBOL}*(?:\s|$)")
_OPENING_MARKS = "(\"'\u2018\u201c"


def fit(example: Example, _: Mapping[str, BotSlot]) -> Example | None:
    """Rasa has no escape for brackets, and learns only entities that are whole tokens."""
    text = example.text.translate(PARENTHESES)
    parts, done = list[Part](), 0
    for span in example.spans:
        tokens = _TOKENS.search(text, span.start, span.end)
        if not tokens:
            continue
        start, end = tokens.span()
        if not (_BEFORE_TOKEN.search(text[:start]) and _AFTER_TOKEN.match(text, end)):
            return None
        gap = ""
        if start and text[start].isdigit() and not text[start - 1].isspace():
            start, gap = (start, " ") if text[start - 1] in _OPENING_MARKS else (start - 1, "")
        parts += Part(text[done:start] + gap), Part(text[start:end], span.slot, span.value)
        done = end
    return None if text.lstrip().startswith("/") else example_of([*parts, Part(text[done:])])


class Nlu:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._slots = {slot.name: slot for slot in bot.slots}
        sharers = Counter(slot.type.name for slot in bot.slots)
        uses = Counter(span.slot for intent in bot.intents for one in intent.examples for span in one.spans)
        self.taught = {name for name, count in uses.items() if count >= MIN_EXAMPLES}
        """The slots that have examples enough to be found in a sentence."""
        self.roles = {slot.name for slot in bot.slots if sharers[slot.type.name] > 1}
        """The slots that share their entity."""
        self._meanings = Counter(
            text.lower()
            for entity in bot.types
            for value, synonyms in entity.entries.items()
            for text in (value, *synonyms)
        )

    def items(self) -> Iterator[dict[str, str]]:
        for intent in self._bot.intents:
            yield {"intent": intent.name, "examples": _block(map(self._annotated, intent.examples))}
        for entity in self._bot.types:
            for value, synonyms in entity.entries.items():
                if own := [text for text in synonyms if self._meanings[text.lower()] == 1]:
                    yield {"synonym": value, "examples": _block(own)}
        for entity in self._bot.types:
            wordings = [text for value, synonyms in entity.entries.items() for text in (value, *synonyms)]
            if wordings:
                yield {"lookup": entity.name, "examples": _block(wordings)}
            elif entity.pattern and entity.kind in ("pattern", "phone", "email"):
                yield {"regex": entity.name, "examples": _block([rf"\b(?:{entity.pattern})\b"])}

    def ambiguous_synonyms(self) -> list[str]:
        """Rasa maps a synonym whichever entity it was found as."""
        synonyms = {text for entity in self._bot.types for texts in entity.entries.values() for text in texts}
        return sorted(text for text in synonyms if self._meanings[text.lower()] > 1)

    def _annotated(self, example: Example) -> str:
        parts, written = parts_of(example), []
        for text, name, _ in parts:
            if name is None or name not in self.taught:
                written.append(text)
            elif name in self.roles and len(parts) > 1:
                written.append(
                    f"[{text}]" + json.dumps({"entity": self._slots[name].type.name, "role": name})
                )
            else:
                written.append(f"[{text}]({self._slots[name].type.name})")
        return "".join(written).strip()


def _block(lines: Iterable[str]) -> str:
    return "".join(f"- {line}\n" for line in dict.fromkeys(lines))
