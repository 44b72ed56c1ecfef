"""The noun phrase that a corpus uses for a group of mentions: the head of its slot's name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.candidates.values.ends import VERBS
from slotlab.candidates.values.features import phrase_vectors
from slotlab.candidates.values.nouns import Nouns
from slotlab.kinds import Kind
from slotlab.language.frame_lexicon import commonest_frame
from slotlab.language.function_words import FUNCTION_WORDS

_SAMPLE = 200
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
_VAGUE = frozenset({"kind", "type", "sort", "part", "thing", "one", "preference", "option", "sir", "detail"})


class Group(NamedTuple):
    mentions: pd.DataFrame
    """With `left` and `right` (the turn's text on either side), `reply`, and whether each is `alone` in its turn."""
    kind: Kind
    type: int
    is_kept: bool

    @property
    def sample(self) -> pd.DataFrame:
        return self.mentions.iloc[:: 1 + len(self.mentions) // _SAMPLE]

    @property
    def is_asked(self) -> bool:
        return bool((self.mentions["asked"] >= 0.5).mean() > 0.7)


class Head(NamedTuple):
    words: str
    is_attested: bool = True
    """False where it is only a guess from what the values mean."""


def find_heads(groups: Sequence[Group], nouns: Nouns) -> list[Head]:
    """Each group's head. A noun that many slots stand beside ("restaurant") counts for little with any."""
    evidence = [_evidence(group.sample, nouns) for group in groups]
    spread: Counter[str] = Counter()
    of_type: dict[int, Counter[str]] = defaultdict(Counter)
    as_value: Counter[str | None] = Counter()
    for group, found in zip(groups, evidence, strict=True):
        if group.is_kept and not group.is_asked:
            spread.update(found)
            of_type[group.type].update(found if group.kind != "number" else ())
        for phrase, score in group.mentions.query("asked < 0.5").groupby("phrase")["score"].sum().items():
            as_value.update(dict.fromkeys(map(nouns.lemma, phrase.split()), score))
    # "Medium" stands beside sizes and is much like them, but it is one of them rather than their name.
    values = {noun for noun, uses in nouns.uses.items() if as_value[noun] > 0.4 * uses}
    requests = {at: _request(group, evidence[at]) for at, group in enumerate(groups) if group.is_asked}
    options = sorted({*nouns.commonest, *requests.values()}.union(*evidence, *_KIND_NAMES.values()))
    vectors = dict(zip(options, phrase_vectors(pd.Series(options, dtype="str")), strict=True))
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


def _evidence(mentions: pd.DataFrame, nouns: Nouns) -> Counter[str]:
    """For each noun phrase, how often it stands where the name of the mentions' slot would."""
    found: Counter[str] = Counter()
    for mention in mentions.itertuples():
        weights: dict[str, float] = {}
        if mention.asked >= 0.5:
            # "What type of food" asks for the food.
            whole = re.match(r" of \w+", mention.right) if nouns.lemma(mention.phrase) in _VAGUE else None
            weights.update(dict.fromkeys(nouns.phrases(whole[0] if whole else mention.phrase), 3.0))
        else:
            echo = re.search(re.escape(mention.text), mention.reply, re.IGNORECASE)
            sides = [(mention.left, mention.right, 1.0)]
            sides += [(mention.reply[: echo.start()], mention.reply[echo.end() :], 0.7)] if echo else []
            weights.update(dict.fromkeys(nouns.phrases(mention.question), 1.5 if mention.alone else 0.5))
            for left, right, weight in sides:
                for name in _beside(left, right, nouns):
                    weights[name] = weights.get(name, 0) + weight
            if " " in mention.phrase and (last := nouns.lemma(mention.phrase.split()[-1])):
                weights[last] = weights.get(last, 0) + 0.7
        found.update({name: weight / len(mentions) for name, weight in weights.items()})
    return Counter({name: weight for name, weight in found.items() if weight >= 0.015 and name not in _VAGUE})


def _beside(left: str, right: str, nouns: Nouns) -> set[str]:
    """Nouns that a value modifies ("large *size*") or that announce it ("my *order number* is")."""
    following = re.match(r"(?:[ -]+[^\W\d_]+){0,2}", right)
    after = (following[0] if following else "").lower().replace("-", " ").split()
    after = after if after and nouns.lemma(after[0]) else []
    announcing = re.search(r"((?:[^\W\d_]+ )?[^\W\d_]+)(?: (?:is|was|of|as|be))?[ :#]*$", left[-50:])
    before = announcing[1].lower().split() if announcing else []
    before = before if before and nouns.lemma(before[-1]) else []
    return {*nouns.phrases(" ".join(after)), *nouns.phrases(" ".join(before))}


def _request(group: Group, evidence: Counter[str]) -> str:
    """What users ask for, in their commonest words that are not just "where" or "how long"."""
    phrases = group.mentions["phrase"]
    for phrase in common_phrases(group.mentions):
        if (phrases == phrase).mean() >= 0.2 and phrase not in {*_VAGUE, *_WH_NAMES, "number"}:
            return VERBS[phrase[:5]][1] if phrase[:5] in VERBS and " " not in phrase else phrase
    if evidence and max(evidence.values()) >= 0.5:
        return max(sorted(evidence), key=lambda name: evidence[name] * (2 if " " in name else 1))
    commonest = phrases.mode()[0]
    return _WH_NAMES.get(commonest) or next(
        iter((*common_phrases(group.mentions), *_KIND_NAMES.get(group.kind, ()), "request"))
    )


def _head_of_codes(
    group: Group, evidence: dict[str, float], vectors: dict[str, np.ndarray], nouns: Nouns
) -> str:
    """Numbers, codes and names say nothing of their slot, so the head need only be of the right sort."""
    (default,) = _KIND_NAMES[group.kind]
    if group.kind == "number" and (counted := _counted(group.sample, nouns)):
        return counted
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
    given = group.sample[group.sample["asked"] < 0.5]
    counts = given["phrase"].value_counts()
    words = Counter(word for phrase in given["phrase"].tolist() for word in set(phrase.split()))
    top = str(counts.index[0])
    if counts[[top in phrase for phrase in counts.index]].sum() > 0.7 * len(given) and re.fullmatch(
        "[a-z ]+", top
    ):
        if sum(count >= 0.08 * len(given) for count in counts) == 1:
            return Head(top)  # Said or not said, like "parking": the phrase is the slot.
    centre = phrase_vectors(counts.index.to_series()).T @ np.sqrt(counts.to_numpy())
    centre /= np.linalg.norm(centre)
    # A word that ends several values ("savings account") names them, although it is part of them.
    endings = Counter(
        phrase.rpartition(" ")[2] for phrase, count in counts.items() if " " in phrase and count > 2
    )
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

    options = {*evidence, *asked_for, *nouns.commonest} - _VAGUE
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
    return Head(f"{best} type" if is_sorted or best in topics else best, is_attested)


def _counted(mentions: pd.DataFrame, nouns: Nouns) -> str | None:
    """What a number counts: the noun after it, or after the agent's "how many"."""
    asked = mentions["question"].str.lower().str.extract(r"how many (\w+)")[0]
    words = pd.concat([mentions["after"], mentions["phrase"].str.extract(r" (\w+)$")[0], asked]).dropna()
    forms = defaultdict(list)
    for word in words.tolist():
        forms[nouns.lemma(word)].append(word)
    forms.pop(None, None)
    said = Counter(max(forms.values(), key=len, default=[]))
    if said.total() < 0.2 * len(mentions):
        return None
    return "number of " + max(sorted(said), key=lambda form: said[form] * (8 if form.endswith("s") else 1))


def _commonest_frame(counts: pd.Series) -> tuple[str, float]:
    frames: Counter[str] = Counter()
    for phrase, count in counts.items():
        frames[commonest_frame(phrase, "ADJ") or commonest_frame(phrase, "NOUN") or ""] += count
    del frames[""]
    frame, count = frames.most_common(1)[0] if frames else ("", 0)
    return frame, count / counts.sum()


def common_phrases(mentions: pd.DataFrame) -> list[str]:
    """Phrases that many dialogues use, and that therefore name nobody."""
    counts = Counter(mentions["phrase"].tolist()).most_common(3)
    return [
        phrase
        for phrase, count in counts
        if count >= 5
        and re.fullmatch("[a-z ]{3,24}", phrase)
        and not FUNCTION_WORDS.issuperset(phrase.split())
    ]
