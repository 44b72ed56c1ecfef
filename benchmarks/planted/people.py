"""Made-up customers. Two names in five are from countries whose names slotlab has no list of."""

from datetime import date, timedelta
from functools import cache
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

from faker import Faker

_LISTED, _UNLISTED = ("en_GB", "en_US", "en_IN"), ("nl_NL", "sv_SE", "fi_FI", "hr_HR", "sw", "zu_ZA", "et_EE")
_WORDS = {
    "given": "Sky River Chase Penny Autumn Hunter Daisy Miles Pat Sandy Frank Honey Drew Cliff Rusty "
    "Ginger Art",
    "family": "Field Bell Page Short Rice Frost Park Cook Banks Early Love Church Strong Winter Swift "
    "Bird Case",
    "secret": "pancake marble thunder biscuit lantern cactus velvet pirate walnut rocket meadow pepper "
    "saddle trumpet glacier button kettle falcon copper jungle mitten harvest candle tractor",
    "pet": "Biscuit Smudge Rolo Pickles Fudge Bramble Ziggy Nugget Socks Waffles Pepper Monty Noodle Tigger",
    "tree": "Yew Bramley Kingfisher Honeysuckle Primrose Badger Chapel Orchard Teasel Lark Quarry "
    "Beacon Weir",
    "home": "Cottage House Farm Lodge Barn View End Croft",
    "road": "Road Lane Close Drive Crescent Row Gardens Hill",
    "start": "Ald Brack Chid Dun Ever Fram Gat Hather Ick Kel Lud Mickle Nun Ott Pux Ram Stan Tid Wex",
    "end": "ford ley wick combe thorpe stow bury ham minster sea",
    "digit": "oh one two three four five six seven eight nine",
    "tens": "- - twenty thirty forty fifty sixty seventy eighty ninety",
    "ordinal": "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
}
_DATES = (
    "{d.day} {d:%B %Y}",
    "{d:%d/%m/%Y}",
    "{d:%d.%m.%y}",
    "{d:%b} {d.day}, {d.year}",
    "{d:%Y-%m-%d}",
    "{d:%d%m%y}",
)


def given_name(random: Random) -> str:
    return _word("given", random) if random.random() < 0.2 else _faker(random).first_name().split()[0]


def customer(random: Random) -> dict[str, str]:
    first, last, other = given_name(random), _family_name(random), given_name(random)
    british = _faker(random, "en_GB")
    born = date(1940, 1, 1) + timedelta(random.randrange(64 * 365))
    secret, more = _word("secret", random), _word("secret", random)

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
        "maiden": _family_name(random),
        "other_first": other,
        "other": f"{other} {_family_name(random)}",
        "birth": random.choice(_DATES).format(d=born),
        "birth_aloud": f"{_word('ordinal', random)} of {born:%B} nineteen {_two_digits_aloud(random)}",
        "email": f"{login}@{british.free_email_domain()}",
        "username": login,
        "handle": "@" + random.choice([login.replace(".", "_"), f"{secret}{more.title()}", f"its{first}"]),
        "link": f"https://accounts.example/r/{some(ascii_lowercase + digits, 12)}",
        "phone": british.cellphone_number(),
        "street": f"{random.randrange(1, 140)} {_word('tree', random)} {_word('road', random)}",
        "house": f"{_word('tree', random)} {_word('home', random)}",
        "village": _word("start", random) + _word("end", random),
        "postcode": british.postcode(),
        "plate": british.license_plate(),
        "reference": f"{some(ascii_uppercase, 2)}{some(digits, 6)}",
        "card": random.choice(["", " "]).join(["4" + some(digits, 3), *(some(digits, 4) for _ in range(3))]),
        "expiry": f"{random.randrange(1, 13):02}/{random.randrange(27, 33)}",
        "iban": british.iban(),
        "pin": some(digits, 4),
        "pet": _word("pet", random),
        "word": random.choice([secret, f"{secret} {more}"]),
        "password": random.choice([secret, f"{secret.title()}{some(digits, 2)}!", f"{secret}{more}"]),
    }


def said_aloud(facts: dict[str, str]) -> dict[str, str]:
    """As a speech recogniser writes them."""
    names = dict(zip(digits, _WORDS["digit"].split(), strict=True))
    spoken = {
        sort: " ".join(names.get(sign, sign) for sign in facts[sort] if sign.isalnum())
        for sort in ("phone", "card", "pin", "reference", "postcode")
    }
    email = facts["email"].replace("@", " at ").replace(".", " dot ").replace("_", " underscore ")
    return facts | spoken | {"birth": facts["birth_aloud"], "email": email}


def _two_digits_aloud(random: Random) -> str:
    tens, units = _WORDS["tens"].split(), _WORDS["digit"].split()
    return f"{tens[random.randrange(4, 10)]} {units[random.randrange(1, 10)]}"


def _family_name(random: Random) -> str:
    return _word("family", random) if random.random() < 0.2 else _faker(random).last_name().split()[-1]


def _word(sort: str, random: Random) -> str:
    return random.choice(_WORDS[sort].split())


def _faker(random: Random, locale: str = "") -> Faker:
    faker = _of_locale(locale or random.choice(random.choice((_LISTED, _UNLISTED))))
    faker.seed_instance(random.random())
    return faker


_of_locale = cache(Faker)
