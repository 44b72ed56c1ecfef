"""Find the spans of a turn that give a value or ask for one."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
import pandas as pd

from slotlab.english.manifest import ENCODER, TAGGER
from slotlab.kinds import Kind
from slotlab.models.pieces import load_word_pieces
from slotlab.models.sessions import equal_length_batches, open_session
from slotlab.models.words import WORD, Reading, attachments, read_words

WEIGHTS = TAGGER
KINDS: tuple[Kind, ...] = get_args(Kind)
VECTOR_WIDTH = 96
MIN_SCORE = 0.025
"""Low, since what the rest of the corpus says of a phrase can still raise it."""
_WINDOW_PIECES = 96
_UNBROKEN = re.compile(
    r"""
      (?<![\w.+-]) [\w.+-]{1,64} @ [\w-]+ (?:\.[\w-]+)+                   # ana.ruiz@example.com
    | \b [A-Z]{1,4} (?:-\d+)+ \b                                          # CH-0091
    | \b \d+ (?:[/:.,]\d+)+ \b                                            # 03/06/1977
    | (?:\+\d{1,3}\ |\b) \d{3,5} (?: (?:[ -]\d{3,4}){2,3} | [ -]\d{4,7} ) \b  # 020 7946 0072
    """,
    re.VERBOSE,
)
"""What is one value by its form. The training data has few of these, so the network would cut them."""


class _Window(NamedTuple):
    item: int
    words: list[re.Match[str]]
    reading: Reading


def tag_values(texts: Sequence[str], questions: Sequence[str], weights: Path = WEIGHTS) -> pd.DataFrame:
    """One row a span, for texts that each answer an agent's question (or "").

    Columns: `item` (place in `texts`), `start` and `end` (characters), `score` (how likely it is a mention),
    `asked` (how likely that mention is a request), `kind` (a place in `KINDS`), and `vector`, which is close
    to those of mentions that fill the same slot (see `unpack_vectors`).
    """
    windows = [
        _Window(item, words, read_words([word[0] for word in words], attachments(words), question))
        for item, (text, question) in enumerate(zip(texts, questions, strict=True))
        for words in _runs(text)
    ]
    outputs = _word_outputs([window.reading for window in windows], weights)
    tag, joins, kinds, vectors = np.split(outputs, [3, 5, 5 + len(KINDS)], axis=1)
    tag = np.exp(tag - tag.max(axis=1, keepdims=True))
    _, given, asked = (tag / tag.sum(axis=1, keepdims=True)).T
    inside = given + asked

    places = [(window.item, *word.span(), at) for window in windows for at, word in enumerate(window.words)]
    item, start, end, position = np.array(places, dtype=np.int32).reshape(-1, 4).T
    unbroken = np.array(
        [joined for window in windows for joined in _within_unbroken(window.words)], dtype=bool
    )
    firsts = np.flatnonzero(~(_joins_previous(inside, joins) | unbroken) | (position == 0))
    lengths = np.diff(firsts, append=len(inside))
    score = np.add.reduceat(inside, firsts) / lengths
    vectors = np.add.reduceat(vectors, firsts)
    packed = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    kept = score >= MIN_SCORE
    columns = {
        "item": item[firsts],
        "start": start[firsts],
        "end": end[firsts + lengths - 1],
        "score": score.astype(np.float32),
        "asked": np.add.reduceat(asked, firsts) / np.add.reduceat(inside, firsts),
        "kind": np.add.reduceat(kinds, firsts).argmax(axis=1).astype(np.int8),
    }
    spans = pd.DataFrame({name: column[kept] for name, column in columns.items()})
    return spans.assign(vector=pd.Series([row.tobytes() for row in packed[kept]], dtype=object))


def unpack_vectors(packed: pd.Series) -> np.ndarray:
    """Unit vectors from the `vector` column, which holds a byte a dimension."""
    vectors = np.frombuffer(b"".join(packed), dtype=np.int8).reshape(-1, VECTOR_WIDTH).astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    """A text's words, in runs that the network can take, cut at a sentence's end where possible."""
    run: list[re.Match[str]] = []
    size = 0
    for word in WORD.finditer(text):
        run.append(word)
        size += len(load_word_pieces(ENCODER)(word[0].lower()))
        if size >= _WINDOW_PIECES or (size >= _WINDOW_PIECES / 2 and word[0] in ".?!"):
            yield run
            run, size = [], 0
    if run:
        yield run


def _word_outputs(readings: list[Reading], weights: Path) -> np.ndarray:
    """The network's outputs for every word: the mean over its pieces."""
    words = [np.empty((0, 5 + len(KINDS) + VECTOR_WIDTH), np.float32)] * (len(readings) + 1)
    for batch in equal_length_batches([len(reading.pieces) for reading in readings]):
        feed = {
            name: np.array([getattr(readings[place], name) for place in batch], dtype=np.int64)
            for name in ("pieces", "shapes", "question")
        }
        for place, pieces in zip(batch, open_session(weights).run(None, feed)[0], strict=True):
            firsts = np.array(readings[place].firsts)
            words[place] = np.add.reduceat(pieces[:-1], firsts[:-1]) / np.diff(firsts)[:, None].astype("f")
    return np.concatenate(words)


def _within_unbroken(words: list[re.Match[str]]) -> list[bool]:
    found = _UNBROKEN.finditer(words[0].string, words[0].start(), words[-1].end())
    spans = [match.span() for match in found]
    return [any(start < word.start() < end for start, end in spans) for word in words]


def _joins_previous(inside: np.ndarray, joins: np.ndarray) -> np.ndarray:
    """Two neighbours each have a view on whether they share a span; the likelier mention has more say."""
    to_left, to_right = np.tanh(joins.T / 2)
    return inside * to_left + np.roll(inside * to_right, 1) > 0
