"""The closed word classes of English."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
PREPOSITIONS = _words("about as at by for from in into of on onto to via with")
CONJUNCTIONS = _words("and but or so that if")
QUESTION_WORDS = _words("what what's whats which where where's when who who's whom whose why how much many")
_PRONOUNS = _words(
    "i i'm im i'd i'll i've me my mine we we're us our you you're your he him his she her it it's its they "
    "them their this these those that's there there's any some all other another else anything something"
)
_AUXILIARIES = _words(
    "am is are was were be been being do does did don't doesn't dont have has had can could will would "
    "shall should may might must not"
)
FILLERS = _words("uh um er erm")
_INTERJECTIONS = FILLERS | _words(
    "oh ok okay yes yeah no please thanks thank hi hello bye goodbye sure sorry"
)
LIGHT_VERBS = _words(
    "want need like love give get show tell list make take help know let put say see prefer wish"
)
"""Verbs of wanting and giving, which frame a request but say nothing of what it is about."""


VAGUE_NOUNS = _words(
    "code data detail details info information kind number one option other slot thing type value"
)
"""Nouns that fit any slot, and so name none."""

_COUNTING = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = dict(zip(f"{_COUNTING} {_TENS}".split(), [*range(20), *range(20, 100, 10)], strict=True))

LINKS = ARTICLES | PREPOSITIONS | CONJUNCTIONS | _AUXILIARIES - {"am", "may", "will", "not"}
"""Words that join a phrase to its sentence, and so neither begin nor end a value."""
POINTERS = _PRONOUNS | QUESTION_WORDS
"""Words that point at a thing without saying what it is."""
FUNCTION_WORDS = LINKS | QUESTION_WORDS | _PRONOUNS | _AUXILIARIES | _INTERJECTIONS
