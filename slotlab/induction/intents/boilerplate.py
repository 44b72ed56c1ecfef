"""What a channel puts into customers' turns: a form's heading, a disclaimer, a quoted welcome.

Left in, it groups requests by the way that they came, and not by what they want.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.cache import remembered
from slotlab.corpus.masks import MASK
from slotlab.english.words import sentences, words_of
from slotlab.induction.intents.find import LIKELY, POSSIBLE
from slotlab.induction.model import Analysis
from slotlab.models.readings import Readings

_TEXTS_SEARCHED, _TEXTS_REREAD = 1000, 150
_RECURRING = 3
_SENTENCE, _PASSAGE = 3, 12
"""In words: the least that can say anything, and more than customers write alike by chance."""
_BESIDE_A_REQUEST = 0.2
"""The share of its turns that must be requests without it. Otherwise it may be the request."""
_SAME_WORDS = 0.75

_Template = tuple[str, ...]
"""The parts of a sentence between its masks."""


class _Passage(NamedTuple):
    templates: list[_Template]
    rest: str
    """Of its turn."""


class Boilerplate:
    def __init__(self, templates: Iterable[_Template]) -> None:
        clues = {_pattern(template): max(template, key=len) for template in templates}
        self._patterns = [(clues[one], re.compile(one)) for one in sorted(clues, key=len, reverse=True)]
        """The longest first, each after some words that a text must have to match it."""

    def blanked(self, text: str) -> str:
        """Spaces take its place, so that other words keep theirs."""
        # One pattern of them all would try hundreds of sentences at every character.
        patterns = [pattern for clue, pattern in self._patterns if clue in text]
        blanked, done = text, 0
        while matches := [match for pattern in patterns if (match := pattern.search(text, done))]:
            start, done = min(matches, key=re.Match.start).span()
            blanked = blanked[:start].ljust(done) + blanked[done:]
            patterns = [match.re for match in matches]
        return blanked

    def discounted(self, turns: pd.DataFrame) -> pd.DataFrame:
        """A turn with next to nothing else is at most a doubtful request, whatever the tagger made of it."""
        if not self._patterns:
            return turns
        own = {text: self.blanked(text) for text in turns["text"].unique()}
        bare = [text for text, rest in own.items() if rest != text and _length(rest) < _SENTENCE]
        return turns.assign(
            request=turns["request"].clip(upper=np.where(turns["text"].isin(bare), POSSIBLE, 1))
        )


def find_boilerplate(analysis: Analysis) -> Boilerplate:
    """Long passages that recur word for word, in turns that go on to state requests of their own."""
    likely = analysis.turns.loc[analysis.turns["request"] >= LIKELY, "text"].unique()[:_TEXTS_SEARCHED]
    passages = list(islice(_passages(likely.tolist()), _TEXTS_REREAD))
    verdicts = defaultdict(list)
    for passage, is_request in zip(
        passages, _are_requests([one.rest for one in passages], analysis), strict=True
    ):
        for template in passage.templates:
            verdicts[template].append(is_request)
    sure = [one for one, own in verdicts.items() if sum(own) >= max(2, _BESIDE_A_REQUEST * len(own))]
    words = {one: set(words_of(" ".join(one))) for one in verdicts}
    return Boilerplate(one for one in words if any(_are_variants(words[one], words[other]) for other in sure))


def _pattern(template: _Template) -> str:
    return f"(?x:{MASK.pattern})".join(map(re.escape, template))


def _passages(texts: Sequence[str]) -> Iterator[_Passage]:
    split = [{tuple(MASK.split(one)): one for one in sentences(text)} for text in texts]
    uses = Counter(template for parts in split for template in parts)
    for parts in split:
        stock = [one for one in parts if uses[one] >= _RECURRING and _length(parts[one]) >= _SENTENCE]
        if sum(_length(parts[one]) for one in stock) >= _PASSAGE:
            yield _Passage(stock, " ".join(parts[one] for one in parts if one not in stock))


def _are_requests(texts: Sequence[str], analysis: Analysis) -> np.ndarray:
    def read() -> np.ndarray:
        chances = Readings(analysis.models.tagger.read(texts, [""] * len(texts))).acts["request"]
        return chances.to_numpy() >= LIKELY

    if not texts:
        return np.empty(0, bool)
    return remembered(analysis.cache, "boilerplate", repr(texts).encode(), read)


def _are_variants(ours: set[str], theirs: set[str]) -> bool:
    return len(ours & theirs) >= _SAME_WORDS * len(ours | theirs)


def _length(text: str) -> int:
    return len(words_of(MASK.sub(" ", text)))
