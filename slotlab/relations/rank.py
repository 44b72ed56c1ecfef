"""Which findings become relations, and in what order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt

import pandas as pd

from slotlab.kinds import RelationKind
from slotlab.relations.findings import MIN_DIALOGUES, Finding

WEIGHTS: dict[RelationKind, float] = {
    "instead_of": 3.0,
    "narrows": 2.0,
    "range": 2.0,
    "asked_before": 0.8,
    "attribute_of": 1.0,
    "given_with": 1.0,
}
"""How much each kind bears on a design. Two ends have one relation: of the first of these that holds."""
_SLIPS = 0.2
"""The parser hangs one slot on another in up to this share of the turns that merely have both."""
_OBVIOUS = 0.4
"""What it counts for that an order has an order_number."""
_DOUBT = 10
"""So many occasions without a case are added to each finding's, so that a rare one counts for less."""
_TIRING = 0.85
"""What a relation's score is scaled by for each better one of its kind, so that no kind fills the top."""
_ECHO, _SAME_CASES = 0.5, 0.8
"""What it is scaled by if this share of its cases are in the same turns as a better one's."""


def one_a_pair(findings: Iterable[Finding]) -> list[Finding]:
    kinds, chosen = list(WEIGHTS), dict[frozenset[str], Finding]()
    for found in sorted(findings, key=lambda found: (kinds.index(found.kind), -len(found.cases))):
        if found.dialogues < MIN_DIALOGUES:
            continue
        first = chosen.setdefault(ends := frozenset((found.head, found.dependent)), found)
        if first.kind == "attribute_of" and len(first.cases) < _SLIPS * len(found.cases):
            chosen[ends] = found
    return list(chosen.values())


def scored(findings: Iterable[Finding], scores: pd.Series, names: Mapping[str, str]) -> dict[Finding, float]:
    """Best first, from 1 down: by kind, by how reliably each holds, and by the walk's scores for its ends."""

    def worth(found: Finding) -> float:
        ends = sqrt(scores[found.head] * scores[found.dependent])
        is_obvious = found.kind == "attribute_of" and names[found.head] in names[found.dependent].split("_")
        weight = WEIGHTS[found.kind] * (_OBVIOUS if is_obvious else 1)
        cases = (1 / (1 + found.cases["doubts"])).sum()
        return weight * cases / (found.occasions + _DOUBT) * ends**0.25

    def is_circular(found: Finding) -> bool:
        """A price_range is a range, and no attribute of one."""
        return found.kind == "attribute_of" and names[found.dependent].endswith(f"_{names[found.head]}")

    worths = {found: worth(found) for found in findings if not is_circular(found)}
    better: dict[str, list[Finding]] = defaultdict(list)
    tired = {}
    for found in sorted(worths, key=lambda found: (-worths[found], found.head, found.dependent)):
        is_echo = any(
            len(found.places & one.places) >= _SAME_CASES * len(found.places) for one in better[found.kind]
        )
        tired[found] = worths[found] * _TIRING ** len(better[found.kind]) * (_ECHO if is_echo else 1)
        better[found.kind].append(found)
    best = max(tired.values(), default=0) or 1
    return {found: tired[found] / best for found in sorted(tired, key=lambda found: -tired[found])}
