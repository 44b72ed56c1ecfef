"""Fold the ways of saying a value into one: plurals, misspellings, short forms, and the agent's own word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotlab.english.function_words import NUMBERS
from slotlab.english.manifest import ENCODER
from slotlab.induction.slots.lexicon import Lexicon
from slotlab.induction.slots.spans import plain
from slotlab.kinds import LISTED_KINDS, Kind
from slotlab.models.english import english_models
from slotlab.models.pieces import load_word_pieces

_TELLING_SIGNS = re.compile(r"[$£€¥₹+#%@]|\d[.,/:]\d|^[-.]\d|\w-$")
_NO_CONFIRMATION = r"[^.!?]*(?:\?|(?:\b(?:no|not|only|instead|sorry|unfortunately)\b|n't)[^.!?]*)"
"""A sentence that asks, refuses or offers something else."""
_MAX_VALUES = 2000


def wording_key(text: str) -> str:
    """What two spellings of a value have in common. Signs count where they tell values apart: $5 and £5."""
    return " ".join(text.lower().split()) if _TELLING_SIGNS.search(text) else plain(text)


def lone_value(text: str, kind: Kind) -> str:
    """The value of a text, for all that can be told without its corpus."""
    return str(NUMBERS.get(plain(text), text)) if kind == "number" else text


def fold_values(mentions: pd.DataFrame, kind: Kind, name: str) -> dict[str, str]:
    """The value of each `text` among the mentions, with the agent's `reply`, of the type called `name`."""
    keys = {text: wording_key(text) for text in mentions["text"].unique()}
    mentions = mentions.assign(phrase=mentions["text"].map(keys))
    spelling = dict(mentions.groupby(["phrase", "text"]).size().sort_values(kind="stable").index.tolist())
    roots = _roots(mentions, spelling, kind, name) if kind in LISTED_KINDS else {}
    return {text: lone_value(spelling[roots.get(key, key)], kind) for text, key in keys.items()}


def _roots(mentions: pd.DataFrame, spelling: dict[str, str], kind: Kind, name: str) -> dict[str, str]:
    """For each phrase that is a variant of another, that other."""
    ranked = sorted(Counter(mentions["phrase"].tolist()).items(), key=lambda item: (-item[1], item[0]))
    counts = dict(ranked[:_MAX_VALUES])
    parent: dict[str, str] = {}

    def root(phrase: str) -> str:
        while phrase in parent:
            phrase = parent[phrase]
        return phrase

    statements = mentions["reply"].str.lower().str.replace(_NO_CONFIRMATION, " ", regex=True).tolist()
    # Agents spell well, and use a value's standard name.
    standard = {
        phrase
        for phrase, reply in zip(mentions["phrase"].tolist(), statements, strict=True)
        if phrase in reply
    }
    links = (
        _inflections(counts),
        _named(counts, spelling, name) if kind == "list" else _with_regions(counts, spelling),
        _misspellings(counts, standard),
        _initials(counts),
        _echoes(mentions["phrase"].tolist(), statements, Lexicon(standard & counts.keys()), standard),
    )
    for variant, value in (pair for pairs in links for pair in pairs):
        if variant not in parent and variant != root(value):
            parent[variant] = root(value)
    return {phrase: root(phrase) for phrase in parent}


def _inflections(counts: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Phrases that differ in spaces or endings. The plainest form that is in common use stands for them."""
    families = defaultdict(list)
    for phrase in counts:
        families["".join(map(_stem, phrase.split()))].append(phrase)
    for family in families.values():
        common = [phrase for phrase in family if counts[phrase] * 4 >= counts[family[0]]]
        value = min(common, key=lambda phrase: len(phrase) - 1.5 * phrase.count(" "))
        yield from ((phrase, value) for phrase in family)


def _stem(word: str) -> str:
    for ending, stem in (("'s", ""), ("ies", "y"), ("ss", "ss"), ("s", ""), ("ly", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending) + stem
            break
    return word[:-1] if word.endswith(("che", "she", "sse", "xe", "oe")) else word


def _named(counts: dict[str, int], spelling: dict[str, str], name: str) -> Iterator[tuple[str, str]]:
    """A value followed by its type's own name: "moderately priced"."""
    by_stem = {_stem(phrase): phrase for phrase in sorted(counts, key=len, reverse=True)}
    stems = {word[:4] for word in name.split("_")}
    for phrase in counts:
        core, _, last = phrase.rpartition(" ")
        if _stem(core) in by_stem and last[:4] in stems and phrase != name.replace("_", " "):
            value = by_stem[_stem(core)]
            # A proper name keeps its last word: "Delta Airlines".
            yield (value, phrase) if spelling[phrase].istitle() else (phrase, value)


def _with_regions(counts: dict[str, int], spelling: dict[str, str]) -> Iterator[tuple[str, str]]:
    """A place and the one region that it is often given: "Seattle, WA". A rare one marks another place."""
    regions = defaultdict(list)
    for phrase in counts:
        if "," in spelling[phrase]:
            regions[plain(spelling[phrase].partition(",")[0])].append(phrase)
    for place, (phrase, *others) in regions.items():
        if not others and 0 < counts.get(place, 0) <= 4 * counts[phrase]:
            yield phrase, place


def _misspellings(counts: dict[str, int], standard: set[str]) -> Iterator[tuple[str, str]]:
    """A rare phrase a slip away from a common one, unless its words are words in their own right."""
    phrases = [phrase for phrase in counts if len(phrase) >= 4 and not any(map(str.isdigit, phrase))]
    distances = process.cdist(phrases, phrases, scorer=OSA.distance, score_cutoff=2, dtype="uint8")
    for phrase, row in zip(phrases, distances, strict=True):
        for at in (row <= 2).nonzero()[0] if phrase not in standard else ():
            other = phrases[at]
            odd = [
                word
                for word in phrase.split()
                if word not in other.split() and len(load_word_pieces(ENCODER)(word)) > 1
            ]
            length = max(map(len, odd), default=0)
            is_slip = length >= 4 if row[at] == 1 else length >= 8 and counts[phrase] <= 2
            if is_slip and counts[other] >= 2 * counts[phrase] and other[0] == phrase[0]:
                yield phrase, other
                break


def _initials(counts: dict[str, int]) -> Iterator[tuple[str, str]]:
    spelled = defaultdict(list)
    for phrase, count in counts.items():
        if " " in phrase and count >= 3:
            spelled["".join(word[0] for word in phrase.split())].append(phrase)
    for initials, (phrase, *others) in spelled.items():
        # Two letters often match by chance, so the encoder must know the short form too.
        if (
            not others
            and counts.get(initials, 0) >= 3
            and english_models().encoder.embed([initials, phrase]).prod(axis=0).sum() > 0.45
        ):
            yield initials, phrase


def _echoes(
    phrases: list[str], replies: list[str], lexicon: Lexicon, standard: set[str]
) -> Iterator[tuple[str, str]]:
    """Where agents answer "Philly" with "Philadelphia", and never say the user's word, the two are one."""
    stated = {reply: set(lexicon.find(reply)) for reply in set(replies)}
    overall = Counter(echo for reply in replies for echo in stated[reply])
    answered = sum(bool(stated[reply]) for reply in replies)
    heard: dict[str, list[set[str]]] = defaultdict(list)
    for phrase, reply in zip(phrases, replies, strict=True):
        if phrase not in standard:
            heard[phrase].append(stated[reply])
    for phrase, answers in heard.items():
        if echoes := Counter(echo for answer in answers for echo in answer):
            echo, times = min(echoes.items(), key=lambda item: (-item[1], item[0]))
            is_usual = times >= max(2, 0.9 * sum(map(bool, answers)), 0.25 * len(answers))
            chance = (overall[echo] - times + 1) / (answered - times + 1)
            if is_usual and chance < 0.4 and chance**times < 0.003:
                yield phrase, echo
