"""Finding the lists of messages in JSON records, wherever they lie."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from slotlab.corpus.nested.paths import Path, is_direct, opened, paths_in, text_at
from slotlab.corpus.options import COLUMN_OPTIONS, AmbiguousCorpus, ReadOptions
from slotlab.corpus.speakers import role_of, words
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.columns import Chooser
from slotlab.corpus.text.wording import is_json, is_speech
from slotlab.english import columns as english

_OF_A_PERSON = ("role", "type", "name", "affiliation")
_DEPTH = 10
_SAMPLE_MESSAGES = 200
_SAMPLE_CHILDREN = 30
_SAMPLE_LISTS = 40
_PEEK = 10


class Found(NamedTuple):
    """A list that may be of messages."""

    key: str
    items: list[Any]
    holders: tuple[dict[str, Any] | None, ...]
    """The objects around it, outermost first; None stands for a list."""


class Rank(NamedTuple):
    """How much a kind of list looks like the dialogue. Greater is better."""

    is_speech: bool
    sides: int
    """3: both are named; 2: speakers differ; 1: there is a place for them."""
    has_given_columns: bool
    is_plain_table: bool
    is_usual: bool
    rows: int


@dataclass(frozen=True)
class Shape:
    """A kind of list, with the columns of its messages."""

    key: str | None
    """None for the records themselves."""
    paths: dict[str, Path]
    chooser: Chooser
    rank: Rank
    are_words: bool = False
    """Whether the items are a recogniser's words, each with its speaker."""

    def fits(self, found: Found) -> bool:
        if self.rank.sides < 2 or "speaker_column" not in self.chooser.chosen:
            return _kind(found.key) == self.key
        # A call to a tool has no text, so the first message alone does not tell.
        messages = messages_in(found._replace(items=found.items[:_PEEK]))
        text, speaker = (self.paths[self.chooser.chosen[f"{part}_column"]] for part in ("text", "speaker"))
        return _kind(found.key) == self.key or any(
            text_at(message, text) and "\n" not in (text_at(message, speaker) or "\n") for message in messages
        )


@dataclass
class _Sample:
    messages: list[dict[str, Any]] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)


def survey(records: Sequence[Any], options: ReadOptions, place: str) -> list[Shape]:
    """The kinds of list in a file's first records that could be the dialogue, likeliest first."""
    samples: dict[str | None, _Sample] = {}
    lists = (
        found for record in records[:_SAMPLE_CHILDREN] for found in lists_in(record, limit=_SAMPLE_CHILDREN)
    )
    for number, found in enumerate(lists):
        if _kind(found.key) in samples or len(samples) < _SAMPLE_LISTS:
            sample = samples.setdefault(_kind(found.key), _Sample())
            if (room := _SAMPLE_MESSAGES - len(sample.messages)) > 0:
                messages = messages_in(found._replace(items=found.items[:room]))
                sample.messages += messages
                sample.groups += [str(number)] * len(messages)
    if not samples:
        return []
    samples[None] = _Sample([record for record in records if isinstance(record, dict)])
    shapes: list[Shape] = []
    for key, sample in samples.items():
        # What holds a list with both sides in it is no better, and takes long to look through.
        is_outdone = key is None and any(shape.rank[:3] == (True, 3, True) for shape in shapes)
        if sample.messages and not is_outdone and (shape := _shape(key, sample, options, place)):
            shapes.append(shape)
    shapes.sort(key=lambda shape: shape.rank, reverse=True)
    # Words are the last resort, but better than sentences whose speakers are lost.
    wordwise = [shape for shape in shapes if shape.are_words]
    return wordwise if wordwise and shapes[0].rank.sides < 2 else shapes


def lists_in(
    value: Any,
    is_wanted: Callable[[Found], bool] | None = None,
    limit: int | None = None,
    key: str = "",
    holders: tuple[dict[str, Any] | None, ...] = (),
) -> Iterator[Found]:
    """Every list in a value or, with `is_wanted`, the outermost that are wanted."""
    value = opened(value)
    # A ticket that nobody has answered has its first message beside an empty list.
    if value == [] and key and is_wanted and is_wanted(found := Found(key, [], holders)):
        yield found
    if not (value and isinstance(value, dict | list)) or len(holders) > _DEPTH:
        return
    if items := _items(value, holders):
        found = Found(key, items, holders)
        if is_wanted is None or is_wanted(found):
            yield found
            if is_wanted:
                return
    inside = (*holders, value if isinstance(value, dict) else None)
    children = value.items() if isinstance(value, dict) else (("", item) for item in value)
    containers = (
        pair
        for pair in children
        if isinstance(pair[1], dict | list) or (isinstance(pair[1], str) and is_json(pair[1]))
    )
    for name, child in islice(containers, limit):
        yield from lists_in(child, is_wanted, limit, str(name), inside)


def messages_in(found: Found) -> list[dict[str, Any]]:
    """A list's items as objects, with what is known elsewhere of the people whose ids they give."""
    first = next(iter(found.items), None)
    if isinstance(first, str):
        return [{"transcript": found.items}]
    if isinstance(first, list):
        keys = _keys_of_pairs(found.items) or ("speaker", "text")
        return [dict(zip(keys, pair, strict=False)) for pair in found.items]
    messages = [item for item in found.items if isinstance(item, dict)]
    people = _people(found)
    return [_introduced(message, people) for message in messages] if people else messages


def _items(value: dict[str, Any] | list[Any], holders: tuple[dict[str, Any] | None, ...]) -> list[Any]:
    """The items of a list of objects, of pairs or of lines; or the objects that are filed under their ids."""
    if isinstance(value, dict):
        if rows := _transposed(value):
            return rows
        is_filed = all(isinstance(child, dict) for child in islice(value.values(), _PEEK))
        if not (is_filed and len(value) > 1 and any(_kind(str(key)) == "" for key in islice(value, _PEEK))):
            return []
        return _branch(value, holders[-1] if holders else None) or list(value.values())
    first = value[0]
    if isinstance(first, list):
        return value if _keys_of_pairs(value) else []
    if isinstance(first, str):
        return value if len(value) > 1 and any(": " in str(line)[:80] for line in value[:_PEEK]) else []
    return value if isinstance(first, dict) else []


def is_pair(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 2 and all(isinstance(part, str | None) for part in item)


def _keys_of_pairs(items: list[Any]) -> tuple[str, ...]:
    """A pair is a speaker with their words, or else a customer's words with the answer to them."""
    if not all(map(is_pair, items[:_PEEK])):
        return ()
    firsts = [first for first, _ in items[:_PEEK] if first]
    if not any(map(is_speech, firsts)):
        are_speakers = firsts and (role_of(firsts[0]) or len(set(firsts)) < len(firsts))
        return ("speaker", "text") if are_speakers else ()
    return "user_message", "bot_response"


def _transposed(table: dict[str, Any]) -> list[Any]:
    """The rows of a table that is saved column by column, as pandas and Arrow do it."""
    if len(table) > _SAMPLE_LISTS or not (speakers := names.named("speaker_column", map(str, table))):
        return []
    columns = {
        key: list(cells.values()) if isinstance(cells, dict) and "0" in cells else cells
        for key, cells in table.items()
    }
    if not isinstance(first := columns.get(speakers[0]), list) or len(first) < 2:
        return []
    columns = {
        key: cells for key, cells in columns.items() if isinstance(cells, list) and len(cells) == len(first)
    }
    has_text = any(names.names_text(str(key)) for key in columns)
    return (
        [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        if has_text
        else []
    )


def _branch(nodes: dict[str, Any], holder: dict[str, Any] | None) -> list[Any]:
    """Where answers were generated again, the messages form a tree: the branch that was shown last."""
    branch: list[Any] = []
    at = (holder or {}).get("current_node")
    while isinstance(at, str) and at in nodes and len(branch) < len(nodes):
        branch.append(nodes[at])
        at = nodes[at].get("parent")
    return branch[::-1]


def _kind(key: str) -> str:
    """Lists that are filed under ids are all of one kind."""
    return "" if any(map(str.isdigit, key)) else key


def _people(found: Found) -> dict[Any, dict[str, Any]]:
    """Those who are listed around a list, or who stand under a key such as "requester", by their ids."""
    people: dict[Any, dict[str, Any]] = {}
    for holder in filter(None, found.holders):
        for key, side in _keys_of_people(tuple(islice(holder, _SAMPLE_MESSAGES))):
            listed = holder[key] if isinstance(holder[key], list) else [holder[key]]
            for person in listed if key != found.key else ():
                known = person if isinstance(person, dict) else {"id": person}
                if isinstance(id := known.get("id"), str | int) and id != "":
                    people[id] = {"role": side} | people.get(id, {}) | known
    return people


@lru_cache(maxsize=1024)
def _keys_of_people(keys: tuple[str, ...]) -> list[tuple[str, str | None]]:
    # Help desks call their own staff users, so that key tells no side.
    sides = {key: " ".join(word for word in words(str(key)) if word not in ("id", "user")) for key in keys}
    roles = [(key, side if role_of(side) else None) for key, side in sides.items()]
    return [(key, side) for key, side in roles if side or key in english.PEOPLE]


def _introduced(message: dict[str, Any], people: dict[Any, dict[str, Any]]) -> dict[str, Any]:
    for key in (*names.named("speaker_column", message), "user_id", "userId", "user"):
        if isinstance(id := message.get(key), str | int) and id in people:
            return message | {key: {"id": id} | {name: people[id].get(name) for name in _OF_A_PERSON}}
    return message


def _shape(key: str | None, sample: _Sample, options: ReadOptions, place: str) -> Shape | None:
    paths = paths_in(sample.messages)
    rows = [[text_at(message, path) for path in paths.values()] for message in sample.messages]
    chooser = Chooser(list(paths), rows, place, sample.groups)
    # Choices made for other files of a folder do not hold for these.
    absent: dict[str, Any] = {
        option: None for option in COLUMN_OPTIONS if not _is_present(options, option, list(paths))
    }
    try:
        chooser.choose(replace(options, **absent))
    except AmbiguousCorpus as question:
        # The records as a table may yet be read, once the question is answered.
        is_table = key is None and len(question.choices) < len(paths)
        return Shape(key, paths, chooser, Rank(True, 0, False, True, False, 0)) if is_table else None
    text = chooser.columns[chooser.chosen["text_column"]]
    sides = _sides(chooser)
    is_given = options.text_column and "text_column" not in absent
    if not (sides == 3 or is_given or names.is_text_header(text.header) or (sides == 2 and text.is_speech)):
        return None
    is_usual = names.squeeze(key or "") in english.MESSAGES
    # Annotations have a "text" too, of a word or two.
    if (
        not (sides or is_usual or is_given or key is None)
        and text.share(lambda cell: cell.count(" ") > 1) < 0.3
    ):
        return None
    # Turns may all be of one word, but a recogniser's list of words has no key of a dialogue's.
    is_spoken = text.is_speech or is_usual or (sides == 3 and names.squeeze(key or "") != "words")
    count = min(len(rows), _SAMPLE_CHILDREN) if key is None else len(rows)
    is_plain_table = (
        key is None
        and sides < 2
        and any(is_direct(message, paths[text.header]) for message in sample.messages)
    )
    rank = Rank(is_spoken, sides, not absent, is_plain_table, is_usual, count)
    are_words = key is not None and sides > 1 and not (is_spoken or any(" " in cell for cell in text.filled))
    return Shape(key, paths, chooser, rank, are_words and len(rows) > _PEEK)


def _sides(chooser: Chooser) -> int:
    speakers = chooser.column("speaker_column")
    if speakers:
        return 3 if len(speakers.roles) == 2 else min(2, len(speakers.distinct))
    text = chooser.columns[chooser.chosen["text_column"]]
    return 3 if "agent_column" in chooser.chosen or text.holds_transcripts else 0


def _is_present(options: ReadOptions, option: str, headers: list[str]) -> bool:
    wanted = getattr(options, option)
    try:
        return not wanted or bool(names.find_header(wanted, option, headers, ""))
    except AmbiguousCorpus:
        return False
