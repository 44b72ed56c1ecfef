"""The frame tagger: which words of a text evoke which of FrameNet's frames."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.language.batches import Job, run_jobs
from slotlab.language.frame_choice import Choice, FrameChooser
from slotlab.language.frame_lexicon import lexicon
from slotlab.language.frame_model import frame_model, word_contexts
from slotlab.language.frame_targets import TOKEN_COLUMNS, Word, close_compounds, evoking, options_at, words_of
from slotlab.progress import Progress, silent

_COLUMNS = {
    "item": "int64",
    "start": "int32",
    "end": "int32",
    "text": "str",
    "lemma": "str",
    "frame": "str",
    "confidence": "float64",
}


def tag_frames(
    texts: pd.Series, tokens: pd.DataFrame, cache: Path | None = None, progress: Progress = silent
) -> pd.DataFrame:
    """A row for each word or phrase that evokes a frame; none overlaps another.

    `texts` is indexed by key, and `tokens` is their parse, sorted by key. Columns: `key`, `start` and `end`
    (characters), `text`, `lemma`, `frame` (in lower case) and `confidence`.
    """
    firsts, lasts = (tokens["key"].searchsorted(texts.index, side) for side in ("left", "right"))
    packed = np.rec.fromarrays([_compact(tokens[column]) for column in TOKEN_COLUMNS])
    parses = np.fromiter(
        map(packed.view(np.ndarray).__getitem__, map(slice, firsts, lasts)), object, len(texts)
    )
    job = Job("frames-4", _tag, pd.DataFrame({"text": texts, "tokens": pd.Series(parses, texts.index)}))
    return run_jobs([job], "Finding frames", cache, progress)[0]


def _compact(column: pd.Series) -> np.ndarray:
    """A column in which equal strings are one object."""
    codes, distinct = column.factorize()
    return np.asarray(distinct)[codes]


def _tag(texts: Sequence[str], parses: Sequence[np.ndarray]) -> pd.DataFrame:
    sentences = [
        close_compounds(_unmasked(text, words_of(text, tokens.tolist())))
        for text, tokens in zip(texts, parses, strict=True)
    ]
    contexts = word_contexts([[word.said for word in words] for words in sentences])
    chooser = FrameChooser(lexicon(), frame_model())
    rows = []
    for item, (text, words, context) in enumerate(zip(texts, sentences, contexts, strict=True)):
        for at, (frame, lemma, length, confidence) in _choices(chooser, words, context):
            start, end = words[at].start, words[at + length - 1].end
            rows.append((item, start, end, text[start:end], lemma, frame, round(confidence, 2)))
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)


def _unmasked(text: str, words: list[Word]) -> list[Word]:
    masks = [mask.span() for mask in MASK.finditer(text)]
    return [word for word in words if not any(start < word.end and word.start < end for start, end in masks)]


def _choices(
    chooser: FrameChooser, words: Sequence[Word], contexts: np.ndarray
) -> Iterator[tuple[int, Choice]]:
    placed, free = chooser.model.place(contexts), 0
    for at, word in enumerate(words):
        if at < free:
            continue
        known, choice = options_at(chooser.lexicon, words, at), None
        if options := evoking(chooser.lexicon, word, known):
            choice = chooser.choose(words, at, placed[at], options)
        elif word.has_content and not known:
            choice = chooser.borrow(words, at, placed[at])
        if choice:
            free = at + choice.length
            yield at, choice
