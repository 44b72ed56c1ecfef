"""What every kind of relation is found as: some cases, out of some occasions, against some chance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.special import bdtrc

from slotlab.kinds import RelationKind

ENDS = ("head", "dependent")
CASE_COLUMNS = ["dialogue", *(f"{end}_{part}" for end in ENDS for part in ("row", "start", "end")), "doubts"]
"""A row is a place in the corpus. An end that is a whole turn, such as an agent's question, has no width.
`doubts` counts the ends that are questions which the reply does not bear out, and one more if an order
has another question in between."""

MIN_DIALOGUES = 3
MIN_LIFT = 1.3
OFTEN = 0.4
"""Below this share of its occasions, a relation holds only sometimes."""
SIGNIFICANCE = 0.005
"""Some hundred pairs are tried on a corpus, so at the usual 5% several would pass by luck."""


@dataclass(frozen=True, eq=False)
class Finding:
    """A relation between two candidates, by id."""

    head: str
    kind: RelationKind
    dependent: str
    cases: pd.DataFrame
    """Where it holds, in `CASE_COLUMNS`."""
    occasions: int
    """How often it could have held."""
    chance: float
    """The share of the occasions on which it would hold if its ends had nothing to do with each other."""
    pairs: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """The cases of each pair of values, where those matter."""
    wording: str = ""
    """Its sentence, where that of its kind would mislead."""

    @cached_property
    def dialogues(self) -> int:
        return self.cases["dialogue"].nunique()

    @cached_property
    def places(self) -> set[tuple[int, int]]:
        """The rows of each case's two ends."""
        return set(zip(self.cases["head_row"].tolist(), self.cases["dependent_row"].tolist(), strict=True))

    @property
    def lift(self) -> float:
        return len(self.cases) / self.occasions / self.chance


def beats_chance(cases: int, occasions: int, chance: float, min_share: float) -> bool:
    """Whether something is usual, clearly commoner than by chance, and passes a binomial test."""
    is_usual = cases >= max(MIN_DIALOGUES, min_share * occasions, MIN_LIFT * chance * occasions)
    return is_usual and bdtrc(cases - 1, occasions, chance) < SIGNIFICANCE


def as_cases(heads: pd.DataFrame, dependents: pd.DataFrame) -> pd.DataFrame:
    """From two tables of `dialogue`, `row`, `start` and `end` that go together row by row."""
    columns = {
        f"{end}_{part}": table[part].to_numpy()
        for end, table in zip(ENDS, (heads, dependents), strict=True)
        for part in ("row", "start", "end")
    }
    return pd.DataFrame({"dialogue": heads["dialogue"].to_numpy(), **columns, "doubts": 0})


def plainest_first(cases: pd.DataFrame) -> pd.DataFrame:
    """The nearer the two ends are, the plainer the tie."""
    gaps = (abs(cases[f"head_{part}"] - cases[f"dependent_{part}"]) for part in ("start", "row"))
    return cases.iloc[np.lexsort([*gaps, cases["doubts"]])]
