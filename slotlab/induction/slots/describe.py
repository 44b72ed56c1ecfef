"""Make candidates of the groups: their kinds, names and prompts, and which fall below the cut."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components
from scipy.special import expit

from slotlab.corpus.table import content_key
from slotlab.english.function_words import VAGUE_NOUNS
from slotlab.induction.model import Candidate
from slotlab.induction.safe_words import SafeWords
from slotlab.induction.slots.cluster import conversations
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.finder import portraits
from slotlab.induction.slots.fixed_lines import is_in_a_notice
from slotlab.induction.slots.name import distinct_names, name_options, ranked_names
from slotlab.induction.slots.prompts import typical_prompts
from slotlab.kinds import KINDS, LISTED_KINDS, Kind
from slotlab.models.protocols import Models

KEEP_ABOVE = 0.3
_MIN_DIALOGUES = 3
_MOST_BELOW_THE_CUT = 30
_OTHER_NAMES = 4
_KINDS_THAT_ARE_TYPES = {"date", "time", "number", "money", "person", "phone", "email"}
_SHARED_VALUES = 0.35
_DOMINANT = 0.5


def candidate_id(name: str) -> str:
    """From the induced name, which changes less than anything else when transcripts are added."""
    return f"{content_key(name) % (1 << 32):08x}"


def describe(mentions: Spans, turns: pd.DataFrame, models: Models, safe: SafeWords) -> dict[int, Candidate]:
    """The slot of each group that several dialogues use."""
    numbers = mentions.table["group"].to_numpy()
    by_number = {
        number: mentions.take(np.flatnonzero(numbers == number)) for number in np.unique(numbers).tolist()
    }
    notices = {number for number, group in by_number.items() if is_in_a_notice(group.table, turns)}
    chances = _keep_probabilities(mentions, turns, models, notices)
    groups = [by_number[number] for number in chances.index]
    kept = max(1, int((chances >= KEEP_ABOVE).sum()))
    rankings = [
        ranked_names(group, options, models, safe)
        for group, options in zip(groups, name_options(groups, models), strict=True)
    ]
    kinds = [kind_of(group) for group in groups]
    names = distinct_names(rankings, kinds, kept)
    types = _types(groups, kinds, names)
    prompts = typical_prompts(groups, names[:kept], turns, models)
    slots = {}
    for at, (number, chance) in enumerate(zip(chances.index.tolist(), chances.tolist(), strict=True)):
        kin = next((names[other] for other in range(at) if names[other] == rankings[at].index[0]), None)
        slots[number] = Candidate(
            id=candidate_id(names[at]),
            name=names[at],
            kind=kinds[at],
            type=types[at],
            question=prompts[at],
            keep_probability=max(round(chance, 4), 1e-4),
            cut_reason=None if at < kept else _cut_reason(groups[at], len(mentions), kin, number in notices),
            other_names=tuple(rankings[at].index.difference(names, sort=False)[:_OTHER_NAMES]),
        )
    return slots


def kind_of(group: Spans) -> Kind:
    """The tagger's vote, but for a list or a place whose values no bot could list."""
    is_given = (group.table["asked"] < 0.5).to_numpy()
    is_only_asked = is_given.mean() < 0.2
    voters = group if is_only_asked else group.take(is_given)
    kind = KINDS[voters.records["kinds"].mean(axis=0, dtype=float).argmax()]
    table = voters.table
    if kind in LISTED_KINDS and (
        is_only_asked or table["personal"].mean() >= 0.5 or table["is_masked"].mean() >= 0.8
    ):
        return "text"
    # The share of mentions said only once estimates how often the next value will be a new one (Good-Turing).
    novelty = (table["phrase"].value_counts() == 1).sum() / len(table)
    is_closed = novelty < 0.2 and table["phrase"].str.count(" ").mean() < 2 and table["personal"].mean() < 0.1
    return (
        "list"
        if kind == "text" and is_closed and not is_only_asked and not table["is_masked"].any()
        else kind
    )


def _keep_probabilities(mentions: Spans, turns: pd.DataFrame, models: Models, notices: set[int]) -> pd.Series:
    """By group: those that are kept first, and the larger before the smaller."""
    table = mentions.table
    evidence = portraits(mentions, turns, models.scorer)
    chances = pd.Series(expit(models.scorer.log_odds("worth_keeping", evidence.to_numpy())), evidence.index)
    chances *= _choice(mentions).reindex(chances.index, fill_value=1)
    chances *= ~chances.index.isin(notices)
    dialogues = pd.Series(conversations(turns)[table["turn"]])
    # A few dialogues cannot each be asked to have a slot, so there its turns are counted.
    units = dialogues if dialogues.nunique() >= 3 * _MIN_DIALOGUES else table["turn"]
    chances = chances[units.groupby(table["group"]).nunique() >= _MIN_DIALOGUES]
    weights = chances * table.groupby("group").size()[chances.index]
    is_kept = chances >= KEEP_ABOVE
    return chances.iloc[np.lexsort((-weights, ~is_kept))].head(is_kept.sum() + _MOST_BELOW_THE_CUT)


def _choice(mentions: Spans) -> pd.Series:
    """By group, from 1 down to nearly 0 for a list of one value, which leaves a bot nothing to ask."""
    table = mentions.table
    listed = table[mentions.is_listed & mentions.shows_value]
    commonest = listed.groupby(["group", "phrase"]).size().groupby("group").max()
    share = commonest / (table.groupby("group").size()[commonest.index] + _MIN_DIALOGUES)
    return ((1 - share) / (1 - _DOMINANT)).clip(upper=1)


def _types(groups: Sequence[Spans], kinds: Sequence[Kind], names: Sequence[str]) -> list[str]:
    """The set of values that each draws on. Slots share one if their kind is one, or their values agree."""
    shares = [
        {phrase: count / len(own.values) for phrase, count in Counter(own.values).items()} for own in groups
    ]

    def share_values(one: int, other: int) -> bool:
        overlap = sum((share * shares[other].get(phrase, 0)) ** 0.5 for phrase, share in shares[one].items())
        return kinds[one] == kinds[other] and overlap >= _SHARED_VALUES

    places = range(len(groups))
    linked = np.array([[one < other and share_values(one, other) for other in places] for one in places])
    family = connected_components(linked.reshape(len(places), len(places)))[1]
    types: list[str] = []
    for at, kind in enumerate(kinds):
        members = [names[other] for other in places if family[other] == family[at]]
        noun, times = Counter(name.rpartition("_")[2] for name in members).most_common(1)[0]
        shared = (
            noun
            if times > 1 and noun not in VAGUE_NOUNS
            else "place"
            if kind == "place" and len(members) > 1
            else members[0]
        )
        types.append(kind if kind in _KINDS_THAT_ARE_TYPES else shared)
    return types


def _cut_reason(mentions: Spans, total: int, kin: str | None, is_notice: bool) -> str:
    if is_notice:
        return "It mostly stands in one fixed line, which the chat's software may have written."
    if max(Counter(mentions.values).values(), default=0) > _DOMINANT * len(mentions):
        return "It is nearly always the same phrase."
    if kin:
        return f"It resembles {kin}, and may be a part of that slot."
    if mentions.table["score"].mean() < 0.5:
        return "Its words are seldom used in the way that values or requests are."
    if len(mentions) < max(10, 0.02 * total):
        return "It has too few mentions, beside those of the other slots, to be sure of."
    return "Its mentions have too little in common."
