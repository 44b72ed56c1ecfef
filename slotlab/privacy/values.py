"""Which values a harmless slot may list: those that recur across dialogues, and are judged harmless too."""

from collections.abc import Iterator

import pandas as pd
from rapidfuzz.distance import OSA

from slotlab.corpus.masks import MASK
from slotlab.english.words import words_of
from slotlab.privacy.census import RECURS, Census, term
from slotlab.privacy.detector import POSSIBLE
from slotlab.privacy.formats import addresses, checked_numbers, figures, is_full_date
from slotlab.privacy.suspects import Suspects

_DOUBTFUL = 0.3
_SLIP = 0.8
"""The similarity from which a wording is a misspelling of its value."""


def listable(uses: pd.DataFrame, suspects: Suspects, census: Census) -> frozenset[str]:
    """Each of a slot's `uses` has a `wording`, `meant` value, `prompt`, `dialogue` and personal `chance`."""
    usual, uses = uses["chance"].mean(), uses.assign(chance=_among_peers(uses), doubt=uses["chance"] ** 0.5)

    def passing(uses: pd.DataFrame, column: str, slips: set[str]) -> Iterator[str]:
        groups = uses.groupby(column)
        # The tagger's doubts come and go with the sentence, so a value is judged by its plainer uses.
        columns = groups["dialogue"].nunique(), groups["chance"].quantile(0.25), groups["doubt"].sum()
        for text, dialogues, chance, doubt in pd.concat(columns, axis=1).itertuples():
            terms = [*words_of(text), *(term(figure.of(text)) for figure in figures(text))]
            is_of_known_parts = chance < POSSIBLE and all(map(census.recurs, terms))
            is_harmless = terms and (chance + usual) / 2 < _DOUBTFUL and not _has_personal_format(text)
            if is_harmless and (dialogues >= RECURS or text in slips or is_of_known_parts):
                # A customer called Austin does not cost a bot the city.
                found = filter(None, (suspects.get(term(one.of(text))) for one in suspects.find(text)))
                elsewhere = max((suspect.dialogues for suspect in found), default=0) - doubt
                is_established = dialogues > RECURS and usual < POSSIBLE
                if elsewhere < dialogues * (1 - chance) * (2 if is_established else 0.5):
                    yield text

    values = frozenset(passing(uses, "meant", set()))
    uses = uses[uses["meant"].isin(list(values))]
    pairs = uses[["wording", "meant"]].drop_duplicates().to_numpy().tolist()
    slips = {said for said, meant in pairs if OSA.normalized_similarity(said, meant) >= _SLIP}
    return values.union(passing(uses, "wording", slips))


def _among_peers(uses: pd.DataFrame) -> pd.Series:
    """Chances, lowered for a word that often answers a question whose other answers are harmless.

    "I am Ruby" reads as a name, but not beside "I am Gold" and "I am Silver".
    """
    answers = uses.groupby(["prompt", "meant"])["chance"]
    peers = (
        answers.mean().groupby("prompt").agg(["median", "size"]).reindex(uses["prompt"]).set_axis(uses.index)
    )
    is_often = uses.groupby("meant")["dialogue"].transform("nunique") > RECURS
    is_peer = is_often & (peers["size"] > RECURS) & (uses["prompt"] != "") & ~uses["meant"].str.contains(" ")
    return uses["chance"].mask(is_peer & (uses["chance"] < 1), uses["chance"].clip(upper=peers["median"]))


def _has_personal_format(text: str) -> bool:
    """However often it recurs. "booking.com" only looks like a login."""
    is_address = any(one.sort != "username" or text[one.start] == "@" for one in addresses(text))
    is_date = any(is_full_date(one.of(text)) for one in figures(text))
    return bool(MASK.search(text)) or is_address or is_date or any(checked_numbers(text))
