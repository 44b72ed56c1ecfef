"""Which slots hold personal data."""

from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from slotlab.induction.flows.turns import values_given
from slotlab.induction.model import Candidate
from slotlab.induction.places import covering
from slotlab.kinds import LISTED_KINDS
from slotlab.models.readings import unit_vectors
from slotlab.privacy.detector import LIKELY, Detector
from slotlab.privacy.sorts import NAMES, OFTEN_HARMLESS, SECRETS, SORT_OF_KIND, Sort, sort_named
from slotlab.privacy.suspects import content_words

_SPANS_READ = 500
_SUSPECT = 0.2
_ECHO = 0.3


def personal_slots(
    detector: Detector, items: Collection[Candidate], mentions: pd.DataFrame, marks: Mapping[str, bool]
) -> dict[str, Sort]:
    """By id. `marks` are the designer's word on which are personal, and are final."""
    items = [item for item in items if marks.get(item.id, item.role == "slot")]
    given = values_given(mentions, [item.id for item in items])
    places, chances = covering(detector.spans, given), detector.chances(given)
    rows, sorts = given.groupby("candidate").indices, {}
    for item in items:
        own = np.array(rows.get(item.id, []), np.int64)
        read = places[own][places[own] >= 0][:_SPANS_READ]
        sort = _sort(item, detector.analysis.readings.spans[read], detector)
        chance = chances[own].sum() / max(len(own), 1)
        values = given["value"].iloc[own]
        if item.id in marks or _is_personal(item, sort, chance, values):
            sorts[item.id] = sort
    slots = [item for item in items if item.id not in marks]
    # Plans called Ruby and Amber are often taken for names, but agents ask for them, and they recur.
    strays = [
        item for item in slots if not item.question or _is_open(given["value"].iloc[rows.get(item.id, [])])
    ]
    said = given.groupby(["candidate", "text"], as_index=False).size()
    return _echoes(said, sorts, NAMES, strays) | _echoes(said, sorts, SECRETS, slots) | sorts


def _echoes(
    said: pd.DataFrame, sorts: Mapping[str, Sort], wanted: Collection[Sort], slots: list[Candidate]
) -> dict[str, Sort]:
    """Those of `slots` whose values are often of the `wanted` sorts too: pets that were taken for things.

    `said` has each `candidate` and `text`, with the `size` of their mentions.
    """
    telling, others = [id for id, sort in sorts.items() if sort in wanted], [item.id for item in slots]
    if not telling:
        return {}
    words = said.assign(word=said["text"].map(content_words)).explode("word").dropna()
    words = words[words["word"].str.isalpha().astype(bool)]
    personal, rest = (words[words["candidate"].isin(ids)] for ids in (telling, others))
    here = rest.groupby(["candidate", "word"])["size"].transform("sum")
    there = rest["word"].map(personal.groupby("word")["size"].sum()).astype(float).fillna(0)
    echoes = (there / here).clip(upper=1).groupby(level=0).max() * said["size"]
    means = echoes.groupby(said["candidate"]).sum() / said.groupby("candidate")["size"].sum()
    return dict.fromkeys(means.index[means >= _ECHO], "name")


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
