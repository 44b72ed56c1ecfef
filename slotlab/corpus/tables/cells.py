"""What the cells of one column hold."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from slotlab.corpus.logs.turns import layout_of_cells
from slotlab.corpus.model import Speaker
from slotlab.corpus.speakers import role_of
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.headers import named, squeeze
from slotlab.corpus.text import stamps
from slotlab.corpus.text.markup import without_markup
from slotlab.corpus.text.wording import is_json, is_name, is_speech

Rows = Sequence[Sequence[str]]

SPEECH_SHARE = 0.3
"""Many turns are one word."""
MOST = 0.7
_LONGEST_LABEL = 60
COMPARED_CELLS = 20
_GIST = 50
_CODE = re.compile(r"\S*[\d@]\S*")
_KEY = re.compile(r"(?!-?\d+[.,]\d+$)(?=\S*[\d@])\S{5,}")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+")


class Column:
    """A header with the first cells under it."""

    def __init__(self, header: str, cells: list[str]) -> None:
        self.header = header
        self.cells = cells
        self.filled = [cell for cell in cells if cell]
        self.distinct = set(self.filled)

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.filled) / (len(self.filled) or 1)

    @cached_property
    def is_speech(self) -> bool:
        return self.share(is_speech) > SPEECH_SHARE

    @property
    def is_data(self) -> bool:
        """Names, codes, times or JSON."""
        # A lone word with a capital may be an answer, but not under a header that promises no words.
        least = 1 if names.announces_words(self.header) else 0

        def is_datum(cell: str) -> object:
            start = cell[:_LONGEST_LABEL]
            is_named = is_name(start) and start.count(" ") >= least
            return is_named or _CODE.fullmatch(start) or is_json(cell) or stamps.is_stamp(cell)

        return not self.is_speech and self.share(is_datum) > MOST

    @cached_property
    def is_key(self) -> bool:
        """Whether the cells could be ids, by the header or by their looks."""
        if any(map(is_rounded, self.filled[:COMPARED_CELLS])):
            return False
        are_codes = self.share(lambda cell: _KEY.fullmatch(cell) and not stamps.is_stamp(cell)) > MOST
        return (
            names.names_key(self.header)
            or are_codes
            or (names.mentions_dialogue(self.header) and self.is_data)
        )

    @cached_property
    def is_labels(self) -> bool:
        return all(len(cell) <= _LONGEST_LABEL and "\n" not in cell for cell in self.distinct)

    @cached_property
    def roles(self) -> set[Speaker]:
        """The sides in the column, if most of its cells name one."""
        roles = set(filter(None, self.sides.values()))
        # Of "user17" and "user52", one may be the agent.
        are_ids = len(roles) == 1 < len(self.distinct) and self.share(_KEY.fullmatch) == 1
        return roles if self.share(self.sides.get) > 0.5 and not are_ids else set()

    @cached_property
    def sides(self) -> dict[str, Speaker | None]:
        truth = names.truth_labels(self.header) if named("speaker_column", [self.header]) else {}
        short = (cell for cell in self.distinct if len(cell) <= _LONGEST_LABEL)
        return {cell: role_of(truth.get(cell.lower(), cell)) for cell in short}

    @cached_property
    def holds_transcripts(self) -> bool:
        cells = [without_markup(cell) for cell in self.filled[:COMPARED_CELLS]]
        return layout_of_cells(cells, alone=False) is not None

    def repeats(self, other: "Column") -> bool:
        """Whether two columns have the same words, as a message's HTML and its plain text do."""
        pairs = [pair for pair in zip(self.cells, other.cells, strict=True) if all(pair)][:COMPARED_CELLS]
        if not pairs:
            # A log of events has the copy on another row.
            few, many = sorted((self.distinct, other.distinct), key=len)
            return 2 * len(few & many) > len(few)
        gists = [sorted(map(gist, pair), key=len) for pair in pairs]
        return sum(longer.startswith(shorter) for shorter, longer in gists) > len(pairs) / 2


def columns_in(headers: Sequence[str], rows: Rows) -> dict[str, Column]:
    return {header: Column(header, [row[at].strip() for row in rows]) for at, header in enumerate(headers)}


def is_rounded(cell: str) -> bool:
    """Whether a spreadsheet has made a long id into "1.80234E+18", which others may share."""
    return bool(_ROUNDED.fullmatch(cell))


def gist(text: str) -> str:
    """The first letters of a message, whichever way it was saved."""
    return squeeze(without_markup(text)[: 4 * _GIST])[:_GIST]
