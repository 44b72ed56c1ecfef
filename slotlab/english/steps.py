"""How agents' steps are named and worded in English."""

import re

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS

FORMULA_NAMES = {
    "greet": "greet",
    "hold": "ask_to_wait",
    "apologise": "apologise",
    "handoff": "hand_over",
    "anything_else": "ask_anything_else",
    "bye": "say_goodbye",
}
"""Acts that are one step however they are put. The others differ by what they are about."""
VERBS = {"done": "report", "other": "say"}
"""What a step's name opens with, where that is not its act."""
FILLER_WORDS = frozenset(
    """
    able afraid afternoon again already alright also apologies appreciate can't cannot certainly course
    currently done evening fine glad good got great happy here hey i'll just kindly let's may morning much
    now once only perfect provide provided quite really right still then today too unfortunately very way
    we'd we'll we've welcome well won't you'd you'll you've
    """.split()  # noqa: SIM905
).union(FUNCTION_WORDS, LIGHT_VERBS)
"""Words that say nothing of what a step is about."""

BLANK = "[...]"
_PERSON = rf"(?:M(?:rs?|s|iss)\.? )?{re.escape(BLANK)}"
_GREETINGS = ("hi", "hey", "hello", "dear", "thanks", "thank you", "morning", "afternoon", "evening")
_GREETED = "|".join(rf"(?<=\b{words})" for words in _GREETINGS)
ADDRESSEE = re.compile(rf"(?:{_GREETED}),? {_PERSON}|, {_PERSON}(?=[,.!?]|$)", re.IGNORECASE)
"""A blank that only stands for the customer's name, which a wording can do without."""


def is_telling(word: str) -> bool:
    """Whether a word in lower case can go into a step's name."""
    is_adverb = word.endswith("ly") and not word.endswith(("ply", "family"))
    return len(word) > 2 and word not in FILLER_WORDS and not is_adverb
