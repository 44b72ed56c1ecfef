"""spaCy's parse of each text, as columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from slotlab.models.downloads import parser_folder
from slotlab.models.loading import load_once

if TYPE_CHECKING:
    from spacy.language import Language


_LEARNED = ["tok2vec", "tagger", "parser"]
_BY_RULE = ["attribute_ruler", "lemmatizer"]


@load_once
def _pipeline(name: str, version: str) -> "Language":
    import spacy
    from thinc.api import NumpyOps

    nlp = spacy.load(parser_folder(name, version), exclude=["ner", "senter"])
    ops = NumpyOps(use_blis=False)  # NumPy's own BLAS is twice as fast.
    for part in _LEARNED:
        for layer in nlp.get_pipe(part).model.walk():  # type: ignore[attr-defined]
            layer.ops = ops
    return nlp


class _Word(NamedTuple):
    lemma: str
    pos: str
    tag: str
    dep: str


@dataclass(frozen=True)
class SpacyParser:
    name: str
    version: str
    _words: dict[tuple[int, ...], _Word] = field(default_factory=dict, init=False, repr=False, compare=False)

    def parse(self, texts: Sequence[str]) -> pd.DataFrame:
        nlp = _pipeline(self.name, self.version)
        attributes: list[int | str] = ["IDX", "LENGTH", "HEAD", "ORTH", "NORM", "TAG", "DEP"]
        arrays = [doc.to_array(attributes) for doc in nlp.pipe(texts, batch_size=32, disable=_BY_RULE)]
        table = np.concatenate([np.empty((0, len(attributes)), np.uint64), *arrays])
        start, length, head = table.view(np.int64)[:, :3].T.astype(np.int32)
        uses, codes = np.unique(table[:, 3:], axis=0, return_inverse=True)
        words = pd.DataFrame(
            self._describe(nlp, [tuple(use) for use in uses.tolist()]), columns=_Word._fields, dtype="str"
        )
        item = np.repeat(np.arange(len(arrays)), [len(array) for array in arrays])
        places = pd.DataFrame({"item": item, "start": start, "end": start + length})
        return places.assign(**words.take(codes).reset_index(drop=True), head=head)

    def _describe(self, nlp: "Language", uses: list[tuple[int, ...]]) -> list[_Word]:
        """Run spaCy's rules for lemmas and universal tags once for each use of a word, not for each token."""
        from spacy.tokens import Doc

        if new := [use for use in uses if use not in self._words]:
            # A full stop between words keeps the few rules that read two tokens from joining strangers.
            stop = tuple(map(nlp.vocab.strings.add, (".", ".", ".", "punct")))
            rows = [row for use in new for row in (use, stop)]
            doc = Doc(nlp.vocab, words=[nlp.vocab.strings[row[0]] for row in rows])
            doc.from_array(["NORM", "TAG", "DEP"], np.array([row[1:] for row in rows], np.uint64))  # type: ignore[arg-type]
            for name in _BY_RULE:
                doc = nlp.get_pipe(name)(doc)
            for use, token in zip(new, list(doc)[::2], strict=True):
                self._words[use] = _Word(token.lemma_.lower(), token.pos_, token.tag_, token.dep_)
        return [self._words[use] for use in uses]
