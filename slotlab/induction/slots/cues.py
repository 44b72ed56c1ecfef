"""Where a corpus says what a value is: beside it, in the agent's question, and in the agent's reply."""

import re
from collections import Counter, defaultdict

import pandas as pd

from slotlab.induction.slots.described import Mention
from slotlab.induction.slots.nouns import Nouns

VAGUE = frozenset({"kind", "type", "sort", "part", "thing", "one", "preference", "option", "sir", "detail"})
"""Nouns that stand beside values of every slot."""


def naming_nouns(mentions: list[Mention], nouns: Nouns) -> Counter[str]:
    """For each noun phrase, how often it stands where the name of the mentions' slot would."""
    found: Counter[str] = Counter()
    for mention in mentions:
        weights: dict[str, float] = {}
        if mention.asked >= 0.5:
            # "What type of food" asks for the food.
            whole = re.match(r" of \w+", mention.right) if nouns.lemma(mention.phrase) in VAGUE else None
            weights.update(dict.fromkeys(nouns.phrases(whole[0] if whole else mention.phrase), 3.0))
        else:
            # A bare answer was surely drawn by the question; a long one may have ignored it.
            drawn = 4.0 if len(mention.left + mention.right) < 15 else 1.0 if mention.alone else 0.4
            echo = re.search(re.escape(mention.text), mention.reply, re.IGNORECASE)
            sides = [(mention.left, mention.right, 1.0)]
            sides += [(mention.reply[: echo.start()], mention.reply[echo.end() :], 0.7)] if echo else []
            weights.update(dict.fromkeys(nouns.phrases(mention.question), drawn))
            for left, right, weight in sides:
                for name in _beside(left, right, nouns):
                    weights[name] = weights.get(name, 0) + weight
            if " " in mention.phrase and (last := nouns.lemma(mention.phrase.split()[-1])):
                weights[last] = weights.get(last, 0) + 0.7
        found.update({name: weight / len(mentions) for name, weight in weights.items()})
    return Counter({name: weight for name, weight in found.items() if weight >= 0.015 and name not in VAGUE})


def _beside(left: str, right: str, nouns: Nouns) -> set[str]:
    """Nouns that a value modifies ("large *size*") or that announce it ("my *order number* is")."""
    following = re.match(r"(?:[ -]+[^\W\d_]+){0,2}", right)
    after = (following[0] if following else "").lower().replace("-", " ").split()
    after = after if after and nouns.lemma(after[0]) else []
    announcing = re.search(r"((?:[^\W\d_]+ )?[^\W\d_]+)(?: (?:is|was|of|as|be))?[ :#]*$", left[-50:])
    before = announcing[1].lower().split() if announcing else []
    before = before if before and nouns.lemma(before[-1]) else []
    return {*nouns.phrases(" ".join(after)), *nouns.phrases(" ".join(before))}


def counted_noun(mentions: pd.DataFrame, nouns: Nouns) -> str | None:
    """What a number counts: the noun after it, or after the agent's "how many"."""
    asked = mentions["question"].str.lower().str.extract(r"how many (\w+)")[0]
    words = pd.concat([mentions["after"], mentions["phrase"].str.extract(r" (\w+)$")[0], asked]).dropna()
    forms: dict[str | None, list[str]] = defaultdict(list)
    for word in words.tolist():
        forms[nouns.lemma(word)].append(word)
    forms.pop(None, None)
    said = max(map(Counter, forms.values()), key=Counter.total, default=Counter())
    if said.total() < 0.12 * len(mentions):
        return None
    form = max(sorted(said), key=said.__getitem__)
    return form if form.endswith("s") or form != nouns.lemma(form) or form == "people" else f"{form}s"
