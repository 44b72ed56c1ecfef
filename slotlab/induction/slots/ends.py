"""The two ends of a path or a period, which English marks with few words: from and to, leave and return."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
import pandas as pd

from slotlab.induction.slots.features import Matrix, Space
from slotlab.models.value_tagger import KINDS
from slotlab.models.words import PLAIN_WORD

START, END = -1, 1
_FORMS = {
    (START, "departure"): "leave leaves leaving depart departs departing departure departures",
    (START, "start"): "start starts starting begin begins beginning",
    (START, "pick up"): "pick picking pickup",
    (END, "drop off"): "drop dropping dropoff",
    (END, "arrival"): "arrive arrives arriving arrival arrivals",
    (END, "return"): "return returns returning back",
    (END, "end"): "end ends ending",
}
VERBS = {form: meaning for meaning, forms in _FORMS.items() for form in forms.split()}
"""Which end each marks, and its noun."""
PREPOSITIONS = {"from": START, "between": START, "to": END, "until": END, "till": END, "through": END}
_KINDS_WITH_ENDS = [KINDS.index(kind) for kind in ("date", "time", "place")]
_VIEW = {"use": 2, "before": 1, "earlier": 1, "after": 0.3, "question": 1}
_MIN_SHARE, _MIN_MARKED = 0.08, 6


def end_marks(spans: pd.DataFrame) -> np.ndarray:
    """`START` or `END` for each date, time or place that its turn or the agent's question marks; else 0."""
    cues = zip(*(spans[name].tolist() for name in ("before", "earlier", "question")), strict=True)
    return np.array([_mark(*cue) for cue in cues]) * spans["kind"].isin(_KINDS_WITH_ENDS).to_numpy()


def split_ends(marks: np.ndarray, families: Mapping[str, Matrix]) -> np.ndarray | None:
    """Which mentions of a group are ends rather than starts; None unless it plainly has both.

    The marked mentions teach a classifier that places the unmarked ones.
    """
    counts = np.array([(marks == START).sum(), (marks == END).sum()])
    if counts.min() < max(_MIN_MARKED, _MIN_SHARE * len(marks)):
        return None
    points = Space.of(families, _VIEW, size=200)(families)
    points -= points.mean(axis=0)
    known, signs = points[marks != 0], marks[marks != 0]
    axis = np.linalg.solve(known.T @ known + 0.03 * len(known) * np.eye(known.shape[1]), known.T @ signs)
    scores = points @ axis
    # A mention with no sign of either end is more often a start: the end is asked for second, and so marked.
    middle = 0.4 * scores[marks == START].mean() + 0.6 * scores[marks == END].mean()
    return np.where(marks == 0, scores > middle, marks == END)


@lru_cache(maxsize=1 << 14)
def _mark(before: str, earlier: str, question: str) -> int:
    if before in PREPOSITIONS:
        return PREPOSITIONS[before]
    if before == "and" and "between" in earlier:
        return END
    said = [VERBS[word][0] for word in earlier.split() if word in VERBS]
    asked = {VERBS[word][0] for word in PLAIN_WORD.findall(question.lower()) if word in VERBS}
    return said[-1] if said else sum(asked)
