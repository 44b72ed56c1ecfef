"""The tagger's spans, laid out turn by turn with the words around them."""

import unicodedata
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.corpus.masks import MASK
from slotlab.corpus.table import content_key
from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.models.value_tagger import WEIGHTS, tag_values
from slotlab.models.words import PLAIN_WORD, last_question
from slotlab.progress import Progress, silent

_FILLERS = frozenset({"a", "an", "the", "my", "uh", "um"})
_REACH = 60


def plain(text: str) -> str:
    """Lower-case words alone: the form in which phrases are counted and compared."""
    return " ".join(PLAIN_WORD.findall(unicodedata.normalize("NFC", text).lower())).replace("\u2019", "'")


class Tagging:
    """The job of tagging some turns: each distinct pair of a text and the question before it, once."""

    def __init__(self, turns: pd.DataFrame, weights: Path | None = None) -> None:
        codes, prompts = pd.factorize(turns["prompt"])
        questions = pd.array([last_question(prompt) for prompt in prompts.tolist()], "str").take(codes)
        pairs = zip(turns["text"].tolist(), questions.tolist(), strict=True)
        keys = np.array([content_key(*pair) for pair in pairs], dtype=np.int64)
        self._turns = pd.DataFrame({"turn": np.arange(len(turns)), "key": keys, "question": questions})
        inputs = pd.DataFrame({"text": turns["text"].array, "question": questions}, index=keys)
        self.job = Job(
            "values", partial(tag_values, weights=weights or WEIGHTS), inputs[~inputs.index.duplicated()]
        )

    def by_turn(self, rows: pd.DataFrame) -> pd.DataFrame:
        """The job's rows for every turn, with `turn` and `question` in place of `key`; in the order said."""
        return self._turns.merge(rows, on="key").drop(columns="key")


def tag_turns(turns: pd.DataFrame, progress: Progress = silent, weights: Path | None = None) -> pd.DataFrame:
    tagging = Tagging(turns, weights)
    return tagging.by_turn(run_jobs([tagging.job], "Finding values", progress=progress)[0])


def in_context(spans: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
    """Add `text`, its `phrase`, the words `before` and `after` it, and two `earlier` content words.

    Spans that touch a redaction mark are dropped.
    """
    texts = turns["text"].iloc[spans["turn"]].tolist()
    rows = [
        _context(*span) for span in zip(texts, spans["start"].tolist(), spans["end"].tolist(), strict=True)
    ]
    columns = pd.DataFrame(rows, columns=["text", "phrase", "earlier", "before", "after"], dtype="str")
    spans = spans.reset_index(drop=True).assign(**columns)
    return spans[spans["phrase"] != ""].reset_index(drop=True)


def _context(text: str, start: int, end: int) -> tuple[str, str, str, str, str]:
    masks = MASK.finditer(text, max(0, start - _REACH), end + _REACH)
    masked = any(mask.start() < end and start < mask.end() for mask in masks)
    left = PLAIN_WORD.findall(text[max(0, start - _REACH) : start].lower())
    before = next((word for word in reversed(left) if word not in _FILLERS), "")
    earlier = " ".join([word for word in left[-6:] if word not in FUNCTION_WORDS and word.isalpha()][-2:])
    after = PLAIN_WORD.search(text, end, end + _REACH)
    said = text[start:end]
    return said, "" if masked else plain(said), earlier, before, after[0].lower() if after else ""
