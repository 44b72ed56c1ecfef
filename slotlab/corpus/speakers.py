"""Which side a speaker label stands for. A label that does not say so itself is never guessed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from slotlab.corpus.model import Speaker
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.text.cleaning import clean
from slotlab.corpus.transcript import UNLABELLED, Said
from slotlab.english.transcripts import (
    AGENT_LABELS,
    AGENT_WORDS,
    CUSTOMER_LABELS,
    MACHINE_WORDS,
    MESSAGE_WORDS,
    NOTICE_LABELS,
)

Roles = dict[str, Speaker | None]
Cast = frozenset[str]
"""The labels in one dialogue."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\dA-Za-z_]+")
_OTHER_SIDE: dict[Speaker | None, Speaker] = {"user": "agent", "agent": "user"}
_PARTS = re.compile(r"[()\[\]/,|]| - ")


def words(label: str) -> list[str]:
    """The words of "EndUser", "END_USER" or "end user 2", in lower case."""
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFKC", label))]


@lru_cache(maxsize=65_536)
def role_of(label: str) -> Speaker | None:
    """The side that a label names outright, as "Customer 2" and "Ben (Agent)" do."""
    parts = [[word for word in words(part) if word not in MESSAGE_WORDS] for part in _PARTS.split(label)]
    if parts[0][:1] == ["to"] and " " not in label:  # "MessageToVisitor"
        return _OTHER_SIDE.get(role_of(" ".join(parts[0][1:])))
    whole = {"".join(part) for part in parts}
    # "Ai" and "Model" are people's names too, so they count only by themselves.
    beside_a_name = AGENT_WORDS - {"ai", "model"}
    if whole & AGENT_LABELS or any(beside_a_name.intersection(part) for part in parts):
        return "agent"
    return "user" if whole & CUSTOMER_LABELS else None


def casts_of(dialogues: Iterable[Sequence[Said]]) -> Counter[Cast]:
    return Counter(frozenset({said.label for said in turns}) for turns in dialogues)


def stated_roles(casts: Iterable[Cast], options: ReadOptions) -> Roles:
    """The role of each label in one file, as the label itself or the options give it."""
    casts = list(casts)
    roles = {label: role_of(label) for label in sorted({label for cast in casts for label in cast})}
    # Beside "customer" and "bot", "human" is the agent who took over.
    if any(role == "user" and label.casefold() != "human" for label, role in roles.items()):
        roles |= {label: None for label in roles if label.casefold() == "human"}
    # Help desks call their own staff users.
    if not any(_is_staff(label, roles) for label in roles):
        users = {label for label in roles if words(label) == ["user"]}
        served = (cast for cast in casts if any(roles[label] == "user" for label in cast - users))
        roles |= {label: "agent" for cast in served for label in cast & users}
    sides: tuple[tuple[Speaker, tuple[str, ...]], ...] = (
        ("agent", options.agent),
        ("user", options.customer),
    )
    for role, names in sides:
        named = {clean(name).casefold() for name in names}
        roles |= {label: role for label in roles if label.casefold() in named}
    return roles


def other_sides(casts: Counter[Cast], roles: Roles, options: ReadOptions) -> Roles:
    """Whoever talks to a named customer is an agent, and the one who talks to named agents is a customer."""
    agents: set[str] = set()
    customers: set[str] = set()
    served: Counter[str] = Counter()
    for cast, count in casts.items():
        present = {roles[label] for label in cast}
        unknown = {label for label in cast if roles[label] is None and label != UNLABELLED}
        if "user" in present:
            agents |= unknown
            if not any(_is_staff(label, roles) for label in cast):
                served.update(dict.fromkeys(unknown, count))
        elif "agent" in present and len(unknown) == 1:
            customers |= unknown
    inferred: Roles = {}
    # A "user" may be one of the staff, and then those who do not recur are customers.
    has_users = any(words(label) == ["user"] for label in roles)
    if options.customer:
        inferred |= dict.fromkeys(agents, "agent")
    elif (max(served.values(), default=0) if has_users else served.total()) > 1:
        # A file that calls its customers so, and the people who answer them in chat after chat by name.
        inferred |= dict.fromkeys(served, "agent")
    if options.agent:
        inferred |= dict.fromkeys(customers - agents, "user")
    return inferred


def likely_agents(casts: Counter[Cast], roles: Roles) -> tuple[str, ...]:
    """Speakers of unknown side who meet different people in different dialogues, busiest first."""
    appearances: dict[str, list[Cast]] = {}
    for cast in casts:
        for label in cast:
            if roles[label] is None and label != UNLABELLED:
                appearances.setdefault(label, []).append(cast)
    agents: dict[str, None] = {}
    for label in sorted(appearances, key=lambda label: (-len(appearances[label]), label)):
        # A customer who comes back is the only one left once the busier agents are known.
        with_customer = sum(
            any(other != label and other not in agents and roles[other] != "agent" for other in cast)
            for cast in appearances[label]
        )
        if with_customer > max(1, len(appearances[label]) / 2):
            agents[label] = None
    return tuple(agents)


def notice_labels(roles: Roles, options: ReadOptions) -> set[str]:
    """Labels that, in a dialogue with another agent, only announce such things as who has joined."""
    named = {name.casefold() for name in (*options.agent, *options.customer)}
    return {label for label in roles if label.casefold() in NOTICE_LABELS - named}


def _is_staff(label: str, roles: Roles) -> bool:
    return roles[label] == "agent" and MACHINE_WORDS.isdisjoint(words(label))
