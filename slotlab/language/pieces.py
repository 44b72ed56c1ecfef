"""Words as the encoder's word pieces."""

from functools import lru_cache
from typing import Any

from slotlab.language.downloads import encoder_file
from slotlab.language.loading import load_once

PAD, UNKNOWN, FIRST, LAST = 0, 100, 101, 102


@load_once
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(encoder_file("tokenizer.json"))).compile()


@lru_cache(maxsize=1 << 17)
def word_pieces(word: str) -> tuple[int, ...]:
    """The ids of a word's pieces: at least one, so that every word has a vector."""
    ids = _tokenizer().encode(word, add_special_tokens=False).ids
    return tuple(piece for piece in ids if piece != PAD) or (UNKNOWN,)
