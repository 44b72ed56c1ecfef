"""Reading JSON records that hold lists of messages: which dialogue each list is, and how it opens."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import Any

from slotlab.corpus import limits
from slotlab.corpus.fragments import add_fragments
from slotlab.corpus.nested.message_lists import Found, Shape, lists_in, messages_in
from slotlab.corpus.nested.paths import text_at
from slotlab.corpus.speakers import role_of
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.cells import gist
from slotlab.corpus.tables.rows import NOT_SPOKEN, TurnRows
from slotlab.corpus.tables.threads import threading
from slotlab.corpus.text.cleaning import as_text
from slotlab.corpus.text.wording import is_speech
from slotlab.corpus.transcript import AGENT, CUSTOMER, UNLABELLED, Transcript, identifier
from slotlab.english import columns as english

_HOLDERS_SEARCHED = 2
_MOST_KEYS = 200
_NO_ID = {"", "undefined", "null"}

_Message = tuple[str, str]


def read_conversations(records: Iterable[Any], shapes: Sequence[Shape], transcript: Transcript) -> None:
    """Read each record by the best of `shapes` that it has."""
    best, *others = (shape for shape in shapes if shape.key is not None)
    rivals = [shape for shape in others if shape.rank.is_speech and shape.rank.sides == 3]
    readers = [_ListReader(shape, transcript) for shape in (*reversed(rivals), best)][::-1]
    columns = best.chooser.columns
    rows = zip(*(column.cells for column in columns.values()), strict=True)
    transcript.show_table(list(columns), list(rows))
    transcript.doubtful = not best.rank.sides and not best.rank.is_usual
    for record in records:
        if not any(reader.read(record) for reader in readers):
            transcript.skip("a record without messages")
    for reader in readers:
        reader.finish()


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
        # Only an export's one list of all messages has several dialogues in it.
        is_undivided = "dialogue_column" not in chosen and len(set(groups)) == 1
        self.threads = threading(shape.chooser) if is_undivided else None
        self.headers = TurnRows.needed(shape.chooser) + list(self.threads.headers if self.threads else ())
        self.shape = shape
        self.transcript = transcript
        self.paths = [shape.paths[header] for header in self.headers]
        self.rows = TurnRows(self.headers, shape.chooser, transcript)
        self.closings: list[tuple[str, str, str]] = []
        self.may_have_prompt = names.leaf(chosen.get("speaker_column", "")) in ("role", "from")

    def read(self, record: Any) -> bool:
        """Returns whether the record has such messages."""
        place, before, has_items = self.transcript.place, self.transcript.turns, False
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
                # An empty list leaves the dialogue to a full one further down.
                dialogue, first = owners.setdefault(
                    id(owner if found.items else found.items), (unique, where)
                )
                if where != first:
                    continue  # The same messages again, in another form.
            self._read_list(found, dialogue, has_id=bool(given))
            has_items |= bool(found.items)
        return has_items or self.transcript.turns > before

    def _lists(self, record: Any) -> Iterator[Found]:
        found = lists_in(record, self.shape.fits)
        for _, group in groupby(found, lambda found: id(found.holders[-1]) if found.holders else 0):
            siblings = list(group)
            siblings = [found for found in siblings if found.items] or siblings[:1]
            # Data sets keep processed copies beside the original.
            originals = [found for found in siblings if found.key == self.shape.key]
            has_copies = originals and (self.shape.rank.is_usual or _is_one_conversation(siblings))
            yield from originals if has_copies else siblings

    def _read_list(self, found: Found, dialogue: str, has_id: bool) -> None:
        at = self.rows.at
        rows = [[text_at(message, path) for path in self.paths] for message in messages_in(found)]
        if self.shape.are_words:
            add_fragments(((row[at["speaker"]], row[at["text"]]) for row in rows), dialogue, self.transcript)
            return
        if self.may_have_prompt and rows and rows[0][at["speaker"]].lower() == "system":
            self.rows.leave_out(rows.pop(0), NOT_SPOKEN)
        own_ids = [row[at["dialogue"]] for row in rows] if "dialogue" in at else [""] * len(rows)
        if self.threads and not has_id and any(firsts := self.threads.first_rows(self.headers, rows)):
            own_ids = [f"{dialogue}#{first + 1}" for first in firsts]
        own = next((id for id in own_ids if id not in _NO_ID), dialogue)
        is_new = self.rows.has_sides and dialogue not in self.transcript.dialogues
        opening, closing = self._beside(found, rows) if is_new else ([], [])
        for label, text in opening[:1]:
            self.transcript.add_message(own, label, text)
        is_whole = self.are_utterances or (
            self.rows.layout and len(rows) > 1 and not self.shape.rank.is_usual
        )
        for number, (row, own_id) in enumerate(zip(rows, own_ids, strict=True), 1):
            if own_id in _NO_ID:
                own_id = f"{dialogue}#{number}" if is_whole else dialogue
            self.rows.add(own_id, row, CUSTOMER if self.are_utterances else UNLABELLED)
        self.closings += [(own, label, text) for label, text in closing]

    def finish(self) -> None:
        self.rows.put_in_order(has_ids=True)
        for dialogue, side, text in self.closings:
            labels = (said.label for said in self.transcript.dialogues.get(dialogue, ()))
            self.transcript.add_message(dialogue, next((x for x in labels if role_of(x) == side), side), text)

    def _beside(self, found: Found, rows: list[list[str]]) -> tuple[list[_Message], list[_Message]]:
        """What was said before a list, as help desks keep it, and after it, as beside a `history`."""
        at = self.rows.at
        opening, closing = [], []
        for holder in filter(None, found.holders[-_HOLDERS_SEARCHED:]):
            keys = {names.squeeze(str(key)): key for key in islice(holder, _MOST_KEYS) if key != found.key}
            is_ticket = "subject" in keys or "reporter" in keys
            for name, key in sorted(keys.items(), reverse=True):
                if name in english.OPENING and "speaker" in at and isinstance(holder[key], dict):
                    label, text = (text_at(holder[key], self.paths[at[part]]) for part in ("speaker", "text"))
                    opening += [(self.rows.truth.get(label.lower(), label), text)] if label else []
                elif name in english.REQUEST and is_ticket:
                    opening.append(("requester", as_text(holder[key])))
                elif name in english.ANSWERING:
                    asked = (as_text(holder[key]) for name, key in keys.items() if name in english.ASKING)
                    closing = [(CUSTOMER, "\n".join(filter(None, asked))), (AGENT, as_text(holder[key]))]
        # A ticket's "response" may be a code, and its description the first of the list.
        closing = closing if closing and is_speech(closing[-1][1]) else []
        ends = rows[:2] + rows[-2:] if opening or closing else []
        listed = {"", *(gist(row[at[part]]) for row in ends for part in ("text", "agent") if part in at)}
        unlisted = [said for said in opening + closing if gist(said[1]) not in listed]
        return [said for said in opening if said in unlisted], [said for said in closing if said in unlisted]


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
        parts: list[Any] = [holder, holder.get("info"), holder.get("metadata")]
        for part in parts:
            is_record = isinstance(part, dict) and len(part) < _MOST_KEYS
            for key in _id_keys(tuple(part), is_own and part is holder) if is_record else ():
                if isinstance(part[key], str | int) and (given := identifier(part[key])):
                    return holder, given
    return found.items, found.key if any(map(str.isdigit, found.key)) else None


@lru_cache(maxsize=1024)
def _id_keys(keys: tuple[str, ...], is_own: bool) -> list[str]:
    usual = [
        key for key in names.named("dialogue_column", map(str, keys)) if names.squeeze(key).endswith("id")
    ]
    # A call may have several transcripts, and a contact several conversations.
    usual = [key for key in usual if names.squeeze(key) != "transcriptid"]
    usual = [key for key in usual if is_own or "contact" not in key]
    return usual + [key for key in ("id", "uuid") if is_own and key in keys]
