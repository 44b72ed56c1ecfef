"""The words that induced names may be made of. Names leave the project as they are."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from weakref import WeakKeyDictionary

import pandas as pd

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.words import sentences, words_of
from slotlab.induction.model import Analysis
from slotlab.models.readings import Readings

_TURNS_READ, _SENTENCES_READ = 20_000, 4


def personal_share(is_ordinary: bool) -> float:
    """The share of its uses from which a word that was found in personal data is personal everywhere."""
    return 0.4 if is_ordinary else 0.15


class SafeWords:
    """`word in safe_words`, for a word, a lemma or a whole name in lower case."""

    def __init__(self, analysis: Analysis) -> None:
        if analysis.readings not in _USES:
            _USES[analysis.readings] = _Uses(analysis)
        self._uses, self._dictionary = _USES[analysis.readings], analysis.models.dictionary

    def __contains__(self, name: str) -> bool:
        return all(word in FUNCTION_WORDS or self._is_safe(word) for word in words_of(name))

    def among(self, words: Collection[str]) -> set[str]:
        """The safe ones. It is quicker than to ask about each."""
        self._uses.read_agents(filter(self._may_be_an_agents, words))
        return {word for word in words if word in self}

    def is_said(self, word: str) -> bool:
        """Whether either side says it, or its plural or singular, more than once."""
        forms = (singular := word.removesuffix("s"), f"{singular}s")
        return sum(self._uses.by_users[form] + self._uses.by_agents[form] for form in forms) > 1

    def _is_safe(self, word: str) -> bool:
        is_ordinary, uses = self._dictionary.is_ordinary(word), self._uses
        if not is_ordinary and word not in uses.by_users and f"{word}s" in uses.by_users:
            word += "s"  # A parser makes the lemma "jame" of "James".
        most = personal_share(is_ordinary)
        if (self._dictionary.is_name(word) and not is_ordinary) or uses.users_shares.get(word, 0) >= most:
            return False
        return not self._may_be_an_agents(word) or uses.agents_share(word) < most

    def _may_be_an_agents(self, word: str) -> bool:
        dictionary, uses = self._dictionary, self._uses
        is_doubtful = dictionary.is_name(word) or not dictionary.is_ordinary(word)
        return is_doubtful and uses.by_agents[word] > uses.by_users[word]


class _Uses:
    """How often each side says a word, and the share of those times that it is personal."""

    def __init__(self, analysis: Analysis) -> None:
        texts = analysis.turns["text"].head(_TURNS_READ).tolist()
        self.by_users, self.users_shares = _count(texts, analysis.readings)
        self.by_agents, self._sentences = Counter[str](), defaultdict[str, list[str]](list)
        said = Counter(
            one for text in analysis.agent_turns["text"].head(_TURNS_READ) for one in sentences(text)
        )
        for sentence, times in said.items():
            for word in set(words_of(sentence)):
                self.by_agents[word] += times
                if len(self._sentences[word]) < _SENTENCES_READ:
                    self._sentences[word].append(sentence)
        self._tagger, self._agents_shares = analysis.models.tagger, dict[str, float]()

    def agents_share(self, word: str) -> float:
        self.read_agents([word])
        return self._agents_shares[word]

    def read_agents(self, words: Iterable[str]) -> None:
        """The tagger has not read the agents' turns, so it now reads a few sentences with each word."""
        new = {word: self._sentences[word] for word in words if word not in self._agents_shares}
        if not new:
            return
        texts = pd.Index([text for own in new.values() for text in own], dtype="str").unique()
        rows = self._tagger.read(texts.tolist(), [""] * len(texts), "agent").set_axis(texts)
        for word, own in new.items():
            self._agents_shares[word] = _count(own, Readings(rows.loc[own], "agent"))[1].get(word, 0)


_USES: WeakKeyDictionary[Readings, _Uses] = WeakKeyDictionary()
"""Slots, intents and steps all ask about the same readings."""


def _count(texts: list[str], readings: Readings) -> tuple[Counter[str], dict[str, float]]:
    said, personal = Counter(word for text in texts for word in words_of(text)), Counter[str]()
    turns = readings.turn[readings.turn < len(texts)].tolist()
    spans = readings.spans[["start", "end", "personal"]][: len(turns)].tolist()
    for turn, (start, end, chance) in zip(turns, spans, strict=True):
        personal.update(dict.fromkeys(words_of(texts[turn][start:end]), chance))
    return said, {word: count / max(said[word], 1) for word, count in personal.items()}
