"""Which personal data an agent's turn asks for."""

import re
from functools import lru_cache

from slotlab.privacy.found import Sort

IDENTIFIERS = r"""
    account | acct? | a/c | card | ssn | social(?:\ security)? | passport | licen[cs]e | policy | claim
    | member(?:ship)? | confirmation | reference | ref | routing | iban | sort\ code | pin | cvv | cvc | otp
    | pnr | id
"""
SECRETS = r"pass\ ?(?:word|code|phrase) | pwd | user\ ?name | maiden\ name | security\ (?:answer|word)"
TELEPHONE = r"(?:tele|cell\ ?)?phone | mobile | cell | contact | ph"
BIRTH = r"date\ of\ birth | birth\ ?(?:date|day) | dob | d\.o\.b | born"

_QUESTIONS: dict[Sort, str] = {
    "name": r"""
        your\ (?:(?:full|first|last|good|given|family|legal|and)\ ){0,3} (?:sur)?name
        | (?:full|first|last|sur)\ ?name | wh(?:at|ose|ich)\ name | name\ on\ (?:the|your)
        | (?:holder|passenger|patient|guest|customer|driver)(?:'?s)?\ name
        | name\ for\ (?:the|your|this)\ (?:booking|order|reservation|account|table|ticket)
        | (?:take|have|get)\ (?:a|the)\ name (?!\ of) | (?:i|we)\ call\ you (?=\s*\?)
        | whom?\ (?: am\ i | i\ am | i'm | is\ this | is\ calling | do\ i\ have )""",
    "email": r"(?:your|what|which|an)\ (?:\w+\ )? e-?mail | e-?mail\ (?:address|id)",
    "phone": rf"""
        (?:your|a|best)\ (?:\w+\ )? (?:{TELEPHONE})\ (?:number|no)\b
        | number\ (?:\w+\ ){{0,4}} (?:reach|call|contact|text)""",
    "address": r"""
        (?:your|delivery|billing|shipping|home|mailing|what|which)\ (?:\w+\ )? (?<!mail\ ) address
        | where\ do\ you\ live | where\ (?:\w+\ ){0,5} (?:deliver|ship) | your\ (?:zip|post(?:al)?\ ?code)""",
    "birth": BIRTH,
    "number": rf"""
        (?:{IDENTIFIERS}|booking|order|customer|patient|reservation|security|verification)
          \ (?:number|no|id|code|reference)\b
        | your\ (?:ssn|social|pin|id|iban|cvv)\b | last\ (?:four|4)\b | {SECRETS}""",
}
_ASKS = {sort: re.compile(rf"\b(?:{pattern})", re.VERBOSE) for sort, pattern in _QUESTIONS.items()}
_HINT = re.compile(r"name|who|you|mail|number|address|where|birth|born|dob|code|id\b|last|pass|security|ref")
_REQUEST = re.compile(r"\?|\b(?:please|kindly|provide|need|may i|can i|can you|could|what|tell me)\b")
_SENTENCE = re.compile(r"[^.?!]+[.?!]*")


@lru_cache(maxsize=4096)
def asked_for(prompt: str) -> tuple[Sort, ...]:
    sentences = _SENTENCE.findall(prompt.lower().replace("\u2019", "'"))
    requests = " ".join(filter(_REQUEST.search, sentences))
    if not _HINT.search(requests):
        return ()
    return tuple(sort for sort, question in _ASKS.items() if question.search(requests))
