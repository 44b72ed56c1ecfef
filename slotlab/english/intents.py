"""How intents are named and described in English."""

from collections.abc import Mapping, Sequence

from slotlab.english.function_words import PREPOSITIONS, VAGUE_NOUNS
from slotlab.names import spoken

GENERAL_INTENTS = {
    "greet": ("greet", "Customers say hello."),
    "thanks": ("thank", "Customers say thank you or goodbye."),
    "yes": ("affirm", "Customers say yes."),
    "no": ("deny", "Customers say no."),
    "cannot_answer": ("cannot_answer", "Customers do not have, or do not know, what they were asked for."),
    "human": ("ask_for_person", "Customers ask to talk to a person."),
}
"""The name and description of each act that is an intent of its own."""
UNMISTAKABLE_ACTS = ("greet", "thanks", "human")
"""Those of them that show in a turn's own words, whatever the agent has said before."""
GENERAL_TOPIC, ANSWERS_TOPIC, OTHER_TOPIC = "general", "answers", "other"
FALLBACK_NAME = "request"
ANSWERING = "give"
"""The verb in the name of an intent that only gives a value."""
_TROUBLES = frozenset({"bug", "damage", "error", "failure", "fault", "glitch", "leak", "malfunction"})
LIKE_VERBS = {
    **dict.fromkeys(("report", "troubleshoot"), "fix"),
    **dict.fromkeys(("check", "compare", "find", "get", "query", "search"), "ask"),
}
"""Verbs that open names for the same kind of request as the verb of a frame does."""
TELLING_VERBS = frozenset({*LIKE_VERBS, *LIKE_VERBS.values(), ANSWERING, "request", "make", "complain"})
"""Verbs that a designer uses of a request, and that the customer does not."""
STAND_INS = frozenset(
    "availability complaint details device human item purchase recommendation status stock".split()  # noqa: SIM905
)
"""The same for nouns."""
VAGUE_OBJECTS = VAGUE_NOUNS | {"advice", "error", "fault", "message", "request", "service"}
"""A name with no other noun says too little."""

EMPTY_WORDS = frozenset(
    """
    thing way lot bit kind sort guy people person sir madam team today tomorrow yesterday morning afternoon
    evening night day week month year hour minute time moment thank regard help question pls plz
    issue problem trouble assistance guidance query
    same different new other last first next few many more good little own previous
    be have do go come try use keep seem happen
    """.split()  # noqa: SIM905
)
"""Nouns, adjectives and verbs that go with any request."""

_TOLD = {
    "ask": "ask about",
    "query": "ask about",
    "report": "report",
    "complain": "complain about",
    "give": "give",
    "dispute": "dispute",
    "request": "ask for",
    "chase": "chase",
}
"""Verbs for what a turn does. Any other is what the customer wants done."""
_OWN = {"my": "their", "our": "their", "your": "the", "this": "the", "the": "the", "a": "a", "an": "a"}
DETERMINERS = frozenset(_OWN)
_STEM_LETTERS = 6
_LINKS = PREPOSITIONS | {"up", "out"}


def framed(thing: str) -> list[str]:
    """Names that any noun can go into."""
    is_trouble = thing.rpartition("_")[2].removesuffix("s") in _TROUBLES
    return [f"fix_{thing}" if is_trouble else f"fix_{thing}_problem", f"ask_about_{thing}"]


def stem(word: str) -> str:
    """The same for "suspended" and "suspension"."""
    return word.removesuffix("s")[:_STEM_LETTERS]


def description(name: str, is_deed: bool, determiners: Mapping[str, str]) -> str:
    """A deed's name opens with a verb. `determiners` are what customers put before their nouns."""
    return f"Customers {_deed(name, determiners) if is_deed else f'write about {spoken(name)}'}."


def with_keywords(sentence: str, keywords: Sequence[str]) -> str:
    quoted = [f"“{word}”" for word in keywords]
    series = " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))
    return f"{sentence} Many say {series}." if series else sentence


def _deed(name: str, determiners: Mapping[str, str]) -> str:
    verb, *rest = name.split("_")
    if LIKE_VERBS.get(verb, verb) == "fix" and rest[-1] == "problem" and rest[:-1]:
        return f"have a problem with {_phrase(rest[:-1], determiners, 'the')}"
    if rest == ["problem"] and verb not in TELLING_VERBS:  # In `order_problem` it is no verb.
        return f"have a problem with {_phrase([verb], determiners, 'the')}"
    if rest[0] in _LINKS:
        action = f"{verb} {rest.pop(0)}" if verb in _TOLD else f"want to {verb} {rest.pop(0)}"
    else:
        action = _TOLD.get(verb, f"want to {verb}")
    return f"{action} {_phrase(rest, determiners, 'their' if verb == ANSWERING else '')}" if rest else action


def _phrase(words: Sequence[str], determiners: Mapping[str, str], otherwise: str) -> str:
    article = _OWN.get(determiners.get(words[-1], ""), otherwise)
    if article == "a" and words[0][0] in "aeio":
        article = "an"
    return " ".join([article, *words]).lstrip()
