"""Which values a harmless slot may list: those that recur across dialogues, and are judged harmless too."""

from collections.abc import Iterator

import pandas as pd
from rapidfuzz.distance import OSA

from slotlab.corpus.masks import MASK
from slotlab.english.words import words_of
from slotlab.privacy.census import RECURS, Census, term
from slotlab.privacy.detector import POSSIBLE
from slotlab.privacy.formats import addresses, checked_numbers, figures, is_full_date
from slotlab.privacy.suspects import Suspects, content_words
from slotlab.privacy.vocabulary import Vocabulary

_DOUBTFUL = 0.3
_SLIP = 0.8
"""The similarity from which a wording is a misspelling of its value."""


def listable(
    uses: pd.DataFrame, suspects: Suspects, census: Census, vocabulary: Vocabulary
) -> frozenset[str]:
    """Each of a slot's `uses` has a `wording`, `meant` value, `dialogue` and personal `chance`."""
    usual, uses = uses["chance"].mean(), uses.assign(doubt=uses["chance"] ** 0.5)
    total, size = uses["chance"].sum(), len(uses)
    spread = uses.groupby("meant")["dialogue"].nunique()
    usual_words = {word for text in spread.index[spread >= RECURS] for word in content_words(text)}

    def recurs(terms: list[str], dialogues: int, chance: float) -> bool:
        """Two customers can share a name or a village. A rare value may be made of what recurs."""
        if all(map(vocabulary.is_doubted, terms)):
            return dialogues > RECURS
        rare = [one for one in terms if not census.recurs(one)]
        # "forest green" beside "green". A plain word alone could be a password.
        is_a_variant = not usual_words.isdisjoint(terms) and all(
            vocabulary.has(word, "user", False) and not suspects.was_ever_inside(word) for word in rare
        )
        return dialogues >= RECURS or (chance < POSSIBLE and (not rare or is_a_variant))

    def passing(uses: pd.DataFrame, column: str, slips: set[str]) -> Iterator[str]:
        groups = uses.groupby(column)
        # The tagger's doubts come and go with the sentence, so a value is judged by its plainer uses.
        columns = groups["dialogue"].nunique(), groups["chance"].quantile(0.25), groups["doubt"].sum()
        # The slot speaks for a value by its other uses, or the value's own chance would count twice.
        rest = total - groups["chance"].sum() + usual
        company = rest / (size - groups.size() + 1)
        for text, dialogues, chance, doubt, others in pd.concat([*columns, company], axis=1).itertuples():
            terms = [*words_of(text), *(term(figure.of(text)) for figure in figures(text))]
            is_harmless = terms and (chance + others) / 2 < _DOUBTFUL and not _has_personal_format(text)
            if is_harmless and (text in slips or recurs(terms, dialogues, chance)):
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


def _has_personal_format(text: str) -> bool:
    """However often it recurs. "booking.com" only looks like a login."""
    is_address = any(one.sort != "username" or text[one.start] == "@" for one in addresses(text))
    is_date = any(is_full_date(one.of(text)) for one in figures(text))
    return bool(MASK.search(text)) or is_address or is_date or any(checked_numbers(text))
