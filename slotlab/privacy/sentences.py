"""Sentences made safe: what is personal gets a stand-in, and what nothing speaks for leaves a gap."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from slotlab.corpus.masks import MASK
from slotlab.english.personal import TITLES
from slotlab.english.words import words_of
from slotlab.kinds import LISTED_KINDS
from slotlab.ontology.examples import Part, example_of, parts_of
from slotlab.ontology.schema import Example, Span
from slotlab.privacy.census import term
from slotlab.privacy.formats import addresses
from slotlab.privacy.lookalikes import lookalike
from slotlab.privacy.misfits import is_misfit
from slotlab.privacy.people import GREETING, TITLE
from slotlab.privacy.screen import Screen
from slotlab.privacy.sorts import NAMES, Found, Sort
from slotlab.privacy.stand_ins import StandIns
from slotlab.privacy.stretches import within

GAP = "[...]"
Cast = dict[str, str]
"""The stand-in that each piece of personal data has been given."""

_USUAL_VALUES = 5
"""The commonest of a slot, which fit more sentences than its odd ones."""
_HOLE = "\0"
_PLACEHOLDER = re.compile(rf"\{{(\w+)\}}|{re.escape(GAP)}")
_GAPS = re.compile(rf"{re.escape(GAP)}(?: {re.escape(GAP)})+")
_CLAUSE = re.compile(r"(?:[^.?!,;]|[.,](?=\S)|(?<=\b[MmDd]r)\.|(?<=\b[Mm]s)\.|(?<=\b[Mm]rs)\.)+[.?!,;]*")
_ADDRESSING = re.compile(
    rf"^(?:{_HOLE}\s+)+(?=[A-Z])|\s[-^*~/] ?{_HOLE}\W*$"  # A handle before, and a signature after.
    rf"|(?i:\b(?:good )?(?:{GREETING}),? (?:(?:{TITLE})\.? )?){_HOLE}[,.!]*"
)


class Rewritten(NamedTuple):
    example: Example
    strays: int = 0
    """Stand-ins outside its personal slots."""
    gaps: int = 0


class Rewriter:
    def __init__(self, screen: Screen, ids: Mapping[str, str], values: Mapping[str, Sequence[str]]) -> None:
        """`ids` and listed `values` are those of the slots that examples may mark, by name."""
        self._screen, self._ids, self._values = screen, ids, values
        self._seen = Counter[str]()
        self.stand_ins = StandIns(screen.detector.census)

    def rewrite(self, example: Example, must_recur: bool = False) -> Rewritten:
        """A user's turn."""
        text, cast = example.text, Cast()
        spans = [span for span in example_of(parts_of(example)).spans if span.slot in self._ids]
        whole = {Found(span.start, span.end, "other"): span for span in spans if self._is_whole(span, text)}
        unsafe = self._screen.unsafe_in(text, "user", must_recur, whole)
        stretches = sorted([*whole, *unsafe])
        random = self._random(_with_holes(text, stretches))
        loose = [span for span in spans if span not in whole.values()]
        made = {
            one: self._filled(whole[one], one.of(text), random, cast)
            if one in whole
            else Part(self._stray(one, text, loose, random, cast))
            for one in stretches
        }
        new = example_of(_spliced(text, made))
        marked = sorted([*new.spans, *_moved(loose, made, text, new.text)], key=lambda span: span.start)
        harmless = (one for one, span in whole.items() if self._ids[span.slot] not in self._screen.sensitive)
        swapped = (made[one].text != one.of(text) for one in harmless)
        return Rewritten(
            Example(text=new.text, spans=tuple(marked)),
            strays=sum(bool(one.chance) and made[one].text != GAP for one in unsafe) + sum(swapped),
            gaps=sum(part.text == GAP for part in made.values()),
        )

    def wording(self, text: str) -> str:
        """An agent's words, fit to be said to any customer: without the asides that hold personal data.

        Where that would lose the point, there is a gap in the data's place.
        """
        marks = (one for one in _PLACEHOLDER.finditer(text) if not one[1] or one[1] in self._ids)
        unsafe = self._screen.unsafe_in(text, "agent", True, [Found(*one.span(), "other") for one in marks])
        if not unsafe:
            return text
        holed = _with_holes(text, unsafe)
        kept = _without_asides(_ADDRESSING.sub("", holed).strip() or holed)
        result = _GAPS.sub(GAP, " ".join(kept.replace(_HOLE, GAP).split()))
        return result if text.islower() else result[:1].upper() + result[1:]

    def _is_whole(self, span: Span, text: str) -> bool:
        """Whether its slot decides what becomes of it. The others are read word by word, as any text is."""
        screen, id, said = self._screen, self._ids[span.slot], text[span.start : span.end]
        kind = screen.curation.items[id].kind
        if id in screen.sensitive or kind not in LISTED_KINDS:
            return id in screen.sensitive
        is_plain = all(screen.is_known(word, "user", False) for word in words_of(said))
        return kind == "place" or screen.allows(id, said) or not is_plain

    def _random(self, context: str) -> Random:
        """Seeded by the words around them, so that stand-ins say nothing of what they replace."""
        self._seen[context] += 1
        return Random(f"{context}{self._seen[context]}".encode("utf-8", "surrogatepass"))

    def _filled(self, span: Span, said: str, random: Random, cast: Cast) -> Part:
        screen, id = self._screen, self._ids[span.slot]
        if id in screen.sensitive:
            sort = next((one.sort for one in addresses(said)), screen.sensitive[id])
            made = self._stand_in(sort, said, random, cast)
        elif screen.allows(id, said):
            return Part(said, span.slot, span.value if screen.allows(id, span.value) else said)
        else:  # Another value of the slot may not fit the sentence, but teaches a bot the same.
            made = random.choice(self._values[span.slot][:_USUAL_VALUES] or [GAP])
        return Part(made) if made == GAP else Part(made, span.slot, made)

    def _stray(self, found: Found, text: str, spans: Sequence[Span], random: Random, cast: Cast) -> str:
        """What takes the place of a stretch that no slot decides on."""
        items, said = self._screen.curation.items, found.of(text)
        kinds = (items[self._ids[span.slot]].kind for span in spans if span.start <= found.start < span.end)
        if is_misfit(found, text, next(kinds, None)):
            return GAP
        return self._stand_in(found.sort, said, random, cast) if found.chance else lookalike(said, random)

    def _stand_in(self, sort: Sort, said: str, random: Random, cast: Cast) -> str:
        if term(said) not in cast or MASK.search(said):
            cast[term(said)] = self.stand_ins.make(sort, said, random) or GAP
            if sort in NAMES and not MASK.search(said):  # "Ann Lee" is "Ann" later on.
                for real, made in zip(words_of(said), cast[term(said)].split(), strict=False):
                    cast.setdefault(real, made)
        return cast[term(said)]


def _spliced(text: str, made: Mapping[Found, Part]) -> Iterator[Part]:
    done = 0
    for stretch, part in made.items():
        yield from (Part(text[done : stretch.start]), part)
        done = stretch.end
    yield Part(text[done:])


def _with_holes(text: str, stretches: Sequence[Found]) -> str:
    return "".join(part.text for part in _spliced(text, dict.fromkeys(stretches, Part(_HOLE))))


def _moved(spans: Sequence[Span], made: Mapping[Found, Part], old: str, new: str) -> Iterator[Span]:
    """Spans at their places in the new text. One that was cut, or that has a gap, is no longer marked."""

    def moved(edge: int) -> int:
        return edge + sum(len(part.text) - len(one.of(old)) for one, part in made.items() if one.end <= edge)

    for span in spans:
        was, start, end = Found(span.start, span.end, "other"), moved(span.start), moved(span.end)
        touching = [one for one in made if one.start < was.end and was.start < one.end]
        if all(within(one, [was]) for one in touching) and start < end and GAP not in new[start:end]:
            value = span.value if span.value.isdigit() and not touching else new[start:end]
            yield Span(slot=span.slot, start=start, end=end, value=value)


def _without_asides(holed: str) -> str:
    """Without the clauses that have holes, unless they are its question or most of its words."""
    clauses = _CLAUSE.findall(holed)
    kept = "".join(clause for clause in clauses if _HOLE not in clause).strip()
    questions = [clause for clause in clauses if "?" in clause and len(set(words_of(clause)) - TITLES) > 1]
    is_enough = _HOLE not in questions[-1] if questions else len(words_of(kept)) >= len(words_of(holed)) / 2
    return re.sub("[,;]$", holed[-1] * (holed[-1] in ".?!"), kept) if kept and is_enough else holed
