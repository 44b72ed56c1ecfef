"""A turn as the tagger reads it: `[CLS] the end of what the agent said [SEP] the turn's words [SEP]`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from slotlab.corpus.masks import MASK
from slotlab.models.pieces import FIRST, LAST, WordPieces

_WORD = re.compile(
    rf"""
      (?P<mask> {MASK.pattern} )
    | (?P<link> (?:https?://|www\.) \S* [\w/] )
    | (?P<email> (?<![\w.+-]) [\w.+-]{{1,64}} @ [\w-]+ (?:\.[\w-]+)+ )
    | (?P<handle> (?<!\w) @ \w+ )
    | \d+ (?:[/:.,]\d+)+ | [^\W_]+ | \S
    """,
    re.VERBOSE,
)
_FORMS = ("lower", "title", "upper", "digits", "mixed", "mask", "link", "email", "handle")
_MARK, _PROMPT, _AGENT, FIRST_WORD_SHAPE = range(4)
SHAPES = FIRST_WORD_SHAPE + 4 * len(_FORMS)
"""Beside its id, each piece has a shape: what the lower-case vocabulary cannot see."""

_PROMPT_PIECES = 40
_WINDOW_PIECES = 112
_PIECES_A_WORD = 7
_LONGEST_PIECE = 12


class Window(NamedTuple):
    """The network's inputs for one run of words."""

    words: list[tuple[int, int]]
    """Where each begins and ends, in characters."""
    pieces: list[int]
    shapes: list[int]
    firsts: list[int]
    """Where each word's pieces begin and, last, where the final word's end."""


def windows(text: str, prompt: str, speaker: str, word_pieces: WordPieces) -> Iterator[Window]:
    """A text in runs that the network can take, cut at a sentence's end where possible."""
    context, echoes = _context(prompt, word_pieces)
    opening = [FIRST, *context, LAST]
    opening_shapes = [_AGENT if speaker == "agent" else _MARK, *[_PROMPT] * len(context), _MARK]
    for run in _runs(text, word_pieces):
        pieces, shapes, firsts = [*opening], [*opening_shapes], []
        for word, own in run:
            is_attached = word.start() > 0 and not text[word.start() - 1].isspace()
            shape = 4 * _FORMS.index(word.lastgroup or _form(word[0])) + 2 * is_attached + (own in echoes)
            firsts.append(len(pieces))
            pieces += own
            shapes += [FIRST_WORD_SHAPE + shape] * len(own)
        yield Window(
            [word.span() for word, _ in run], [*pieces, LAST], [*shapes, _MARK], [*firsts, len(pieces)]
        )


@lru_cache(maxsize=1 << 12)
def _context(prompt: str, word_pieces: WordPieces) -> tuple[list[int], frozenset[tuple[int, ...]]]:
    """The last pieces of the agent's turn, and the words among them."""
    words = list(_WORD.finditer(prompt[-_LONGEST_PIECE * _PROMPT_PIECES :]))[-_PROMPT_PIECES:]
    each = [_pieces_of(word, word_pieces) for word in words]
    echoes = frozenset(own for word, own in zip(words, each, strict=True) if word[0].isalnum())
    return [piece for own in each for piece in own][-_PROMPT_PIECES:], echoes


def _runs(text: str, word_pieces: WordPieces) -> Iterator[list[tuple[re.Match[str], tuple[int, ...]]]]:
    run, size = [], 0
    for word in _WORD.finditer(text):
        run.append((word, own := _pieces_of(word, word_pieces)))
        size += len(own)
        if size >= _WINDOW_PIECES or (size >= _WINDOW_PIECES * 2 / 3 and word[0] in ".?!"):
            yield run
            run, size = [], 0
    if run:
        yield run


def _pieces_of(word: re.Match[str], word_pieces: WordPieces) -> tuple[int, ...]:
    said = word[0].lower()
    if word.lastgroup == "mask":  # However a tool writes its masks, only the label in them matters.
        said = " ".join(re.findall(r"[a-z]{2,}", said.strip("x"))) or "*"
    elif word.lastgroup in ("link", "email"):
        said = word.lastgroup
    return word_pieces(said)[:_PIECES_A_WORD]


def _form(word: str) -> str:
    if any(map(str.isdigit, word)):
        return "mixed" if any(map(str.isalpha, word)) else "digits"
    if word.isupper() and len(word) > 1:
        return "upper"
    return "title" if word[0].isupper() else "lower"
