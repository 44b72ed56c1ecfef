"""Name slots in the corpus's own words."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.candidates.values.features import phrase_vectors
from slotlab.candidates.values.nouns import Nouns
from slotlab.candidates.values.roles import role_words
from slotlab.candidates.values.spans import plain
from slotlab.kinds import Kind
from slotlab.language.frame_lexicon import commonest_frame
from slotlab.language.function_words import FUNCTION_WORDS

_SAMPLE = 150
_KIND_NAMES: dict[Kind, tuple[str, ...]] = {
    "date": ("date",),
    "time": ("time",),
    "phone": ("phone number",),
    "email": ("email address",),
    "money": ("amount",),
    "person": ("name",),
    "pattern": ("code",),
    "number": ("quantity",),
    "place": ("city", "country", "state", "location"),
}
"""Names for when the corpus offers none better."""
_ALWAYS_BY_KIND = {"date", "time", "phone", "email"}
_VAGUE = frozenset({"kind", "type", "sort", "part", "thing", "one", "preference", "option", "sir", "detail"})


class Group(NamedTuple):
    mentions: pd.DataFrame
    """With `left` and `right` (the turn's text on either side), `reply`, and whether each is `alone` in its turn."""
    kind: Kind
    type: int
    is_kept: bool


class Name(NamedTuple):
    slot: str
    type: str
    question: str | None


def name_groups(groups: Sequence[Group], nouns: Nouns) -> list[Name]:
    """Names for groups that come best first. No two slots get the same one."""
    samples = [group.mentions.iloc[:: 1 + len(group.mentions) // _SAMPLE] for group in groups]
    evidence = [_evidence(sample, nouns) for sample in samples]
    options = sorted(
        {*nouns.commonest, *(name for found in evidence for name in found)}.union(*_KIND_NAMES.values())
    )
    vectors = dict(zip(options, phrase_vectors(pd.Series(options, dtype="str")), strict=True))
    spread: Counter[str] = Counter()
    for group, found in zip(groups, evidence, strict=True):
        spread.update({name: weight * (1 if group.is_kept else 0.1) for name, weight in found.items()})

    by_type = defaultdict(list)
    for at, group in enumerate(groups):
        by_type[group.type].append(at)
    heads = []
    for group, sample, found in zip(groups, samples, evidence, strict=True):
        kin = [at for at in by_type[group.type] if groups[at].is_kept and group.kind != "number"]
        own = {name: max(weight, sum(evidence[at][name] for at in kin)) for name, weight in found.items()}
        special = {name: weight * min(1, own[name] / spread[name]) for name, weight in found.items()}
        heads.append(_head(group, sample, special, vectors, nouns))

    names: list[Name] = []
    for at, group in enumerate(groups):
        kin = by_type[group.type]
        rivals = [
            other for other in kin if other != at and groups[other].is_kept and heads[other] == heads[at]
        ]
        rivals = [other for other in rivals if _is_asked(samples[other]) == _is_asked(samples[at])]
        roles = role_words(samples[at], [samples[other] for other in rivals], group.kind, heads[at])
        choices = [f"{role} {heads[at]}" for role in roles]
        choices.insert(len(choices) if rivals and group.is_kept else 0, heads[at])
        choices += [f"{heads[at]} {phrase}" for phrase in _common_words(samples[at])]
        choices += [f"{'other ' * times}{heads[at]}" for times in range(1, len(groups) + 1)]
        taken = {name.slot for name in names}
        slot = next(name for name in map(_snake, choices) if name not in taken)
        shared = group.kind if group.kind in {"date", "time", "number", "money"} else heads[kin[0]]
        names.append(Name(slot, _snake(shared), _typical_question(group.mentions, slot)))
    return names


def _evidence(mentions: pd.DataFrame, nouns: Nouns) -> Counter[str]:
    """For each noun phrase, how often it stands where the name of the mentions' slot would."""
    found: Counter[str] = Counter()
    for mention in mentions.itertuples():
        weights: dict[str, float] = {}
        if mention.asked >= 0.5:
            weights.update(dict.fromkeys(nouns.phrases(mention.phrase), 3.0))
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
    return Counter({name: weight for name, weight in found.items() if weight >= 0.02 and name not in _VAGUE})


def _beside(left: str, right: str, nouns: Nouns) -> set[str]:
    """Nouns that a value modifies ("large *size*") or that announce it ("my *order number* is")."""
    following = re.match(r"(?:[ -]+[^\W\d_]+){0,2}", right)
    after = (following[0] if following else "").lower().replace("-", " ").split()
    after = after if after and nouns.lemma(after[0]) else []
    announcing = re.search(r"((?:[^\W\d_]+ )?[^\W\d_]+)(?: (?:is|was|of|as|be))?[ :#]*$", left[-50:])
    before = announcing[1].lower().split() if announcing else []
    before = before if before and nouns.lemma(before[-1]) else []
    return {*nouns.phrases(" ".join(after)), *nouns.phrases(" ".join(before))}


def _head(
    group: Group,
    sample: pd.DataFrame,
    evidence: dict[str, float],
    vectors: dict[str, np.ndarray],
    nouns: Nouns,
) -> str:
    """The noun phrase that the corpus uses most for a group and that best suits its values."""
    if _is_asked(sample):
        return _request(sample, evidence, group.kind)
    defaults = _KIND_NAMES.get(group.kind, ())
    if group.kind in _ALWAYS_BY_KIND:
        return defaults[0]
    given = sample[sample["asked"] < 0.5]
    if group.kind == "number" and (counted := _counted(given, nouns)):
        return f"number of {counted}"
    counts = given["phrase"].value_counts()
    if counts.iloc[0] > 0.7 * len(given) and counts.index[0].replace(" ", "").isalpha():
        return str(counts.index[0])  # Said or not said, like "parking": the phrase is the slot.
    centre = phrase_vectors(counts.index.to_series()).T @ np.sqrt(counts.to_numpy())
    centre /= np.linalg.norm(centre)
    if group.kind in {"money", "person", "pattern", "number"}:
        centre = (centre + vectors[defaults[0]]) / 2
    values = set(counts.index[counts > 0.03 * len(given)])

    def merit(name: str) -> float:
        support = min(evidence.get(name, 0), 1.5) ** 0.5
        is_value = any(word in values or f"{word}s" in values for word in name.split())
        fit = float(vectors[name] @ centre)
        return fit + support * (0.45 + 0.1 * (" " in name)) + 0.15 * (name in defaults) - 0.4 * is_value

    best = max(
        sorted({*evidence, *defaults, *set(nouns.commonest) - _VAGUE - set(counts.index)}) or ["value"],
        key=lambda name: merit(name) if name in vectors else 0,
    )
    frame, share = _commonest_frame(counts)
    if share >= 0.6 and group.kind == "list" and evidence.get(best, 0) < 0.05:
        return frame
    return best


def _is_asked(mentions: pd.DataFrame) -> bool:
    return bool((mentions["asked"] >= 0.5).mean() > 0.8)


def _request(mentions: pd.DataFrame, evidence: dict[str, float], kind: Kind) -> str:
    if evidence and max(evidence.values()) >= 0.25:
        return max(sorted(evidence), key=lambda name: evidence[name] * (1.6 if " " in name else 1))
    return next(iter((*_KIND_NAMES.get(kind, ()), *_common_words(mentions), "request")))


def _counted(mentions: pd.DataFrame, nouns: Nouns) -> str | None:
    """What a number counts: the plural after it, or after the agent's "how many"."""
    asked = mentions["question"].str.lower().str.extract(r"how many (\w+)")[0]
    words = pd.concat([mentions["after"], mentions["phrase"].str.extract(r" (\w+)$")[0], asked]).dropna()
    forms = defaultdict(list)
    for word in words.tolist():
        forms[nouns.lemma(word)].append(word)
    forms.pop(None, None)
    said = max(forms.values(), key=len, default=[])
    return max(sorted(set(said)), key=len) if len(said) >= 0.2 * len(mentions) else None


def _commonest_frame(counts: pd.Series) -> tuple[str, float]:
    frames: Counter[str] = Counter()
    for phrase, count in counts.items():
        frames[commonest_frame(phrase, "ADJ") or commonest_frame(phrase, "NOUN") or ""] += count
    del frames[""]
    frame, count = frames.most_common(1)[0] if frames else ("", 0)
    return frame, count / counts.sum()


def _common_words(mentions: pd.DataFrame) -> list[str]:
    """Phrases that many dialogues use, and that therefore name nobody."""
    counts = Counter(mentions["phrase"].tolist()).most_common(3)
    return [
        phrase
        for phrase, count in counts
        if count >= 5
        and re.fullmatch("[a-z ]{3,24}", phrase)
        and not FUNCTION_WORDS.issuperset(phrase.split())
    ]


def _typical_question(mentions: pd.DataFrame, name: str) -> str | None:
    """The agent's question that most often draws this slot and no other, in the most usual words."""
    answers = mentions[(mentions["asked"] < 0.5) & mentions["alone"] & mentions["question"].str.endswith("?")]
    # A short answer was surely drawn by the question; a long one may have ignored it.
    brevity = 1 / (1 + (answers["left"].str.len() + answers["right"].str.len()) / 20)
    weights = brevity.groupby(answers["question"]).sum().nlargest(200)
    words = {question: set(plain(question).split()) for question in weights.index}
    usual: Counter[str] = Counter()
    for question, weight in weights.items():
        usual.update(dict.fromkeys(words[question], weight / weights.sum()))

    def merit(question: str) -> float:
        typical = sum(usual[word] for word in words[question]) / max(len(words[question]), 5)
        on_topic = bool(words[question] & set(name.split("_")) - FUNCTION_WORDS)
        is_open = bool(words[question] & {"what", "which", "where", "when", "who", "how"})
        return typical + 0.15 * on_topic + 0.1 * is_open - any(map(str.isdigit, question))

    return max(words, key=merit) if len(answers) >= max(3, 0.03 * len(mentions)) else None


def _snake(name: str) -> str:
    return (
        "_".join(dict.fromkeys(re.findall("[a-z]+", name), None))
        if "other other" not in name
        else name.replace(" ", "_")
    )
