"""How agents typically ask for each slot, with or without a question mark."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.english.words import plain, sentences
from slotlab.models.protocols import Tagger
from slotlab.models.readings import Readings

_MIN_ANSWERS = 2.5
"""Turns that give the slot because it was asked for, by the tagger's reckoning."""
_MIN_ASKING = 0.4
_TRIED = 20
_PLAIN_LENGTH = 8
_SMOOTHING = 3


def typical_prompts(mentions: pd.DataFrame, turns: pd.DataFrame, tagger: Tagger) -> dict[int, str]:
    """By `group`: the sentence, in the most usual words, that asks for it and for little else."""
    prompts = turns["prompt"].where(
        turns["prompt"] != turns["prompt"].shift(), ""
    )  # Once for a run of answers.
    heard = _word_counts(Counter(prompts.tolist()))
    answers = mentions[mentions["asked"] < 0.5].groupby(["group", "turn"], as_index=False)[["prompted"]].max()
    # A turn that answers for two slots shows a prompt of neither alone.
    weights = (
        answers["prompted"] ** 2 / answers.groupby("turn")["prompted"].transform("sum").clip(lower=1) ** 2
    )
    answers = answers.assign(weight=weights, prompt=turns["prompt"].array.take(answers["turn"]))
    options = pd.DataFrame(
        [
            (group, sentence, merit)
            for group, own in answers[answers["prompt"] != ""].groupby("group")
            if own["prompted"][own["prompted"] >= 0.5].sum() >= _MIN_ANSWERS
            for sentence, merit in _merits(own.groupby("prompt")["weight"].sum(), heard).most_common(_TRIED)
        ],
        columns=["group", "sentence", "merit"],
    )
    readings = Readings(tagger.read(options["sentence"].tolist(), [""] * len(options), "agent"), "agent")
    asking = readings.acts["ask"].to_numpy(copy=True)
    asking[readings.turn[readings.spans["personal"] >= 0.5]] = 0  # It could not be put to another customer.
    best = options.assign(merit=options["merit"] * asking)[asking >= _MIN_ASKING].sort_values(
        "merit", kind="stable"
    )
    return dict(zip(best["group"].tolist(), best["sentence"].tolist(), strict=True))


def _merits(weights: pd.Series, heard: Counter[str]) -> Counter[str]:
    """A sentence has merit if its words often draw the slot, and seldom anything else."""
    drawn_by = dict(zip(weights.index.tolist(), weights.tolist(), strict=True))
    drawn = _word_counts(drawn_by)
    telling = {word: count * (count / (heard[word] + _SMOOTHING)) ** 2 for word, count in drawn.items()}
    times: Counter[str] = Counter()
    for prompt, weight in drawn_by.items():
        times.update(dict.fromkeys(sentences(prompt), weight))
    merits: Counter[str] = Counter()
    for sentence, weight in times.items():
        if not MASK.search(sentence):
            words = sorted(set(plain(sentence).split()))
            fit = sum(telling.get(word, 0) for word in words) / max(len(words), _PLAIN_LENGTH)
            merits[sentence] = fit * np.log1p(weight)
    return merits


def _word_counts(texts: Mapping[str, float]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for text, weight in texts.items():
        counts.update(dict.fromkeys(plain(text).split(), weight))
    return counts
