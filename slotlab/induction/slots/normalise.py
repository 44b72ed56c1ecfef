"""Fold the ways of saying a value into one: plurals, misspellings, short forms, and the agent's own word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import NUMBERS
from slotlab.english.words import plain, spelled_out
from slotlab.induction.lexicon import Lexicon
from slotlab.induction.model import Analysis, Candidate
from slotlab.induction.slots.name import gives_a_value
from slotlab.kinds import LISTED_KINDS, Kind
from slotlab.models.protocols import Encoder

_TELLING_SIGNS = re.compile(r"[$£€¥₹+#%@]|\d[.,/:]\d|^[-.]\d|\w-$")
_NO_CONFIRMATION = r"[^.!?]*(?:\?|(?:\b(?:no|not|only|instead|sorry|unfortunately)\b|n't)[^.!?]*)"
"""A sentence that asks, refuses or offers something else."""
_MAX_VALUES = 2000
_TOKENS_READ = 200_000
_SAME_MEANING = 0.75
"""The cosine from which two words that are spelled nearly alike are one: "center" and "centre"."""


def wording_key(text: str) -> str:
    """What two spellings of a value have in common. Signs count where they tell values apart: $5 and £5."""
    return " ".join(text.lower().split()) if _TELLING_SIGNS.search(text) else plain(text)


def lone_value(text: str, kind: Kind) -> str:
    """The value of a text, for all that can be told without its corpus."""
    if kind in ("pattern", "phone", "email"):
        return spelled_out(text)
    return str(NUMBERS.get(plain(text), text)) if kind == "number" else text


def mention_values(found: pd.DataFrame, slots: Sequence[Candidate], analysis: Analysis) -> pd.Series:
    """Each mention's value, folded among all the slots of its type; missing where it gives none."""
    values, singulars = pd.Series(index=found.index, dtype=object), _singulars(analysis)
    given = found.loc[gives_a_value(found, slots), ["candidate", "turn", "text"]]
    given = given.assign(reply=analysis.turns["reply"].array.take(given["turn"]))
    types = {slot.id: (slot.kind, slot.type) for slot in slots}
    of_type = defaultdict(list)
    for row, id in enumerate(given["candidate"].tolist()):
        of_type[types[id]].append(row)
    for (kind, name), rows in of_type.items():
        mentions = given.iloc[rows]
        folded = fold_values(mentions, kind, name, singulars, analysis.models.encoder)
        values[mentions.index] = [folded[text] for text in mentions["text"].tolist()]
    return values


def fold_values(
    mentions: pd.DataFrame, kind: Kind, name: str, singulars: Mapping[str, str], encoder: Encoder
) -> dict[str, str]:
    """The value of each `text` among the mentions, with the agent's `reply`, of the type called `name`."""
    counts = Counter(mentions["text"].tolist())
    keys = {text: wording_key(text) for text in counts if not MASK.search(text)}
    spelling = {keys[text]: text for text in sorted(keys, key=lambda text: (counts[text], text))}
    roots = {}
    if keys and kind in LISTED_KINDS:
        said = mentions[mentions["text"].isin(list(keys))]
        roots = _roots(said.assign(phrase=said["text"].map(keys)), spelling, kind, name, singulars, encoder)
    masks = {text: text for text in counts if text not in keys}
    return masks | {text: lone_value(spelling[roots.get(key, key)], kind) for text, key in keys.items()}


def _singulars(analysis: Analysis) -> dict[str, str]:
    """The parser's lemma of each plural that the corpus has."""
    plurals = analysis.tokens.head(_TOKENS_READ).query("tag in ('NNS', 'NNPS')")
    texts = analysis.turns.drop_duplicates("key").set_index("key")["text"].reindex(plurals["key"])
    columns = (column.tolist() for column in (texts, plurals["start"], plurals["end"], plurals["lemma"]))
    pairs = ((text[start:end].lower(), lemma) for text, start, end, lemma in zip(*columns, strict=True))
    return {word: lemma for word, lemma in pairs if word != lemma}


def _roots(
    mentions: pd.DataFrame,
    spelling: dict[str, str],
    kind: Kind,
    name: str,
    singulars: Mapping[str, str],
    encoder: Encoder,
) -> dict[str, str]:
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
        _inflections(counts, singulars),
        _named(counts, name) if kind == "list" else _with_regions(counts, spelling),
        _misspellings(counts, standard, encoder),
        _initials(counts, encoder),
        _echoes(mentions["phrase"].tolist(), statements, Lexicon(standard & counts.keys()), standard),
    )
    for variant, value in (pair for pairs in links for pair in pairs):
        if variant not in parent and variant != root(value):
            parent[variant] = root(value)
    return {phrase: root(phrase) for phrase in parent}


def _inflections(counts: dict[str, int], singulars: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Phrases that differ in spaces or in number. The plainest form that is in common use stands for them."""
    families = defaultdict(list)
    for phrase in counts:
        families["".join(singulars.get(word, word) for word in phrase.split())].append(phrase)
    for family in families.values():
        common = [phrase for phrase in family if counts[phrase] * 4 >= counts[family[0]]]
        value = min(common, key=lambda phrase: len(phrase) - 1.5 * phrase.count(" "))
        yield from ((phrase, value) for phrase in family)


def _named(counts: dict[str, int], name: str) -> Iterator[tuple[str, str]]:
    """A value followed by its type's own name: "savings account", where "savings" is an `account_type`."""
    for phrase in counts:
        core, _, last = phrase.rpartition(" ")
        if core in counts and last in name.split("_"):
            yield (phrase, core) if counts[core] >= counts[phrase] else (core, phrase)


def _with_regions(counts: dict[str, int], spelling: dict[str, str]) -> Iterator[tuple[str, str]]:
    """A place and the one region that it is often given: "Seattle, WA". A rare one marks another place."""
    regions = defaultdict(list)
    for phrase in counts:
        if "," in spelling[phrase]:
            regions[plain(spelling[phrase].partition(",")[0])].append(phrase)
    for place, (phrase, *others) in regions.items():
        if not others and 0 < counts.get(place, 0) <= 4 * counts[phrase]:
            yield phrase, place


def _misspellings(counts: dict[str, int], standard: set[str], encoder: Encoder) -> Iterator[tuple[str, str]]:
    """A phrase a slip away from a commoner one, unless it is a word in its own right with another meaning."""
    phrases = [phrase for phrase in counts if len(phrase) >= 4 and not any(map(str.isdigit, phrase))]
    distances = process.cdist(phrases, phrases, scorer=OSA.distance, score_cutoff=2, dtype="uint8")
    for at, phrase in enumerate(phrases):
        for before in (distances[at, :at] <= 2).nonzero()[0]:
            other = phrases[before]
            if other[0] != phrase[0]:
                continue
            changed = set(phrase.split()) - set(other.split())
            length = max((len(word) for word in changed if not encoder.knows(word)), default=0)
            is_slip = length >= 4 if distances[at, before] == 1 else length >= 8 and counts[phrase] <= 2
            is_stray = is_slip and phrase not in standard and counts[other] >= 2 * counts[phrase]
            if is_stray or _mean_the_same(phrase, other, encoder):
                yield phrase, other
                break


def _mean_the_same(phrase: str, other: str, encoder: Encoder) -> bool:
    """Whether the words in which two phrases differ mean the same. Short ones are labels: "plan a"."""
    words = set(phrase.split()), set(other.split())
    differing = [" ".join(sorted(own - theirs)) for own, theirs in (words, words[::-1])]
    return min(map(len, differing)) >= 4 and encoder.embed(differing).prod(axis=0).sum() >= _SAME_MEANING


def _initials(counts: dict[str, int], encoder: Encoder) -> Iterator[tuple[str, str]]:
    spelled = defaultdict(list)
    for phrase, count in counts.items():
        if " " in phrase and count >= 3:
            spelled["".join(word[0] for word in phrase.split())].append(phrase)
    for initials, (phrase, *others) in spelled.items():
        # Two letters often match by chance, so the encoder must know the short form too.
        if (
            not others
            and counts.get(initials, 0) >= 3
            and encoder.embed([initials, phrase]).prod(axis=0).sum() > 0.45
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
