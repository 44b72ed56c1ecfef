"""Names that the tagger tends to miss where there are no capitals, told by the word before them."""

import re
from collections.abc import Iterator, Sequence

from slotlab.english.personal import NOBODYS, SALUTATIONS, TITLES
from slotlab.english.words import WORD
from slotlab.models.protocols import Dictionary
from slotlab.privacy.sorts import Found

_CHANCE = 0.6
_NEXT = rf"(?=(?P<name>{WORD.pattern})(?P<last>\s*(?:[,.!?]|$)|\s+[+(\d])?)"
GREETING, TITLE = "|".join([*sorted(SALUTATIONS), "thank you"]), "|".join(sorted(TITLES))
_CALLED = re.compile(rf"(?i)\b(?:(?:{GREETING}),?|(?P<title>{TITLE})\.?) {_NEXT}")
_FOLLOWING = re.compile(f" {_NEXT}")


def missed_names(text: str, given_names: Sequence[int], dictionary: Dictionary) -> Iterator[Found]:
    """Whoever is greeted or thanked, and the surname after each of the `given_names`, which end there."""
    for match in _CALLED.finditer(text):
        word = match["name"].lower()
        is_known = dictionary.is_name(word) if match["title"] else dictionary.is_given_name(word)
        if word in NOBODYS:  # "Thanks Will." but "Hi, may I ask"
            is_a_name = is_known and match["name"].istitle() and match["last"] is not None
        else:
            is_a_name = is_known or (word.isalpha() and not dictionary.is_ordinary(word))
        if is_a_name:
            yield Found(*match.span("name"), "surname" if match["title"] else "name", _CHANCE)
    for after in filter(None, (_FOLLOWING.match(text, end) for end in given_names)):
        word = after["name"].lower()
        if word not in NOBODYS and dictionary.is_name(word):
            yield Found(*after.span("name"), "surname", _CHANCE)
