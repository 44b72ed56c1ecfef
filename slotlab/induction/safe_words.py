"""The words that induced names may be made of. Names leave the project as they are."""

from collections import Counter, defaultdict
from weakref import WeakKeyDictionary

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

    def is_said(self, word: str) -> bool:
        """Whether either side says it, or its plural or singular, more than once."""
        forms = (singular := word.removesuffix("s"), f"{singular}s")
        return sum(self._uses.by_users[form] + self._uses.by_agents[form] for form in forms) > 1

    def _is_safe(self, word: str) -> bool:
        is_ordinary, uses = self._dictionary.is_ordinary(word), self._uses
        if not is_ordinary and word not in uses.by_users and f"{word}s" in uses.by_users:
            word += "s"  # A parser makes the lemma "jame" of "James".
        is_a_name, most = self._dictionary.is_name(word), personal_share(is_ordinary)
        if (is_a_name and not is_ordinary) or uses.users_shares.get(word, 0) >= most:
            return False
        may_be_an_agents = (is_a_name or not is_ordinary) and uses.by_agents[word] > uses.by_users[word]
        return not may_be_an_agents or uses.agents_share(word) < most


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
        """The tagger has not read the agents' turns, so it reads a few sentences now."""
        if word not in self._agents_shares:
            texts = self._sentences[word]
            readings = Readings(self._tagger.read(texts, [""] * len(texts), "agent"), "agent")
            self._agents_shares[word] = _count(texts, readings)[1].get(word, 0)
        return self._agents_shares[word]


_USES: WeakKeyDictionary[Readings, _Uses] = WeakKeyDictionary()
"""Slots, intents and steps all ask about the same readings."""


def _count(texts: list[str], readings: Readings) -> tuple[Counter[str], dict[str, float]]:
    said, personal = Counter(word for text in texts for word in words_of(text)), Counter[str]()
    turns = readings.turn[readings.turn < len(texts)].tolist()
    spans = readings.spans[["start", "end", "personal"]][: len(turns)].tolist()
    for turn, (start, end, chance) in zip(turns, spans, strict=True):
        personal.update(dict.fromkeys(words_of(texts[turn][start:end]), chance))
    return said, {word: count / max(said[word], 1) for word, count in personal.items()}
