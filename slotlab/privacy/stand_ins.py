"""Made-up values that look like the real thing, and that nobody in the corpus gave."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from string import ascii_uppercase

from slotlab.corpus.masks import BARE_MASK, MASK
from slotlab.english import personal as english
from slotlab.english.words import spelled_out
from slotlab.privacy.census import Census, term
from slotlab.privacy.formats import figures
from slotlab.privacy.lookalikes import lookalike
from slotlab.privacy.sorts import Sort

_TEST_CARDS = "4000"
_TRIES, _SPARE_NAMES = 30, 200


class StandIns:
    def __init__(self, census: Census) -> None:
        self._census = census

    def make(self, sort: Sort, real: str, random: Random) -> str | None:
        """None where nothing like it can be made up. Of `real`, only the shape shows in the result."""
        real = "" if MASK.search(real) or BARE_MASK.fullmatch(real) else real
        made = None
        for _ in range(_TRIES):
            made = self._make(sort, real, random)
            if not made or not self._was_said(made):
                break
        return made.lower() if made and real.islower() else made

    def _was_said(self, made: str) -> bool:
        parts = [made, *(made[figure.start : figure.end] for figure in figures(made))]
        long_numbers = re.findall(r"\d{6,}", made)
        return any(map(self._census.count, [*map(term, parts), *long_numbers]))

    def _make(self, sort: Sort, real: str, random: Random) -> str | None:
        given, family = map(random.choice, self._names)
        match sort:
            case "name":
                return given if len(real.split()) == 1 else f"{given} {family}"
            case "surname":
                return family
            case "answer":
                return given
            case "email":  # At a domain reserved for examples.
                email = f"{given}.{family}@example.com".lower()
                return email.replace(".", " dot ").replace("@", " at ") if " dot " in real else email
            case "username":
                return f"{'@' * real.startswith('@')}{given}_{family}".lower()
            case "link":
                return f"https://example.com/{''.join(random.choices(ascii_uppercase, k=6)).lower()}"
            case "address":
                return f"{random.randrange(2, 99)} {family} {random.choice(english.STREETS)}"
            case "place":
                return f"{family}{random.choice(('ton', 'ville', 'field'))}"
            case "password":
                return f"{random.choice(self._unsaid(english.PASSWORD_WORDS))}{random.randrange(10, 99)}"
            case "firm":
                return random.choice(english.FIRMS)
            case "condition":
                return random.choice(english.CONDITIONS)
            case "phone":
                return _phone(real, random)
        if not any(figures(real)) and (
            sort == "other" or (real and not real.isupper() and not real.isdigit())
        ):
            return None
        made = lookalike(
            real or random.choice(english.TYPICAL.get(sort, english.TYPICAL["code"])), random, sort
        )
        return _with_check_digits(made) if sort == "card" else made

    @cached_property
    def _names(self) -> list[Sequence[str]]:
        """Given names and surnames."""
        from faker.providers.person.en_US import Provider

        return [self._unsaid(names)[-_SPARE_NAMES:] for names in (Provider.first_names, Provider.last_names)]

    def _unsaid(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if not self._census.has_anywhere(word.lower())] or ["Doe"]


def _phone(real: str, random: Random) -> str:
    """In a range that Britain or North America reserves for fiction."""
    typed = spelled_out(real)
    if typed.lstrip("(").startswith(("0", "+44")):
        made = f"07700 900{random.randrange(1000):03}"
    else:
        made = f"{random.choice((202, 312, 415, 617))}-555-01{random.randrange(100):02}"
    is_aloud = real and not any(map(str.isdigit, real))
    return " ".join(english.DIGITS[int(sign)] for sign in made if sign.isdigit()) if is_aloud else made


def _with_check_digits(number: str) -> str:
    """So that a bot which checks card numbers and IBANs accepts it."""
    from stdnum import iban, luhn

    if re.fullmatch(r"[A-Za-z]{2}\d\d[A-Za-z0-9 ]{11,}", number):
        return f"GB{iban.calc_check_digits('GB' + number[2:])}{number[4:]}"
    if re.fullmatch(r"\d(?:[ -]?\d){12,}", number):
        start = re.sub(r"^\d{4}", _TEST_CARDS, number[:-1])
        return start + luhn.calc_check_digit(re.sub(r"\D", "", start))
    return number
