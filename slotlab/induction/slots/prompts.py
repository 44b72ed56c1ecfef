"""How agents typically ask for each slot, with or without a question mark."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import unescape

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.english.steps import CONTINUATION, remarks
from slotlab.english.words import plain, says
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.name import name_vector
from slotlab.kinds import KINDS
from slotlab.models.protocols import Models
from slotlab.models.readings import Readings, unit_vectors

_MIN_ANSWERS = 3
"""Turns that give the slot because it was asked for, by the tagger's reckoning."""
_MIN_ASKING = 0.4
_TRIED, _COMPARED = 20, 8
_MIN_COSINE, _MAX_SHORTFALL, _SHARPNESS = 0.2, 0.15, 8
_PLAIN_LENGTH, _LONGEST = 8, 24
"""In words. A longer sentence is a list of questions, or has one customer's story in it."""
_SMOOTHING = 3
_SEQUEL = 0.5
"""What is left of the merit of "And your address?", which a bot could not ask first."""
_KINDRED = 0.4
"""The cosine from which words may name a slot, although they name another better."""
_LEAST_MERIT = 0.001
_ONE_THING = 1.5
"""Up to this expected number of requests, a sentence can be the prompt of only one slot."""
_ASTRAY = 4
"""What it costs a sentence to ask for another slot in place of its own, counted in further things."""
_PARTICULAR = [KINDS.index(kind) for kind in ("date", "time", "number", "money", "person")]


def typical_prompts(
    groups: Sequence[Spans], kept: Sequence[str], turns: pd.DataFrame, models: Models
) -> list[str | None]:
    """For each group, the sentence that asks for it in the most usual words; None if agents do not ask.

    `kept` names the first groups, which are those above the cut.
    """
    prompts = turns["prompt"]
    heard = _word_counts(Counter(prompts[prompts != prompts.shift()].tolist()))  # Once for a run of answers.
    answers = [_answers(group.table) for group in groups]
    # A turn that answers for several slots shows a prompt of none of them alone.
    slots_answered = pd.concat(answers).groupby(level=0).sum().clip(lower=1)
    tried = []
    for at, own in enumerate(answers):
        weights = (own / slots_answered[own.index]).groupby(prompts.array.take(own.index)).sum()
        merits = _merits(weights, heard).most_common(_TRIED) if len(own) >= _MIN_ANSWERS else []
        tried += [
            (at, sentence, merit)
            for sentence, merit in merits
            if at >= len(kept) or not names_another(sentence, kept[at], kept)
        ]
    names = np.array([name_vector(group) for group in groups])
    best = _best(pd.DataFrame(tried, columns=["group", "sentence", "merit"]), names, models) if tried else {}
    return [best.get(at) for at in range(len(groups))]


def _answers(mentions: pd.DataFrame) -> pd.Series:
    """By turn: the chance that it gives the slot because it was asked for, where that is likely."""
    prompted = mentions[
        (mentions["asked"] < 0.5) & (mentions["prompted"] >= 0.5) & (mentions["prompt"] != "")
    ]
    return prompted.groupby("turn")["prompted"].max()


def names_another(sentence: str, own: str, names: Sequence[str]) -> bool:
    """Whether it spells out another slot's name, such as "order number", and has no word of this one's.

    A name of one word does not count: "Which city are you leaving?" asks for no `city` but the `origin`.
    """
    said, words = plain(sentence), set(own.split("_"))
    others = [name for name in names if "_" in name and says(said, name)]
    telling = words.difference(*(name.split("_") for name in others))
    return bool(others) and bool(telling) and not any(word in said for word in telling)


def _best(tried: pd.DataFrame, names: np.ndarray, models: Models) -> dict[int, str]:
    """By group: of its sentences that ask for something, one that has merit and is about the slot."""
    codes, sentences = pd.factorize(tried["sentence"])
    readings = Readings(models.tagger.read(sentences.tolist(), [""] * len(sentences), "agent"), "agent")
    asking, spans = readings.acts["ask"].to_numpy(copy=True), readings.spans
    # One customer's name, date or amount could not be put to another.
    details = spans["score"] * (1 - spans["asked"]) * spans["kinds"][:, _PARTICULAR].sum(axis=1)
    asking[readings.turn[np.maximum(spans["personal"], details) >= 0.5]] = 0
    things = np.bincount(readings.turn, spans["score"] * spans["asked"], len(sentences))
    plainness = _plainness(readings, names)[codes, tried["group"]]
    tried = tried.assign(merit=tried["merit"] * asking[codes] * plainness, things=things[codes])
    tried = _foremost(tried[asking[codes] >= _MIN_ASKING], _COMPARED)

    codes, sentences = pd.factorize(tried["sentence"])
    cosines = (models.encoder.embed(sentences.tolist()) @ names.T)[codes]
    own = cosines[np.arange(len(tried)), tried["group"]]
    # A value is often volunteered in answer to the question for another slot.
    is_apt = own >= np.maximum(_MIN_COSINE, cosines.max(axis=1) - _MAX_SHORTFALL)
    merits = tried["merit"] * np.exp(_SHARPNESS * own)
    best = _foremost(tried.assign(merit=merits)[is_apt & (merits >= _LEAST_MERIT)], 1)
    best = best[~best["sentence"].duplicated() | (best["things"] > _ONE_THING)]
    return dict(zip(best["group"].tolist(), best["sentence"].tolist(), strict=True))


def _plainness(readings: Readings, names: np.ndarray) -> np.ndarray:
    """Sentences by slots. A question suits most customers if it asks for its slot, and names nothing else."""
    spans = readings.spans
    cosines = unit_vectors(spans["name"]) @ names.T
    is_anothers = cosines < (cosines.max(axis=1, keepdims=True) - _MAX_SHORTFALL).clip(max=_KINDRED)
    asked, of_sentence = spans["asked"][:, None], readings.turn == np.arange(len(readings.rows))[:, None]
    own, others, values = (
        of_sentence @ (spans["score"][:, None] * chances)
        for chances in (
            asked * ~is_anothers,
            asked * is_anothers,
            (1 - asked) * is_anothers,
        )
    )
    astray = (others - own).clip(0, 1)
    return (own.clip(1) + others + values + _ASTRAY * astray) ** -2.0


def _foremost(tried: pd.DataFrame, count: int) -> pd.DataFrame:
    return tried.sort_values("merit", ascending=False, kind="stable").groupby("group").head(count)


def _merits(weights: pd.Series, heard: Counter[str]) -> Counter[str]:
    """A sentence has merit if its words often draw the slot, and seldom anything else."""
    drawn_by = dict(zip(weights.index.tolist(), weights.tolist(), strict=True))
    drawn = _word_counts(drawn_by)
    telling = {word: count * (count / (heard[word] + _SMOOTHING)) ** 2 for word, count in drawn.items()}
    times: Counter[str] = Counter()
    for prompt, weight in drawn_by.items():
        times.update(dict.fromkeys(remarks(unescape(prompt)), weight))
    merits: Counter[str] = Counter()
    for sentence, weight in times.items():
        words = plain(sentence).split()
        is_doubled = 2 * len(set(words)) <= len(words)
        if not (MASK.search(sentence) or is_doubled) and len(sentence.split()) <= _LONGEST:
            fit = sum(telling.get(word, 0) for word in sorted(set(words))) / max(len(words), _PLAIN_LENGTH)
            merits[sentence] = fit * np.log1p(weight) * (_SEQUEL if CONTINUATION.match(sentence) else 1)
    return merits


def _word_counts(texts: Mapping[str, float]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for text, weight in texts.items():
        counts.update(dict.fromkeys(plain(text).split(), weight))
    return counts
