"""What the designer's edits make of the mentions that a decoder finds."""

from collections.abc import Mapping
from functools import lru_cache

import pandas as pd

from slotlab.corpus.table import turn_keys
from slotlab.curation.following import Followers
from slotlab.curation.layers import uppermost
from slotlab.curation.listed import Lists
from slotlab.curation.rules import Rule, Tag
from slotlab.curation.wording import folded
from slotlab.induction.model import has_concepts
from slotlab.induction.slots.teach import with_readings
from slotlab.induction.tagging import TaggedCorpus
from slotlab.ontology.draft import Draft


def corrected(
    draft: Draft, mentions: pd.DataFrame, new: TaggedCorpus, names: Mapping[str, str]
) -> pd.DataFrame:
    """The edits are done to all turns. What they imply beyond that is done only to turns that the project
    lacks, so that its own come out as the dashboard shows them."""
    turns = with_readings(new.turns, new.readings)
    for rule in _concept_rules(draft, names):
        mentions = uppermost(rule(mentions, turns))
    mentions = draft.curation.corrected(mentions, turns)

    is_own = pd.Index(turn_keys(turns)).isin(draft.workbench.ground.keys)
    if is_own.all():
        return mentions
    rows, in_own = turns.index[~is_own], is_own[mentions["turn"].to_numpy()]
    rest = mentions[~in_own].assign(turn=rows.get_indexer(mentions["turn"][~in_own]))
    for implied in _implied_rules(draft):
        rest = implied(rest, turns.loc[rows].reset_index(drop=True))
    return pd.concat([mentions[in_own], rest.assign(turn=rows[rest["turn"].to_numpy()])], ignore_index=True)


@lru_cache(maxsize=1)
def _implied_rules(draft: Draft) -> tuple[Rule, ...]:
    # Where any word may be a slot's, it says little that a slot lists it.
    return Followers(draft.curation), Lists(draft.curation, anywhere=has_concepts(draft.analysis))


def _concept_rules(draft: Draft, names: Mapping[str, str]) -> list[Tag]:
    """The tagger finds no concepts, so one that edits made part of a slot is found by its words."""
    induced = draft.analysis.candidates
    slots = frozenset(item.id for item in induced.items if item.role == "slot")
    rules = []
    for item in induced.items:
        if item.role == "concept" and (item.id in names or item.id not in draft.curation.items):
            said = induced.mentions[induced.mentions["candidate"] == item.id]
            rules.append(Tag(item.id, dict(zip(folded(said["text"]), said["value"], strict=True)), slots))
    return rules
