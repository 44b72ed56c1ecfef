"""Dependencies between mentions: the paper's slot-level triples, before they are counted."""

import numpy as np
import pandas as pd

from slotlab.graphs.topics import tie_to_topics
from slotlab.induction.dependencies import NONE
from slotlab.induction.places import on_one_axis
from slotlab.induction.syntax import Syntax

SIBLING = "sibling"
"""The type of a link between two slots that hang on the same word."""

SAME_TURN, ANSWER, REQUEST = DIALOGUE_LINKS = "same_turn", "answer", "request"
"""The types of the links that `link_by_dialogue` makes."""

_MOST_APART = 4
"""A mention is paired with at most this many after it, so that a long list costs linear time."""


def link_mentions(syntax: Syntax, covered: pd.DataFrame, relates_slots: bool) -> pd.DataFrame:
    """Rows of `head` and `dependent` (rows of the mentions), `type`, and `via` (a word, or `NONE`).

    `covered` is as `Syntax.cover` gives it, with each mention's `turn`, `node` and whether it `is_slot`.
    With `relates_slots`, slots are also linked to their topic, and to the slots that hang on the same word.
    """
    types = syntax.tokens["type"].array.add_categories([SIBLING, *DIALOGUE_LINKS])

    def links(head: pd.Series, dependent: pd.Series, arc: pd.Series) -> pd.DataFrame:
        return pd.DataFrame(
            {"head": head, "dependent": dependent, "type": types.take(arc.to_numpy()), "via": NONE}
        )

    heads = covered[covered["is_head"]]
    heads = heads.assign(governor=syntax.column("governor")[heads["token"]])
    pairs = heads.merge(
        covered, left_on=["turn", "governor"], right_on=["turn", "token"], suffixes=("", "_above")
    )
    direct = links(pairs["mention_above"], pairs["mention"], pairs["token"])
    if not relates_slots:
        return direct

    tied = tie_to_topics(syntax, heads)
    indirect = tied[tied["topic_token"].ne(tied["governor"]) | tied["governor"].eq(NONE)]
    heads.update(tied.loc[tied["topic_token"] != NONE, "topic_token"].rename("governor").to_frame())
    siblings = _siblings(syntax, heads[heads["is_slot"] & (heads["governor"] != NONE)])
    siblings["type"] = pd.Series(SIBLING, siblings.index, types.dtype)
    topical = links(indirect["topic"], indirect["mention"], indirect["arc"])
    return pd.concat([direct, topical, siblings], ignore_index=True)


def neighbours_within(groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The places of pairs that are in one group and close by, given each item's group in sorted order."""
    gaps = range(1, _MOST_APART + 1)
    firsts = [np.flatnonzero(groups[:-gap] == groups[gap:]) for gap in gaps]
    return np.concatenate(firsts), np.concatenate(
        [first + gap for first, gap in zip(firsts, gaps, strict=True)]
    )


def _siblings(syntax: Syntax, heads: pd.DataFrame) -> pd.DataFrame:
    ordered = heads.sort_values(["turn", "governor", "token"])
    turn, governor, mention = (ordered[name].to_numpy(np.int64) for name in ("turn", "governor", "mention"))
    first, second = neighbours_within(on_one_axis(turn, governor))
    via = syntax.column("word")[governor[first]]
    return pd.DataFrame({"head": mention[first], "dependent": mention[second], "via": via})
