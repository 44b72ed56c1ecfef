"""spaCy's parse of each text, as columns."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from slotlab.language.downloads import parser_folder

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def _pipeline() -> "Language":
    import spacy

    return spacy.load(parser_folder(), exclude=["ner", "senter"])


def parse(texts: Sequence[str]) -> pd.DataFrame:
    """One row a token, texts in order.

    Columns: `item` (place in `texts`), `start` and `end` (characters), `lemma` (lower case), `pos`
    (universal tag), `tag` (Penn tag), `dep`, and `head` (rows from this token to its head; 0 for a root).
    """
    nlp = _pipeline()
    attributes = ["IDX", "LENGTH", "HEAD", "LEMMA", "POS", "TAG", "DEP"]
    arrays = [doc.to_array(attributes) for doc in nlp.pipe(texts, batch_size=128)]
    columns = np.concatenate([np.empty((0, len(attributes)), np.uint64), *arrays]).T
    start, length, head = columns[:3].view(np.int64).astype(np.int32)

    def strings(hashes: np.ndarray) -> pd.Series:
        distinct, codes = np.unique(hashes, return_inverse=True)
        return pd.Series(pd.array([nlp.vocab.strings[key] for key in distinct.tolist()], "str").take(codes))

    lemma, pos, tag, dep = map(strings, columns[3:])
    return pd.DataFrame(
        {
            "item": np.repeat(np.arange(len(arrays)), [len(array) for array in arrays]),
            "start": start,
            "end": start + length,
            "lemma": lemma.str.lower(),
            "pos": pos,
            "tag": tag,
            "dep": dep,
            "head": head,
        }
    )
