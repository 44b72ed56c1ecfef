"""Personal data that shows by its shape: as people type it, as they say it, and without its punctuation."""

import re
from collections.abc import Iterator
from itertools import groupby

from slotlab.privacy.dictionary import CHAT_WORDS, DIGIT_WORDS, NUMBER_WORDS
from slotlab.privacy.found import Found, Wording

_MAILERS = r"g\ ?mai?l | gamil | gmial | yahoo | hotmail | ymail | rediff(?:mail)? | protonmail"
_DOMAINS = r"com | org | net | edu | gov | co | io | uk"
_EMAIL = re.compile(
    rf"""
      (?<![\w.+'-]) [\w.+'-]{{1,64}} (?: @ [\w-]+ | \s?@\s? [\w-]+ (?=\.|\sdot) ) (?: (?:\.|\sdot\s) [\w-]+ )*
    | \b at\s (?:the\srate\s(?:of\s)?)? (?:\w+\s){{1,2}} dot\s\w{{2,4}} (?:\sdot\s\w{{2,3}})? \b
    | (?: \bat\s | [(\[]at[)\]]\s? ) [\w-]+ (?: \. | \s | \s?[(\[]dot[)\]]\s? ) (?:{_DOMAINS}) \b
    | (?:\bat\s)? \b \w{{0,64}}? (?:{_MAILERS}) (?: (?:\.|\sdot\s|\s)? (?:{_DOMAINS}|in) )+ \b
    | \b at\s (?:{_MAILERS}) \b
    | (?P<squashed> \b \w{{4,64}} (?:com|org|edu|couk) \b | \b \w{{2,64}}? (?:{_MAILERS}) \w* )
    """,
    re.VERBOSE,
)
_HINT_OF_EMAIL = re.compile(r"@|g ?mai?l|gamil|gmial|yahoo|\wmail|dot\b|(?:com|org|net|edu|gov|uk|co|io)\b")
_JOINERS = frozenset({"dot", "underscore", "dash", "hyphen"})

_AMOUNT = r"(?: \d{1,3} (?:,\d{3})+ | \d{1,6} ) (?:\.\d\d?)?"
_HARMLESS_NUMBER = re.compile(
    rf"""
      (?<![\d.:/-]) (?:
        [0-2]?\d : [0-5]\d
      | [0-2]?\d \.? [0-5]\d (?= \s? (?: [ap]\.?m | o'?clock | hours | hrs ) \b )
      | [0-3]?\d ([/.-]) [0-3]?\d \1 (?:19|20)?\d\d | (?:19|20)\d\d - [01]\d - [0-3]\d
      | (?<=[$£€₹]) \s? {_AMOUNT} | {_AMOUNT} (?= \s? (?: dollar | buck | pound | euro | rupee | usd ) )
      | \d{{1,3}} \. \d\d?
      ) (?! [.:/-]? \d )
    """,
    re.VERBOSE,
)
ROUND_OR_YEAR = re.compile(r"(?:\d\d? )?(?:19[5-9]\d|20[0-4]\d)|[1-9]\d?00|[1-9]\d000")
_DIGIT = re.compile(r"\d")
_DIGIT_RUN = re.compile(r"[+(]?\d+(?:[ ./()-]{1,3}\d+)*")
_CODE = re.compile(r"(?<![a-z\d])(?<![a-z\d]-)(?=[a-z-]*\d)(?=[\d-]*[a-z])[a-z\d]+(?:-[a-z\d]+)*")
_MEASURE = re.compile(r"\d{1,3}(?:-?[a-z]{1,2}|-[a-z-]+)|\d+-?(?:[ap]m|[kmgt]b|ml|kg|cc)|[a-z]{4,}-\d\d?")

_APOSTROPHES = ("'", "\u2019")
_BESIDE_AMOUNTS = "pm st nd rd th oz ml kg lb lbs mg gb cc cm ft pc pcs qty usd"
_UNITS = frozenset(_BESIDE_AMOUNTS.split())

_STREETS = "street st road rd avenue ave boulevard blvd lane ln terrace crescent highway hwy parkway nagar"
_AMBIGUOUS = "drive dr way court ct place pl close square circle row park gardens grove hill cross colony"
_STREET_WORDS = frozenset(_STREETS.split())
_ADDRESS_WORDS = _STREET_WORDS | frozenset(_AMBIGUOUS.split())
_POSTAL = re.compile(
    r"""\b (?:
      p\.?\s?o\.?\s?box \s? \d+
    | (?: apt | apartment | flat | suite | door | plot ) \.? \s? (?: no\.?\s? | \# )? \d+ [a-z]?
    | (?!at|to|on|in|by|or|is|of) [a-z]{1,2} \d [a-z\d]? \s \d (?!st|nd|rd|th|[ap]m) [a-z]{2}
    ) \b""",
    re.VERBOSE,
)


def find_shapes(wording: Wording) -> list[Found]:
    found = list(_spelled_out(wording))
    if _HINT_OF_EMAIL.search(wording.text):
        found += _emails(wording)
    if not _ADDRESS_WORDS.isdisjoint(wording.words):
        found += _streets(wording)
    if _DIGIT.search(wording.text):
        found += (Found(*match.span(), "address") for match in _POSTAL.finditer(wording.text))
        found += _numbers(wording)
        found += _spaced_codes(wording)
    return found


def is_glued_street(word: str) -> bool:
    """Whether a word is a street run together with its neighbour, as where commas were stripped."""
    streets = tuple(street for street in _STREETS.split() if 4 <= len(street) <= len(word) - 4)
    return word.startswith(streets) or word.endswith(streets)


def has_street(wording: Wording) -> bool:
    """Whether a text names a street, which without a number may be a landmark or somebody's home."""
    return any(at and word in _STREET_WORDS and wording.gap(at) for at, word in enumerate(wording.words))


def _emails(wording: Wording) -> Iterator[Found]:
    words, vocabulary = wording.words, wording.vocabulary
    for match in _EMAIL.finditer(wording.text):
        if "@" in match[0]:
            yield Found(*match.span(), "email")
            continue
        first, stop = wording.after(match.start()), wording.after(match.end())
        if match["squashed"] and words[stop - 1] not in vocabulary.unusual:
            continue
        # Once the @ is lost or spoken, the address starts some words earlier: "jo dot king 4 at gmail".
        while first and (len(word := words[first - 1]) == 1 or word not in CHAT_WORDS):
            is_attached = words[first] in {"at", *_JOINERS} or words[first].isdigit()
            is_part = word.isdigit() or word in _JOINERS | NUMBER_WORDS or vocabulary.is_namelike(word)
            if not (is_attached or is_part) or (word.isdigit() and len(word) > 6):
                break
            first -= 1
        yield from wording.found(first, stop, "email")


def _numbers(wording: Wording) -> Iterator[Found]:
    text = _HARMLESS_NUMBER.sub(lambda match: "_" * len(match[0]), wording.text)
    for match in _DIGIT_RUN.finditer(text):
        if len(match[0]) < 3 or ROUND_OR_YEAR.fullmatch(match[0]):
            continue
        lengths = list(map(len, re.findall(r"\d+", match[0])))
        first = wording.after(match.start())
        before = wording.words[first - 1] if first else ""
        has_prefix = 1 < len(before) <= 4 and before in wording.vocabulary.unusual
        if sum(lengths) >= 6 or max(lengths) >= 4 - has_prefix or len(lengths) >= 4:
            start = wording.starts[first - 1] if has_prefix else match.start()
            yield Found(start, match.end(), "phone" if 10 <= sum(lengths) <= 12 else "number")
    for match in _CODE.finditer(text):
        if len(match[0]) >= 5 and not _MEASURE.fullmatch(match[0]):
            yield Found(*match.span(), "number")


def _spaced_codes(wording: Wording) -> Iterator[Found]:
    """A code of letters and digits, pulled apart by a recogniser or a tokeniser: "k 47 tb 9"."""
    words, unusual, stop = wording.words, wording.vocabulary.unusual, 0
    is_piece = [len(word) == 1 or (len(word) <= 3 and word not in CHAT_WORDS) for word in words]
    for in_run, group in groupby(is_piece):
        first, stop = stop, stop + len(list(group))
        numbers = [at for at in range(first, stop) if words[at].isdigit()]
        if not in_run or len(numbers) < 2:
            continue
        first += wording.gap(first) in _APOSTROPHES
        run = re.sub(r"\b[ap] m\b", "", " ".join(words[first:stop])).split()
        odd = {word for word in run if word.isalpha() and (len(word) == 1 or word in unusual)} - _UNITS
        # "2 x 12" and "a 4x4" are amounts.
        if odd - {"a", "i", "x"} or (len(odd) > 1 and any(len(words[at]) > 1 for at in numbers)):
            yield from wording.found(first, stop, "number")


def _spelled_out(wording: Wording) -> Iterator[Found]:
    """Runs such as "four one five, two two" and "s m i t h"."""
    words, stop = wording.words, 0
    for is_spoken, group in groupby([len(word) == 1 or word in NUMBER_WORDS for word in words]):
        first, stop = stop, stop + len(list(group))
        if not is_spoken or stop - first < 3:
            continue
        first += wording.gap(first) in _APOSTROPHES  # The s of "it's".
        run = words[first:stop]
        digits = sum(word in DIGIT_WORDS for word in run)
        numbers = sum(word in NUMBER_WORDS or word.isdigit() for word in run)
        apostrophes = sum(wording.gap(at) in _APOSTROPHES for at in range(first, stop))
        letters = len(run) - numbers - apostrophes - (run[0] == "a" and run[1].isdigit())
        if numbers < 5 and numbers and not {"am", "pm", "m", "clock"}.isdisjoint(words[first + 2 : stop + 1]):
            continue
        if digits >= 4 or digits == len(run) or numbers >= 5 or min(letters, numbers) >= 2:
            yield from wording.found(first, stop, "phone" if 10 <= numbers <= 12 else "number")
        elif letters >= 4:
            yield from wording.found(first, stop, "name")


def _streets(wording: Wording) -> Iterator[Found]:
    """A house number, a few words, and a word such as "road"."""
    words = wording.words
    for last, kind in enumerate(words):
        if kind not in _ADDRESS_WORDS or not wording.gap(last):  # The "st" of "1st" has no gap.
            continue
        first = last
        while first and last - first < 6 and not _is_house_number(wording, first - 1):
            if words[first - 1] in CHAT_WORDS - {"first", "s"}:
                break
            first -= 1
        number = first
        while number and _is_house_number(wording, number - 1):
            number -= 1
        if number < first < last:
            is_sure = kind in _STREET_WORDS or wording.is_capitalised(last)
            if is_sure or (words[number].isdigit() and len(words[number]) > 1):
                yield from wording.found(number, last + 1, "address")
        elif kind in _STREET_WORDS and first < last == len(words) - 2 and words[-1].isdigit():
            yield from wording.found(first, last + 2, "address")  # Much of the world puts the number last.


def _is_house_number(wording: Wording, at: int) -> bool:
    word, following = wording.words[at : at + 2]
    is_ordinal = following in ("st", "nd", "rd", "th") and len(wording.gap(at + 1)) == 0
    return word in NUMBER_WORDS or (word.isdigit() and not is_ordinal)
