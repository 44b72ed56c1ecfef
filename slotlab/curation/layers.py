"""Mentions that the designer's words put over others.

What lies beneath stays in the table, and shows again when the word is deleted or its slot rejected.
"""

from collections.abc import Collection

import pandas as pd

LAYER = "layer"
"""A column that counts up from 0, the induced mentions. A table without it has only those."""


def overlaps(new: pd.DataFrame, old: pd.DataFrame) -> pd.DataFrame:
    """Each pair of rows that share characters: their labels `new` and `old`, and the columns of both.

    Names that both tables have end in `_old` for the second.
    """
    near = old[old["turn"].isin(new["turn"])]
    pairs = new.reset_index(names="new").merge(
        near.reset_index(names="old"), on="turn", suffixes=("", "_old")
    )
    return pairs[(pairs["start"] < pairs["end_old"]) & (pairs["start_old"] < pairs["end"])]


def layered(mentions: pd.DataFrame) -> pd.DataFrame:
    return mentions if LAYER in mentions else mentions.assign(**{LAYER: 0})


def laid_over(mentions: pd.DataFrame, added: pd.DataFrame) -> pd.DataFrame:
    """`mentions`, with `added` as a new top layer."""
    below = layered(mentions)
    top = added.assign(**{LAYER: below[LAYER].to_numpy().max(initial=0) + 1})
    joined = pd.concat([below, top[below.columns].astype(below.dtypes.to_dict())])
    return joined.sort_values(["turn", "start"], kind="stable", ignore_index=True)


def uppermost(mentions: pd.DataFrame, rejected: Collection[str] = ()) -> pd.DataFrame:
    """The mentions that no other covers. What was laid for a `rejected` slot goes to the bottom."""
    if LAYER not in mentions:
        return mentions
    sunk = (mentions[LAYER] > 0) & mentions["candidate"].isin(list(rejected))
    places = mentions[["turn", "start", "end"]].assign(height=mentions[LAYER].mask(sunk, -1))
    pairs = overlaps(places[places["height"] != 0], places)
    under = pairs["old"][pairs["height"] > pairs["height_old"]]
    over = pairs["new"][pairs["height"] < pairs["height_old"]]
    return mentions.drop(index=[*under, *over], columns=LAYER).reset_index(drop=True)
