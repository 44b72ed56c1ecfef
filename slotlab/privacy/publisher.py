"""The ways in which transcript text can be let into an export, and the record of what that changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import cycle, islice
from random import Random

from slotlab.corpus.masks import MASK
from slotlab.english.personal import TYPICAL
from slotlab.english.words import spelled_out, words_of
from slotlab.kinds import LISTED_KINDS, Kind
from slotlab.ontology.schema import Example, Ontology, Slot, Value
from slotlab.privacy.answers import in_common_words
from slotlab.privacy.census import term
from slotlab.privacy.formats import figures, has_number
from slotlab.privacy.lookalikes import like_harmless
from slotlab.privacy.patterns import pattern_for
from slotlab.privacy.screen import Screen
from slotlab.privacy.sentences import GAP, Rewriter, Rewritten
from slotlab.privacy.sorts import Sort

_ENOUGH_EXAMPLES, _ANSWERS, _MADE_UP, _TRIES = 20, 15, 6, 60
_A_SMALL_NUMBER = 2
_WORDS_A_REPAIR = 6
"""An example with more than one in so many words, after a first stand-in, no longer says what was wanted."""
_KINDS: dict[Sort, Kind] = {
    "name": "person",
    "surname": "person",
    "email": "email",
    "phone": "phone",
    "birth": "date",
    **dict.fromkeys(("card", "pin", "code", "postcode"), "pattern"),
}


class Publisher:
    """Each method takes something from the project, and returns what an export may have in its place."""

    def __init__(self, ontology: Ontology, screen: Screen) -> None:
        self.screen = screen
        self.owner = ""
        """The name of the slot, intent or step at hand, under which changes are listed."""
        self._slots = {slot.name: slot for slot in ontology.slots}
        self._names = {slot.id: slot.name for slot in ontology.slots}
        self._changes: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def examples(self, examples: Iterable[Example], is_plain: bool = False) -> tuple[Example, ...]:
        """Users' turns, with stand-ins. Those with gaps or stray stand-ins come only where others are few.

        A greeting or a yes `is_plain`: it needs no repaired example, nor a word that only one customer says.
        """
        pairs = [(example, self._rewritten(example, is_plain)) for example in examples]
        chosen = _best([new for _, new in pairs], 0 if is_plain else _ENOUGH_EXAMPLES)
        self.note(
            "Left out examples that may hold personal data, or that repeat another", len(pairs) - len(chosen)
        )
        said = {old.text for old, _ in pairs}
        self.note("Put stand-ins or gaps in examples", sum(example.text not in said for example in chosen))
        return chosen

    def wording(self, text: str) -> str:
        """What an agent says, less what is personal or does not recur. It may have gaps, written `[...]`."""
        public = text if self.screen.is_typed(text) or not text else self._rewriter.wording(text)
        self.note("Cut personal or rare words from what agents say", public != text)
        return public

    def prompt(self, text: str | None) -> str | None:
        """As `wording`, for what a bot will say as it stands: None in place of one with gaps."""
        public = text and self.wording(text)
        if public and public != text and GAP in public:
            self.note("Cut personal or rare words from what agents say", -1)
            self.note("Left out prompts that hold personal or rare words")
            return None
        return public

    def phrase(self, text: str | None) -> str | None:
        """A word, or a few, without their sentence. None unless they are safe as they stand."""
        is_safe = not text or self.screen.is_typed(text) or self.screen.is_safe(text)
        self.note("Left out words that are rare or may be personal data", not is_safe)
        return text if is_safe else None

    def composed(self, text: str) -> str | None:
        """slotlab's own sentence around names and “quoted” words. None unless those words are safe."""
        is_safe = self.screen.is_typed(text) or all(map(self.screen.is_safe, re.findall("“(.*?)”", text)))
        self.note("Left out descriptions that quote personal or rare words", not is_safe)
        return text if is_safe else None

    def lists(self, slot: str, value: str) -> bool:
        """Whether the slot of this name shows a value. A table of values may have only those that it does."""
        return slot in self._slots and self.screen.allows(self._slots[slot].id, value)

    def values(self, slot: Slot) -> tuple[Value, ...]:
        if slot.id in self.screen.sensitive:
            return ()
        public = tuple(self._values(slot))
        what = "that only one dialogue has, or that may be personal data"
        self.note(f"Left out values {what}", len(slot.values) - len(public))
        before = {value.value: len(value.synonyms) for value in slot.values}
        self.note(
            f"Left out synonyms {what}",
            sum(before.get(one.value, 0) - len(one.synonyms) for one in public if one.value in before),
        )
        return public

    def kind(self, slot: Slot) -> Kind:
        """A personal slot lists nothing, and its long numbers are codes rather than amounts."""
        sort = self.screen.sensitive.get(slot.id)
        is_code = slot.kind == "number" and (
            sort != "code" or any(figures(" and ".join(self._said(slot)[:5])))
        )
        return _KINDS.get(sort, "text") if sort and (is_code or slot.kind in LISTED_KINDS) else slot.kind

    def pattern(self, slot: Slot) -> str | None:
        kind = self.kind(slot)
        return pattern_for(self._said(slot), kind) if kind in ("pattern", "phone", "email") else None

    def made_up_examples(self, slot: Slot) -> tuple[str, ...]:
        """For a slot that lists no values: the designer's own, then some made from its kind and shape."""
        sort = self.screen.sensitive.get(slot.id)
        if slot.kind in LISTED_KINDS and not sort:
            return ()
        self.note(
            "Gave personal slots made-up examples in place of values"
            if sort
            else "Made up the examples of slots that list no values"
        )
        declared = self.screen.curation.notes_on(slot.id).declared
        typed = [
            text for text in declared if self.screen.is_typed(text) and self.screen.allows(slot.id, text)
        ]
        said, pattern, random = self._said(slot), self.pattern(slot), Random(slot.id)
        shapes = list(islice(cycle(said if sort else self._shapes(slot)), _TRIES))
        shapes += [""] * _MADE_UP if sort else []  # Typical ones, where those said show no shape.
        made = (self._like(text, slot, sort, random) for text in shapes)
        fit = [text for text in made if text and (not pattern or re.fullmatch(pattern, text))]
        # That a small number was drawn at random says nothing of whether anyone gave it.
        real = {text for text in map(term, said) if sort or len(text) > _A_SMALL_NUMBER}
        unsaid = [text for text in fit if term(text) not in real] or ([] if sort else fit)
        return (*typed, *islice(dict.fromkeys(unsaid), _MADE_UP))

    def answers(self, slot: Slot) -> tuple[Example, ...]:
        """Turns that give a slot, in words that recur."""
        said = list(self.screen.answers(set(self._names)).of(slot.id, self._names))
        said = in_common_words(said, slot.name) if slot.id in self.screen.sensitive else said
        rewritten = (self._rewriter.rewrite(one, must_recur=True) for one in said)
        fit = (
            one
            for one in rewritten
            if not one.gaps and any(span.slot == slot.name for span in one.example.spans)
        )
        return _best(list(islice(fit, 2 * _ANSWERS)), _ANSWERS)[:_ANSWERS]

    def note(self, change: str, count: int = 1, once: bool = False) -> None:
        if count and not (once and self._changes[change][self.owner]):
            self._changes[change][self.owner] += count

    def omissions(self) -> Iterator[str]:
        """Every change, a sentence for each sort."""
        for change, counts in sorted(self._changes.items()):
            places = [f"{name} ({count:,})" if count > 1 else name for name, count in counts.items() if count]
            if places:
                yield f"{change}: {', '.join(places)}."

    def _values(self, slot: Slot) -> Iterator[Value]:
        for value in slot.values:
            if texts := [
                text for text in (value.value, *value.synonyms) if self.screen.allows(slot.id, text)
            ]:
                yield value.model_copy(update={"value": texts[0], "synonyms": tuple(texts[1:])})

    def _rewritten(self, example: Example, must_recur: bool) -> Rewritten:
        if self.screen.is_typed(example.text):
            return Rewritten(example)
        return self._rewriter.rewrite(example, must_recur)

    def _like(self, real: str, slot: Slot, sort: Sort | None, random: Random) -> str | None:
        if self.kind(slot) in ("pattern", "phone", "email"):
            real = spelled_out(real)
        if sort:
            return self._rewriter.stand_ins.make(sort, real, random)
        return like_harmless(real, random, self.screen.is_safe)

    def _shapes(self, slot: Slot) -> Sequence[str]:
        """Values of a harmless slot that have digits to draw afresh. Where few have, typical ones too."""
        if slot.kind not in TYPICAL:
            return ()
        said = self._said(slot)[:_TRIES]
        shapes = [text for text in said if has_number(text) and not MASK.search(text)]
        if slot.kind != "pattern":
            is_safe = self.screen.is_safe
            shapes = [text for text in shapes if all(map(is_safe, filter(str.isalpha, words_of(text))))]
        return shapes if len(set(shapes)) >= _MADE_UP // 2 else [*shapes, *TYPICAL[slot.kind]]

    def _said(self, slot: Slot) -> Sequence[str]:
        return self.screen.said.get(slot.id, ())

    @cached_property
    def _rewriter(self) -> Rewriter:
        values = {name: [one.value for one in self._values(slot)] for name, slot in self._slots.items()}
        return Rewriter(self.screen, {name: slot.id for name, slot in self._slots.items()}, values)


def _best(rewritten: list[Rewritten], enough: int) -> tuple[Example, ...]:
    """All that needed no repair, and the least repaired of the others until there are `enough`. In order."""
    distinct: dict[str, Rewritten] = {}
    for one in rewritten:
        if (one.gaps + max(one.strays - 1, 0)) * _WORDS_A_REPAIR <= len(words_of(one.example.text)):
            distinct.setdefault(one.example.text, one)
    repairs = {text: (one.gaps, one.strays) for text, one in distinct.items()}
    best = sorted(repairs, key=repairs.__getitem__)[:enough]
    return tuple(one.example for text, one in distinct.items() if text in best or not any(repairs[text]))
