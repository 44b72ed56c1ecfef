"""English text as words and sentences, where no parse is at hand."""

import re
import unicodedata

from slotlab.english.function_words import FILLERS, NUMBERS
from slotlab.names import spoken

WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])(?<!\b(?:Dr|Mr|Ms)\.)(?<!\b(?:Mrs|e\.g)\.)\s+|\n\s*")
_SIGNS = {word: str(value) for word, value in NUMBERS.items() if value < 10}
_SIGNS |= {"at": "@", "dot": ".", "dash": "-", "hyphen": "-", "underscore": "_", "slash": "/"}
_REPEATS = {"double": 2, "triple": 3}
_LONGEST_GROUP = 4
LETTER_BY_NAME = re.compile(r"\b([a-z]) (?:for|as in) [a-z]+", re.IGNORECASE)
"""As in "d for delta"."""


def plain(text: str) -> str:
    """Lower-case words alone: the form in which phrases are counted and compared."""
    return " ".join(WORD.findall(unicodedata.normalize("NFC", text).lower())).replace("\u2019", "'")


def says(said: str, name: str) -> bool:
    """Whether a `plain` text has a name, such as `order_number`, as whole words."""
    return f" {spoken(name)} " in f" {said} "


def words_of(text: str) -> list[str]:
    """As `plain`, one by one. "Anna's" counts as "anna"."""
    return f"{plain(text)} ".replace("'s ", " ").split()


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BREAK.split(text.strip()) if sentence]


def spelled_out(text: str) -> str:
    """A code that was said sign by sign, as it would be typed: "p s double four nine" is `PS449`.

    Any other text stays as it is.
    """
    words = LETTER_BY_NAME.sub(r"\1", text.lower()).replace(",", " ").split()
    if len(words) < 3:
        return text
    if "at" in words[1:] and "dot" in words:
        return "".join(_SIGNS.get(word, word) for word in words if word not in FILLERS)
    signs, times = [], 1
    for word in words:
        sign = "0" if word == "oh" else _SIGNS.get(word, word).rstrip(".")
        if len(sign) == 1 or (sign.isdigit() and len(sign) <= _LONGEST_GROUP):
            signs.append(sign.upper() * times)
        elif word not in _REPEATS and word not in FILLERS:
            return text
        times = _REPEATS.get(word, 1)
    return "".join(signs) if sum(len(sign) == 1 for sign in signs) >= 2 else text
