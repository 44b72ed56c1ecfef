"""Words as the word pieces of BERT's vocabulary, which all of slotlab's networks share."""

from collections.abc import Callable
from functools import lru_cache

from slotlab.english.manifest import HubModel
from slotlab.models.downloads import hub_file
from slotlab.models.loading import load_once

PAD, UNKNOWN, FIRST, LAST = 0, 100, 101, 102

WordPieces = Callable[[str], tuple[int, ...]]
"""Gives the ids of a word's pieces: at least one, so that every word has a vector."""


@load_once
def load_word_pieces(model: HubModel) -> WordPieces:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(hub_file(model, "tokenizer.json"))).compile()

    @lru_cache(maxsize=1 << 17)
    def word_pieces(word: str) -> tuple[int, ...]:
        ids = tokenizer.encode(word, add_special_tokens=False).ids
        return tuple(piece for piece in ids if piece != PAD) or (UNKNOWN,)

    return word_pieces
