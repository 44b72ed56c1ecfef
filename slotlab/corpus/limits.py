"""How much input is read. docs/transcripts.md states the same figures."""

from slotlab.errors import CorpusError

TOTAL_BYTES = 2_000_000_000
FILE_BYTES = 1_000_000_000
"""One file, or all that one zip or workbook unpacks to."""
DOCUMENT_BYTES = 400_000_000
"""JSON, YAML or captions that are parsed whole, and one line of anything else."""
DOCUMENT_VALUES = 30_000_000
FILES = 500_000
COLUMNS = 20_000
ZIP_DEPTH = 3
YAML_DEPTH = 50
TURNS = 2_500_000
TURN_CHARACTERS = 10_000


class LimitError(CorpusError):
    """The input as a whole is past a limit, so that leaving out one file would not help."""


def check_turns(count: int, place: str, unit: str = "turns") -> None:
    if count > TURNS:
        raise LimitError(f"{place}: past the limit of {TURNS:,} {unit}. Use a sample of the dialogues.")


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"
