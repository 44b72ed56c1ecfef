"""Make candidates of the groups: their kinds, names and questions, and which fall below the cut."""

import pandas as pd

from slotlab.corpus.table import content_key
from slotlab.induction.model import Candidate
from slotlab.induction.slots.described import Group
from slotlab.induction.slots.finder import Learned
from slotlab.induction.slots.groups import conversations
from slotlab.induction.slots.kinds import kind_of, shared_types
from slotlab.induction.slots.naming import name_groups
from slotlab.induction.slots.nouns import Nouns
from slotlab.induction.slots.questions import Questions

KEEP_ABOVE = 0.2
_MIN_DIALOGUES = 3


def candidate_id(name: str) -> str:
    """From the induced name, which changes less than anything else when transcripts are added."""
    return f"{content_key(name) % (1 << 32):08x}"


def slots_of(learned: Learned, turns: pd.DataFrame, nouns: Nouns) -> dict[int, Candidate]:
    """The slot of each group that several dialogues use. Groups that get the same name share one."""
    groups = _groups(learned, turns)
    names = dict(zip(groups, name_groups(list(groups.values()), nouns, learned.meanings), strict=True))
    kept_of_type = {
        group.type: names[number].slot for number, group in reversed(groups.items()) if group.is_kept
    }
    questions = Questions(turns)
    by_name: dict[str, Candidate] = {}
    for number, group in sorted(groups.items(), key=lambda item: (not item[1].is_kept, item[1].is_asked)):
        name = names[number]
        if name.slot not in by_name:
            by_name[name.slot] = Candidate(
                id=candidate_id(name.slot),
                name=name.slot,
                kind=group.kind,
                type=name.type,
                question=questions.typical(group.mentions),
                keep_probability=max(round(float(learned.keep_probabilities[number]), 4), 1e-4),
                cut_reason=_doubt(group, len(learned.spans), kept_of_type.get(group.type)),
            )
    return {number: by_name[name.slot] for number, name in names.items()}


def _groups(learned: Learned, turns: pd.DataFrame) -> dict[int, Group]:
    """By number, best first."""
    spans, keep_probabilities = _with_surroundings(learned.spans, turns), learned.keep_probabilities
    # A few dialogues cannot each be asked to have a slot, so there its turns are counted.
    unit = "dialogue" if spans["dialogue"].nunique() >= 3 * _MIN_DIALOGUES else "turn"
    dialogues = spans.groupby("group")[unit].nunique()
    members = {
        number: spans[spans["group"] == number] for number in dialogues.index[dialogues >= _MIN_DIALOGUES]
    }
    numbers = sorted(members, key=lambda number: -keep_probabilities[number] * len(members[number]))
    kinds = [kind_of(members[number]) for number in numbers]
    types = shared_types([members[number] for number in numbers], kinds)
    return {
        number: Group(
            members[number], kind, shared, keep_probabilities[number] >= KEEP_ABOVE or number == numbers[0]
        )
        for number, kind, shared in zip(numbers, kinds, types, strict=True)
    }


def _with_surroundings(spans: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
    around = turns.iloc[spans["turn"]]
    edges = list(zip(around["text"].tolist(), spans["start"].tolist(), spans["end"].tolist(), strict=True))
    return spans.assign(
        left=[text[max(0, start - 100) : start] for text, start, _ in edges],
        right=[text[end : end + 100] for text, _, end in edges],
        reply=around["reply"].array,
        position=around["position"].array,
        dialogue=conversations(turns)[spans["turn"]],
        alone=(spans["score"] >= 0.5).groupby(spans["turn"]).transform("sum") <= 1,
    )


def _doubt(group: Group, total: int, kin: str | None) -> str | None:
    mentions = group.mentions
    if group.is_kept:
        return None
    if kin:
        return f"Its values resemble those of {kin}, and it may be a part of that slot."
    if mentions["score"].mean() < 0.5:
        return "Its words are seldom used in the way that values or requests are."
    if len(mentions) < max(10, 0.01 * total):
        return "It is mentioned too seldom to be sure of."
    if mentions["phrase"].value_counts(normalize=True).iloc[0] > 0.6:
        return "It is nearly always the same phrase."
    return "Its mentions have too little in common."
