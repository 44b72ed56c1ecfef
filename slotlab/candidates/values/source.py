"""From the tagger's spans to named candidates with their mentions."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pandas as pd

from slotlab.candidates.model import Analysis, Candidate, Candidates
from slotlab.candidates.syntax import Syntax
from slotlab.candidates.values.concepts import concept_mentions
from slotlab.candidates.values.finder import Learned, learn, sample_size
from slotlab.candidates.values.folding import fold_values
from slotlab.candidates.values.heads import Group
from slotlab.candidates.values.judges import Judges, load_judges
from slotlab.candidates.values.kinds import kind_of, shared_types
from slotlab.candidates.values.naming import name_groups
from slotlab.candidates.values.nouns import Nouns
from slotlab.candidates.values.questions import Questions
from slotlab.corpus.table import content_key
from slotlab.progress import Progress, silent

KEEP_ABOVE = 0.2
_MIN_DIALOGUES = 3
_CONCEPT_CREDENCE = 0.3


def value_candidates(
    turns: pd.DataFrame,
    tokens: pd.DataFrame,
    tagged: pd.DataFrame,
    progress: Progress = silent,
    judges: Judges | None = None,
) -> Candidates:
    """Slots, and the concepts that they hang on. `tagged` is as `by_turn` gives it."""
    progress("Grouping values", 0, 1)
    size = sample_size(tagged)
    sampled = turns if size == len(tagged) else turns.head(tagged["turn"].iloc[size])
    learned = learn(tagged.head(size), sampled, judges or load_judges())
    if learned is None:
        return Candidates((), pd.DataFrame())
    slots = _slots(learned, sampled, Nouns(turns, tokens))
    progress("Grouping values", 1, 1)

    rest = learned.finder(tagged.iloc[size:], turns, progress)
    found = pd.concat([learned.spans[rest.columns], rest], ignore_index=True)
    ids = np.array(
        [
            slots[group].id if group in slots else ""
            for group in range(len(learned.finder.classifier.intercepts))
        ]
    )
    found = found.assign(candidate=ids[found["group"]]).query("candidate != ''")
    mentions = as_mentions(found, _values(found, slots.values(), turns))

    syntax = Syntax.of(Analysis(turns, tokens, Candidates((), mentions)))
    kept = mentions[mentions["candidate"].isin([slot.id for slot in slots.values() if not slot.doubt])]
    concepts, named = _concepts(concept_mentions(turns, tokens, syntax, kept), slots.values())
    slots = {group: _made_way(slot, concepts) for group, slot in slots.items()}
    # A word that slots hang on is a concept, even where the tagger half took it for a value.
    claimed = pd.MultiIndex.from_frame(mentions[["turn", "end"]]).isin(
        pd.MultiIndex.from_frame(named[["turn", "end"]])
    )
    mentions = pd.concat([mentions[~claimed], named], ignore_index=True).sort_values(
        ["turn", "start"], ignore_index=True
    )
    mentioned = set(mentions["candidate"].unique())
    items = tuple(item for item in (*dict.fromkeys(slots.values()), *concepts) if item.id in mentioned)
    return Candidates(items, mentions, {**learned.finder.arrays(), "ids": ids})


def as_mentions(found: pd.DataFrame, values: pd.Series) -> pd.DataFrame:
    """The finder's spans, with their `candidate`, in the shape of `Candidates.mentions`."""
    columns = found.assign(
        value=values.astype("str").where(found["asked"] < 0.5), confidence=found["score"].astype(float)
    )
    return columns[["turn", "start", "end", "text", "value", "confidence", "candidate"]].astype(
        {"candidate": "str"}
    )


def _slots(learned: Learned, turns: pd.DataFrame, nouns: Nouns) -> dict[int, Candidate]:
    spans = learned.spans
    around = turns.take(spans["turn"])
    edges = list(zip(around["text"].tolist(), spans["start"].tolist(), spans["end"].tolist(), strict=True))
    spans = spans.assign(
        left=[text[max(0, start - 100) : start] for text, start, _ in edges],
        right=[text[end : end + 100] for text, _, end in edges],
        reply=around["reply"].array,
        position=around["position"].array,
        dialogue=around["dialogue"].array,
        alone=(spans["score"] >= 0.5).groupby(spans["turn"]).transform("sum") <= 1,
    )
    members = {
        number: group
        for number, group in spans.groupby("group")
        if group["dialogue"].nunique() >= _MIN_DIALOGUES
    }
    if not members:
        return {}
    credences = learned.credences
    numbers = sorted(members, key=lambda number: -credences[number] * len(members[number]))
    kinds = [kind_of(members[number]) for number in numbers]
    types = shared_types([members[number] for number in numbers], kinds)
    groups = [
        Group(members[number], kind, shared, credences[number] >= KEEP_ABOVE or number == numbers[0])
        for number, kind, shared in zip(numbers, kinds, types, strict=True)
    ]
    names = name_groups(groups, nouns)
    questions = Questions(turns)
    by_name: dict[str, Candidate] = {}
    for number, group, name in sorted(
        zip(numbers, groups, names, strict=True), key=lambda row: (not row[1].is_kept, row[1].is_asked)
    ):
        kin = [
            other.slot
            for peer, other in zip(groups, names, strict=True)
            if peer.is_kept and peer.type == group.type
        ]
        if name.slot not in by_name:
            by_name[name.slot] = Candidate(
                id=_id(name.slot),
                name=name.slot,
                kind=group.kind,
                type=name.type,
                question=None if group.is_asked else questions.typical(group.mentions),
                credence=max(round(float(credences[number]), 4), 1e-4),
                doubt=None if group.is_kept else _doubt(group.mentions, len(spans), kin),
            )
    return {number: by_name[name.slot] for number, name in zip(numbers, names, strict=True)}


def _doubt(mentions: pd.DataFrame, total: int, kin: list[str]) -> str:
    if kin:
        return f"Its values resemble those of {kin[0]}, and it may be a part of that slot."
    if mentions["score"].mean() < 0.5:
        return "Its words are seldom used in the way that values or requests are."
    if len(mentions) < max(10, 0.01 * total):
        return "It is mentioned too seldom to be sure of."
    if mentions["phrase"].value_counts(normalize=True).iloc[0] > 0.6:
        return "It is nearly always the same phrase."
    return "Its mentions have too little in common."


def _values(found: pd.DataFrame, slots: Iterable[Candidate], turns: pd.DataFrame) -> pd.Series:
    """Each mention's value, folded among all the slots of its type."""
    types = {slot.id: f"{slot.kind} {slot.type}" for slot in slots}
    given = found[found["asked"] < 0.5]
    values = pd.Series(index=found.index, dtype=object)
    for name, mentions in given.groupby(given["candidate"].map(types)):
        replies = turns["reply"].take(mentions["turn"]).array
        values[mentions.index] = mentions["phrase"].map(
            fold_values(mentions.assign(reply=replies), *name.split())
        )
    return values


def _concepts(named: pd.DataFrame, slots: Iterable[Candidate]) -> tuple[list[Candidate], pd.DataFrame]:
    """A word that is already a slot's name ("food" in "thai food") is that slot's, and no concept."""
    named = named[~named["name"].isin([slot.name for slot in slots if not slot.doubt])]
    concept = Candidate("", "", "concept", credence=_CONCEPT_CREDENCE)
    ids = {name: _id(f"concept {name}") for name in sorted(named["name"].unique())}
    concepts = [replace(concept, id=id, name=name) for name, id in ids.items()]
    return concepts, named.assign(candidate=named["name"].map(ids).astype("str")).drop(columns="name")


def _made_way(slot: Candidate, concepts: list[Candidate]) -> Candidate:
    """A slot below the cut gives up its name to a concept."""
    return (
        replace(slot, name=f"{slot.name}_mention") if slot.name in {item.name for item in concepts} else slot
    )


def _id(name: str) -> str:
    return f"{content_key(name) % (1 << 32):08x}"
