"""From the rows of a table to turns, whichever of the four layouts it has."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from slotlab.corpus import columns, labelled, limits
from slotlab.corpus.cleaning import clean, without_html
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.ordering import in_order
from slotlab.corpus.source import Source
from slotlab.corpus.speakers import role_of, words
from slotlab.corpus.transcript import AGENT, CUSTOMER, Transcript

NumberedRow = tuple[int, Sequence[str]]
HEADER_ROWS = 30
"""The header is looked for among so many rows."""
_SAMPLE_ROWS = 500


def find_header(rows: Sequence[Sequence[str]], options: ReadOptions) -> tuple[int, int]:
    """The index of the row with the most known column names, and their number."""
    width = usual_width(rows)
    scores = [
        # A title such as "Chat transcript" is narrower than the table below it.
        (columns.header_score(row, options) if _filled(row) > 1 or _is_lone_header(row, at, width) else 0)
        for at, row in enumerate(rows)
    ]
    best = max(scores, default=0)
    return (scores.index(best) if best else 0), best


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    widths = Counter(filter(None, map(_filled, rows)))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def read_grid(numbered: Iterator[NumberedRow], source: Source, transcript: Transcript) -> None:
    """Read a sheet or a delimited file, which may have a title above its header, or no header."""
    filled = ((line, row) for line, row in numbered if "".join(row).strip())
    start = list(islice(filled, HEADER_ROWS))
    if not start:
        return
    grid = [row for _, row in start]
    if max(map(len, grid)) > limits.COLUMNS:
        raise source.error(f"past the limit of {limits.COLUMNS:,} columns.")
    at, score = find_header(grid, transcript.options)
    if not score:
        at = next(at for at, row in enumerate(grid) if _filled(row) >= usual_width(grid))
    for source.line, _ in start[:at]:
        transcript.skip("a title or note above the table")
    has_header = score > 0 or _is_unknown_header(grid[at], grid[at + 1 :])
    headers = _distinct(grid[at] if has_header else [""] * max(map(len, grid)))
    read_table(headers, chain(start[at + has_header :], filled), source, transcript)


def read_table(
    headers: Sequence[str], numbered: Iterator[NumberedRow], source: Source, transcript: Transcript
) -> None:
    """Read rows whose headers are known."""
    rows = _fitted(headers, numbered, source, transcript)
    sample = list(islice(rows, _SAMPLE_ROWS))
    transcript.headers += headers
    if not sample:
        return
    chosen = columns.recognise(headers, [row for _, row in sample], transcript.options, source.part)
    transcript.columns |= {option: header for option, header in chosen.items() if option != "id_column"}
    if not columns.is_text_header(chosen["text_column"]) and not transcript.options.text_column:
        transcript.doubtful = not {"speaker_column", "dialogue_column"} & chosen.keys()
    _Table(headers, chosen, [row for _, row in sample], source, transcript).read(chain(sample, rows))


class _Table:
    """Reads rows once their columns are chosen."""

    def __init__(
        self,
        headers: Sequence[str],
        chosen: dict[str, str],
        sample: columns.Rows,
        source: Source,
        transcript: Transcript,
    ) -> None:
        self.source = source
        self.transcript = transcript
        self.at = {option.removesuffix("_column"): headers.index(header) for option, header in chosen.items()}
        self.truth = _truth_labels(chosen.get("speaker_column", ""))
        self.agent_first = "agent" in self.at and columns.agent_speaks_first(headers, chosen)
        cells = [without_html(row[self.at["text"]]) for row in sample[:100]]
        self.whole_transcripts = labelled.are_transcripts(cells, alone="speaker" not in self.at)

    def read(self, rows: Iterable[NumberedRow]) -> None:
        source, dialogues, at = self.source, self.transcript.dialogues, self.at
        one_dialogue = not self.whole_transcripts and ("speaker" in at or "agent" in at)
        earlier = set(dialogues)
        rows_added: dict[str, list[tuple[str, int]]] = {}
        given = ""
        for source.line, row in rows:
            # Merged cells, and people, give a dialogue's id on its first row only.
            given = (row[at["dialogue"]].strip() or given) if "dialogue" in at else ""
            dialogue = given or (source.part if one_dialogue else source.place)
            if dialogue in earlier:
                dialogue = f"{source.part}:{dialogue}"
            added = self._add(dialogue, row)
            if added and "order" in at and (given or one_dialogue):
                rows_added.setdefault(dialogue, []).append((row[at["order"]], added))
        for dialogue, entries in rows_added.items():
            marks = [mark for mark, _ in entries]
            # Without ids, turn numbers that recur belong to different dialogues.
            if "dialogue" in at or len(set(marks)) == len(marks):
                turns = iter(dialogues[dialogue])
                by_row = [list(islice(turns, added)) for _, added in entries]
                dialogues[dialogue] = list(chain.from_iterable(in_order(by_row, marks)))

    def _add(self, dialogue: str, row: Sequence[str]) -> int:
        transcript, at = self.transcript, self.at
        before = transcript.turns
        text = without_html(row[at["text"]])
        intent = row[at["intent"]] if "intent" in at else None
        if self.whole_transcripts:
            labelled.read_cell(text, dialogue, intent, transcript)
        elif "agent" in at:
            turns = [(CUSTOMER, text, intent), (AGENT, without_html(row[at["agent"]]), None)]
            for label, said, its_intent in reversed(turns) if self.agent_first else turns:
                if said.strip():
                    transcript.add(dialogue, label, said, intent=its_intent)
            if not any(said.strip() for _, said, _ in turns):
                transcript.skip("no text")
        else:
            label = row[at["speaker"]] if "speaker" in at else CUSTOMER
            label = self.truth.get(label.strip().lower(), label) if self.truth else label
            transcript.add(
                dialogue, label, text, row[at["id"]] or None if "id" in at else None, intent=intent
            )
        return transcript.turns - before


def _fitted(
    headers: Sequence[str], numbered: Iterator[NumberedRow], source: Source, transcript: Transcript
) -> Iterator[NumberedRow]:
    """Rows with a cell for each header."""
    width, header_row = len(headers), list(headers)
    for source.line, row in numbered:
        if len(row) < width:
            yield source.line, [*row, *[""] * (width - len(row))]
        elif len(row) > width and _filled(row[width:]):
            transcript.skip(
                "a row with more cells than the header: put quotes around text that has separators"
            )
        elif width > 1 and row == header_row:
            transcript.skip("the header again")
        else:
            yield source.line, row


def _truth_labels(header: str) -> dict[str, str]:
    """Speaker labels for the values of a yes-or-no column such as "inbound" or "is_agent"."""
    role = role_of(words(header)[-1]) if words(header) else None
    if role is None:
        return {}
    yes, no = (CUSTOMER, AGENT) if role == "user" else (AGENT, CUSTOMER)
    return dict.fromkeys(("true", "yes", "y", "1"), yes) | dict.fromkeys(("false", "no", "n", "0"), no)


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_lone_header(row: Sequence[str], at: int, width: int) -> bool:
    """Far down a list of utterances, or among other words, "message" is something that a customer said."""
    count = len(words("".join(row)))
    return width == 1 and ((count == 1 and at < 5) or (count == 2 and at == 0))


def _is_unknown_header(row: Sequence[str], below: columns.Rows) -> bool:
    """Whether a first row without known names is a header all the same: short words that do not recur."""
    cells = [(at, cell.strip()) for at, cell in enumerate(row) if cell.strip()]
    return len(cells) > 1 and all(
        len(cell.split()) <= 3
        and cell[0].isalpha()
        and cell[-1] not in ".!?"
        and not role_of(cell)
        and not any(cell in other[at : at + 1] for other in below)
        for at, cell in cells
    )


def _distinct(headers: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, header in enumerate(map(clean, headers), 1):
        names[f"{header} ({number})" if header in names else header or f"column {number}"] = None
    return list(names)
