"""The noun phrase that a corpus uses for a group of mentions: the head of its slot's name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.candidates.values.cues import VAGUE, counted_noun, naming_nouns
from slotlab.candidates.values.described import Group
from slotlab.candidates.values.ends import VERBS
from slotlab.candidates.values.features import phrase_vectors
from slotlab.candidates.values.nouns import Nouns
from slotlab.kinds import Kind
from slotlab.language.frame_lexicon import commonest_frame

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

    def head(group: Group, found: Counter[str]) -> Head:
        own = found | of_type[group.type]
        special = {name: weight * own[name] / max(own[name], spread[name]) for name, weight in found.items()}
        if group.kind in NAMED_BY_KIND:
            return Head(_KIND_NAMES[group.kind][0])
        if group.kind in {"money", "person", "pattern", "number"}:
            usable = {name: weight for name, weight in special.items() if name.split()[-1] not in values}
            return Head(_head_of_codes(group, usable, vectors, nouns))
        return _head_of_words(group, special, asked_for, values, vectors, nouns)

    return [
        Head(requests[at]) if at in requests else head(*pair)
        for at, pair in enumerate(zip(groups, evidence, strict=True))
    ]


def _request(group: Group, evidence: Counter[str]) -> str:
    """What users ask for, in their commonest words that are not just "where" or "how long"."""
    phrases = group.mentions["phrase"]
    for phrase in group.common_phrases():
        if (phrases == phrase).mean() >= 0.2 and phrase not in {*VAGUE, *_WH_NAMES, "number"}:
            return VERBS[phrase[:5]][1] if phrase[:5] in VERBS and " " not in phrase else phrase
    if evidence and max(evidence.values()) >= 0.5:
        return max(sorted(evidence), key=lambda name: evidence[name] * (2 if " " in name else 1))
    commonest = phrases.mode()[0]
    return _WH_NAMES.get(commonest) or next(
        iter((*group.common_phrases(), *_KIND_NAMES.get(group.kind, ()), "request"))
    )


def _head_of_codes(
    group: Group, evidence: dict[str, float], vectors: dict[str, np.ndarray], nouns: Nouns
) -> str:
    """Numbers, codes and names say nothing of their slot, so the head need only be of the right sort."""
    (default,) = _KIND_NAMES[group.kind]
    if group.kind == "number" and (counted := counted_noun(group.sample, nouns)):
        return f"number of {counted}"
    if group.kind == "person" and group.sample["before"].eq("to").mean() > 0.4:
        return "recipient name"
    fits = {name: float(vectors[name] @ vectors[default]) for name in evidence}
    merits = {name: evidence[name] * fit * (1 + (" " in name)) for name, fit in fits.items() if fit > 0.2}
    best = max(sorted(merits), key=merits.__getitem__, default=default)
    is_apt = best.rpartition(" ")[2] in {"name", "number", "code", "id"} or merits.get(best, 0) >= 0.05
    return best if is_apt and best != "number" else default


def _head_of_words(
    group: Group,
    evidence: dict[str, float],
    asked_for: set[str],
    values: set[str],
    vectors: dict[str, np.ndarray],
    nouns: Nouns,
) -> Head:
    """The noun phrase that the corpus uses most for a group and that best suits its values."""
    given = group.sample[group.sample["asked"] <= max(0.5, group.sample["asked"].min())]
    counts = given["phrase"].value_counts()
    words = Counter(word for phrase in given["phrase"].tolist() for word in set(phrase.split()))
    top = str(counts.index[0])
    is_only = (
        given["phrase"].str.contains(top, regex=False).mean() > 0.7 and sum(counts >= 0.08 * len(given)) == 1
    )
    if is_only and re.fullmatch("[a-z ]+", top):
        return Head(top)  # Said or not said, like "parking": the phrase is the slot.
    centre = np.sqrt(counts.to_numpy()) @ np.stack([vectors[phrase] for phrase in counts.index])
    centre /= np.linalg.norm(centre)
    # A word that ends several values ("savings account") names them, although it is part of them.
    endings = Counter(phrase.rpartition(" ")[2] for phrase in counts.index[counts > 2] if " " in phrase)
    classifying = {
        nouns.lemma(word) for word, count in endings.items() if count >= 2 and words[word] > 0.4 * len(given)
    }
    is_open = group.kind == "text" or given["phrase"].str.contains(" ").mean() > 0.7 > 4 * counts.iloc[
        0
    ] / len(given)
    are_names = is_open and given["text"].str.match("[A-Z]").mean() > 0.4
    own = set(map(nouns.lemma, counts.index[counts >= 0.03 * len(given)]))
    topics = nouns.commonest[:2]

    def merit(name: str) -> float:
        support = min(evidence.get(name, 0), 1.5) ** 0.5 * (0.5 + 0.15 * (" " in name))
        fit, parts = float(vectors[name] @ centre), set(name.split()) - classifying
        favour = (
            0.12 * (name in asked_for and fit > 0.4)
            + 0.2 * (name in topics and are_names)
            + 0.1 * (name == "city")
        )
        return fit + support + favour - 0.2 * bool(parts & values) - bool(parts & own)

    options = {*evidence, *asked_for, *nouns.commonest} - VAGUE
    best = max(sorted(_KIND_NAMES.get(group.kind) or options), key=merit, default="value")
    is_attested = evidence.get(best, 0) >= 0.04
    frame, share = _commonest_frame(counts)
    if group.kind == "place":
        return Head(best, is_attested)
    if share >= 0.6 and "_" not in frame and not is_attested and best not in asked_for:
        return Head(frame, False)
    if are_names and given["text"].str.contains(r"\d").mean() < 0.3 and not best.endswith("name"):
        return Head(f"{best} name", False)
    is_sorted = given["question"].str.contains(rf"(?i)(?:kind|type|sort) of {best}|{best} type").mean() > 0.05
    return Head(
        f"{best} type" if is_sorted or best in set(topics) - classifying - set(endings) else best, is_attested
    )


def _commonest_frame(counts: pd.Series) -> tuple[str, float]:
    frames: Counter[str] = Counter()
    for phrase, count in zip(counts.index, counts, strict=True):
        frames[commonest_frame(phrase, "ADJ") or commonest_frame(phrase, "NOUN") or ""] += count
    del frames[""]
    frame, count = frames.most_common(1)[0] if frames else ("", 0)
    return frame, count / counts.sum()
