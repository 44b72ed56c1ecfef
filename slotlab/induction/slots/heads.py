"""The noun phrase that a corpus uses for a group of mentions: the head of its slot's name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.english.manifest import ENCODER
from slotlab.induction.slots.cues import VAGUE, counted_noun, naming_nouns
from slotlab.induction.slots.described import Group
from slotlab.induction.slots.ends import VERBS
from slotlab.induction.slots.features import phrase_vectors
from slotlab.induction.slots.nouns import LABELS, Nouns
from slotlab.kinds import Kind
from slotlab.models.english import english_models
from slotlab.models.pieces import load_word_pieces

_KIND_NAMES: dict[Kind, tuple[str, ...]] = {
    "date": ("date",),
    "time": ("time",),
    "phone": ("phone number",),
    "email": ("email address",),
    "money": ("amount",),
    "person": ("name",),
    "pattern": ("code",),
    "number": ("quantity",),
    "place": ("location", "city", "country", "state", "area", "airport", "station"),
}
"""Names for when the corpus offers none better."""
NAMED_BY_KIND = {"date", "time", "phone", "email"}
_WH_NAMES = {
    "where": "location",
    "when": "time",
    "who": "person",
    "how many": "quantity",
    "how much": "price",
    "how long": "duration",
}


class Head(NamedTuple):
    words: str
    is_attested: bool = True
    """False where it is only a guess from what the values mean."""


class _Stock(NamedTuple):
    """What a corpus has to make heads of."""

    nouns: Nouns
    vectors: dict[str, np.ndarray]
    values: set[str]
    """Nouns that it mostly uses as values."""
    asked_for: set[str]


def find_heads(groups: Sequence[Group], nouns: Nouns, meanings: dict[str, np.ndarray]) -> list[Head]:
    """Each group's head. A noun that many slots stand beside ("restaurant") counts for little with any.

    `meanings` has the vector of each phrase of the groups.
    """
    evidence = [naming_nouns(group.examples, nouns) for group in groups]
    spread: Counter[str] = Counter()
    of_type: dict[int, Counter[str]] = defaultdict(Counter)
    as_value: Counter[str | None] = Counter()
    for group, found in zip(groups, evidence, strict=True):
        if group.is_kept and not group.is_asked:
            spread.update(found)
            of_type[group.type].update(found if group.kind != "number" else ())
        scores = group.mentions[group.mentions["asked"] < 0.5].groupby("phrase")["score"].sum()
        for phrase, score in zip(scores.index, scores, strict=True):
            as_value.update(dict.fromkeys(map(nouns.lemma, phrase.split()), score))
    # "Medium" stands beside sizes and is much like them, but it is one of them rather than their name.
    values: set[str] = {noun for noun, uses in nouns.uses.items() if as_value[noun] > 0.4 * uses}
    requests = {at: _request(group, evidence[at]) for at, group in enumerate(groups) if group.is_asked}
    options = sorted({*nouns.commonest, *requests.values()}.union(*evidence, *_KIND_NAMES.values()))
    vectors = meanings | dict(zip(options, phrase_vectors(pd.Series(options, dtype="str")), strict=True))
    asked_for = {name for at, name in requests.items() if groups[at].is_kept}
    stock = _Stock(nouns, vectors, values, asked_for)

    heads: list[Head] = []
    for at, (group, found) in enumerate(zip(groups, evidence, strict=True)):
        own = found | of_type[group.type]
        special = {name: weight * own[name] / max(own[name], spread[name]) for name, weight in found.items()}
        if group.is_asked:
            heads.append(Head(requests[at]))
        elif group.sample["phrase"].str.fullmatch(r"(?:19|20)\d\d").mean() > 0.8:
            heads.append(Head("year"))
        elif group.kind in NAMED_BY_KIND:
            heads.append(Head(_KIND_NAMES[group.kind][0]))
        elif group.kind in {"money", "person", "pattern", "number"}:
            heads.append(Head(_head_of_codes(group, special, stock)))
        else:
            earlier = zip(heads, groups, strict=False)
            taken = {head.words for head, other in earlier if other.type != group.type and not other.is_asked}
            heads.append(_head_of_words(group, special, stock, taken))
    return heads


def _request(group: Group, evidence: Counter[str]) -> str:
    """What users ask for, in their commonest words that are not just "where" or "how long"."""
    phrases = group.mentions["phrase"]
    for phrase in group.common_phrases():
        if (phrases == phrase).mean() >= 0.2 and phrase not in {*VAGUE, *_WH_NAMES, "number"}:
            return VERBS[phrase][1] if phrase in VERBS else phrase
    if evidence and max(evidence.values()) >= 0.5:
        return max(sorted(evidence), key=lambda name: evidence[name] * (2 if " " in name else 1))
    commonest = phrases.mode()[0]
    return _WH_NAMES.get(commonest) or next(
        iter((*group.common_phrases(), *_KIND_NAMES.get(group.kind, ()), "request"))
    )


def _head_of_codes(group: Group, evidence: dict[str, float], stock: _Stock) -> str:
    """Numbers, codes and names say nothing of their slot, so the head need only be of the right sort."""
    (default,) = _KIND_NAMES[group.kind]
    if group.kind == "number" and (counted := counted_noun(group.sample, stock.nouns)):
        return f"number of {counted}"
    if group.kind == "person" and group.sample["before"].eq("to").mean() > 0.4:
        return "recipient name"
    usable = [name for name in evidence if name.split()[-1] not in stock.values - LABELS]
    fits = {name: float(stock.vectors[name] @ stock.vectors[default]) for name in usable}
    fits |= {name: 0.6 for name in fits if group.kind != "money" and name.rpartition(" ")[2] in LABELS}
    least = 0.35 if group.kind == "money" else 0.2
    merits = {
        name: evidence[name] * fit * (1 + 2 * (" " in name)) for name, fit in fits.items() if fit > least
    }
    best = max(sorted(merits), key=merits.__getitem__, default=default)
    is_apt = (" " in best and fits[best] >= 0.6) or merits.get(best, 0) >= 0.05
    return best if is_apt and best != "number" else default


def _head_of_words(group: Group, evidence: dict[str, float], stock: _Stock, taken: set[str]) -> Head:
    """The noun phrase that the corpus uses most for a group and that best suits its values."""
    given = group.sample[group.sample["asked"] <= max(0.5, group.sample["asked"].min())]
    counts = given["phrase"].value_counts()
    words = Counter(word for phrase in given["phrase"].tolist() for word in set(phrase.split()))
    # A word that ends several values ("savings account") names them, although it is part of them.
    endings = Counter(phrase.rpartition(" ")[2] for phrase in counts.index[counts > 2] if " " in phrase)
    shared = [word for word, count in endings.items() if count >= 2 and words[word] > 0.4 * len(given)]
    classifying = set(map(stock.nouns.lemma, shared))
    top = str(counts.index[0])
    if not shared and re.fullmatch("[a-z ]+", top) and _is_only_value(counts):
        return Head(top)  # Said or not said, like "parking": the phrase is the slot.

    centre = np.sqrt(counts.to_numpy()) @ np.stack([stock.vectors[phrase] for phrase in counts.index])
    centre /= np.linalg.norm(centre)
    are_names = _are_names(given, group.kind)
    own = {stock.nouns.lemma(word) or word for word, count in words.items() if count >= 0.03 * len(given)}
    topics = stock.nouns.commonest[:2]
    sorts = (
        given["question"].str.lower().str.extract(r"(?:kind|type|sort) of (\w+)|(\w+) type").stack().dropna()
    )
    sorted_nouns = {
        stock.nouns.lemma(word) for word, count in Counter(sorts).items() if count > 0.05 * len(given)
    }

    def merit(name: str) -> float:
        fit, parts = float(stock.vectors[name] @ centre), set(name.split()) - classifying - sorted_nouns
        support = min(evidence.get(name, 0), 1.5) ** 0.5 * (0.5 + 0.15 * (" " in name))
        if name in sorted_nouns:
            support += 0.2
        elif name.split()[0] in topics:
            support *= 0.2 if " " in name else 0.7  # The corpus's topic stands beside everything.
        elif support < 0.15:
            support -= 0.1 * _rarity(name)  # The name of a class is commoner than its members.
        favour = 0.12 * (name in stock.asked_for and fit > 0.4 and not are_names) + 0.15 * (name == "city")
        favour += 0.25 * (name in topics and are_names) - 0.3 * bool(
            {name, f"{name} name" if are_names else f"{name} type"} & taken
        )
        return fit + support + favour - 0.2 * bool(parts & stock.values) - bool(parts & own)

    options = {*evidence, *stock.asked_for, *stock.nouns.commonest} - VAGUE - LABELS
    best = max(sorted(_KIND_NAMES.get(group.kind) or options), key=merit, default="value")
    is_attested = evidence.get(best, 0) >= 0.04
    frame, share = _commonest_frame(counts)
    if group.kind == "place":
        return Head(best, is_attested or (best in stock.asked_for and best != "location"))
    if share >= 0.6 and "_" not in frame and not is_attested and best not in stock.asked_for:
        return Head(frame, False)
    if are_names and not best.endswith("name"):
        is_apt = evidence.get(best, 0) >= 0.15 or stock.vectors[best] @ centre > 0.3
        return Head(f"{best} name" if is_apt else "name", False)
    is_sorted = best in sorted_nouns or (best in topics[:1] and best not in map(stock.nouns.lemma, endings))
    return Head(f"{best} type" if is_sorted else best, is_attested)


def _is_only_value(counts: pd.Series) -> bool:
    shares = counts / counts.sum()
    return (
        shares[shares.index.str.contains(shares.index[0], regex=False)].sum() > 0.7
        and sum(shares >= 0.08) == 1
    )


def _are_names(given: pd.DataFrame, kind: Kind) -> bool:
    """Whether values are titles: many, in capitals, and without the digits of an address."""
    phrases, texts = given["phrase"], given["text"]
    is_open = (
        kind == "text" or phrases.str.contains(" ").mean() > 0.7 > 4 * phrases.value_counts(True).iloc[0]
    )
    return bool(is_open and texts.str.match("[A-Z]").mean() > 0.4 and texts.str.contains(r"\d").mean() < 0.3)


def _rarity(name: str) -> float:
    """From 0 to 2.5. The encoder numbers its word pieces by their frequency in English."""
    return float(np.log(sum(load_word_pieces(ENCODER)(name.split()[-1])) / 4000).clip(0, 2.5))


def _commonest_frame(counts: pd.Series) -> tuple[str, float]:
    frames: Counter[str] = Counter()
    for phrase, count in zip(counts.index, counts, strict=True):
        commonest_frame = english_models().frame_tagger.commonest_frame
        frames[commonest_frame(phrase, "ADJ") or commonest_frame(phrase, "NOUN") or ""] += count
    del frames[""]
    frame, count = frames.most_common(1)[0] if frames else ("", 0)
    return frame, count / counts.sum()
