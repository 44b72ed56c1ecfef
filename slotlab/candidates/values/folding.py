"""Fold the ways of saying a value into one: plurals, misspellings, short forms, and the agent's own word."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotlab.candidates.values.lexicon import Lexicon
from slotlab.kinds import LISTED_KINDS, Kind
from slotlab.language.pieces import word_pieces

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_MAX_VALUES = 2000


def fold_values(mentions: pd.DataFrame, kind: Kind) -> dict[str, str]:
    """The value of each `phrase` among the mentions of one type, which also have `text` and `reply`."""
    ranked = sorted(Counter(mentions["phrase"].tolist()).items(), key=lambda item: (-item[1], item[0]))
    spellings = mentions.groupby(["phrase", "text"]).size().sort_values(kind="stable")
    spelling = dict(spellings.index.tolist())
    if kind == "number":
        return {p: str(_NUMBERS.index(p)) if p in _NUMBERS else spelling[p] for p, _ in ranked}
    if kind not in LISTED_KINDS:
        return spelling

    counts = dict(ranked[:_MAX_VALUES])
    parent: dict[str, str] = {}

    def root(phrase: str) -> str:
        while phrase in parent:
            phrase = parent[phrase]
        return phrase

    links = (_inflections(counts), _misspellings(counts), _initials(counts), _echoes(mentions, counts))
    for variant, value in (pair for pairs in links for pair in pairs):
        if root(variant) != root(value):
            parent[root(variant)] = root(value)
    return {phrase: spelling[root(phrase)] for phrase in spelling}


def _inflections(counts: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Phrases that differ in spaces or endings. The plainest form that is in common use stands for them."""
    families = defaultdict(list)
    for phrase in counts:
        families["".join(map(_stem, phrase.split()))].append(phrase)
    for family in families.values():
        value = min((phrase for phrase in family if counts[phrase] * 4 >= counts[family[0]]), key=len)
        yield from ((phrase, value) for phrase in family)


def _stem(word: str) -> str:
    for ending, stem in (("'s", ""), ("ies", "y"), ("ss", "ss"), ("s", ""), ("ly", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending) + stem
            break
    return word[:-1] if word.endswith(("che", "she", "sse", "xe", "oe")) else word


def _misspellings(counts: dict[str, int]) -> Iterator[tuple[str, str]]:
    """A rare phrase a slip away from a common one, unless its words are words in their own right."""
    phrases = [phrase for phrase in counts if len(phrase) >= 4 and not any(map(str.isdigit, phrase))]
    distances = process.cdist(phrases, phrases, scorer=OSA.distance, score_cutoff=2, dtype="uint8")
    for phrase, row in zip(phrases, distances, strict=True):
        for at in (row <= 1 + (len(phrase) >= 9)).nonzero()[0]:
            other = phrases[at]
            differing = set(phrase.split()) - set(other.split())
            is_slip = any(len(word_pieces(word)) > 1 for word in differing)
            if counts[other] >= 2 * counts[phrase] and other[0] == phrase[0] and is_slip:
                yield phrase, other
                break


def _initials(counts: dict[str, int]) -> Iterator[tuple[str, str]]:
    spelled = defaultdict(list)
    for phrase, count in counts.items():
        if " " in phrase and count >= 3:
            spelled["".join(word[0] for word in phrase.split())].append(phrase)
    # Among hundreds of values, two letters would match by chance.
    for initials, phrases in spelled.items():
        if counts.get(initials, 0) >= 3 and len(phrases) == 1 and (len(initials) > 2 or len(counts) < 200):
            yield initials, phrases[0]


def _echoes(mentions: pd.DataFrame, counts: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Where agents answer "Philly" with "Philadelphia", and seldom say the user's word, the two are one."""
    lexicon = Lexicon(counts)
    heard: dict[str, Counter[str]] = defaultdict(Counter)
    answered: Counter[str] = Counter()
    in_reply = {reply: {phrase for *_, phrase in lexicon.find(reply)} for reply in set(mentions["reply"])}
    for phrase, reply in zip(mentions["phrase"].tolist(), mentions["reply"].tolist(), strict=True):
        heard[phrase].update(in_reply[reply])
        answered[phrase] += bool(in_reply[reply])
    spoken = Counter(phrase for phrases in in_reply.values() for phrase in phrases)
    for phrase in counts:
        if heard[phrase] and spoken[phrase] <= 0.1 * heard[phrase].total():
            echo, times = min(heard[phrase].items(), key=lambda item: (-item[1], item[0]))
            by_chance = (spoken[echo] / sum(map(bool, in_reply.values()))) ** times
            if times >= 2 and times >= 0.8 * answered[phrase] and by_chance < 0.01:
                yield phrase, echo
