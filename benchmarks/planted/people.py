"""Made-up customers. Two names in five are not English, and one is a plain word."""

from datetime import date, timedelta
from functools import cache
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from faker import Faker

Words = dict[str, Any]
"""A part's `words.yml`: more of Faker's `locales`, and the words for names, secrets and homes."""
_LISTED = ("en_GB", "en_US", "en_IN")
_DIGITS, _TENS, _ORDINALS = map(
    str.split,
    (
        "oh one two three four five six seven eight nine",
        "forty fifty sixty seventy eighty ninety",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    ),
)
_DATES = (
    "{d.day} {d:%B %Y}",
    "{d:%d/%m/%Y}",
    "{d:%d.%m.%y}",
    "{d:%b} {d.day}, {d.year}",
    "{d:%Y-%m-%d}",
    "{d:%d%m%y}",
)


def given_name(words: Words, random: Random) -> str:
    return (
        _word(words["given"], random)
        if random.random() < 0.2
        else _faker(_locale(words, random), random).first_name().split()[0]
    )


def customer(words: Words, random: Random) -> dict[str, str]:
    first, last, other = given_name(words, random), _family_name(words, random), given_name(words, random)
    british = _faker("en_GB", random)
    born = date(1940, 1, 1) + timedelta(random.randrange(64 * 365))
    secret, more = _word(words["secret"], random), _word(words["secret"], random)

    def some(signs: str, count: int) -> str:
        return "".join(random.choices(signs, k=count))

    login = random.choice(
        [f"{first}.{last}", f"{first[0]}{last}{some(digits, 2)}", f"{more}_{first}"]
    ).lower()
    return {
        "first": first,
        "last": last,
        "name": f"{first} {last}",
        "spelled": " ".join(last.upper()),
        "maiden": _family_name(words, random),
        "other_first": other,
        "other": f"{other} {_family_name(words, random)}",
        "birth": random.choice(_DATES).format(d=born),
        "birth_aloud": f"{random.choice(_ORDINALS)} of {born:%B} nineteen {_year_aloud(random)}",
        "email": f"{login}@{british.free_email_domain()}",
        "username": login,
        "handle": "@" + random.choice([login.replace(".", "_"), f"{secret}{more.title()}", f"its{first}"]),
        "link": f"https://accounts.example/r/{some(ascii_lowercase + digits, 12)}",
        "phone": british.cellphone_number(),
        "street": f"{random.randrange(1, 140)} {_word(words['tree'], random)} {_word(words['road'], random)}",
        "house": f"{_word(words['tree'], random)} {_word(words['home'], random)}",
        "village": _word(words["start"], random) + _word(words["end"], random),
        "postcode": british.postcode(),
        "plate": british.license_plate(),
        "reference": f"{some(ascii_uppercase, 2)}{some(digits, 6)}",
        "card": random.choice(["", " "]).join(["4" + some(digits, 3), *(some(digits, 4) for _ in range(3))]),
        "expiry": f"{random.randrange(1, 13):02}/{random.randrange(27, 33)}",
        "iban": british.iban(),
        "pin": some(digits, 4),
        "pet": _word(words["pet"], random),
        "word": random.choice([secret, f"{secret} {more}"]),
        "password": random.choice([secret, f"{secret.title()}{some(digits, 2)}!", f"{secret}{more}"]),
    }


def said_aloud(facts: dict[str, str]) -> dict[str, str]:
    """As a speech recogniser writes them."""
    names = dict(zip(digits, _DIGITS, strict=True))
    spoken = {
        sort: " ".join(names.get(sign, sign) for sign in facts[sort] if sign.isalnum())
        for sort in ("phone", "card", "pin", "reference", "postcode")
    }
    email = facts["email"].replace("@", " at ").replace(".", " dot ").replace("_", " underscore ")
    return facts | spoken | {"birth": facts["birth_aloud"], "email": email}


def _year_aloud(random: Random) -> str:
    return f"{random.choice(_TENS)} {random.choice(_DIGITS[1:])}"


def _family_name(words: Words, random: Random) -> str:
    return (
        _word(words["family"], random)
        if random.random() < 0.2
        else _faker(_locale(words, random), random).last_name().split()[-1]
    )


def _word(choices: str, random: Random) -> str:
    return random.choice(choices.split())


def _locale(words: Words, random: Random) -> str:
    return random.choice(random.choice((_LISTED, words["locales"])))


def _faker(locale: str, random: Random) -> Faker:
    faker = _of_locale(locale)
    faker.seed_instance(random.random())
    return faker


_of_locale = cache(Faker)
