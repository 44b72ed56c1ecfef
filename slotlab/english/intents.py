"""How intents are named and described in English."""

from collections.abc import Sequence

from slotlab.english.function_words import PREPOSITIONS, VAGUE_NOUNS

GENERAL_INTENTS = {
    "greet": ("greet", "Customers say hello."),
    "thanks": ("thank", "Customers say thank you or goodbye."),
    "yes": ("affirm", "Customers say yes."),
    "no": ("deny", "Customers say no."),
    "cannot_answer": ("cannot_answer", "Customers do not have, or do not know, what they were asked for."),
    "human": ("ask_for_person", "Customers ask to talk to a person."),
}
"""The name and description of each act that is an intent of its own."""
FALLBACK_NAME = "request"
ANSWERING = "give"
"""The verb in the name of an intent that only gives a value."""
NAME_FRAMES = ("fix_{}_problem", "ask_about_{}")
"""Names that any noun can go into."""
LIKE_VERBS = {
    **dict.fromkeys(("report", "troubleshoot"), "fix"),
    **dict.fromkeys(("check", "compare", "find", "get", "query", "search"), "ask"),
}
"""Verbs that open names for the same kind of request as the verb of a frame does."""
TELLING_VERBS = frozenset({*LIKE_VERBS, *LIKE_VERBS.values(), ANSWERING, "request", "make", "complain"})
"""Verbs that a designer uses of a request, and that the customer does not."""
STAND_INS = frozenset(
    {"availability", "complaint", "details", "human", "item", "recommendation", "status", "stock"}
)
"""The same for nouns."""
VAGUE_OBJECTS = VAGUE_NOUNS | {"advice", "error", "fault", "message", "request", "service"}
"""A name with no other noun says too little."""

EMPTY_WORDS = frozenset(
    """
    thing way lot bit kind sort guy people person sir madam team today tomorrow yesterday morning afternoon
    evening night day week month year hour minute time moment thank regard help question pls plz
    issue problem trouble
    same new other last first next few many more good little own previous
    be have do go come try use keep seem happen
    """.split()  # noqa: SIM905
)
"""Nouns, adjectives and verbs that go with any request."""

_TOLD = {
    "ask": "ask about",
    "query": "query",
    "report": "report",
    "complain": "complain",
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


def stem(word: str) -> str:
    """The same for "suspended" and "suspension"."""
    return word.removesuffix("s")[:_STEM_LETTERS]


def description(name: str, is_deed: bool, determiner: str | None, keywords: Sequence[str]) -> str:
    """A deed's name opens with a verb. `determiner` is what customers put before the name's last word."""
    said = _deed(name, determiner) if is_deed else f"write about {name.replace('_', ' ')}"
    quoted = [f"“{word}”" for word in keywords]
    series = " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))
    return f"Customers {said}, and often say {series}." if series else f"Customers {said}."


def _deed(name: str, determiner: str | None) -> str:
    verb, *rest = name.split("_")
    if (verb, rest[-1]) == ("fix", "problem") and rest[:-1]:
        return f"have a problem to do with {' '.join(rest[:-1])}"
    links = rest[:1] if rest[0] in _LINKS else []
    thing = rest[len(links) :]
    article = _OWN.get(determiner or "", "") if thing else ""
    if article == "a" and thing[0][0] in "aeio":
        article = "an"
    action = (verb if links else _TOLD[verb]) if verb in _TOLD else f"want to {verb}"
    return " ".join(filter(None, [action, *links, article, *thing]))
