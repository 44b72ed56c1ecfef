"""Which lexical units the words of a text could be, before context chooses among them."""

from collections.abc import Sequence
from typing import NamedTuple

from slotlab.models.frames.lexicon import Lexicon, Unit
from slotlab.models.protocols import Encoder

TOKEN_COLUMNS = ["start", "end", "lemma", "pos", "tag", "dep", "head"]
Token = tuple[int, int, str, str, str, str, int]

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})
_NOMINAL = frozenset({"NOUN", "PROPN", "ADJ", "INTJ"})
_CONNECTIVES = frozenset({"prep", "scon", "c"})


class Word(NamedTuple):
    """A token that is not punctuation."""

    start: int
    end: int
    said: str
    """In lower case."""
    lemma: str
    pos: str
    is_modal: bool = False
    particle: str = ""
    """A verb's particle, wherever it stands: "pick it up"."""

    @property
    def has_content(self) -> bool:
        return self.pos in _CONTENT


class Option(NamedTuple):
    """A unit that a word may begin."""

    unit: int
    """A place in the lexicon's units."""
    length: int
    """How many adjoining words it covers."""


def words_of(text: str, tokens: Sequence[Token]) -> list[Word]:
    """The words among a text's tokens. The tagger never sees punctuation, which speech does not have."""
    particles = {at + head: lemma for at, (_, _, lemma, _, _, dep, head) in enumerate(tokens) if dep == "prt"}
    return [
        Word(start, end, said, lemma, pos, tag == "MD", particles.get(at, ""))
        for at, (start, end, lemma, pos, tag, _, _) in enumerate(tokens)
        if any(map(str.isalnum, said := text[start:end].lower()))
    ]


def close_compounds(words: Sequence[Word], encoder: Encoder) -> list[Word]:
    """Join what a transcriber or recogniser split: "sea food" is not the sea, nor "good bye" a compliment."""
    closed: list[Word] = []
    for word in words:
        if (
            closed
            and closed[-1].pos in _NOMINAL
            and word.pos in _NOMINAL
            and word.start - closed[-1].end == 1
        ):
            first = closed[-1]
            if min(len(first.said), len(word.said)) > 2 and encoder.knows(first.said + word.said):
                closed[-1] = Word(
                    first.start, word.end, first.said + word.said, first.said + word.lemma, "NOUN"
                )
                continue
        closed.append(word)
    return closed


def options_at(lexicon: Lexicon, words: Sequence[Word], at: int) -> list[Option]:
    """Every unit that begins with this word, whatever its part of speech: parsers often err on speech."""
    first = words[at]
    lengths = dict.fromkeys(lexicon.find(f"{first.lemma} {first.particle}"), 1)
    openings, length = [""], 0
    while openings and at + length < len(words):
        word = words[at + length]
        length += 1
        phrases = {opening + form for opening in openings for form in (word.lemma, word.said)}
        lengths.update((unit, length) for phrase in phrases for unit in lexicon.find(phrase))
        openings = [phrase + " " for phrase in phrases if lexicon.opens(phrase)]
    return [Option(*entry) for entry in sorted(lengths.items())]


def evoking(lexicon: Lexicon, word: Word, options: Sequence[Option]) -> list[Option]:
    """The options that could be a slot. Prepositions and conjunctions become edges of the graphs instead.

    A function word counts only as a modal, as a determiner of quantity, or as the start of a phrase that was
    seen in running text: "a lot" was, but "do it" seldom means what the lexicon says.
    """

    def evokes(unit: Unit, length: int) -> bool:
        if unit.pos in _CONNECTIVES or word.has_content:
            return unit.pos not in _CONNECTIVES
        return (
            unit.in_text > 0 if length > 1 else (word.is_modal or word.pos == "DET") and unit.fits(word.pos)
        )

    return [option for option in options if evokes(lexicon.units[option.unit], option.length)]


def following(lexicon: Lexicon, words: Sequence[Word], at: int) -> str | None:
    """The word at this place, if it is a preposition that tells senses apart."""
    return words[at].said if at < len(words) and words[at].said in lexicon.particles else None
