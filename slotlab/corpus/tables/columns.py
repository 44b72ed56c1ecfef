"""Which column of a table holds the text, the speaker, the dialogue and the order.

Headers propose and cells decide: a column of names is not the text, whatever it is called.
"""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from slotlab.corpus.options import COLUMN_OPTIONS, AmbiguousCorpus, ReadOptions
from slotlab.corpus.speakers import role_of, words
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.cells import COMPARED_CELLS, MOST, SPEECH_SHARE, Column, Rows, columns_in
from slotlab.corpus.tables.headers import named, squeeze
from slotlab.corpus.text import stamps
from slotlab.corpus.text.wording import is_name
from slotlab.english import columns as english


class Chooser:
    """Picks columns one after another from those still free, judging by a table's first rows."""

    def __init__(self, headers: Sequence[str], rows: Rows, place: str, groups: Sequence[str] = ()) -> None:
        """`groups` is each row's dialogue, if the rows are messages out of lists. No question is then put."""
        self.columns = columns_in(headers, rows)
        self.place = place
        self.groups = groups
        self.chosen: dict[str, str] = {}

    def choose(self, options: ReadOptions) -> dict[str, str]:
        """The header for each column of `ReadOptions`, and for "id_column"."""
        given = {
            option: value for option in COLUMN_OPTIONS if (value := getattr(options, option)) is not None
        }
        self.chosen = {
            option: names.find_header(value, option, list(self.columns), self.place)
            for option, value in given.items()
            if value
        }
        if "text_column" not in self.chosen:
            self.chosen["text_column"] = self._text().header
        steps: list[tuple[str, Callable[[], Sequence[str]]]] = [
            ("dialogue_column", self._dialogues),
            ("speaker_column", lambda: self._speakers(options)),
            ("dialogue_column", self._shared_by_both_sides),
            ("agent_column", self._replies),
            ("dialogue_column", self._customers_of_exchanges),
            ("order_column", self._orders),
            ("intent_column", lambda: named("intent_column", self.free)),
            ("id_column", lambda: named("id_column", self.free)),
        ]
        for option, candidates in steps:
            if option not in given and option not in self.chosen and (found := candidates()):
                self.chosen[option] = found[0]
        return self.chosen

    def column(self, option: str) -> Column | None:
        return self.columns[self.chosen[option]] if option in self.chosen else None

    def time_columns(self) -> list[str]:
        """The column of the order, and with it the other if the date and the time of day are apart."""
        if not (order := self.column("order_column")):
            return []
        if order.share(stamps.is_clock) == 1:
            # Beside dates that cannot be read, the clock alone would give a wrong order.
            dates = [header for header in self.free if {"date", "day"} & {*words(header)}]
            return [*(self._holding(stamps.is_date, dates) or dates)[:1], order.header]
        if order.share(stamps.is_date) == 1:
            clocks = [header for header in self.free if names.last_word(header) == "time"]
            return [order.header, *self._holding(stamps.is_clock, clocks)[:1]]
        return [order.header]

    @property
    def free(self) -> dict[str, Column]:
        """The columns that have cells and are not chosen."""
        taken = self.chosen.values()
        return {
            header: column for header, column in self.columns.items() if column.filled and header not in taken
        }

    def _holding(self, test: Callable[[str], bool], headers: Sequence[str]) -> list[str]:
        return [header for header in headers if all(map(test, self.columns[header].filled[:COMPARED_CELLS]))]

    def _text(self) -> Column:
        left = [column for header, column in self.columns.items() if header not in self.chosen.values()]
        own = [column for column in left if not names.is_reply(column.header)]
        paired = any(names.side(header) == "agent" for header in self.columns)

        def speech() -> list[Column]:
            return [column for column in own if column.is_speech]

        def headed(test: Callable[[str], object], columns: list[Column]) -> list[Column]:
            return [column for column in columns if test(column.header)]

        tiers: tuple[Callable[[], list[Column]], ...] = (
            lambda: [column for column in headed(names.names_input, own) if self._answering(column)],
            lambda: headed(names.names_text, own),
            lambda: [column for column in speech() if column.holds_transcripts],
            lambda: headed(lambda header: names.side(header) == "user", own if paired else speech()),
            lambda: headed(names.may_name_text, own if self.groups else speech()),
            lambda: headed(names.names_problem, speech()),
            lambda: headed(lambda header: not names.names_title(header), speech()),
            speech,
            lambda: headed(lambda header: names.names_text(header) and not names.side(header), left),
            lambda: own if len(self.columns) == 1 else [],
        )
        for tier in tiers:
            likely = tier()
            likely = [column for column in likely if column.is_speech] or likely
            if likely and not (all(column.is_data or not column.filled for column in likely) and speech()):
                return self._likeliest(likely)
        raise AmbiguousCorpus(
            self.place, "No column seems to hold the text.", "text_column", tuple(self.columns)
        )

    def _likeliest(self, columns: list[Column]) -> Column:
        if len(columns) == 1:
            return columns[0]
        # What describes a whole dialogue is the same on each of its rows.
        variety = max(len(column.distinct) for column in columns)
        columns = [column for column in columns if 2 * len(column.distinct) >= variety]
        columns = [column for column in columns if column.holds_transcripts] or columns
        columns = [column for column in columns if names.names_input(column.header)] or columns
        first = min(columns, key=_text_rank)
        copies = [column for column in columns if column is first or column.repeats(first)]
        if len(copies) < len(columns) and not self.groups:
            choices = tuple(column.header for column in columns)
            raise AmbiguousCorpus(self.place, "Which column holds the text?", "text_column", choices)
        return max(copies, key=_legibility)

    def _dialogues(self) -> list[str]:
        free = self.free
        repeating = [header for header, column in free.items() if not self.groups and _is_grouped(column)]
        usual = [free[header] for header in named("dialogue_column", free) if free[header].is_labels]
        # Where rows are the turns of two sides, an id that never recurs is the message's own.
        has_sides = any(len(free[header].roles) == 2 for header in named("speaker_column", free))
        return [
            column.header
            for column in usual
            if not (has_sides and len(column.distinct) == len(column.cells) > 2)
        ] + repeating

    def _speakers(self, options: ReadOptions) -> list[str]:
        if self._answering(self.columns[self.chosen["text_column"]]):
            return []
        free = {header: column for header, column in self.free.items() if column.is_labels}
        usual = [free[header] for header in named("speaker_column", free)]
        every = usual + [column for header, column in free.items() if not names.is_recipient(header)]
        # Beside a column of answers, ids that take turns are those of customers who chat at the same time.
        has_answers = any(names.is_reply(header) and column.is_speech for header, column in self.free.items())
        given = {name.strip().casefold() for name in (*options.customer, *options.agent)}
        tiers: tuple[tuple[list[Column], Callable[[Column], object]], ...] = (
            (every if given else [], lambda column: self._names_given(column, given)),
            (every, lambda column: len(column.roles) == 2),
            (usual, lambda column: column.roles and len(column.distinct) > 1),
            (usual, self._varies_in_dialogues),
            (usual, lambda column: column.roles),
            (usual if not self._is_a_row_a_dialogue() else [], lambda column: len(column.distinct) > 1),
            (every, lambda column: _is_about_people(column) and self._varies_in_dialogues(column)),
            # A turn under a label that is not understood is asked about; a turn under none is the customer's.
            (usual if not self._is_a_row_a_dialogue() else [], bool),
            (usual if has_answers else every, self._alternates),
        )
        for columns, test in tiers:
            if found := [column for column in columns if test(column)]:
                return [max(found, key=_clarity).header]
        return []

    def _names_given(self, column: Column, given: set[str]) -> bool:
        labels = {cell.casefold() for cell in column.distinct}
        # "1" is in many columns, and the customer's name may stand on all rows of a ticket.
        is_likely = named("speaker_column", [column.header]) or not any(map(str.isdigit, given))
        varies = self._varies_in_dialogues(column) or not self._dialogue_of_rows()
        return bool(is_likely) and len(labels) > 1 and varies and not given.isdisjoint(labels)

    def _shared_by_both_sides(self) -> list[str]:
        """Ids that both sides' rows share, as a bot's log has the customer's on its own rows too."""
        if not (speakers := self.column("speaker_column")):
            return []
        has_roles = len(speakers.roles) == 2
        sides = [speakers.sides.get(cell) or "" for cell in speakers.cells] if has_roles else speakers.cells
        # One exchange has an id too, so inside a list or among names the first speaker must return.
        least_changes = 1 if has_roles and not self.groups else 2
        found = []
        for column in self.free.values():
            if self._divides(column) and column.is_key:
                changes = [
                    len(list(groupby(filter(None, cast)))) - 1 for cast in _gathered(sides, column.cells)
                ]
                if 2 * sum(count >= least_changes for count in changes) > len(changes):
                    found.append(column)
        return [column.header for column in sorted(found, key=lambda column: -len(column.distinct))]

    def _customers_of_exchanges(self) -> list[str]:
        """Where each row has both sides, the customer's id, if it recurs."""
        if self.groups or "agent_column" not in self.chosen:
            return []
        keys = (column for header, column in self.free.items() if names.names_key(header))
        own = (column for column in keys if role_of("".join(words(column.header)[:1])) == "user")
        return [column.header for column in own if 1 < len(column.distinct) < len(column.filled)]

    def _divides(self, column: Column) -> bool:
        """Whether a column has several values in the table, or in one list of messages."""
        if not self.groups:
            return len(column.distinct) > 1
        lists = _gathered(column.cells, self.groups)
        return all(column.cells) and any(len(set(cells)) > 1 for cells in lists)

    def _answering(self, asking: Column) -> list[str]:
        """In a bot's stream of events, its words and the customer's have different keys and rows."""
        is_customers = names.names_input(asking.header) or names.side(asking.header) == "user"
        if not (is_customers and names.announces_words(asking.header) and asking.is_speech):
            return []
        # Where a column names the sides, a plain "text" may be either's.
        has_roles = any(len(column.roles) == 2 for column in self.columns.values())
        texts = [
            column
            for header, column in self.columns.items()
            if names.is_reply(header) or (names.names_text(header) and not has_roles)
            if column.is_speech and column is not asking and not column.repeats(asking)
        ]
        if any(all(pair) for column in texts for pair in zip(asking.cells, column.cells, strict=True)):
            return []
        return [column.header for column in sorted(texts, key=_text_rank)]

    def _replies(self) -> list[str]:
        text = self.columns[self.chosen["text_column"]]
        if "speaker_column" in self.chosen:
            return []
        if answering := self._answering(text):
            return answering
        paired = names.side(text.header) == "user"
        replies = [
            column
            for header, column in self.free.items()
            if (
                names.is_reply(header)
                or (names.names_input(text.header) and names.names_text(header) and "." in header)
            )
            and (names.announces_words(header) or (paired and not column.is_data))
            and not ("." in header and (column.repeats(text) or not column.is_speech))
        ]
        return [column.header for column in sorted(replies, key=lambda column: not column.is_speech)]

    def _orders(self) -> list[str]:
        """A time that is the same on all of a dialogue's rows is the dialogue's, and comes last."""
        free, ids = self.free, self._dialogue_of_rows()
        moments = self._holding(stamps.is_moment, [header for header in free if all(free[header].cells)])
        found = named("order_column", free) + [header for header in moments if not names.names_change(header)]
        return sorted(found, key=lambda h: len({*zip(ids, free[h].cells, strict=False)}) == len(set(ids)))

    def _dialogue_of_rows(self) -> Sequence[str]:
        dialogues = self.column("dialogue_column")
        return dialogues.cells if dialogues else self.groups

    def _is_a_row_a_dialogue(self) -> bool:
        """As in a list of tickets, whose authors are all customers."""
        dialogues = self.column("dialogue_column")
        return bool(dialogues and not self.groups and len(dialogues.distinct) == len(dialogues.cells) > 2)

    def _varies_in_dialogues(self, column: Column) -> bool:
        if not (ids := self._dialogue_of_rows()):
            return False
        casts = [cells for cells in _gathered(column.cells, ids) if len(cells) > 1]
        return sum(map(_take_turns, casts)) > len(casts) / 2

    def _alternates(self, column: Column) -> bool:
        """Whether a column goes A, B, A within dialogues, as two speakers do."""
        returns = [
            cells[at] == cells[at + 2] != cells[at + 1]
            for cells in _gathered(column.cells, self._dialogue_of_rows() or [""] * len(column.cells))
            for at in range(len(cells) - 2)
        ]
        return len(returns) > 1 and sum(returns) > 0.5 * len(returns) and not column.is_speech


def _gathered(cells: Sequence[str], ids: Sequence[str]) -> list[list[str]]:
    groups: dict[str, list[str]] = {}
    for cell, id in zip(cells, ids, strict=True):
        groups.setdefault(id, []).append(cell)
    return list(groups.values())


def _clarity(speakers: Column) -> tuple[int, bool]:
    """Best is a side on every row. Beside a person's id, their name is what the designer knows them by."""
    sided = sum(bool(speakers.sides.get(cell)) for cell in speakers.cells) if speakers.roles else 0
    return sided, not sided and speakers.share(is_name) > MOST


def _take_turns(cells: list[str]) -> bool:
    """Speakers come back, where the names of a file's customers only follow one another."""
    runs = [cell for cell, _ in groupby(filter(None, cells))]
    return len(runs) == 2 or len(set(runs)) < len(runs)


def _text_rank(column: Column) -> tuple[int, int, int]:
    is_sparse = 2 * len(column.filled) < len(column.cells)
    last = names.last_word(column.header)
    return is_sparse, column.header.count("."), (*english.TEXT, last).index(last)


def _legibility(column: Column) -> tuple[int, float, float, int]:
    """Of copies of one text, the best is complete, has no markup, and has its capitals."""
    markup, lower_case = column.share(lambda cell: "</" in cell), column.share(str.islower)
    return len(column.filled), -markup, -lower_case, sum(map(len, column.filled))


def _is_grouped(column: Column) -> bool:
    """Whether a column called "id", or nothing, has values that come in runs, as the ids of dialogues do."""
    cells = column.cells
    if column.header.startswith("column ") and not stamps.is_stamp(column.filled[0]):
        return 1 + sum(one != other for one, other in pairwise(cells)) == len(set(cells)) < len(cells)
    return squeeze(column.header) == "id" and len(set(cells)) < len(cells)


def _is_about_people(column: Column) -> bool:
    has_full_names = column.share(lambda cell: " " in cell and is_name(cell)) > SPEECH_SHARE
    is_hinted = names.last_word(column.header) in english.ABOUT_A_PERSON or any(map(role_of, column.distinct))
    is_hinted |= len(column.distinct) == 2 and "user" in words(column.header)
    return (is_hinted or has_full_names) and not column.is_speech and "intent" not in squeeze(column.header)
