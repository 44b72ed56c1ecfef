"""What takes the place of personal data: a pattern, and made-up values that nobody in the corpus said."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase, digits

from slotlab.privacy.dictionary import WORD, words_of
from slotlab.privacy.found import Sort
from slotlab.privacy.vocabulary import Vocabulary

Shape = tuple[tuple[bool, int], ...]
"""Runs of digits (True) or letters, each with its length. It keeps no character of what it describes."""

_PATTERNS: dict[Sort, str] = {
    "name": r"[A-Za-z][A-Za-z .'-]{1,60}",
    "email": r"[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}",
    "phone": r"\+?[0-9(][0-9 ().-]{5,18}[0-9]",
    "address": r"[A-Za-z0-9][A-Za-z0-9 ,.#/'-]{4,120}",
    "other": r".{1,120}",
    "birth": r"[A-Za-z0-9][A-Za-z0-9 ,./-]{5,30}",
}
_USUAL_SHAPE: Shape = ((True, 8),)
_SPARE, _MADE_UP, _TRIES = 40, 12, 200


@dataclass(frozen=True)
class Sensitive:
    """What an export may say of a slot that holds personal data."""

    sort: Sort
    pattern: str
    stand_ins: tuple[str, ...]


def unsaid_names(vocabulary: Vocabulary) -> tuple[tuple[str, ...], tuple[str, ...]]:
    from faker.providers.person.en import Provider

    def unsaid(names: Iterable[str]) -> tuple[str, ...]:
        spare = sorted(name for name in names if name.isalpha() and name.lower() not in vocabulary.said)
        return tuple(Random(0).sample(spare, min(len(spare), _SPARE))) or ("Sample",)

    return unsaid(Provider.first_names), unsaid(Provider.last_names)


def describe(
    sort: Sort, said: Iterable[str], vocabulary: Vocabulary, names: tuple[Sequence[str], Sequence[str]]
) -> Sensitive:
    """Of the values `said`, only the commonest shapes are used."""
    shapes = Counter(_shape(text) for text in said if " " not in text or re.search(r"\d", text))
    shapes.pop((), None)
    ranked = sorted(shapes, key=lambda shape: (-shapes[shape], shape))
    usual = [shape for shape in ranked[:3] if shapes[shape] >= shapes.total() / 10]
    random, made = Random(sort), dict[str, None]()
    for _ in range(_TRIES):
        text, own = _make_up(sort, random.choice(usual or ranked[:1] or [_USUAL_SHAPE]), names, random)
        if len(made) < _MADE_UP and vocabulary.said.keys().isdisjoint(words_of(own)):
            made[text] = None
    covered = bool(usual) and sum(shapes[shape] for shape in usual) >= 0.8 * shapes.total()
    pattern = _PATTERNS.get(sort) or ("|".join(map(_regex, usual)) if covered else "[A-Za-z0-9]{3,34}")
    return Sensitive(sort, pattern, tuple(made) or (_make_up(sort, ((True, 12),), names, random)[0],))


def _shape(text: str) -> Shape:
    return tuple((run.isdigit(), len(run)) for run in WORD.findall(text))


def _regex(shape: Shape) -> str:
    return "[ -]?".join(f"{'[0-9]' if numeric else '[A-Za-z]'}{{{length}}}" for numeric, length in shape)


def _make_up(
    sort: Sort, shape: Shape, names: tuple[Sequence[str], Sequence[str]], random: Random
) -> tuple[str, str]:
    """A stand-in, and the part of it that must not have been said."""
    given, family = map(random.choice, names)
    match sort:
        case "name":
            return f"{given} {family}", ""
        case "email":  # A domain reserved for examples.
            return f"{given}.{family}@example.com".lower(), ""
        case "phone":  # A range reserved for fiction.
            line = f"01{random.randrange(100):02}"
            return f"{random.choice((202, 312, 415))}-555-{line}", line
        case "address":
            return f"{random.randrange(2, 99)} {family} {random.choice(('Street', 'Road', 'Avenue'))}", ""
        case "other":
            return f"sample {family.lower()}", ""
        case "birth":
            year = str(random.randrange(1920, 2005))
            return f"{random.randrange(1, 29)} {random.choice(('March', 'July', 'October'))} {year}", year
    runs = [
        "".join(random.choices(digits if numeric else ascii_uppercase, k=length)) for numeric, length in shape
    ]
    mixed = len({numeric for numeric, _ in shape}) > 1
    return ("" if mixed else " ").join(runs), " ".join(run for run in runs if len(run) > 2)
