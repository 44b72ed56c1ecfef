"""What can be told from characters alone: formats that are personal, and figures that may be."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from slotlab.corpus.masks import MASK
from slotlab.english import personal as english
from slotlab.english.function_words import FUNCTION_WORDS, NUMBERS
from slotlab.english.words import plain
from slotlab.privacy.sorts import Found, Sort

_NUMBER_WORDS = frozenset((*NUMBERS, *english.ORDINALS))
_MONTHS = frozenset((*english.MONTHS, *english.SHORT_MONTHS))
_MONTH, _ORDINAL = "|".join(sorted(_MONTHS)), "|".join(english.ORDINALS)
_DAY = rf"(?:{_ORDINAL})(?=(?: of)? (?:{_MONTH})\b)|(?:{_MONTH})(?: the)?(?: twenty| thirty)? (?:{_ORDINAL})"
_SIGN = "|".join([r"[^\W_]*\d[^\W_]*", _DAY, *NUMBERS, _MONTH, *english.WITHIN_NUMBERS])
_GAP, _EDGE = r"(?:[\s,./:-]{1,3}| of | the )", r"[\w'\u2019]"
_LETTER = r"(?!(?-i:I) [a-z]{2})[a-z]"
_OPENING = "|".join(  # Filed by initial, so that most words are passed over in a few steps.
    f"{initial}(?:{'|'.join(word[1:] for word in words)})"
    for initial, words in groupby(sorted({*_NUMBER_WORDS, *_MONTHS, *english.WITHIN_NUMBERS}), itemgetter(0))
)
_FIGURE = re.compile(  # Spelled sign by sign, or else in numbers and months alone.
    rf"(?<!{_EDGE})(?=[^\W\d_]*+\d|[a-z]\W|{_OPENING})"
    rf"(?:(?:{_SIGN}|[a-z])(?:{_GAP}(?:{_SIGN}|{_LETTER})(?!{_EDGE})){{3,}}"
    rf"|(?:{_SIGN})(?!\w)(?:{_GAP}(?:{_SIGN})(?!\w))*)",
    re.IGNORECASE,
)
_HINT_OF_SPELLING = re.compile(r"\b[A-Za-z]\W{1,3}[A-Za-z]\W{1,3}[A-Za-z]\b")
_LETTERS, _DIGIT = re.compile("[a-z]+"), re.compile(r"\d")
_UNIT = "|".join(sorted({*english.UNITS, *english.ORDINAL_ENDINGS.values()}))
_SMALL = re.compile(rf"(?:[1-9]\d?-)?\d{{1,2}}(?:{_UNIT})?")
_FULL_DATE = re.compile(r"\d{1,2}([./-])\d{1,2}\1(?:\d\d){1,2}\b|\d{4}([./-])\d{1,2}\2\d{1,2}")
_EMAIL_ALOUD = r"\b\w+(?: (?:dot|underscore|dash) \w+){0,4} at \w+(?: dot \w+)+"
_ADDRESSES: dict[Sort, re.Pattern[str]] = {
    "link": re.compile(r"(?:https?://|www\.|(?<![\w.@-])[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/)\S*[^\s.,;:!?)]"),
    "email": re.compile(r"(?<![\w.+-])\w[\w.+-]*@[\w-]+(?:\.[\w-]+)*|" + _EMAIL_ALOUD),
    "username": re.compile(r"(?<![\w.])(?:@\w+(?:[.']\w\w+)*|[^\W\d_]\w+(?:[._][^\W\d_]\w+)+)"),
}
_HINT_OF_ADDRESS = re.compile(r"[@._/]\w| dot ")
"""The hints are quick to look for, and spare most texts the patterns."""
_CARD = re.compile(r"(?<!\d)\d(?:[ -]?\d){12,18}(?!\d)")
_IBAN = re.compile(r"(?i)\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?\b")
_REGIONS = ("US", "GB")
_FEWEST_PHONE_DIGITS = 7


def without_masks(text: str) -> str:
    """With all else in its place."""
    return MASK.sub(lambda mask: " " * len(mask[0]), text)


def figures(text: str) -> Iterator[Found]:
    """Numbers, dates and codes, typed or said aloud, that are long enough to be somebody's."""
    if not has_number(text) and not _HINT_OF_SPELLING.search(text):
        return
    for match in _FIGURE.finditer(text):
        words = plain(match[0]).split()
        counting = [word for word in words if word in _NUMBER_WORDS or any(map(str.isdigit, word))]
        is_small = _SMALL.fullmatch(match[0].lower()) or (
            len(words) < 3 and _NUMBER_WORDS.issuperset(counting)
        )
        if (counting or len(words) > 3) and not is_small:
            yield Found(*match.span(), "code")


def has_number(text: str) -> bool:
    return bool(_DIGIT.search(text)) or not _NUMBER_WORDS.isdisjoint(_LETTERS.findall(text.lower()))


def is_full_date(figure: str) -> bool:
    """Whether it has a day, a month and a year, as a birth date does."""
    words = plain(figure).split()
    return bool(_FULL_DATE.search(figure)) or (len(words) > 2 and not _MONTHS.isdisjoint(words))


def addresses(text: str) -> Iterator[Found]:
    """Links, e-mail addresses, handles and logins."""
    if not _HINT_OF_ADDRESS.search(text):
        return
    text = without_masks(text)
    for sort, pattern in _ADDRESSES.items():
        for match in pattern.finditer(text):
            # "late.The" is a missing space.
            if sort != "username" or "@" in match[0] or FUNCTION_WORDS.isdisjoint(plain(match[0]).split()):
                yield Found(*match.span(), sort)


def checked_numbers(text: str) -> Iterator[Found]:
    """Card numbers, IBANs and phone numbers that pass their own rules."""
    if sum(map(str.isdigit, text)) < _FEWEST_PHONE_DIGITS:
        return
    from phonenumbers import PhoneNumberMatcher
    from stdnum import iban, luhn

    for match in _IBAN.finditer(text):
        # The words after one can look like its last groups.
        ends = (word.end() for word in re.finditer(r"\w+", match[0]))
        if end := next((end for end in ends if iban.is_valid(match[0][:end])), None):
            yield Found(match.start(), match.start() + end, "card")
    for match in _CARD.finditer(text):
        if luhn.is_valid(re.sub(r"\D", "", match[0])):
            yield Found(*match.span(), "card")
    for region in _REGIONS:
        yield from (Found(phone.start, phone.end, "phone") for phone in PhoneNumberMatcher(text, region))
