"""Which slots hold personal data."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from slotlab.induction.model import Candidate
from slotlab.kinds import LISTED_KINDS
from slotlab.models.readings import unit_vectors
from slotlab.privacy.detector import LIKELY, Detector
from slotlab.privacy.sorts import OFTEN_HARMLESS, SECRETS, SORT_OF_KIND, Sort, sort_named
from slotlab.privacy.stretches import covering

_SPANS_READ = 500
_SUSPECT = 0.2
_KNOWN_NAMES = 0.4


def personal_slots(
    detector: Detector, items: Iterable[Candidate], mentions: pd.DataFrame, marks: Mapping[str, bool]
) -> dict[str, Sort]:
    """By id. `marks` are the designer's word on which are personal, and are final."""
    given = mentions[mentions["value"].notna()]
    places, chances = covering(detector.spans, given), detector.chances(given)
    rows, sorts = given.groupby("candidate").indices, {}
    for item in items:
        own = np.array(rows.get(item.id, []), np.int64)
        read = places[own][places[own] >= 0][:_SPANS_READ]
        sort = _sort(item, detector.analysis.readings.spans[read], detector)
        chance = chances[own].sum() / max(len(own), 1)
        values = given["value"].iloc[own]
        if item.role == "slot" and item.kind in ("list", "text") and _are_names(values, detector):
            sort, chance = "name" if sort == "other" else sort, 1.0
        is_personal = item.role == "slot" and _is_personal(item, sort, chance, values)
        if marks.get(item.id, is_personal):
            sorts[item.id] = sort
    return sorts


def _sort(item: Candidate, records: np.ndarray, detector: Detector) -> Sort:
    """By its name, or else by the name that the tagger would give it."""
    sort = sort_named(item.name)
    if sort == "other" and len(records):
        typical = unit_vectors(records["name"]).mean(axis=0, keepdims=True)
        sort = sort_named(detector.analysis.models.namer.likeliest(typical)[0])
    if item.kind in SORT_OF_KIND and sort not in ("surname", "answer"):
        return SORT_OF_KIND[item.kind]
    if sort == "other" and item.kind == "place":
        return "place"
    return "code" if sort == "other" and item.kind not in (*LISTED_KINDS, "text") else sort


def _is_personal(item: Candidate, sort: Sort, chance: float, values: pd.Series) -> bool:
    """`chance` is the mean of its mentions'. Less will do where its sort or its variety agrees."""
    if item.kind in SORT_OF_KIND or sort_named(item.name) in SECRETS:
        return True
    if not _SUSPECT <= chance < LIKELY:
        return chance >= LIKELY
    return _is_open(values) or sort in SECRETS or (sort not in OFTEN_HARMLESS and item.kind != "list")


def _is_open(values: pd.Series) -> bool:
    """Plans with names like Ruby are few and recur; customers' surnames and villages are many and do not."""
    return bool((~values.duplicated(keep=False)).mean() > 0.5)


def _are_names(values: pd.Series, detector: Detector) -> bool:
    """For replies such as "Rice", where the question gave the tagger no clue."""
    is_name = detector.analysis.models.dictionary.is_name
    return _is_open(values) and bool(values.head(_SPANS_READ).str.lower().map(is_name).mean() > _KNOWN_NAMES)
