"""What a column's header, or a dotted path into JSON, says about its cells."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from slotlab.corpus.model import Speaker
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.speakers import role_of, words
from slotlab.corpus.transcript import AGENT, CUSTOMER
from slotlab.english import columns as english

_PATTERNS = {option: list(map(re.compile, patterns)) for option, patterns in english.NAMES.items()}
_LONGEST = 60
_MOST_WORDS = 4


@lru_cache(maxsize=4096)
def squeeze(header: str) -> str:
    """A header without letter case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", header.casefold())


def named(option: str, headers: Iterable[str]) -> list[str]:
    """The headers that are usual for a column of `ReadOptions`, likeliest first."""
    ranks = {header: rank for header in headers if (rank := _rank(option, header))}
    return sorted(ranks, key=ranks.__getitem__)


@lru_cache(maxsize=4096)
def _rank(option: str, header: str) -> tuple[int, int] | None:
    steps = header.split(".")
    is_a_persons = any(re.fullmatch(english.PERSON, squeeze(step)) for step in steps[:-1])
    if len(steps) > 1 and (option == "id_column" or (option == "order_column" and is_a_persons)):
        return None
    if option == "speaker_column" and is_recipient(header):
        return None
    endings = [squeeze("".join(steps[at:])) for at in range(len(steps))]
    for rank, pattern in enumerate(_PATTERNS[option]):
        if any(map(pattern.fullmatch, endings)):
            return rank, len(steps)
    return None


def header_score(row: Sequence[str], options: ReadOptions) -> int:
    """How many cells of a row are known column names; 0 unless one may be the text's."""
    cells = [cell for cell in row if cell and len(cell) <= _LONGEST]
    if options.text_column and squeeze(options.text_column) in map(squeeze, cells):
        return 100 + len(cells)
    cells = [cell for cell in cells if cell.strip().count(" ") < _MOST_WORDS]
    texts = [
        cell for cell in cells if names_text(cell) or squeeze(cell) in {*english.PERHAPS_TEXT, "description"}
    ]
    sides = [cell for cell in cells if side(cell)]
    texts += [cell for cell in sides if announces_words(cell)]
    others = {cell for cell in cells if any(_rank(option, cell) for option in english.NAMES)}
    if texts or len(others) > 1 or (len(sides) > 1 and len(set(map(side, sides))) > 1):
        return len({*texts, *sides, *others})
    return 0


def find_header(wanted: str, option: str, headers: Sequence[str], place: str) -> str:
    """The header that an option means. A path may begin above the message, or end at an object."""
    steps = wanted.split(".")
    endings = [".".join(steps[at:]) for at in range(len(steps))]
    inner = [f"{wanted}.{key}" for key in (*english.TEXT, "role", "name")]
    by_name = {squeeze(header): header for header in reversed(headers)}
    for name in (*endings, *inner):
        if name in headers or squeeze(name) in by_name:
            return name if name in headers else by_name[squeeze(name)]
    raise AmbiguousCorpus(place, f"There is no column {wanted!r}.", option, tuple(headers))


def is_text_header(header: str) -> bool:
    return names_text(header) or may_name_text(header) or side(header) == "user"


@lru_cache(maxsize=4096)
def names_text(header: str) -> bool:
    """True of "Message", "message_text" and "payload.body", but not of "Message ID"."""
    parts = words(leaf(header))
    if not 0 < len(parts) <= 3 or english.NOT_IN_HEADERS.intersection(parts) or header.rstrip()[-1] in ".!?":
        return False
    return parts[-1] in english.TEXT or squeeze(header) in ("messagetext", "messagebody")


def may_name_text(header: str) -> bool:
    return squeeze(leaf(header)) in english.PERHAPS_TEXT


def names_problem(header: str) -> bool:
    return last_word(header) in english.PROBLEM and not names_title(header)


def names_title(header: str) -> bool:
    return last_word(header) in english.TITLE or "short" in words(header)


def names_aside(header: str) -> bool:
    """True of "Subject" and "survey.comment", whose sentences were said to nobody."""
    return not english.ASIDE.isdisjoint(words(header))


def names_input(header: str) -> bool:
    return not english.INPUT.isdisjoint(words(header))


def announces_words(header: str) -> bool:
    """True of "agent_reply", but not of "Agent", under which there may be names."""
    return last_word(header) in english.SAID


def is_reply(header: str) -> bool:
    """Whether a header announces the agent's words, as "Bot" and "response.output.text" do."""
    return side(header) == "agent" or (side(header) is None and _answers(header) and announces_words(header))


def names_key(header: str) -> bool:
    """True of "ParentId", "rid" and "Visitor email", whose cells may tell dialogues apart."""
    return last_word(header).endswith("id") or last_word(header) in english.KEY or role_of(header) == "user"


def mentions_dialogue(header: str) -> bool:
    return any(re.fullmatch(english.DIALOGUE, word) for word in words(header))


def numbered_side(header: str) -> Speaker | None:
    """The side of "Customer 2" or "bot_reply_2", in a table that has a column for each turn."""
    return side(header) if header.rstrip(")")[-1:].isdigit() else None


def names_change(header: str) -> bool:
    """True of "Last edited", which is not when a message was sent."""
    return any(re.match(english.LATER, word) for word in words(header))


def names_parent(header: str) -> bool:
    """True of "in_reply_to_id" and "Parent", which say what message a row answers."""
    return bool(re.search(english.PARENT, squeeze(header)))


def is_recipient(header: str) -> bool:
    return not english.RECIPIENT.isdisjoint(words(header))


@lru_cache(maxsize=4096)
def side(header: str) -> Speaker | None:
    """Whose words a header such as "Customer" or "bot_response" announces."""
    rest = [word for word in words(header) if word not in english.SAID]
    # "Agent Name" has a role too, but no words of the agent's.
    return role_of(rest[-1]) if rest and len(rest) <= 2 and set(rest[:-1]) <= {"end", "virtual"} else None


def agent_speaks_first(headers: Sequence[str], columns: dict[str, str]) -> bool:
    """Whether the agent's cell of a row comes before the customer's."""
    agent, customer = columns["agent_column"], columns["text_column"]
    return not _answers(agent) and (_answers(customer) or headers.index(agent) < headers.index(customer))


@lru_cache(maxsize=4096)
def truth_labels(header: str) -> dict[str, str]:
    """Speaker labels for the values of a two-way column such as "is_agent" or "direction"."""
    if last_word(header) == "direction":
        return {"in": CUSTOMER, "out": AGENT}
    role = role_of(last_word(header))
    if role is None:
        return {}
    yes, no = (CUSTOMER, AGENT) if role == "user" else (AGENT, CUSTOMER)
    return dict.fromkeys(english.ANSWERS[True], yes) | dict.fromkeys(english.ANSWERS[False], no)


def is_answer(truth: bool, cell: str) -> bool:
    return cell.strip().lower() in english.ANSWERS[truth]


def leaf(header: str) -> str:
    """The last key of a dotted path."""
    return header if " " in header else header.rpartition(".")[2]


@lru_cache(maxsize=4096)
def last_word(header: str) -> str:
    return "".join(words(header)[-1:])


def _answers(header: str) -> bool:
    return not english.REPLY.isdisjoint(words(header))
