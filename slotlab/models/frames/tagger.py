"""The frame tagger: which words of a text evoke which of FrameNet's frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.models.encoder import MiniLM
from slotlab.models.frames.choice import Choice, FrameChooser
from slotlab.models.frames.lexicon import load_lexicon
from slotlab.models.frames.model import FrameModel, word_contexts
from slotlab.models.frames.targets import TOKEN_COLUMNS, Word, close_compounds, evoking, options_at, words_of
from slotlab.models.loading import load_once

_COLUMNS = {
    "item": "int64",
    "start": "int32",
    "end": "int32",
    "text": "str",
    "lemma": "str",
    "frame": "str",
    "confidence": "float64",
}


_load_model = load_once(FrameModel.load)


@dataclass(frozen=True)
class FrameNetTagger:
    lexicon: Path
    weights: Path
    encoder: MiniLM

    def tag(self, texts: Sequence[str], parses: Sequence[np.ndarray]) -> pd.DataFrame:
        sentences = [
            close_compounds(_unmasked(text, words_of(text, tokens[TOKEN_COLUMNS].tolist())), self.encoder)
            for text, tokens in zip(texts, parses, strict=True)
        ]
        contexts = word_contexts([[word.said for word in words] for words in sentences], self.encoder)
        chooser = FrameChooser(load_lexicon(self.lexicon), _load_model(self.weights), self.encoder)
        rows = []
        for item, (text, words, context) in enumerate(zip(texts, sentences, contexts, strict=True)):
            for at, (frame, lemma, length, confidence) in _choices(chooser, words, context):
                start, end = words[at].start, words[at + length - 1].end
                rows.append((item, start, end, text[start:end], lemma, frame, round(confidence, 2)))
        return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)

    def commonest_frame(self, lemma: str, pos: str, particle: str | None = None) -> str | None:
        return load_lexicon(self.lexicon).commonest_frame(lemma, pos, particle)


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
