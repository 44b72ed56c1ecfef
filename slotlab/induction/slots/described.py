"""A group of mentions, ready to be named."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.kinds import Kind

_SAMPLE = 200


class Mention(NamedTuple):
    text: str
    phrase: str
    asked: float
    left: str
    """The turn's text on either side of it."""
    right: str
    before: str
    question: str
    reply: str
    alone: bool
    """Whether its turn has no other."""


@dataclass(frozen=True, eq=False)
class Group:
    mentions: pd.DataFrame
    """With a column for each field of `Mention`."""
    kind: Kind
    type: int
    is_kept: bool

    @cached_property
    def sample(self) -> pd.DataFrame:
        return self.mentions.iloc[:: 1 + len(self.mentions) // (_SAMPLE if self.is_kept else _SAMPLE // 6)]

    @cached_property
    def examples(self) -> list[Mention]:
        """The sample, as records."""
        return list(map(Mention, *(self.sample[field].tolist() for field in Mention._fields)))

    @cached_property
    def is_asked(self) -> bool:
        return bool((self.mentions["asked"] >= 0.5).mean() > 0.7)

    def common_phrases(self) -> list[str]:
        """Its commonest phrases, if they are plain words and said often."""
        return [
            phrase
            for phrase, count in Counter(self.mentions["phrase"].tolist()).most_common(3)
            if count >= 5
            and re.fullmatch("[a-z ]{3,24}", phrase)
            and not FUNCTION_WORDS.issuperset(phrase.split())
        ]
