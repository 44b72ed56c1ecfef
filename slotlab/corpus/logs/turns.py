"""From the lines of a log, in a file or a cell, to turns."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from slotlab.corpus.logs import layouts
from slotlab.corpus.logs.labels import cell_lines, last_word, split_label
from slotlab.corpus.logs.layouts import Header, Layout
from slotlab.corpus.speakers import role_of
from slotlab.corpus.text.stamps import is_stamp
from slotlab.corpus.transcript import NOTICE, UNLABELLED, Transcript
from slotlab.english import transcripts as english

_DIRECTION = re.compile(r"[*_]*(?:\[[^\]]*\]|\([^)]*\))[*_]*")
_RULE = re.compile(r"([-=*_#~])(?: ?\1){2,}(?!\1)")
_CELL_START = 5000
_CELLS_TRIED = 20


def layout_of_cells(cells: Sequence[str], alone: bool) -> Layout | None:
    """The layout of a column whose cells carry their own senders. `alone`: no other column gives speakers."""
    filled = [cell_lines(cell[:_CELL_START]) for cell in cells if cell.strip()]
    if not alone:
        tried = filled[:_CELLS_TRIED]
        if 2 * sum(len(lines) > 1 and bool(layouts.learn(lines)) for lines in tried) <= len(tried):
            return None
    return layouts.learn(list(islice(chain.from_iterable(filled), 5 * layouts.SAMPLE_LINES)))


def read_cell(cell: str, layout: Layout, dialogue: str, intent: str | None, transcript: Transcript) -> None:
    """Read one whole dialogue. Its intent, if it has one, goes to the customer's first turn."""
    lines = list(layout.headers(cell_lines(cell)))
    if not any(header for _, header in lines):
        transcript.add_message(dialogue, UNLABELLED, cell)
        return
    reader = _Reader(layout, transcript, dialogue, intent)
    for line, header in lines:
        reader.take(line, header)
    reader.finish()


def read_log(lines: Iterable[str], sample: Sequence[str], layout: Layout, transcript: Transcript) -> None:
    """Read a file of one dialogue or many."""
    separator = transcript.options.separator
    at_blank_lines = _blank_lines_separate(sample, layout) if separator is None else not separator
    reader = _Reader(layout, transcript, transcript.name)
    after_blank = False
    for line, header in layout.headers(lines):
        if separator is None:
            is_divider = not (header and header.sender and layout.is_learned) and _starts_dialogue(line)
        else:
            is_divider = bool(separator) and line.startswith(separator)
        # A blank line before more of the same turn is only a new paragraph.
        if is_divider or (at_blank_lines and after_blank and (header or split_label(line))):
            reader.finish_turn()
            if reader.dialogue in transcript.dialogues:
                reader.dialogue = transcript.place
        if not is_divider:
            reader.take(line, header)
        after_blank = not line
    reader.finish()


class _Reader:
    """Joins each header's line with the plain ones after it."""

    def __init__(
        self, layout: Layout, transcript: Transcript, dialogue: str, intent: str | None = None
    ) -> None:
        self.layout = layout
        self.transcript = transcript
        self.dialogue = dialogue
        self.intent = intent
        self.label: str | None = None
        self.parts: list[str] = []
        self.written: set[str] = set()

    def take(self, line: str, header: Header | None) -> None:
        if header:
            self._start_turn(header)
        elif not line:
            self.parts += [""] if self.parts else []
        elif line in self.layout.furniture:
            self.transcript.skip("a line that stands beside many messages")
        # A time may be an answer, but under a file's first name it is part of the title.
        elif self.label and not self.parts and (self.written or not is_stamp(line)):
            self.parts.append(line)
        elif reason := self._why_unsaid(line):
            self.transcript.skip(reason)
        else:
            self.parts.append(line)

    def finish(self) -> None:
        self.finish_turn()
        for dialogue in self.written if self.layout.newest_first else ():
            self.transcript.dialogues.get(dialogue, []).reverse()

    def finish_turn(self) -> None:
        text = "\n".join(self.parts).strip()
        if self.label and self.layout.is_learned and text == english.NO_TEXT:
            self.transcript.skip(NOTICE)
        elif self.label:
            self.written.add(self.dialogue)
            intent = None
            if self.intent and role_of(self.label) == "user":
                intent, self.intent = self.intent, None
            self.transcript.add_message(self.dialogue, self.label, text, intent=intent)
        self.label = None

    def _start_turn(self, header: Header) -> None:
        self.finish_turn()
        self.label, self.parts = header.sender, [header.text] if header.text else []
        if not header.sender:
            self.transcript.skip(NOTICE)
        elif (field := self.layout.dialogue_field) is not None and field < len(header.fields):
            self.dialogue = header.fields[field]

    def _why_unsaid(self, line: str) -> str | None:
        if is_stamp(line):
            return "a time stamp"
        if _DIRECTION.fullmatch(line):
            return "a stage direction"
        if english.NOTICE.fullmatch(line):
            return NOTICE
        found = split_label(line)
        is_detail = english.FOOTER.match(line) or (found and last_word(found[0]) in english.CALL_DETAILS)
        return "a title or a detail such as the date" if is_detail or not self.label else None


def _starts_dialogue(line: str) -> bool:
    """True of a rule such as "-----" and of a heading such as "Conversation 2"."""
    is_rule = _RULE.match(line) and line[-1] == line[0] and not english.NOTICE.fullmatch(line)
    return len(line) < 200 and bool(is_rule or english.HEADING.fullmatch(line))


def _blank_lines_separate(lines: Sequence[str], layout: Layout) -> bool:
    """Whether blank lines stand between dialogues: they do not if they stand between most turns."""
    gaps, after_blank = [], False
    for line, header in layout.headers(lines):
        if header and header.sender:
            gaps.append(after_blank)
            after_blank = False
        after_blank |= not line
    return 2 * sum(gaps[1:]) < len(gaps[1:])
