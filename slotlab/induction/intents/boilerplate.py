"""What a channel puts into customers' turns: a form's heading, a disclaimer, a quoted welcome.

Left in, it groups requests by the way that they came, and not by what they want.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Boilerplate:
    pattern: re.Pattern[str] | None

    def blanked(self, text: str) -> str:
        """Spaces take its place, so that other words keep theirs."""
        return self.pattern.sub(lambda found: " " * len(found[0]), text) if self.pattern else text

    def discounted(self, turns: pd.DataFrame) -> pd.DataFrame:
        """A turn with next to nothing else is at most a doubtful request, whatever the tagger made of it."""
        if not self.pattern:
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
    found = [one for one in verdicts if any(_is_variant(one, other) for other in sure)]
    patterns = [f"(?x:{MASK.pattern})".join(map(re.escape, template)) for template in found]
    return Boilerplate(re.compile("|".join(sorted(patterns, key=len, reverse=True))) if found else None)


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


def _is_variant(template: _Template, other: _Template) -> bool:
    ours, theirs = (set(words_of(" ".join(parts))) for parts in (template, other))
    return len(ours & theirs) >= _SAME_WORDS * len(ours | theirs)


def _length(text: str) -> int:
    return len(words_of(MASK.sub(" ", text)))
