"""The word that tells a slot from others of its type: `origin` or `destination`, `departure` or `return`."""

import re
from collections import Counter
from collections.abc import Sequence

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS
from slotlab.induction.slots.described import Group, Mention
from slotlab.induction.slots.ends import PREPOSITIONS, START, VERBS
from slotlab.induction.slots.nouns import Nouns
from slotlab.kinds import Kind
from slotlab.models.words import PLAIN_WORD

_PARTICLE_VERB = re.compile(
    r"\b([a-z]{4,}?)(?:p?ing|p?ed)?(?: it| them)?[ -]?(up|off|out)\b|\b(check)\w*[ -]?(in)\b"
)
_MIN_LEAD = 0.08


def role_words(group: Group, rivals: Sequence[Group], head: str, nouns: Nouns) -> list[str]:
    """The words that mark a group's mentions more often than those of any rival, the most telling first."""
    own, *others = (_markers(each.examples[:80], group.kind, nouns) for each in (group, *rivals))
    leads = {word: share - max((other[word] for other in others), default=0) for word, share in own.items()}
    words = sorted(
        (word for word in leads if leads[word] >= _MIN_LEAD), key=lambda word: (-leads[word], word)
    )
    return [word for word in words if word not in head.split()]


def _markers(mentions: list[Mention], kind: Kind, nouns: Nouns) -> Counter[str]:
    is_period = kind in {"date", "time"}

    def end_name(end: int) -> str:
        return (("end", "start") if is_period else ("destination", "origin"))[end == START]

    shares: Counter[str] = Counter()
    for mention in mentions:
        near = PLAIN_WORD.findall(mention.left[-60:].lower())[-4:]
        near += [mention.phrase] if mention.asked >= 0.5 else [mention.question.lower()] * mention.alone
        cues = " ".join(near)
        weights = {}
        for word in PLAIN_WORD.findall(cues):
            if verb := VERBS.get(word):
                weights[end_name(verb[0]) if kind == "place" else verb[1]] = 1.5
            elif (noun := nouns.lemma(word)) and noun not in nouns.commonest[:2]:
                weights[noun] = 0.5
        for groups in _PARTICLE_VERB.findall(cues):
            verb_name, particle = filter(None, groups)
            if verb_name not in FUNCTION_WORDS | LIGHT_VERBS:
                weights[f"{verb_name} {particle}"] = 2.0
        if mention.before in PREPOSITIONS and kind in {"date", "time", "place"}:
            weights[end_name(PREPOSITIONS[mention.before])] = 0.7 if is_period else 1.5
        shares.update({word: weight / len(mentions) for word, weight in weights.items()})
    return shares
