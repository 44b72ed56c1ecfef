"""English words for finding personal data, and for making up what takes its place."""

import re

from slotlab.english.function_words import FUNCTION_WORDS, NUMBERS


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def forms_of(word: str) -> set[str]:
    """Those that a regular word may have, and some that none has."""
    stems = {word.removesuffix(ending) for ending in _ENDINGS}
    stems = {stem for stem in stems if stem.isalpha() and len(stem) >= _SHORTEST_STEM}
    return {word, *(stem + ending for stem in stems for ending in _ENDINGS)}


def uncontracted(word: str) -> str:
    return re.sub(r"n't$|'(?:d|ll|ve|re)$", "", word)


_ENDINGS, _SHORTEST_STEM = ("", "e", "s", "es", "ed", "ing"), 3

SORT_NAMES = {
    "birth": r"birth_?date|birthday|date_of_birth|dob|birth_year|year_of_birth",
    "expiry": r"card_expir\w+|expiry(_date)?|expiration_date",
    "password": r"pass(word|phrase)|(memorable|secret|security|code|safe)_?(word|phrase)",
    "answer": r"(security|secret)_(question_)?answer|(pet|dog|cat)s?_name|first_pet",
    "pin": r"pin(_code|_number)?|passcode|cvv|cvc|otp|last_four(_digits)?|(security|gate|door|access)_code",
    "card": r"card_number|iban",
    "email": r"e_?mail(_address)?",
    "phone": r"(phone|mobile|contact|callback|telephone)_?number|telephone",
    "username": r"user_?name|handle|login(_id|_name)?|gamer_?tag",
    "link": r"url|link",
    "postcode": r"(post|postal|zip)_?code|zip",
    "address": r"(?<!ip_)(?<!mac_)address(_line)?|street(_name)?|house_name",
    "surname": r"surname|(last|family|maiden)_name",
    "name": r"(full|first|given|customer|caller|contact|holder|member|patient|agent|person|guest|passenger|"
    r"driver|parent|child|recipient|employee|student)s?_name|^name|^person|next_of_kin|emergency_contact",
    "condition": r"(medical|health)_condition|diagnosis",
    "place": r"city|town|village|birthplace|place_of_birth",
    "firm": r"org(ani[sz]ation)?",
    "code": r"number|reference|id|code|plate|registration|ssn",
}
"""How the name of a slot or a redaction mark ends, for each sort of data. The first that fits counts."""

TALK_OF_SECRETS = (
    r"\b(?:pass ?(?:word|phrase|code)s?|pass|pwd?|pin|(?:log|sign)(?:ging|ged|ing|ed)?[ -]?(?:in|on)|secret|"
    r"memorable|security|unlock|maiden|(?:code|safe) ?word|locked (?:me )?out|let me in)\b"
)

SALUTATIONS = frozenset(
    _words("hi hiya hey hello dear morning afternoon evening thanks thx cheers bye regards sincerely")
)
TITLES = frozenset(_words("mr mrs ms miss mx dr mister missus sir madam"))

MONTHS = _words("january february march april may june july august september october november december")
SHORT_MONTHS = (*(month[:3] for month in MONTHS), "sept")
WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
DIGITS, TEENS, TENS = (
    tuple(word for word, number in NUMBERS.items() if number in some)
    for some in (range(10), range(10, 20), range(20, 100))
)
ORDINALS = _words(
    """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"""
)
NOBODYS = FUNCTION_WORDS | SALUTATIONS | TITLES | {*NUMBERS, *ORDINALS, *MONTHS, *WEEKDAYS}
"""Words that say nothing of anyone when they stand alone."""
WITHIN_NUMBERS = _words("oh nought double triple hundred thousand")
CURRENCIES = _words("$ € £ eur euro euros usd dollar dollars gbp pound pounds")
UNITS = frozenset(
    _words("am pm k m g kg lb lbs oz ml l cm mm km ft gb mb tb mbps kwh h hr hrs min mins p x eur usd gbp")
)
ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd", 0: "th"}

STREETS = _words("Street Road Avenue Lane Close Drive")
FIRMS = _words("Acme Globex Initech Contoso Fabrikam")
PASSWORD_WORDS = _words(
    "anchor bramble cobalt domino ember fennel gazebo heron indigo juniper kumquat lichen mosaic nutmeg "
    "osprey paprika quartz rhubarb saffron tundra"
)
CONDITIONS = ("asthma", "arthritis", "eczema", "hay fever", "migraine", "anaemia", "gout", "tinnitus")
TYPICAL = {
    "date": ("12 March", "3 July", "next Friday", "Tuesday"),
    "time": ("10:30", "3 pm", "9:15 am"),
    "number": ("2", "14"),
    "money": ("$25", "$140"),
    "pattern": ("AB123456",),
    "birth": ("4 March 1980", "04/03/1980"),
    "expiry": ("09/29",),
    "pin": ("1234",),
    "card": ("4111 1111 1111 1111",),
    "postcode": ("90210",),
    "code": ("12345678",),
    "amount": ("25", "140"),
}
"""Shapes to go by, for a kind or a sort, where the transcripts show none."""
