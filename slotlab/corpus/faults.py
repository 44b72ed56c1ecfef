"""The signs that a file was misread, whichever reader read it.

Readers go by headers and punctuation. These checks go by what is said, so they do not err alike.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from slotlab.corpus.logs.labels import split_speaker
from slotlab.corpus.options import flag
from slotlab.corpus.speakers import Roles, role_of
from slotlab.corpus.tables.cells import is_rounded
from slotlab.corpus.tables.headers import named, names_text
from slotlab.corpus.text.stamps import has_stamp
from slotlab.corpus.text.wording import is_json, is_name, is_speech
from slotlab.corpus.transcript import UNLABELLED, Transcript
from slotlab.english import transcripts as english

T = TypeVar("T")

_SAMPLE = 200
_START = 200
_LEAST = 3
"""Fewer signs than these are an accident."""
_AGENTS_SHARE = 0.1
"""Of customers' turns, at most 0.05 sound like an agent's; of both sides' turns, 0.08 to 0.3 do."""
_LONG_DIALOGUE = 100
_MARKUP = re.compile(r"\s*<[?!]?[a-zA-Z][^<>]*>(?:.*>\s*)?$")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Subject|Date|Sent|Received|Message-ID|Content-[\w-]+|X-[\w-]+): ")
_CELLS = re.compile(r"(?:[^,;|]*[,;|](?! )){3}")
_WORD = re.compile(r"(?<![\w@./-])[^\W\d_]+(?![\w@/-]|\.\w)")


class Fault(NamedTuple):
    why: str
    option: str = "text_column"
    """The column of `ReadOptions` that may put it right, or "" if none can."""


def sample(items: list[T]) -> list[T]:
    """Spread over the whole file. An odd step meets both sides of alternating turns."""
    return items[:: len(items) // _SAMPLE | 1]


def fault_of(files: Sequence[tuple[Transcript, Roles]], among_others: bool = False) -> Fault | None:
    """The first sign of misreading in a file, or in several that are judged together."""
    result = _Result(files, among_others)
    checks = [_odd_texts, _unread_words, _swapped_sides]
    # Of thousands of short files, some would show these by chance.
    if not among_others or result.file.turns > _LONG_DIALOGUE / 2:
        checks += [_echoes, _one_side, _wrong_dialogues, _wrong_order]
    faults = (fault for check in checks for fault in check(result))
    # Whoever says that there is no such column has answered already.
    return next((fault for fault in faults if getattr(result.file.options, fault.option, None) != ""), None)


class _Result:
    """A sample of what was read."""

    def __init__(self, files: Sequence[tuple[Transcript, Roles]], among_others: bool) -> None:
        self.file = files[0][0]
        self.among_others = among_others
        every = [(turns, roles) for transcript, roles in files for turns in transcript.dialogues.values()]
        self.dialogues = [
            [(roles[said.label], said.label, said.text) for said in turns[: 10 * _SAMPLE]]
            for turns, roles in sample(every)
        ]
        turns = sample([turn for turns in self.dialogues for turn in turns])
        self.labels = {label for _, label, _ in turns}
        self.agents = [text[:_START] for role, _, text in turns if role == "agent"]
        self.others = [text[:_START] for role, _, text in turns if role != "agent" and text]
        self.has_sides = all(role for role, _, _ in turns) or bool(self.agents and len(self.labels) > 2)
        """False while it is still to be asked who is who."""


def _is_common(count: int, among: Sequence[object], share: float = 0.5, least: int = _LEAST) -> bool:
    return count >= least and count > share * len(among)


def _has_header(text: str) -> bool:
    found = split_speaker(text) if ":" in text else None
    return bool((found and role_of(found[0])) or _MAIL_HEADER.match(text))


def _odd_texts(result: _Result) -> Iterator[Fault]:
    """A bot's turns may well be JSON or markup; slots come from the customer's."""
    names = tuple(label for label in result.labels if " " in label)
    colons = [f" {label}:" for label in result.labels if not label.isdigit()]
    tests: tuple[tuple[str, Callable[[str], object], float, int], ...] = (
        # What they are, the test, and from what share and how many of the turns it is no accident.
        ("Many turns are JSON", is_json, 0.4, 1),
        ("Most turns are markup", _MARKUP.match, 0.5, 3),
        ("Many turns have a time stamp inside", has_stamp, 0.4, 2),
        ("Many turns begin with a speaker or a header", _has_header, 0.25, 3),
        ("Many turns run on into the next", lambda t: ":" in t and any(c in t for c in colons), 0.1, 3),
        ("Most turns are rows of a table", _CELLS.match, 0.7, 6),
        ("Most turns are names", lambda text: " " in text and is_name(text), 0.7, 3),
        ("Most turns keep a sender's name", lambda t: t.startswith(names) or t.endswith(names), 0.5, 3),
        ("Most turns have no words", lambda text: not _WORD.search(text), 0.9, 10),
        ("Most turns are single words", lambda text: " " not in text and text.isascii(), 0.98, 30),
    )
    for description, test, share, least in tests:
        found = list(filter(test, result.others))
        if _is_common(len(found), result.others, share, least):
            yield Fault(f"{description}, such as {found[0][:60]!r}")


def _echoes(result: _Result) -> Iterator[Fault]:
    steps = [(one[2], other[2]) for turns in result.dialogues for one, other in pairwise(turns)]
    again = [one for one, other in steps if one == other and is_speech(one)]
    if _is_common(len(again), steps, 0.3) and len(set(again)) >= _LEAST:
        yield Fault(f"Many turns come twice in a row, such as {again[0][:60]!r}")


def _unread_words(result: _Result) -> Iterator[Fault]:
    """Where the designer or a table's header says which is the text, other talk is only reported."""
    file = result.file
    is_headed = file.format != "chat messages" and names_text(file.columns.get("text_column", ""))
    if file.unread and not (is_headed or file.options.text_column or file.options.agent_column):
        header, text = file.unread
        why = f"Much of what is said was left out, such as {text[:60]!r} under {header!r}"
        yield Fault(why, "text_column" if result.agents else "agent_column")


def _one_side(result: _Result) -> Iterator[Fault]:
    if result.has_sides and not result.agents and UNLABELLED not in result.file.options.customer:
        found = list(filter(english.sounds_like_agent, result.others))
        if _is_common(len(found), result.others, _AGENTS_SHARE if len(found) >= _LEAST else 0.3, least=2):
            why = f"Every turn is taken for a customer's, but many are an agent's, such as {found[0][:60]!r}"
            yield Fault(why, "speaker_column")


def _swapped_sides(result: _Result) -> Iterator[Fault]:
    """The designer's word holds, but a label such as "spk_0" may mean the other side in the next file."""
    given = *result.file.options.customer, *result.file.options.agent
    is_settled = given and (not result.among_others or any(map(role_of, given)))
    customers, agents = dict.fromkeys(result.others), set(result.agents)
    as_agent, as_customer = english.sounds_like_agent, english.sounds_like_customer
    if result.has_sides and agents and not is_settled and len(found := [*filter(as_agent, customers)]) > 1:
        against = len(found) + sum(map(as_customer, agents))
        agreeing = sum(map(as_agent, agents)) + sum(map(as_customer, customers))
        if against > _LEAST * max(agreeing, 1):
            remedy = f"Say who is who with {flag('customer')} and {flag('agent')}"
            yield Fault(f"The sides seem swapped: the customer says {found[0][:60]!r}. {remedy}", "")


def _wrong_dialogues(result: _Result) -> Iterator[Fault]:
    """Only where there are columns, since nothing else could be chosen."""
    file, dialogues = result.file, result.dialogues
    if not file.headers:
        return
    if is_rounded(id := next(iter(file.dialogues), "")):
        yield Fault(f"A spreadsheet has rounded the dialogues' ids, such as {id!r}", "dialogue_column")
    one_sided = sum(len({role == "agent" for role, _, _ in turns}) == 1 for turns in dialogues)
    has_both = result.has_sides and _is_common(len(result.agents), result.others)
    if has_both and _is_common(one_sided, dialogues, 0.9):
        yield Fault("Customers and agents never meet in a dialogue", "dialogue_column")
    has_ids = named("dialogue_column", [file.columns.get("dialogue_column", "")])
    if has_ids or len(file.headers) <= len(file.columns) or not result.agents:
        return
    longest = max(dialogues, key=len)
    customers = len({label for role, label, _ in longest if role == "user"})
    greetings = sum(bool(english.GREETING.match(text)) for role, _, text in longest if role == "user")
    is_endless = len(longest) > _LONG_DIALOGUE and greetings > _LEAST and file.format != "chat messages"
    if (is_endless or customers > _LEAST) and len(longest) > len(dialogues):
        yield Fault("Many conversations seem to be run together in one", "dialogue_column")


def _wrong_order(result: _Result) -> Iterator[Fault]:
    dialogues = [turns for turns in result.dialogues if len(turns) > _LEAST]
    runs = ([len(list(run)) for _, run in groupby(role for role, _, _ in turns)] for turns in dialogues)
    if _is_common(sum(len(each) == 2 and min(each) >= _LEAST for each in runs), dialogues, least=1):
        yield Fault("All of one side's turns come before all of the other's", "order_column")
    backwards = sum(_progress(turns[0][2], turns[-1][2]) < 0 for turns in dialogues)
    if _is_common(backwards, dialogues, least=2):
        yield Fault("Most dialogues end with their greeting, or begin with their farewell", "order_column")


def _progress(first: str, last: str) -> int:
    """Above 0 if two turns sound like a dialogue's first and last, and below if like its last and first."""
    early, late = (bool(english.GREETING.match(t)) - bool(english.FAREWELL.search(t)) for t in (first, last))
    return early - late
