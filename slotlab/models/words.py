"""A turn as the value tagger reads it: words, their pieces and shapes, and the agent's question."""

import re
from functools import lru_cache
from typing import NamedTuple

from slotlab.english.manifest import ENCODER
from slotlab.models.pieces import FIRST, LAST, PAD, load_word_pieces

PLAIN_WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
WORD = re.compile(rf"{PLAIN_WORD.pattern}|\S")
SHAPES = 21
QUESTION_PIECES = 24
_PIECES_A_WORD = 8
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+")


class Reading(NamedTuple):
    """The network's inputs for one run of words."""

    pieces: list[int]
    shapes: list[int]
    question: list[int]
    firsts: list[int]
    """Where each word's pieces begin and, last, where the final word's end."""


@lru_cache(maxsize=1 << 14)
def last_question(prompt: str) -> str:
    """The last sentence of an agent's turn that asks something, else its last sentence."""
    sentences = _SENTENCE_BREAK.split(prompt.strip())
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), sentences[-1])


def read_words(words: list[str], attached: list[bool], question: str) -> Reading:
    """`attached` says of each word whether it follows the last one without a space."""
    word_pieces = load_word_pieces(ENCODER)
    asked = WORD.findall(question.lower())
    echoes = {word for word in asked if word.isalnum()}
    pieces, shapes, firsts = [FIRST], [0], []
    for word, is_attached in zip(words, attached, strict=True):
        lower = word.lower()
        own = word_pieces(lower)[:_PIECES_A_WORD]
        firsts.append(len(pieces))
        pieces += own
        shapes += [1 + 4 * _letter_case(word) + 2 * is_attached + (lower in echoes)] * len(own)
    question_pieces = [piece for word in asked[-QUESTION_PIECES:] for piece in word_pieces(word)]
    question_pieces = [PAD] * QUESTION_PIECES + question_pieces
    return Reading([*pieces, LAST], [*shapes, 0], question_pieces[-QUESTION_PIECES:], [*firsts, len(pieces)])


def attachments(matches: list[re.Match[str]]) -> list[bool]:
    return [at > 0 and matches[at - 1].end() == match.start() for at, match in enumerate(matches)]


def _letter_case(word: str) -> int:
    if word.isdigit():
        return 3
    if not word.isalpha() and any(map(str.isdigit, word)):
        return 4
    if word.isupper() and len(word) > 1:
        return 2
    return int(word[0].isupper())
