"""Reading a table whose headers are known."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from slotlab.corpus.columns import Chooser
from slotlab.corpus.headers import is_text_header
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript
from slotlab.corpus.turn_rows import TurnRows

NumberedRow = tuple[int, Sequence[str]]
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
    if not is_text_header(chosen["text_column"]) and not transcript.options.text_column:
        transcript.doubtful = not {"speaker_column", "dialogue_column"} & chosen.keys()
    rows = TurnRows(headers, chooser, transcript)
    id_at = rows.at.get("dialogue")
    earlier = set(transcript.dialogues)
    given = ""
    for source.line, row in chain(first, numbered):
        # Merged cells, and people, give a dialogue's id on its first row only.
        given = "" if id_at is None else row[id_at].strip() or given
        dialogue = given or (source.part if rows.has_sides else source.place)
        if dialogue in earlier:
            dialogue = f"{source.part}:{dialogue}"
        rows.add(dialogue, row, ordered=bool(given) or rows.has_sides)
    rows.put_in_order(has_ids=id_at is not None)
