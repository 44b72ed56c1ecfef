"""FrameNet's lexical units: which frames a word or phrase can evoke, and how often it does."""

import gzip
import json
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from slotlab.models.loading import load_once

_FRAMENET_POS = {
    "NOUN": ("n",),
    "PROPN": ("n",),
    "VERB": ("v",),
    "AUX": ("v",),
    "ADJ": ("a",),
    "ADV": ("adv",),
    "ADP": ("prep",),
    "NUM": ("num", "n"),
    "DET": ("art", "a"),
    "PRON": ("pron", "n"),
    "SCONJ": ("scon", "c", "prep"),
    "CCONJ": ("c",),
    "INTJ": ("intj",),
}


class Unit(NamedTuple):
    """One sense of a word or phrase."""

    lemma: str
    pos: str
    """FrameNet's own tag: n, v, a, adv, prep and so on."""
    frame: str
    in_text: int
    """Uses in running text, where senses come at their natural rates."""
    exemplars: int
    """Uses among the lexicographers' examples, whose number says less."""
    forms: Sequence[str]
    particles: Mapping[str, int]
    """How many of all its uses each preposition directly follows."""

    def fits(self, pos: str) -> bool:
        """Whether it has this universal part of speech."""
        return self.pos in _FRAMENET_POS.get(pos, ())

    def commonness(self, particle: str | None = None) -> float:
        """Proportional, among a lemma's units, to the chance of this one given the word that follows."""
        prior = self.in_text + 0.1 + 0.1 * math.log1p(self.exemplars)
        if particle is None:
            return prior
        return prior * (self.particles.get(particle, 0) + 0.02) / (self.in_text + self.exemplars + 1)


class Lexicon:
    """Units, looked up by lemma or by any form in which they were seen."""

    def __init__(self, units: Iterable[Unit]) -> None:
        self.units = tuple(units)
        self.particles = frozenset(word for unit in self.units for word in unit.particles)
        self.single_words = sorted({unit.lemma for unit in self.units if " " not in unit.lemma})
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, unit in enumerate(self.units):
            for form in (unit.lemma, *unit.forms):
                self._places[form].append(place)
        self._openings = {form[:at] for form in self._places for at, mark in enumerate(form) if mark == " "}

    def find(self, phrase: str) -> Sequence[int]:
        """Places in `units` of the senses of a lower-case word or phrase."""
        return self._places.get(phrase, ())

    def opens(self, phrase: str) -> bool:
        """Whether some unit begins with these words and goes on."""
        return phrase in self._openings

    def commonest_frame(self, lemma: str, pos: str, particle: str | None = None) -> str | None:
        for phrase, following in ((f"{lemma} {particle}", None), (lemma, particle)):
            units = [self.units[place] for place in self.find(phrase.lower()) if self.units[place].fits(pos)]
            if units:
                return max(units, key=lambda unit: unit.commonness(following)).frame
        return None

    def save(self, path: Path) -> None:
        path.write_bytes(gzip.compress(json.dumps(self.units, separators=(",", ":")).encode(), mtime=0))


@load_once
def load_lexicon(path: Path) -> Lexicon:
    return Lexicon(Unit(*row) for row in json.loads(gzip.decompress(path.read_bytes())))
