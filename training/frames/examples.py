"""Annotated targets as the tagger sees them: parsed, with their options and their context vectors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.corpus.table import content_key
from slotlab.english.manifest import ENCODER
from slotlab.models.encoder import MiniLM
from slotlab.models.english import english_models
from slotlab.models.frames.model import CONTEXT_WIDTH, word_contexts
from slotlab.models.frames.targets import TOKEN_COLUMNS, Word, words_of

WINDOW = 6
"""Exemplars are long; this many words on each side of the target are encoded."""


class Target(NamedTuple):
    """A target in running text."""

    words: list[Word]
    at: int
    length: int
    """How many words it has."""


def sample_exemplars(units: pd.DataFrame, targets: pd.DataFrame) -> pd.DataFrame:
    """Most for ambiguous lemmas that occur in running text, fewest for lemmas with one frame."""
    frames = units.groupby("lemma")["frame"].transform("nunique")
    common = units["lemma"].isin(units.loc[targets.loc[targets["part"] == "train", "unit"], "lemma"])
    quota = pd.Series(np.where(frames == 1, 2, np.where(common, 20, 8)), units.index)
    exemplars = targets[targets["part"] == "exemplar"]
    exemplars = exemplars.iloc[np.argsort([content_key(text) for text in exemplars["text"]], kind="stable")]
    return exemplars[exemplars.groupby("unit").cumcount() < exemplars["unit"].map(quota)]


def exemplar_contexts(exemplars: pd.DataFrame) -> np.ndarray:
    windows = []
    for text, start in zip(exemplars["text"], exemplars["start"], strict=True):
        before, after = _split(text[:start])[-WINDOW:], _split(text[start:])[: WINDOW + 1] or [""]
        windows.append((before + after, len(before)))
    return _contexts(windows)


def definition_contexts(units: pd.DataFrame) -> np.ndarray:
    """Each lemma followed by its definition: an example even of the units that have no other."""
    entries = zip(units["lemma"], units["definition"], strict=True)
    return _contexts(
        [([*lemma.split(), ":", *_split(definition)[: 3 * WINDOW]], 0) for lemma, definition in entries]
    )


def parse_targets(targets: pd.DataFrame, as_speech: bool = False) -> list[Target]:
    """Find each target among its sentence's words. `as_speech` first removes capitals and punctuation."""
    texts, starts = targets["text"].tolist(), targets["start"].tolist()
    if as_speech:
        starts = [
            len(" ".join([*_split(text[:start]), ""])) for text, start in zip(texts, starts, strict=True)
        ]
        texts = [" ".join(_split(text)) for text in texts]
    distinct = sorted(set(texts))
    parsed = {
        distinct[item]: words_of(distinct[item], list(tokens[TOKEN_COLUMNS].itertuples(index=False)))
        for item, tokens in english_models().parser.parse(distinct).groupby("item")
    }
    found = []
    for text, start, said in zip(texts, starts, targets["said"], strict=True):
        words = parsed[text]
        at = next((at for at, word in enumerate(words) if word.end > start), len(words) - 1)
        found.append(Target(words, at, len(said.split())))
    return found


def target_contexts(targets: Sequence[Target]) -> np.ndarray:
    return _contexts([([word.said for word in words], at) for words, at, _ in targets])


def _split(text: str) -> list[str]:
    """FrameNet's sentences come with spaces between their tokens."""
    return [word for word in text.lower().split() if any(map(str.isalnum, word))]


def _contexts(places: Sequence[tuple[list[str], int]]) -> np.ndarray:
    wanted: dict[tuple[str, ...], list[int]] = {}
    for row, (words, _) in enumerate(places):
        wanted.setdefault(tuple(words), []).append(row)
    texts = sorted(wanted, key=len)
    contexts = np.empty((len(places), CONTEXT_WIDTH), np.float16)
    for first in range(0, len(texts), 2000):
        batch = texts[first : first + 2000]
        for text, vectors in zip(batch, word_contexts(batch, MiniLM(ENCODER)), strict=True):
            contexts[wanted[text]] = vectors[[places[row][1] for row in wanted[text]]]
    return contexts
