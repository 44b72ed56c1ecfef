"""Learning how a log heads each message, from what repeats in its first lines.

A header has a time and a sender, in either order, before the words or on lines above them. Every way of
cutting the lines is tried, and the one that gives the most senders wins.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from slotlab.corpus.logs.labels import ROLE, is_detail, is_label, sender_in, split_speaker
from slotlab.corpus.speakers import role_of
from slotlab.corpus.text.cleaning import plain_line
from slotlab.corpus.text.ordering import in_order
from slotlab.corpus.text.stamps import ANY_STAMP, BRACKETED, STAMP, has_stamp, is_moment, is_stamp
from slotlab.corpus.text.wording import is_name
from slotlab.english.transcripts import CLOSING, EVENT
from slotlab.lazy import lazy_pattern

SAMPLE_LINES = 400
_LEAST_SHARE = 0.03
"""Of lines that are headers; messages may be long."""
_LEAST_UNMARKED_SHARE = 0.2
"""The same where headers look like things that are said, as "Leeds, 10:30" and "10:30 please" are."""
_TITLE_LINES = 3
_LONGEST_NAME = 40
_TIMES_COMPARED = 40
_FIELDS = 3
_SENDER_WORDS = 3
"""More than these before a colon are a sender only if they look like a name, or recur."""

_TIME_FIRST = lazy_pattern(
    rf"(?:[-*>#] |\d{{1,4}}[.)] |On )?(?:[\[(<*]{{1,2}} ?(?P<enclosed>{STAMP}) ?[\])>*]+"
    rf"|(?P<bare>{STAMP})(?![\w\])])|{ANY_STAMP}\]?)"
)
_GAP = " \t|,:;>-\u2013\u2014"
_ARROW = "<>-=*!"
"""What stands in the sender's place before a notice."""
_FIELD = re.compile(
    r"(\[[^\]]{1,60}\]|(?:INFO|DEBUG|TRACE|WARN(?:ING)?)\b|\w+(?= - [A-Z]{4,8} - )|\d+(?= ?[|\t])"
    r"|(?=\S*[A-Za-z])\S*(?:\d|\w[._=]\w)[^\s|:]*)[\s|:-]+"
)
"""What a logger puts between the time and the sender: a level, a module, a session's id."""
_SENDER_ENDS = (
    r" ?[:\uff1a](?:\*\*)?(?:\s|$)",
    r" ?[:\uff1a](?![\d/])",
    r"\t",
    r" ?\|",
    r" ?>+ ",
    r" [-\u2013\u2014] ",
    r" {2}",
    r"$",
)
_SENDERS = (
    re.compile(r"(\[[^\]]{1,80}\]|<[^>]{1,80}>):?(?:\s|$)"),
    re.compile(rf"({ROLE}) (?=\w)(?![^:]{{0,30}}:\s)"),
    *(re.compile(rf"((?:(?!: )[^\t|]){{1,80}}?){end}") for end in _SENDER_ENDS),
)
_ALONE = _SENDERS[-1]
_SENDER_FIRST = lazy_pattern(
    rf"(?P<sender>(?:(?!: )[^\t|]){{1,60}}?)(?P<before>[\s,:|\u00b7\u2022\u2013\u2014\[(\]*_>-]+(?:at |on )?)"
    rf"(?P<time>{STAMP})(?P<after>(?: ?[\])*_]+)?(?:\s{{0,4}}:| ?[|>\u2013\u2014-]?))(?P<space>\s*)"
)
_MAY_HAVE_TIME = re.compile(r"\d[:./hms-]|\d{10}| ago\b| now\b")
_FROM = re.compile(r"From: +(.+?)(?: <[^<>]+>)?$")
_MAIL_HEADER = re.compile(r"[A-Z][\w-]*: ")
_TRAILING_TIME = lazy_pattern(rf"\s{BRACKETED}$")
_MARKED_NOTICE = re.compile(r"(\u200e?\[[^\]]{1,40}\] [^:]{1,80}): \u200e")
_FURNITURE = re.compile(r"\w+(?:\W+\w+){0,2}|\W{1,2}")
_REMARK = re.compile(r" \([^()]*\)$")


class Header(NamedTuple):
    """The start of a message. Without a sender, it is a notice."""

    sender: str
    text: str = ""
    fields: tuple[str, ...] = ()
    time: str = ""


class Cut(Protocol):
    def __call__(self, line: str, /) -> Header | None: ...


Fold = Callable[[Iterable[str]], Iterable[str]]


@dataclass(frozen=True)
class Layout:
    """How one file heads its messages."""

    cut: Cut
    fold: Fold = iter
    """Joins the lines of a header that has two."""
    is_learned: bool = True
    """If so, "Label:" inside a message starts no other."""
    remark: str = ""
    """What follows every sender, such as " (Public comment)"."""
    dialogue_field: int | None = None
    """Which of a header's fields is the dialogue's id."""
    newest_first: bool = False
    furniture: frozenset[str] = frozenset()
    """Lines that stand beside message after message, such as "Delivered" or a sender's initials."""

    def headers(self, lines: Iterable[str]) -> Iterator[tuple[str, Header | None]]:
        """Each line, stripped, with the header that it begins with."""
        for line in self.fold(map(_plain, lines)):
            header = self.cut(line) if line else None
            if header and self.remark:
                header = header._replace(sender=header.sender.removesuffix(self.remark))
            yield line, header


def learn(lines: Sequence[str]) -> Layout | None:
    """The layout of a transcript, or None if the lines are not one."""
    filled = [line for line in map(plain_line, lines[:SAMPLE_LINES]) if line]
    if _is_mail(filled):
        return Layout(_from, _without_mail_headers)
    labelled = _labelled(lines)
    # A folded or learned header must explain more than plain labels do. "Team: Sales" recurs word for word.
    plain = _merit([found[0] for found in map(split_speaker, set(filled)) if found]) if labelled else 0
    best, most = None, 0.0
    for layout in _candidates(filled):
        headed = [(line, header) for line, header in layout.headers(filled) if header and header.sender]
        senders = [header.sender for _, header in headed]
        merit = _merit(senders)
        is_better = merit > most and (merit > plain if layout.fold is not iter else merit >= 0.8 * plain)
        if is_better and _take_turns(senders) and len(senders) >= _least_share(headed) * len(filled):
            best, most = _refined(layout, [header for _, header in headed]), merit
    return replace(best, furniture=_furniture(best, filled)) if best else labelled


def _plain(line: str) -> str:
    """A notice that an unseen mark tells from a message loses its words, and so has no sender's colon."""
    notice = _MARKED_NOTICE.match(line)
    return plain_line(notice[1] if notice else line)


def _labelled(lines: Sequence[str]) -> Layout | None:
    """Lines of "Speaker: text", rather than utterances of which a few have a colon."""
    spoken = [line for line in map(str.strip, lines) if line and not is_stamp(line)]
    found = list(filter(None, map(split_speaker, spoken)))
    labels = [label for label, _ in found]
    roles = [role for role in map(role_of, labels) if role]
    has_both = len(set(roles)) == 2 and len(roles) >= 0.02 * len(spoken)
    most_senders = (0.75 if len(labels) == len(spoken) else 0.5) * len(labels)
    recurring = len(labels) > 1 and len(set(labels)) <= max(2, most_senders)
    if not (has_both or len(roles) > 0.2 * len(spoken) or (recurring and len(labels) >= 0.25 * len(spoken))):
        return None
    ends_in_time = 2 * sum(bool(_TRAILING_TIME.search(text[-80:])) for _, text in found) > len(found)
    return Layout(_label_and_time if ends_in_time else _label, is_learned=False)


def _label(line: str) -> Header | None:
    found = split_speaker(line)
    return Header(*found) if found else None


def _label_and_time(line: str) -> Header | None:
    return _label(_TRAILING_TIME.sub("", line))


def _candidates(lines: list[str]) -> Iterator[Layout]:
    """Layouts worth trying, likeliest first."""
    if any(map(_MAY_HAVE_TIME.search, lines)):
        are_apart = any(is_stamp(_REMARK.sub("", line)) for line in lines)
        folds: list[Fold] = [iter, _time_above, _time_below] if are_apart else [iter]
        for fold in folds:
            timed = [line for line in fold(lines) if _MAY_HAVE_TIME.search(line)]
            yield from (Layout(cut, fold) for cut in (*_time_first_cuts(timed), *_sender_first_cuts(timed)))
    counts = Counter(line for line in lines if len(line) < _LONGEST_NAME)
    names = {
        line: name
        for line, count in counts.items()
        if is_name(name := sender_in(line)) and (role_of(name) or (count > 1 and " " in name))
    }
    if names and not any(one in names and other in names for one, other in pairwise(lines)):
        yield Layout(lambda line: Header(names[line]) if line in names else None)


def _least_share(headed: list[tuple[str, Header]]) -> float:
    marked = sum(has_stamp(line) or ("\t" in line and bool(header.text)) for line, header in headed)
    return _LEAST_SHARE if 2 * marked > len(headed) else _LEAST_UNMARKED_SHARE


def _is_mail(lines: list[str]) -> bool:
    """Whether messages follow one another under blocks of "From:", "Date:" and the like."""
    starts = [
        at for at, line in enumerate(lines[:-1]) if _FROM.match(line) and _MAIL_HEADER.match(lines[at + 1])
    ]
    return len(starts) > 1 and starts[0] < _TITLE_LINES


def _from(line: str) -> Header | None:
    found = _FROM.match(line)
    return Header(found[1].strip('"')) if found else None


def _without_mail_headers(lines: Iterable[str]) -> Iterator[str]:
    in_block = False
    for line in lines:
        if _FROM.match(line) or not (in_block and _MAIL_HEADER.match(line)):
            in_block = bool(_FROM.match(line))
            yield line


@dataclass(frozen=True)
class _TimeFirst:
    sender: re.Pattern[str]
    fields: int
    shapes: frozenset[str]
    """How the file's times look, to tell a notice from a message's line that begins with a time."""
    recurring: frozenset[str]

    def __call__(self, line: str) -> Header | None:
        if not (time := _TIME_FIRST.match(line)):
            return None
        fields, rest = _without_fields(line[time.end() :].lstrip(_GAP), self.fields)
        if (found := self.sender.match(rest)) and (sender := sender_in(found[1])).strip(_ARROW):
            is_short = self.sender is not _ALONE and sender.count(" ") < _SENDER_WORDS
            if _is_sender(sender) or ((is_short or sender in self.recurring) and not EVENT.search(sender)):
                return Header(
                    sender, rest[found.end() :].strip(), fields, time["bare"] or time["enclosed"] or ""
                )
        return Header("") if rest and _shape(time[0]) in self.shapes else None


def _time_first_cuts(lines: list[str]) -> Iterator[Cut]:
    times = [time for line in lines if (time := _TIME_FIRST.match(line))]
    rests = [time.string[time.end() :].lstrip(_GAP) for time in times]
    shapes = Counter(_shape(time[0]) for time in times)
    usual = frozenset(shape for shape, count in shapes.items() if count > max(1, len(times) / 10))
    for fields in range(_FIELDS, -1, -1):
        split = (_without_fields(rest, fields) for rest in rests)
        after = [rest for found, rest in split if len(found) == fields]
        for sender in _SENDERS if 2 * len(after) > len(rests) else ():
            counts = Counter(sender_in(found[1]) for found in map(sender.match, after) if found)
            if counts.total() > 1:
                recurring = frozenset(name for name, count in counts.items() if count > 1)
                yield _TimeFirst(sender, fields, usual, frozenset() if sender is _ALONE else recurring)
            # Two senders who have every line between them cannot be bettered.
            if counts.total() == len(after) and len(counts) == 2:
                break


def _without_fields(rest: str, count: int) -> tuple[tuple[str, ...], str]:
    fields: tuple[str, ...] = ()
    while len(fields) < count and (field := _FIELD.match(rest)):
        fields, rest = (*fields, field[1].strip("[]")), rest[field.end() :]
    return fields, rest


@dataclass(frozen=True)
class _SenderFirst:
    marks: tuple[str, str]
    """The punctuation before and after the time."""

    def __call__(self, line: str) -> Header | None:
        found = _SENDER_FIRST.match(line) if _MAY_HAVE_TIME.search(line, 0, 100) else None
        if found and _marks(found) == self.marks and _is_sender(sender := sender_in(found["sender"])):
            # "--- Ann, 09:10 ---" has no words.
            text = line[found.end() :]
            return Header(
                sender, text if text.strip(line[0]) or line[0].isalnum() else "", time=found["time"]
            )
        return None


def _sender_first_cuts(lines: list[str]) -> Iterator[Cut]:
    matches = (_SENDER_FIRST.match(line) for line in lines if not _TIME_FIRST.match(line))
    counts = Counter(filter(None, (_marks(found) for found in matches if found)))
    return (_SenderFirst(marks) for marks, count in counts.most_common(2) if count > 1)


def _marks(found: re.Match[str]) -> tuple[str, str] | None:
    before, after = found["before"], found["after"].strip()
    is_set_off = after or found.end() == len(found.string) or found["after"] + found["space"] not in ("", " ")
    # "Ann: 10:30" is something that Ann said.
    if not is_set_off or (before.strip() == ":" and not after):
        return None
    return before.replace(" ", "").replace("\t", "") or (" " if before == " " else "\t"), after


def _time_above(lines: Iterable[str]) -> Iterator[str]:
    time = ""
    for line in lines:
        # A receipt may follow the time: "(Read after 2 minutes)".
        if is_stamp(bare := _REMARK.sub("", line)):
            # Of two in a row, the first is a day's heading or something that was said.
            yield from [time] if time else ()
            time = bare
        elif line or not time:
            yield f"{time}\t{line}" if time else line
            time = ""


def _time_below(lines: Iterable[str]) -> Iterator[str]:
    held = None
    for line in lines:
        if held and is_stamp(line) and _is_sender(held):
            held, line = None, f"{held}\t{line}"
        if held is not None:
            yield held
        held = line
    yield held or ""


def _merit(senders: list[str]) -> float:
    """Senders count in full if they recur or name a side, so that short messages do not pass for them."""
    merit = sum(count if count > 1 or role_of(sender) else 0.4 for sender, count in Counter(senders).items())
    # A logger's levels and modules head more lines, but are not the two sides.
    return 2 * merit if len(set(filter(None, map(role_of, senders)))) == 2 else merit


def _take_turns(senders: list[str]) -> bool:
    distinct = set(senders)
    has_sides = len(distinct) > 1 or any(map(role_of, distinct))
    return has_sides and len(senders) > 1 and len(distinct) <= max(2, 0.75 * len(senders))


def _refined(layout: Layout, headers: list[Header]) -> Layout:
    remarks = {found[0] if (found := _REMARK.search(header.sender)) else "" for header in headers}
    remark = remarks.pop() if len(remarks) == 1 else ""
    layout = replace(layout, remark=remark, newest_first=_runs_backwards([header.time for header in headers]))
    for field in range(min(len(header.fields) for header in headers)):
        casts: dict[str, set[str]] = {}
        for header in headers:
            casts.setdefault(header.fields[field], set()).add(header.sender)
        are_ids = all(any(map(str.isdigit, value)) for value in casts)
        if are_ids and 2 * sum(len(cast) > 1 for cast in casts.values()) > len(casts):
            return replace(layout, dialogue_field=field)
    return layout


def _furniture(layout: Layout, lines: list[str]) -> frozenset[str]:
    """Short lines that follow the words of many messages, and begin hardly any."""
    counts: Counter[tuple[str, bool]] = Counter()
    messages, has_words = 0, True
    for line, header in layout.headers(lines):
        counts[line, has_words] += not header
        messages, has_words = messages + bool(header), not header or bool(header.text)
    common = (
        line for line, _ in counts if counts[line, True] >= max(3, messages / 4) and counts[line, False] < 2
    )
    return frozenset(line for line in common if _FURNITURE.fullmatch(line) and not CLOSING.match(line))


def _runs_backwards(times: list[str]) -> bool:
    """Judged by dates with times, since a bare clock also goes back where another chat begins."""
    steps = [
        pair for pair in pairwise(times[:_TIMES_COMPARED]) if pair[0] != pair[1] and all(map(is_moment, pair))
    ]
    return len(steps) > 1 and sum(in_order([0, 1], pair) == [1, 0] for pair in steps) > 0.7 * len(steps)


@lru_cache(maxsize=65_536)
def _is_sender(text: str) -> bool:
    return bool(text) and text[-1] not in "?!," and is_label(text) and not is_detail(text)


def _shape(time: str) -> str:
    return re.sub(r"\w+", "0", time)
