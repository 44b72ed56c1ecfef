"""The table of mentions, which every source of candidates fills and every later stage reads."""

import pandas as pd

MENTION_COLUMNS = {
    "turn": "int64",  # A row of the turns table.
    "start": "int32",  # In characters; `NOWHERE` for words that only a recogniser's lower hypothesis has.
    "end": "int32",
    "text": "str",  # As it was said. The synonyms of a value are the other texts that share it.
    "value": "str",  # What it means; missing where the user asks for the slot.
    "confidence": "float64",
    "candidate": "str",  # An id.
}
NOWHERE = -1


def as_mentions(rows: pd.DataFrame) -> pd.DataFrame:
    """The declared columns of `rows`, in their types, sorted by turn and start."""
    table = rows[list(MENTION_COLUMNS)].astype(MENTION_COLUMNS)
    return table.sort_values(["turn", "start"], kind="stable", ignore_index=True)


def no_mentions() -> pd.DataFrame:
    return as_mentions(pd.DataFrame(columns=list(MENTION_COLUMNS)))
