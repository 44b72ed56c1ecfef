"""Stanford's collapsed typed dependencies, from spaCy's basic ones.

`looking -prep-> for -pobj-> food` becomes `looking -prep_for-> food`, and `thai -conj-> indian` with its
`or` becomes `thai -conj_or-> indian`. Every word keeps at most one governor, so the result is two columns.
"""

from typing import Any

import numpy as np
import pandas as pd

NONE = -1
"""The governor of a root, of punctuation, and of a word that became part of a type."""

_PREPOSITIONS = ["prep", "agent", "dative", "pcomp", "conj"]
_LONGEST_CHAIN = 8


def is_word(tokens: pd.DataFrame) -> np.ndarray:
    """Which tokens are neither punctuation nor white space."""
    return ~tokens["pos"].isin(["PUNCT", "SPACE"]).to_numpy()


def collapse(tokens: pd.DataFrame) -> pd.DataFrame:
    """For each token: its `governor` (a row, or `NONE`), the arc's `type`, and whether it was `absorbed`."""
    rows = np.arange(len(tokens))
    parent = rows + tokens["head"].to_numpy(np.int64)
    dep, lemma, word = tokens["dep"], tokens["lemma"], is_word(tokens)

    def has(*deps: str) -> np.ndarray:
        return dep.isin(deps).to_numpy()

    def any_child(children: np.ndarray) -> np.ndarray:
        return np.bincount(parent[children], minlength=len(rows)) > 0

    # Only true function words become types: a misparsed name must not end up in an export as `prep_smith`.
    marker = tokens["tag"].isin(["IN", "TO", "RP", "CC"]).to_numpy() & lemma.str.isalpha().to_numpy(bool)
    preposition = marker & has(*_PREPOSITIONS) & ~tokens["tag"].eq("CC").to_numpy()
    is_object = has("pobj", "pcomp") & ~preposition & preposition[parent] & word
    with_object = any_child(is_object)
    # The first word of "out of" has no object of its own.
    leading = preposition & ~with_object & any_child(with_object)

    conjunction = np.full(len(rows), NONE)
    conjunctions = rows[marker & has("cc")]
    conjunction[parent[conjunctions]] = conjunctions
    is_conjunct = has("conj") & ~preposition & (conjunction[parent] != NONE)

    absorbed = with_object | leading | (marker & has("cc") & any_child(has("conj"))[parent])
    governor = parent.copy()
    for _ in range(_LONGEST_CHAIN):  # In "from A to B", spaCy often hangs "to" on "from".
        climbing = np.flatnonzero(absorbed[governor])
        governor[climbing] = parent[governor[climbing]]
    governor[absorbed | ~word | (governor == rows) | absorbed[governor] | ~word[governor]] = NONE
    # A verb has one direct object, besides the "me" of "get me a taxi". In speech without punctuation, a
    # second is the next sentence: "thank you good bye".
    direct = rows[has("dobj") & ~lemma.isin(["i", "me", "we", "us"]).to_numpy()]
    governor[direct[pd.Index(parent[direct]).duplicated()]] = NONE

    def lemmas(at: np.ndarray) -> Any:
        return lemma.array.take(at)

    types = dep.array.copy()
    objects = rows[is_object]
    types[objects] = "prep_" + lemmas(parent[objects])
    doubled = objects[leading[parent[parent[objects]]]]
    types[doubled] = "prep_" + lemmas(parent[parent[doubled]]) + "_" + lemmas(parent[doubled])
    clauses = rows[is_object & has("pcomp") & tokens["pos"].isin(["VERB", "AUX"]).to_numpy()]
    types[clauses] = "prepc_" + lemmas(parent[clauses])
    types[is_conjunct] = "conj_" + lemmas(conjunction[parent[is_conjunct]])
    return pd.DataFrame({"governor": governor, "type": pd.Categorical(types), "absorbed": absorbed})
