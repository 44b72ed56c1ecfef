"""The user turns of a corpus as a table, in an order that depends on their content alone."""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from itertools import groupby

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus, Turn

_COLUMNS = ["row", "id", "dialogue_id", "position", "text", "prompt", "reply", "intent"]
PROMPT_TURNS = 3
"""In chats a question may be followed by "Take your time", and its answer may come after "sure"."""


def content_key(*parts: str) -> int:
    """A signed 64-bit hash that is the same in every process and release."""
    digest = blake2b("\0".join(parts).encode("utf-8", "surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, "big", signed=True)


def user_turns(corpus: Corpus) -> pd.DataFrame:
    """One row a user turn; dialogues are sorted by a hash of what is said in them.

    Columns: `row` (place in `corpus.turns`), `id`, `dialogue_id`, `dialogue` (a running number),
    `position` (among the dialogue's user turns), `text`, `prompt` and `reply` (what the agent said just
    before and after, or ""), `intent` (the corpus's own label, or "") and `key` (a hash of `text`).
    """
    dialogues = [list(turns) for _, turns in groupby(enumerate(corpus.turns), lambda row: row[1].dialogue)]
    copies: Counter[int] = Counter()

    def place(turns: list[tuple[int, Turn]]) -> int:
        key = content_key(*(turn.speaker + turn.text for _, turn in turns))
        copies[key] += 1
        # Copies of a dialogue are scattered, so that any stretch of the table is a fair sample.
        return content_key(f"{key} {copies[key]}") if copies[key] > 1 else key

    dialogues.sort(key=place)
    table = pd.DataFrame([row for turns in dialogues for row in _rows(turns)], columns=_COLUMNS)
    table["dialogue"] = np.cumsum(table["position"].to_numpy() == 0) - 1
    table["key"] = np.array([content_key(text) for text in table["text"].tolist()], dtype=np.int64)
    return table


def turn_keys(turns: pd.DataFrame) -> np.ndarray:
    """A hash of each user turn with the agent's turn before it, which gives a bare answer its meaning."""
    codes, prompts = pd.factorize(turns["prompt"])
    prompt_keys = np.array([content_key("prompt", prompt) for prompt in prompts.tolist()], dtype=np.int64)
    return turns["key"].to_numpy() ^ prompt_keys[codes]


def texts_at(turns: pd.DataFrame, rows: pd.Series | np.ndarray) -> list[str]:
    """The text at each of some rows. Repeats share one string, since an e-mail has dozens of mentions."""
    distinct, places = np.unique(rows, return_inverse=True)
    return turns["text"].take(distinct).to_numpy(object)[places].tolist()


def _rows(dialogue: list[tuple[int, Turn]]) -> Iterator[tuple[int, str, str, int, str, str, str, str]]:
    runs = [list(run) for _, run in groupby(dialogue, lambda row: row[1].speaker)]
    position = 0
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0][1].speaker == "user":
            prompt, reply = (
                " ".join(turn.text for _, turn in side[:PROMPT_TURNS])
                for side in (before[-PROMPT_TURNS:], after)
            )
            for at, (row, turn) in enumerate(run):
                around = prompt if at < PROMPT_TURNS else "", reply if at == len(run) - 1 else ""
                yield row, turn.id, turn.dialogue, position, turn.text, *around, turn.intent or ""
                position += 1
