"""Ties each slot to the thing that its dialogue is about.

In "I need a flight. I am leaving from Oslo", the parser hangs Oslo on "leaving". A designer would say that it
is the flight's origin, so slots are also linked to the topic, a step beyond the paper.
"""

import numpy as np
import pandas as pd

from slotlab.induction.dependencies import NONE
from slotlab.induction.syntax import Syntax

_OBJECTS = ["dobj", "prep_for", "prep_about", "nsubj", "attr", "ROOT"]
_MIN_SHARE = 0.2
"""A topic is mentioned at least this often, as a share of the commonest topic's mentions."""
_STEPS_UP = 4


def tie_to_topics(syntax: Syntax, heads: pd.DataFrame) -> pd.DataFrame:
    """Slots' mentions with their `topic` (a mention) and the token whose `arc` gives the link its type.

    `heads` has the head `token` of each `mention`, with its `turn`, its `node` and whether it `is_slot`.
    `topic_token` is `NONE` where the topic was named in an earlier turn. Without a preposition to say how a
    slot bears on the topic, it is tied only if it lies under the topic in the parse.
    """
    topics = _topics(syntax, heads[~heads["is_slot"]])
    slots = heads[heads["is_slot"]]
    if topics.empty:
        slots = slots[:0]
    turn, token = slots["turn"].to_numpy(), slots["token"].to_numpy()
    latest = np.searchsorted(topics["turn"].to_numpy(), turn, side="right") - 1
    topic, topic_turn, topic_token = (
        topics[name].to_numpy()[latest] for name in ("mention", "turn", "token")
    )
    topic_token = np.where(topic_turn == turn, topic_token, NONE)

    governor, types = syntax.column("governor"), syntax.tokens["type"].cat
    is_preposition, codes = types.categories.str.startswith("prep_"), types.codes.to_numpy()
    arc, under_topic, at = np.full(len(token), NONE), np.zeros(len(token), dtype=bool), token
    for step in range(_STEPS_UP):
        # "In the north part": the preposition may belong to the word just above the value.
        marked = (step < 2) & (arc == NONE) & ~under_topic & (at != NONE) & is_preposition[codes[at]]
        arc[marked] = at[marked]
        at = np.where(at == NONE, NONE, governor[at])
        under_topic |= (at == topic_token) & (at != NONE)
    same_dialogue = (latest >= 0) & (syntax.dialogues[topic_turn] == syntax.dialogues[turn])
    tied = slots.assign(topic=topic, topic_token=topic_token, arc=np.where(arc == NONE, token, arc))
    return tied[same_dialogue & (under_topic | (arc != NONE))]


def _topics(syntax: Syntax, concepts: pd.DataFrame) -> pd.DataFrame:
    """For each turn that names any, in order, its mention of the commonest noun that users ask for."""
    nouns = concepts[syntax.column("is_noun")[concepts["token"]]]
    is_object = pd.Series(
        syntax.tokens["type"].array.take(nouns["token"].to_numpy()).isin(_OBJECTS), nouns.index
    )
    uses = is_object.groupby(nouns["node"])
    nouns = nouns.assign(uses=uses.transform("size"))[uses.transform("mean") >= 0.5]
    topics = nouns[nouns["uses"] >= _MIN_SHARE * nouns["uses"].max()]
    return topics.sort_values(["turn", "uses", "token"], ascending=[True, False, True]).drop_duplicates(
        "turn"
    )
