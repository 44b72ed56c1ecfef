"""Examples and prompts without personal data. One that is safe as it stands is preferred to one repaired."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from zlib import crc32

from slotlab.corpus.masks import MASK
from slotlab.ontology.examples import Part, example_of
from slotlab.ontology.schema import Example, Span
from slotlab.privacy.detect import joined
from slotlab.privacy.dictionary import CHAT_WORDS, words_of
from slotlab.privacy.found import Found
from slotlab.privacy.screen import Screen

_ENOUGH = 20
_CLAUSE = re.compile(r"(?:[^.?!,;]|[.,](?=\w)|(?<=\b[MmDd]r)\.|(?<=\b[Mm]s)\.|(?<=\b[Mm]rs)\.)+[.?!,;]*")


class Examples:
    def __init__(self, screen: Screen, ids: Mapping[str, str], names: Mapping[str, str]) -> None:
        """`ids` and `names` give the id and the public name of each slot that spans may keep, by its name."""
        self._screen, self._ids, self._names = screen, ids, names
        self._describe = cache(screen.describe)

    def choose(self, examples: Iterable[Example], limit: int | None = None) -> tuple[Example, ...]:
        safe: dict[str, Example] = {}
        repaired: dict[str, Example] = {}
        for example in examples:
            if cleaned := self._clean(example):
                (repaired if cleaned[1] else safe).setdefault(cleaned[0].text, cleaned[0])
            if len(safe) == limit:
                break
        wanted = max((limit or _ENOUGH) - len(safe), 0)
        return (*safe.values(), *islice(repaired.values(), wanted))

    def _clean(self, example: Example) -> tuple[Example, bool] | None:
        """The example with stand-ins, and whether personal data lay outside its sensitive slots."""
        screen, text = self._screen, example.text
        if MASK.search(text):
            return None
        spans = [span for span in example.spans if span.slot in self._ids]
        marked = [span for span in spans if self._ids[span.slot] in screen.sensitive]
        cleared = [span for span in spans if self._ids[span.slot] in screen.cleared]
        found = (one for one in screen.find(text) if not any(_overlap(one, span) for span in cleared))
        stretches = joined([*found, *(Found(span.start, span.end, "number") for span in marked)])
        covered = {(span.start, span.end) for span in marked}
        harmless = [span for span in spans if not any(_overlap(one, span) for one in stretches)]
        if not all(screen.allows(self._ids[span.slot], text[span.start : span.end]) for span in harmless):
            return None
        pieces = [(span.start, span.end, self._kept(span, text)) for span in harmless]
        pieces += [(one.start, one.end, self._stand_in(one, marked, text)) for one in stretches]
        parts, done = [], 0
        for start, end, part in [
            *sorted(pieces, key=lambda piece: piece[:2]),
            (len(text), len(text), Part("")),
        ]:
            if start >= done:
                if not screen.has_safe_words(text[done:start]):
                    return None
                parts += [Part(text[done:start]), part]
                done = end
        return example_of(parts), any((start, end) not in covered for start, end, _ in stretches)

    def _kept(self, span: Span, text: str) -> Part:
        said = text[span.start : span.end]
        value = span.value if self._screen.allows(self._ids[span.slot], span.value) else said
        return Part(said, self._names[span.slot], value)

    def _stand_in(self, found: Found, marked: list[Span], text: str) -> Part:
        slot = next((span.slot for span in marked if found.start <= span.start < found.end), None)
        sensitive = self._screen.sensitive[self._ids[slot]] if slot else self._describe(found.sort)
        # Chosen by the words around it, so that the choice says nothing of what it replaces.
        around = text[: found.start] + text[found.end :]
        made_up = sensitive.stand_ins[
            crc32(around.encode("utf-8", "surrogatepass")) % len(sensitive.stand_ins)
        ]
        return Part(made_up, self._names[slot] if slot else None, made_up)


def safe_prompt(question: str, screen: Screen) -> str | None:
    """An agent's question without the clauses that repeat personal data; None if that leaves no question."""
    if screen.is_safe(question):
        return question
    kept = list(_safe_clauses(question, screen))
    text = "".join(kept).strip().rstrip(".,;?!")
    asks = re.search(
        r"(?i)\b(?:what|which|where|when|who|how|(?:can|could|may|would|do) (?:i|you)|your)\b", text
    )
    return text[0].upper() + text[1:] + ("?" if "?" in question else ".") if asks else None


def _safe_clauses(question: str, screen: Screen) -> Iterator[str]:
    found = screen.find(question)
    for clause in _CLAUSE.finditer(question):
        overlaps = any(start < clause.end() and clause.start() < end for start, end, _ in found)
        is_aside = clause[0].endswith(",") and CHAT_WORDS.issuperset(words_of(clause[0]))  # "Thanks,"
        if not overlaps and not is_aside and not MASK.search(clause[0]) and screen.has_safe_words(clause[0]):
            yield clause[0]


def _overlap(found: Found, span: Span) -> bool:
    return found.start < span.end and span.start < found.end
