"""Dependencies between mentions: the paper's slot-level triples, before they are counted."""

import numpy as np
import pandas as pd

from slotlab.candidates.syntax import Syntax
from slotlab.language.dependencies import NONE

SIBLING = "sibling"
"""The type of a link between two slots that hang on the same word."""

_SIBLINGS_APART = 4
"""A mention is paired with at most this many after it, so that a long list costs linear time."""


def link_mentions(syntax: Syntax, covered: pd.DataFrame, pair_siblings: np.ndarray) -> pd.DataFrame:
    """Rows of `head` and `dependent` (rows of the mentions), `type`, and `via` (a word, or `NONE`).

    `covered` is as `Syntax.cover` gives it, with each mention's `turn`. Two mentions for which
    `pair_siblings` is true are also linked when they share a governor, the one said first as the head.
    """
    heads = covered[covered["is_head"]]
    heads = heads.assign(governor=syntax.column("governor")[heads["token"]])
    heads = heads[heads["governor"] != NONE]
    governed = heads.merge(
        covered, left_on=["turn", "governor"], right_on=["turn", "token"], suffixes=("", "_above")
    )
    direct = pd.DataFrame(
        {
            "head": governed["mention_above"],
            "dependent": governed["mention"],
            "type": syntax.tokens["type"].array.take(governed["token"].to_numpy()).add_categories(SIBLING),
            "via": NONE,
        }
    )
    siblings = _siblings(syntax, heads[pair_siblings[heads["mention"]]])
    siblings["type"] = pd.Series(SIBLING, siblings.index, direct["type"].dtype)
    return pd.concat([direct, siblings], ignore_index=True)


def _siblings(syntax: Syntax, heads: pd.DataFrame) -> pd.DataFrame:
    ordered = heads.sort_values(["turn", "governor", "token"])
    turn, governor, mention = (ordered[name].to_numpy() for name in ("turn", "governor", "mention"))
    pairs = []
    for gap in range(1, _SIBLINGS_APART + 1):
        first = np.flatnonzero((turn[:-gap] == turn[gap:]) & (governor[:-gap] == governor[gap:]))
        via = syntax.column("word")[governor[first]]
        pairs.append(pd.DataFrame({"head": mention[first], "dependent": mention[first + gap], "via": via}))
    return pd.concat(pairs, ignore_index=True)
