"""Reading JSON records that hold lists of messages: which dialogue each list is, and how it opens."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from slotlab.corpus import limits
from slotlab.corpus.fragments import add_fragments
from slotlab.corpus.nested.message_lists import Found, Shape, lists_in, messages_in
from slotlab.corpus.nested.paths import text_at
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.cells import gist
from slotlab.corpus.tables.rows import NOT_SPOKEN, TurnRows
from slotlab.corpus.transcript import CUSTOMER, UNLABELLED, Transcript, identifier

_OPENING_KEYS = ("source", "first_message", "firstMessage", "initial_message", "initialMessage")
_REQUEST_KEYS = ("description_text", "description")
_HOLDERS_SEARCHED = 2
_NO_ID = {"", "undefined", "null"}


def read_conversations(records: Iterable[Any], shapes: Sequence[Shape], transcript: Transcript) -> None:
    """Read each record by the best of `shapes` that it has."""
    best, *others = (shape for shape in shapes if shape.key is not None)
    rivals = [shape for shape in others if shape.rank.is_speech and shape.rank.sides == 3]
    readers = [_ListReader(shape, transcript) for shape in (*reversed(rivals), best)][::-1]
    columns = best.chooser.columns
    transcript.show_table(
        list(columns), list(zip(*(column.cells for column in columns.values()), strict=True))
    )
    transcript.doubtful = not best.rank.sides and not best.rank.is_usual
    for record in records:
        if not any(reader.read(record) for reader in readers):
            transcript.skip("a record without messages")
    for reader in readers:
        reader.rows.put_in_order(has_ids=True)


class _ListReader:
    """Reads the lists of one shape."""

    def __init__(self, shape: Shape, transcript: Transcript) -> None:
        chosen = shape.chooser.chosen
        self.are_utterances = not (shape.rank.sides or shape.rank.is_usual or "order_column" in chosen)
        groups = shape.chooser.groups
        self.are_single = shape.rank.sides > 1 and len(set(groups)) == len(groups) > 2
        """Whether each message has a list to itself, as webhooks deliver them."""
        chosen.pop("id_column", None)
        if not self.are_utterances and transcript.options.intent_column is None:
            # What a live bot guessed is not the designer's own labelling.
            chosen.pop("intent_column", None)
        headers = TurnRows.needed(shape.chooser)
        self.shape = shape
        self.transcript = transcript
        self.paths = [shape.paths[header] for header in headers]
        self.rows = TurnRows(headers, shape.chooser, transcript)
        self.may_have_prompt = names.leaf(chosen.get("speaker_column", "")) in ("role", "from")

    def read(self, record: Any) -> bool:
        """Returns whether the record has such a list."""
        place, number = self.transcript.place, 0
        # For each object with an id: its dialogue, and where its first list lay.
        owners: dict[int, tuple[str, tuple[str, int]]] = {}
        for number, found in enumerate(self._lists(record), 1):
            limits.check_turns(len(found.items), place)
            dialogue = (
                self.transcript.name if self.are_single else place if number == 1 else f"{place}#{number}"
            )
            owner, given = _identity(found)
            where = found.key, len(found.holders)
            if given and not self.are_single:
                unique = f"{dialogue}:{given}" if given in self.transcript.dialogues else given
                dialogue, first = owners.setdefault(id(owner), (unique, where))
                if where != first:
                    continue  # The same messages again, in another form.
            self._read_list(found, dialogue)
        return number > 0

    def _lists(self, record: Any) -> Iterator[Found]:
        found = lists_in(record, self.shape.fits)
        for _, group in groupby(found, lambda found: id(found.holders[-1]) if found.holders else 0):
            siblings = list(group)
            # Data sets keep processed copies beside the original.
            originals = [found for found in siblings if found.key == self.shape.key]
            has_copies = originals and (self.shape.rank.is_usual or _is_one_conversation(siblings))
            yield from originals if has_copies else siblings

    def _read_list(self, found: Found, dialogue: str) -> None:
        at = self.rows.at
        rows = [[text_at(message, path) for path in self.paths] for message in messages_in(found)]
        if self.shape.are_words:
            add_fragments(((row[at["speaker"]], row[at["text"]]) for row in rows), dialogue, self.transcript)
            return
        if self.may_have_prompt and rows and rows[0][at["speaker"]].lower() == "system":
            self.transcript.skip(NOT_SPOKEN)
            del rows[0]
        own_ids = [row[at["dialogue"]] for row in rows] if "dialogue" in at else [""] * len(rows)
        if (
            "speaker" in at
            and dialogue not in self.transcript.dialogues
            and (opening := self._opening(found, rows))
        ):
            first = next((id for id in own_ids if id not in _NO_ID), dialogue)
            self.rows.add(first, opening, ordered=False)
        is_whole = self.are_utterances or (
            self.rows.layout and len(rows) > 1 and not self.shape.rank.is_usual
        )
        for number, (row, own_id) in enumerate(zip(rows, own_ids, strict=True), 1):
            if own_id in _NO_ID:
                own_id = f"{dialogue}#{number}" if is_whole else dialogue
            self.rows.add(own_id, row, CUSTOMER if self.are_utterances else UNLABELLED)

    def _opening(self, found: Found, rows: list[list[str]]) -> list[str] | None:
        """The first message, which help desks keep beside the list of replies."""
        text, speaker = self.rows.at["text"], self.rows.at["speaker"]
        for holder in filter(None, found.holders[-_HOLDERS_SEARCHED:]):
            candidates = [
                [text_at(holder[key], path) for path in self.paths]
                for key in _OPENING_KEYS
                if isinstance(holder.get(key), dict)
            ]
            for key in _REQUEST_KEYS if "subject" in holder or "reporter" in holder else ():
                cells = {text: text_at(holder, (key,)), speaker: "requester"}
                candidates.append([cells.get(at, "") for at in range(len(self.paths))])
            for row in candidates:
                if row[text] and row[speaker]:
                    is_listed = gist(row[text]) in (gist(other[text]) for other in rows[:2] + rows[-2:])
                    return None if is_listed else row
        return None


def _is_one_conversation(siblings: list[Found]) -> bool:
    """Whether what holds some lists is one conversation, and not a file of them by name."""
    first, *others = siblings
    holder = first.holders[-1] if first.holders else None
    has_fields = not all(isinstance(value, list) for value in (holder or {}).values())
    return has_fields or (len(others) == 1 and others[0].items == first.items)


def _identity(found: Found) -> tuple[Any, str | None]:
    """A list's dialogue id, and the object that gives it."""
    is_own = True
    for holder in reversed(found.holders):
        if holder is None:
            # Above a list of conversations, "id" is the export's.
            is_own = False
            continue
        for part in (holder, *(holder.get(key) for key in ("info", "metadata"))):
            keys = (
                _id_keys(tuple(part), is_own and part is holder)
                if isinstance(part, dict) and len(part) < 200
                else ()
            )
            for key in keys:
                if isinstance(part[key], str | int) and (given := identifier(part[key])):
                    return holder, given
    return found.items, found.key if any(map(str.isdigit, found.key)) else None


@lru_cache(maxsize=1024)
def _id_keys(keys: tuple[str, ...], is_own: bool) -> list[str]:
    usual = [
        key for key in names.named("dialogue_column", map(str, keys)) if names.squeeze(key).endswith("id")
    ]
    # A call may have several transcripts, and a contact several conversations.
    usual = [
        key for key in usual if names.squeeze(key) != "transcriptid" and (is_own or "contact" not in key)
    ]
    return usual + [key for key in ("id", "uuid") if is_own and key in keys]
