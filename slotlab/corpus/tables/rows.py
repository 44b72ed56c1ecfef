"""From a table's rows to turns, whichever layout they have."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from slotlab.corpus.logs.turns import layout_of_cells, read_cell
from slotlab.corpus.source import Source
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.columns import Chooser
from slotlab.corpus.tables.threads import threading
from slotlab.corpus.tables.unspoken import unspoken_tests
from slotlab.corpus.text.markup import without_markup
from slotlab.corpus.text.ordering import in_order
from slotlab.corpus.transcript import AGENT, CUSTOMER, Said, Transcript
from slotlab.english import columns as english

NumberedRow = tuple[int, Sequence[str]]

NOT_SPOKEN = "a system prompt, tool call or action"
_SAMPLE_CELLS = 100
_SAMPLE_ROWS = 500


def read_table(
    headers: Sequence[str], numbered: Iterator[NumberedRow], source: Source, transcript: Transcript
) -> None:
    """Each row has a cell for each header."""
    first = list(islice(numbered, _SAMPLE_ROWS))
    sample = [row for _, row in first]
    transcript.show_table(headers, sample)
    if not sample:
        return
    chooser = Chooser(headers, sample, source.part)
    chosen = chooser.choose(transcript.options)
    if not names.is_text_header(chosen["text_column"]) and not transcript.options.text_column:
        transcript.doubtful = not {"speaker_column", "dialogue_column"} & chosen.keys()
    if not transcript.turns:
        start = {header: column.cells[:_SAMPLE_CELLS] for header, column in chooser.free.items()}
        transcript.fields = start | {"": chooser.columns[chosen["text_column"]].cells[:_SAMPLE_CELLS]}
    rows = TurnRows(headers, chooser, transcript)
    id_at = rows.at.get("dialogue")
    every: Iterable[NumberedRow] = chain(first, numbered)
    may_thread = id_at is None and rows.has_sides and transcript.options.dialogue_column is None
    if may_thread and (threads := threading(chooser)):
        lines, cells = zip(*every, strict=True)
        ids = (f"{source.part}:{lines[at]}" for at in threads.first_rows(headers, cells))
        every, id_at = zip(lines, ([*row, id] for row, id in zip(cells, ids, strict=True)), strict=True), -1
    earlier = set(transcript.dialogues)
    given = ""
    for source.line, row in every:
        # Merged cells, and people, give a dialogue's id on its first row only.
        given = "" if id_at is None else row[id_at].strip() or given
        dialogue = given or (source.part if rows.has_sides else source.place)
        if dialogue in earlier:
            dialogue = f"{source.part}:{dialogue}"
        rows.add(dialogue, row, ordered=bool(given) or rows.has_sides)
    rows.put_in_order(has_ids=id_at is not None)


class TurnRows:
    """Adds rows to a transcript as they come, and puts them in order at the end."""

    def __init__(self, headers: Sequence[str], chooser: Chooser, transcript: Transcript) -> None:
        """`headers` are those of the rows to come; they include `needed(chooser)`."""
        chosen = chooser.chosen
        self.transcript = transcript
        self.at = {option.removesuffix("_column"): headers.index(header) for option, header in chosen.items()}
        self.truth = names.truth_labels(chosen.get("speaker_column", ""))
        speakers = chooser.column("speaker_column")
        self.not_speakers = english.NOT_SPEAKERS if speakers and any(speakers.sides.values()) else set()
        self.agent_first = "agent" in self.at and names.agent_speaks_first(list(chooser.columns), chosen)
        self.times = [headers.index(header) for header in chooser.time_columns()]
        self.unspoken = [(headers.index(header), test) for header, test in unspoken_tests(chooser).items()]
        cells = chooser.columns[chosen["text_column"]].filled[:_SAMPLE_CELLS]
        self.layout = layout_of_cells(list(map(without_markup, cells)), alone="speaker" not in self.at)
        self.has_sides = not self.layout and ("speaker" in self.at or "agent" in self.at)
        """Whether the rows are parts of dialogues, even if nothing says of which."""
        self._added: dict[str, list[tuple[str, int]]] = {}
        transcript.columns |= {option: header for option, header in chosen.items() if option != "id_column"}

    @staticmethod
    def needed(chooser: Chooser) -> list[str]:
        return list(
            dict.fromkeys([*chooser.chosen.values(), *chooser.time_columns(), *unspoken_tests(chooser)])
        )

    def add(self, dialogue: str, row: Sequence[str], label: str = CUSTOMER, ordered: bool = True) -> None:
        """`label` is for a row without a column of speakers. Rows that are not `ordered` must come first."""
        before = self.transcript.turns
        if self.unspoken and any(is_unspoken(row[at]) for at, is_unspoken in self.unspoken):
            self.leave_out(row, "a private note or an event")
        else:
            self._add(dialogue, row, label)
        if self.times and ordered and (added := self.transcript.turns - before):
            mark = row[self.times[0]] if len(self.times) == 1 else _moment(*(row[at] for at in self.times))
            self._added.setdefault(dialogue, []).append((mark, added))

    def leave_out(self, row: Sequence[str], reason: str) -> None:
        self.transcript.skip(reason)
        self.transcript.hear(row[self.at["text"]])

    def put_in_order(self, has_ids: bool) -> None:
        for dialogue, entries in self._added.items():
            marks = [mark for mark, _ in entries]
            # Without ids, turn numbers that recur belong to different dialogues.
            if len(entries) > 1 and (has_ids or len(set(marks)) == len(marks)):
                turns = self.transcript.dialogues[dialogue]
                count = sum(added for _, added in entries)
                last = iter(turns[-count:])
                by_row = [list(islice(last, added)) for _, added in entries]
                again = 0 if self.transcript.verbatim else _repeated_start(marks, by_row)
                if again:
                    self.transcript.skip("a row that the table has twice", again)
                turns[-count:] = chain.from_iterable(in_order(by_row[again:], marks[again:]))

    def _add(self, dialogue: str, row: Sequence[str], label: str) -> None:
        transcript, at = self.transcript, self.at
        text = row[at["text"]]
        intent = row[at["intent"]] if "intent" in at else None
        if self.layout:
            read_cell(without_markup(text), self.layout, dialogue, intent, transcript)
        elif "agent" in at:
            turns = [(CUSTOMER, text, intent), (AGENT, row[at["agent"]], None)]
            for label, said, its_intent in reversed(turns) if self.agent_first else turns:
                if said.strip():
                    transcript.add_message(dialogue, label, said, intent=its_intent)
            if not any(said.strip() for _, said, _ in turns):
                transcript.skip("no text")
        else:
            label = row[at["speaker"]] if "speaker" in at else label
            if names.last_word(label) in self.not_speakers and " " not in label.strip():
                self.leave_out(row, NOT_SPOKEN)
            else:
                id = row[at["id"]] or None if "id" in at else None
                transcript.add_message(
                    dialogue, self.truth.get(label.strip().lower(), label), text, id, intent
                )


def _repeated_start(marks: list[str], by_row: list[list[Said]]) -> int:
    """How many rows a dialogue has before it begins anew, as where two exports were pasted together."""
    if marks.count(marks[0]) == 1:
        return 0
    rows = [(mark, [said[:2] for said in turns]) for mark, turns in zip(marks, by_row, strict=True)]
    starts = (at for at in range(2, len(rows) // 2 + 1) if rows[at] == rows[0] and marks[at - 1] != marks[0])
    return next((at for at in starts if rows[at : 2 * at] == rows[:at]), 0)


def _moment(date: str, clock: str) -> str:
    return f"{date.removesuffix(' 00:00')} {clock}"
