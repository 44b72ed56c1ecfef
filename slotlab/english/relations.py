"""How relations are put into words, and the words that mark the two ends of a range."""

SENTENCES = {
    "instead_of": "{dependent} is asked when {head} cannot be given",
    "narrows": "{head} limits the values of {dependent}",
    "range": "{head} and {dependent} are the start and the end of one range",
    "asked_before": "{head} is asked before {dependent}",
    "given_with": "{head} and {dependent} are often given in one turn",
    "attribute_of": "{dependent} is an attribute of {head}",
}
"""By kind."""
HEDGED = {
    "instead_of": "{dependent} is sometimes asked when {head} cannot be given",
    "given_with": "{head} and {dependent} are sometimes given in one turn",
}
"""For those that hold on a minority of their occasions."""
WANTED_TOGETHER = "customers ask for {head} and {dependent} in one turn"
"""For a `given_with` of slots whose values the agent gives."""
FROM_AND_TO = "{head} and {dependent} are the origin and the destination in one request"
"""For a `range` that nothing lies within, such as between two accounts."""

LABELS = {
    "instead_of": "or else",
    "narrows": "narrows",
    "range": "runs to",
    "asked_before": "asked before",
    "given_with": "given with",
    "attribute_of": "has",
    "sibling": "said with",
    "same_turn": "said with",
    "answer": "followed by",
    "request": "leads to",
    "amod": "described by",
    "advmod": "qualified by",
    "compound": "of the kind",
    "nummod": "counted by",
    "det": "picked out by",
    "dobj": "acts on",
    "nsubj": "done by",
    "poss": "belongs to",
    "appos": "also called",
    "npadvmod": "when or how much",
}
"""What stands between the head and the dependent, by kind or by type of link."""
ANY_LINK = "goes with"

_STARTS = """
    from between since start starting begin beginning origin source depart departing departure leave leaving
    pickup pick checkin outbound min minimum earliest lower
"""
_ENDS = """
    to into until till til through thru end ending finish destination arrive arriving arrival return returning
    dropoff drop checkout inbound max maximum latest upper
"""
STARTS, ENDS = frozenset(_STARTS.split()), frozenset(_ENDS.split())
