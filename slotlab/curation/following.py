"""Values that the project never met follow a split, a move or a new slot."""

from collections import defaultdict

import numpy as np
import pandas as pd

from slotlab.curation.glossary import glossaries
from slotlab.curation.layers import laid_over, overlaps, uppermost
from slotlab.curation.rules import Move, Relabel, Tag
from slotlab.curation.state import Curation
from slotlab.curation.teaching import PLACE, examples_of, spans_of
from slotlab.curation.wording import folded
from slotlab.induction.slots.teach import Pupil

_ANYWHERE = ""
"""Stands among a slot's sources for all slots, and for none."""
_MOST_OF_A_WORDING = 2
_MIN_SCORE = 0.3
_MIN_FIT = 0.3
"""For a span that no edit has tied to the slot. Between the parts of a split, the better fit is enough."""


class Followers:
    """A classifier, fitted again to the slots as they have been edited. It may hand a new wording to a slot
    that was added, or to one that has been given values by the slot that the decoder chose."""

    def __init__(self, curation: Curation) -> None:
        self._sources = _sources(curation)
        self._slots = [id for id in curation.items if curation.is_kept(id) or id in self._sources]
        self._pupil: Pupil | None = None
        if self._sources and curation.teacher:
            examples = (
                examples_of(curation, slot, _MOST_OF_A_WORDING).assign(slot=slot) for slot in self._slots
            )
            shown = spans_of(curation.teacher, pd.concat(examples))
            labels = np.equal.outer(shown.table["slot"].to_numpy(str), self._slots)
            self._pupil = Pupil.fit(curation.teacher, shown, labels.astype(float)) if len(shown) else None
            self._met = set().union(*glossaries(curation, self._slots).values())

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        if not self._pupil:
            return mentions
        moved = []
        for spans in self._pupil.teacher.spans_in(turns):
            pairs = overlaps(spans.table, mentions[mentions["candidate"].isin(self._slots)])
            found = pairs.drop_duplicates("new").set_index("new")[["candidate", "value", "text_old"]]
            table = spans.table.join(found)
            is_met = folded(table["text"]).isin(self._met) | folded(table["text_old"]).isin(self._met)
            is_open = ~is_met & (table["candidate"].notna() | (table["score"] >= _MIN_SCORE))
            moved.append(self._moved(table[is_open], self._pupil.fits(spans.take(is_open.to_numpy()))))
        return uppermost(laid_over(mentions, pd.concat(moved)))

    def _moved(self, found: pd.DataFrame, fits: np.ndarray) -> pd.DataFrame:
        chosen = []
        for owner, row in zip(found["candidate"].tolist(), fits.tolist(), strict=True):
            fit = dict(zip(self._slots, row, strict=True))
            best = max(fit.values())
            heirs = [
                slot
                for slot, sources in self._sources.items()
                if owner in sources or (_ANYWHERE in sources and fit[slot] >= max(best, _MIN_FIT))
            ]
            heir = max(heirs, key=fit.__getitem__, default=owner)
            chosen.append(heir if heir != owner and fit.get(heir, 0) > fit.get(owner, 0) else None)
        values = found["value"].fillna(found["text"]).where(found["asked"] < 0.5)
        moved = found[[*PLACE, "text"]].assign(
            candidate=pd.array(chosen, "str"), value=values, confidence=found["score"]
        )
        return moved[moved["candidate"].notna()]


def _sources(curation: Curation) -> dict[str, set[str]]:
    """For each slot that edits have made or fed, where its mentions came from."""
    links: set[tuple[str, str]] = set()
    for rule in curation.rules:
        match rule:
            case Move(target=str(target)):
                links.add((rule.selection.slot, target))
            case Tag() if curation.notes_on(rule.slot).made and rule.slot not in {slot for _, slot in links}:
                links.add((_ANYWHERE, rule.slot))
            case Relabel():
                heirs = dict.fromkeys(rule.sources, rule.target)
                links = {(heirs.get(source, source), heirs.get(slot, slot)) for source, slot in links}
    sources = defaultdict(set)
    for source, slot in sorted(links):
        notes = curation.notes_on(slot)
        # A slot that has had answers has a rule of its own, and a rejected one gives back what it took.
        if source != slot and (source != _ANYWHERE or not (notes.answers or notes.status == "rejected")):
            sources[slot].add(source)
    return dict(sources)
