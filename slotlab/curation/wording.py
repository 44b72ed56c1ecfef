"""How edits compare words and spell names."""

import re

import pandas as pd

from slotlab.errors import EditError
from slotlab.names import snake_case

MAX_NAME_LENGTH = 64
_WORD = re.compile(r"\w+")
_WORD_REACH = 30


def fold(text: str) -> str:
    """A wording without its letter case, spacing and style of apostrophe."""
    return " ".join(text.lower().replace("\u2019", "'").split())


def folded(texts: pd.Series) -> pd.Series:
    """`fold` of each text, worked out once a distinct text. A missing text stays missing."""
    codes, distinct = pd.factorize(texts)
    folds = pd.array([fold(text) for text in distinct.tolist()], "str")
    return pd.Series(folds.take(codes, allow_fill=True), texts.index)


def words_before(mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.Series:
    """The word that leads up to each mention, such as "to", or "" where there is none."""
    texts = turns["text"].take(mentions["turn"].to_numpy()).tolist()
    leads = (
        _WORD.findall(text, max(start - _WORD_REACH, 0), max(start, 0))
        for text, start in zip(texts, mentions["start"].tolist(), strict=True)
    )
    return pd.Series([words[-1].lower() if words else "" for words in leads], mentions.index, dtype="str")


def proper_name(wish: str) -> str:
    """The name that the designer typed, in the form that all names have."""
    name = snake_case(wish)
    if not name:
        raise EditError(f"{wish!r} will not do as a name. Use at least one letter or digit.")
    if len(name) > MAX_NAME_LENGTH:
        raise EditError(f"A name has at most {MAX_NAME_LENGTH} characters; this one has {len(name)}.")
    return name
