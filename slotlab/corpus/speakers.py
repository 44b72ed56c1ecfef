"""Which side a speaker label stands for. A label that does not say so itself is never guessed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from slotlab.corpus.model import Speaker
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.transcript import UNLABELLED, Said

_CUSTOMERS = """customer user caller visitor client enduser inbound incoming human patient guest member
    shopper buyer passenger traveller traveler consumer requester cust usr"""
_AGENTS = """agent csr rep representative operator advisor adviser assistant bot chatbot voicebot outbound
    outgoing support supervisor staff system sys ivr gpt chatgpt ai model doctor nurse clinician receptionist
    wizard clerk helpdesk"""
CUSTOMER_WORDS = frozenset(_CUSTOMERS.split())
AGENT_WORDS = frozenset(_AGENTS.split())
_AGENT_PHRASES = {"customerservice", "customercare", "customersuccess", "clientservices"}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\dA-Za-z_]+")
_PARTS = re.compile(r"[()\[\]/,|]| - ")


def words(label: str) -> list[str]:
    """The words of "EndUser", "END_USER" or "end user 2", in lower case."""
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFKC", label))]


@lru_cache(maxsize=65_536)
def role_of(label: str) -> Speaker | None:
    """The side that a label names outright, as "Customer 2" and "Ben (Agent)" do."""
    parts = [words(part) for part in _PARTS.split(label)]
    whole = {"".join(part) for part in parts}
    # "Ai" and "Model" are people's names too, so they count only by themselves.
    beside_a_name = AGENT_WORDS - {"ai", "model"}
    if whole & (AGENT_WORDS | _AGENT_PHRASES) or any(beside_a_name.intersection(part) for part in parts):
        return "agent"
    return "user" if whole & CUSTOMER_WORDS else None


def assign_roles(dialogues: Iterable[Sequence[Said]], options: ReadOptions) -> dict[str, Speaker | None]:
    """The role of each label in one file, or None where only the designer can say."""
    casts = {frozenset({said.label for said in turns}) for turns in dialogues}
    labels = sorted({label for cast in casts for label in cast})
    roles = {label: role_of(label) for label in labels}
    # Beside "customer" and "bot", "human" is the agent who took over.
    if any(role == "user" and label.casefold() != "human" for label, role in roles.items()):
        roles |= {label: None for label in labels if label.casefold() == "human"}
    sides: tuple[tuple[Speaker, tuple[str, ...]], ...] = (
        ("agent", options.agent),
        ("user", options.customer),
    )
    for role, names in sides:
        named = {name.strip().casefold() for name in names}
        roles |= {label: role for label in labels if label.casefold() in named}
    return roles | _other_sides(casts, roles, options)


def notice_labels(roles: dict[str, Speaker | None], options: ReadOptions) -> set[str]:
    """Labels that, in a dialogue with another agent, only announce such things as who has joined."""
    named = {name.casefold() for name in (*options.agent, *options.customer)}
    return {label for label in roles if label.casefold() in {"system"} - named}


def _other_sides(
    casts: set[frozenset[str]], roles: dict[str, Speaker | None], options: ReadOptions
) -> dict[str, Speaker | None]:
    """Whoever talks to a named customer is an agent, and the one who talks to named agents is a customer."""
    agents: set[str] = set()
    customers: set[str] = set()
    for cast in casts:
        present = {roles[label] for label in cast}
        unknown = {label for label in cast if roles[label] is None and label != UNLABELLED}
        if "user" in present:
            agents |= unknown
        elif "agent" in present and len(unknown) == 1:
            customers |= unknown
    inferred: dict[str, Speaker | None] = {}
    if options.customer:
        inferred |= dict.fromkeys(agents, "agent")
    if options.agent:
        inferred |= dict.fromkeys(customers - agents, "user")
    return inferred
