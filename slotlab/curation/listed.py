"""Making new turns agree with what the slots list, as the bot that is exported would."""

from collections import defaultdict
from functools import cache, partial
from typing import Any

import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.curation.glossary import glossaries, siblings
from slotlab.curation.layers import laid_over, overlaps, uppermost
from slotlab.curation.state import Curation
from slotlab.curation.wording import fold, folded, occurrences
from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS, PREPOSITIONS
from slotlab.english.words import plain
from slotlab.kinds import LISTED_KINDS

_FRAMING = (FUNCTION_WORDS | LIGHT_VERBS) - PREPOSITIONS
"""Words that say nothing of which slot a value fills."""
_MIN_SHARE = 0.5
"""Of the times that the project's users say a wording, the share in which it must be a mention."""
_TURNS_COUNTED = 20_000


class Lists:
    """The wordings of the slots that are kept. One decides where it is all that is said, where it answers
    its slot's own question and, if it is to count `anywhere`, where it is seldom anything else."""

    def __init__(self, curation: Curation, anywhere: bool) -> None:
        self._curation, self._anywhere = curation, anywhere
        kept = list(filter(curation.is_kept, curation.items))
        self._known = glossaries(curation, kept)
        self._siblings = cache(partial(siblings, curation))
        self._owners: dict[str, list[str]] = defaultdict(list)
        for slot in kept:
            declared = curation.notes_on(slot).declared
            given = (fold(text) for value, synonyms in declared.items() for text in (value, *synonyms))
            for wording in self._known[slot] if curation.items[slot].kind in LISTED_KINDS else given:
                if not MASK.search(wording.upper()):
                    self._owners[wording].append(slot)

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        mentions = self._without_removed(mentions)
        found = occurrences(self._owners, turns["text"])
        pairs = overlaps(found, mentions[mentions["candidate"].isin(list(self._known))])
        rivals = {pair.new: pair for pair in pairs.itertuples()}
        said = turns.loc[found["turn"], ["text", "prompt"]].to_numpy(object).tolist()
        chosen = [
            self._owner(place, rivals.get(place.Index), *turn)
            for place, turn in zip(found.itertuples(), said, strict=True)
        ]
        found = found.assign(
            candidate=pd.array([slot for slot, _ in chosen], "str"), is_sure=[sure for _, sure in chosen]
        )
        found = found[found["candidate"].notna()]
        if len(doubtful := found[~found["is_sure"].astype(bool)]):
            found = found.drop(doubtful.index[~self._are_usual(doubtful)])
        values = [
            self._known[slot][phrase] for slot, phrase in found[["candidate", "phrase"]].to_numpy().tolist()
        ]
        return uppermost(laid_over(mentions, found.assign(value=values, confidence=1.0)))

    def _owner(self, place: Any, rival: Any, text: str, prompt: str) -> tuple[str | None, bool]:
        """The slot that a wording should go to, if it is not there yet, and whether that is beyond doubt.

        `rival` is the mention that the decoder found there.
        """
        owners, items = self._owners[place.phrase], self._curation.items
        is_alone = _FRAMING.issuperset(plain(f"{text[: place.start]} {text[place.end :]}").split())
        is_cut = rival is not None and (rival.start_old < place.start or rival.end_old > place.end)
        asked = [slot for slot in owners if prompt and fold(prompt) == fold(items[slot].question or "")]
        is_sure = is_alone and bool(asked or not prompt)
        owners = asked or owners
        if rival is not None and rival.candidate in owners:
            meant = self._known[rival.candidate][place.phrase]
            is_whole = (rival.start_old, rival.end_old) == (place.start, place.end)
            is_right = rival.value == meant if is_whole and is_sure else is_whole or (is_cut and not is_sure)
            return None if is_right else rival.candidate, is_sure
        if is_sure:
            return owners[0], True
        if is_cut or len(owners) > 1 or not self._anywhere:
            return None, False
        if rival is not None and not asked and not self._is_astray(rival.candidate, place.phrase, prompt):
            return None, False
        return owners[0], False

    def _is_astray(self, slot: str, wording: str, prompt: str) -> bool:
        """Whether a decoder had no grounds to give `slot` another's wording. An answer may be any name."""
        takes_answer = bool(prompt) and self._curation.items[slot].kind != "list"
        is_shared = wording in self._known[slot] or self._owners[wording][0] in self._siblings(slot)
        return not takes_answer and not is_shared

    def _are_usual(self, found: pd.DataFrame) -> pd.Series:
        turns, mentions = self._curation.turns.head(_TURNS_COUNTED), self._curation.mentions
        mentions = mentions[(mentions["turn"] < len(turns)) & mentions["candidate"].isin(list(self._known))]
        uses = occurrences(found["phrase"].unique(), turns["text"])
        shares = pd.Series(uses.index.isin(overlaps(uses, mentions)["new"])).groupby(uses["phrase"]).mean()
        return found["phrase"].map(shares).astype(float).fillna(1) >= _MIN_SHARE

    def _without_removed(self, mentions: pd.DataFrame) -> pd.DataFrame:
        removed = [
            (slot, wording)
            for slot, known in self._known.items()
            for wording in self._curation.notes_on(slot).removed - known.keys()
        ]
        said = pd.MultiIndex.from_arrays([mentions["candidate"], folded(mentions["text"])])
        return mentions[~said.isin(removed)] if removed else mentions
