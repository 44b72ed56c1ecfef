"""The user turns of a corpus as a table, in an order that depends on their content alone."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import groupby

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus, Turn

_COLUMNS = ["row", "id", "dialogue_id", "position", "text", "prompt", "reply", "intent"]


def content_key(*parts: str) -> int:
    """A signed 64-bit hash that is the same in every process and release."""
    digest = blake2b("\0".join(parts).encode("utf-8", "surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, "big", signed=True)


def user_turns(corpus: Corpus) -> pd.DataFrame:
    """One row a user turn; dialogues are sorted by a hash of what is said in them.

    Columns: `row` (place in `corpus.turns`), `id`, `dialogue_id`, `dialogue` (a running number),
    `position` (among the dialogue's user turns), `text`, `prompt` and `reply` (the agent's turns just
    before and after, or ""), `intent` (the corpus's own label, or "") and `key` (a hash of `text`).
    """
    dialogues = [list(turns) for _, turns in groupby(enumerate(corpus.turns), lambda row: row[1].dialogue)]
    dialogues.sort(key=lambda turns: content_key(*(turn.speaker + turn.text for _, turn in turns)))
    table = pd.DataFrame([row for turns in dialogues for row in _rows(turns)], columns=_COLUMNS)
    table["dialogue"] = np.cumsum(table["position"].to_numpy() == 0) - 1
    table["key"] = np.array([content_key(text) for text in table["text"].tolist()], dtype=np.int64)
    return table


def _rows(dialogue: list[tuple[int, Turn]]) -> Iterator[tuple[int, str, str, int, str, str, str, str]]:
    agent_texts = ["", *(turn.text if turn.speaker == "agent" else "" for _, turn in dialogue), ""]
    users = ((at, row, turn) for at, (row, turn) in enumerate(dialogue) if turn.speaker == "user")
    for position, (at, row, turn) in enumerate(users):
        prompt, reply = agent_texts[at], agent_texts[at + 2]
        yield row, turn.id, turn.dialogue, position, turn.text, prompt, reply, turn.intent or ""
