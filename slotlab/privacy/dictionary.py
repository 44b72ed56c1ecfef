"""What is known of words before any corpus is read: which are ordinary English, names or places."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from slotlab.english.function_words import NUMBERS

WORD = re.compile(r"[^\W\d_]+|\d+")

_CHAT = """
    a about account actually address after afternoon again ah already alright also am an and any anything
    are aren as at back be because been before both but by bye calling can cannot contact correct could
    couldn course d did didn do does doesn don done else email evening everyone fine first for from full get
    give go going good goodbye got great guys had hai has have haven having he hello help her here hey hi him
    his hmm hold how i id if im in is isn it its ive just know last let like ll looking m ma madam mail mam
    may me mean mine morning mr mrs ms much must my name need needs no nope not nothing now number of oh ok
    okay on only or our out over perfect phone please pls re really right s same see she should sir so
    something sorry speaking spelled spelt still sure t team than thank thanks that thats the their them
    then there these they think this those to today too trying u uh um under up ur us ve very via wait want
    wanted was wasn we well were what whats when where which who why will with would yeah yep yes yet you
    your yours
"""
CHAT_WORDS = frozenset(_CHAT.split())
"""The words that surround a name or a number in talk, and so show where it ends."""

_CALENDAR = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
"""
CALENDAR = frozenset(_CALENDAR.split())
_DIGITS = "zero oh nought one two three four five six seven eight nine double triple"
DIGIT_WORDS = frozenset(_DIGITS.split())
NUMBER_WORDS = DIGIT_WORDS | frozenset(NUMBERS)

_PAPERWORK = """
    ssn cvv cvc pin otp pnr iban dob acct ref password passcode username login postcode zip surname passport
    licence license membership confirmation routing mobile digits reference booking policy claim card code
"""
PAPERWORK = frozenset(_PAPERWORK.split())
"""What identifying numbers are called."""
_NAME_LOCALES = (
    *("en", "en_IE", "en_IN", "en_KE", "en_NG", "en_NZ", "en_PK", "en_GB", "de_DE", "es_ES", "es_MX"),
    *("fr_FR", "id_ID", "it_IT", "ja_JP", "pl_PL", "pt_BR", "tr_TR", "yo_NG", "zh_CN"),
)
_NAME_LISTS = ("first_names", "last_names", "first_romanized_names", "last_romanized_names")
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")),
    *(("ing", ""), ("ing", "e"), ("er", ""), ("er", "e"), ("est", ""), ("ly", "")),
)


@dataclass(frozen=True)
class Dictionary:
    ordinary: frozenset[str]
    names: frozenset[str]
    places: frozenset[str]

    def is_ordinary(self, word: str) -> bool:
        """Also for a regular inflection, unless that is a name: "james" is no plural of "jam"."""
        return word in self.ordinary or (
            word not in self.names and any(len(stem) > 2 and stem in self.ordinary for stem in stems(word))
        )


def lowered(text: str) -> str:
    """In lower case, with every character in its place: the Turkish İ alone would become two."""
    return text.replace("İ", "i").lower()


def words_of(text: str) -> list[str]:
    return WORD.findall(lowered(text))


def stems(word: str) -> Iterator[str]:
    """What a word would be the inflection of, if it were one."""
    return (word.removesuffix(ending) + rest for ending, rest in _ENDINGS if word.endswith(ending))


def unaccented(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()


@cache
def dictionary() -> Dictionary:
    """Ordinary words are FrameNet's and Faker's; names, in twenty locales, and places are Faker's."""
    from faker.providers.address.en_IN import Provider as India
    from faker.providers.address.en_US import Provider as America
    from faker.providers.geo import Provider as World
    from faker.providers.lorem.en_US import Provider as English

    from slotlab.english.manifest import FRAME_LEXICON
    from slotlab.models.frames.lexicon import load_lexicon

    ordinary = [*PAPERWORK, *CHAT_WORDS, *CALENDAR, *NUMBER_WORDS, *English.word_list]
    ordinary += (
        form
        for unit in load_lexicon(FRAME_LEXICON).units
        for form in (unit.lemma, *unit.forms)
        if " " not in form
    )
    ordinary += (word for words in English.parts_of_speech.values() for word in words)
    people = [import_module(f"faker.providers.person.{locale}").Provider for locale in _NAME_LOCALES]
    lists = (getattr(provider, title, ()) for provider in people for title in _NAME_LISTS)
    names = _words(name for found in lists if not isinstance(found, property) for name in found)
    places = [*America.countries, *America.states, *India.cities, *India.states]
    places += (place for _, _, town, _, zone in World.land_coords for place in (town, *zone.split("/")))
    # The Peter of "Saint Peter Port" is no place.
    whole = _words(place for place in places if place.isalpha())
    return Dictionary(_words(ordinary), names, whole | (_words(places) - names))


def _words(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(words_of(unaccented(" ".join(texts))))
