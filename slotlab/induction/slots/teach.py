"""Learning a slot from a few of its mentions: which spans are like them, and which are worth asking about.

This is kernel ridge regression. Unlike a linear fit, it says 0 of whatever is unlike all that it was shown,
so it needs no examples of the countless things that a slot is not.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.cache import remembered_table
from slotlab.induction.slots.extract import Matrix, Spans, products, tagger_views
from slotlab.induction.tagging import read_turns
from slotlab.models.encoder import WIDTH
from slotlab.models.protocols import Models
from slotlab.models.readings import SPAN, Readings

_VIEWS = {
    "use": 0.9,
    "name": 1.0,
    "kind": 0.5,
    "words": 0.2,
    "shape": 0.2,
    "before": 0.3,
    "after": 0.15,
    "prompt": 0.2,
}
_MEANING, _SCORE = 0.6, 0.5
"""How much a difference in each counts against two spans being alike."""
_NEGLIGIBLE, _NO_GAIN = 0.1, 1e-6
_REMOTE = 0.35
"""A likeness by the tagger's vectors alone. One mention in a thousand has less to every example."""
_SETTLED_BY_AN_EXAMPLE = 0.5
_UNTAGGED_SCORE = 0.04
_CHUNK = 25_000
_MOST_CONSIDERED = 300
_MOST_CONSIDERED_OF_A_PHRASE, _MOST_ASKED_OF_A_PHRASE = 30, 2
_FOCUS = 3
"""The higher, the more the questions keep to spans that are like the examples."""


def with_readings(turns: pd.DataFrame, readings: Readings) -> pd.DataFrame:
    """Turns as a `Teacher` takes them: each with the tagger's `spans`."""
    return turns.assign(spans=readings.rows["spans"].array)


class Teacher:
    """Compares spans. Places are tables with a `turn`, a `start` and an `end`."""

    def __init__(self, models: Models, own: pd.DataFrame | None = None, cache: Path | None = None) -> None:
        """What is found in the project's `own` turns is kept under `cache`, and nothing of any others."""
        self._models, self._own, self._cache = models, own, cache
        self._meanings: dict[str, np.ndarray] = {}

    def cache_for(self, turns: pd.DataFrame) -> Path | None:
        return self._cache if turns is self._own else None

    def spans_at(self, places: pd.DataFrame, turns: pd.DataFrame) -> Spans:
        """The tagger's span at each place, or a blank one. Other columns of `places` are kept."""
        records = np.zeros(len(places), SPAN)
        records["start"], records["end"], records["score"] = places["start"], places["end"], _UNTAGGED_SCORE
        for at, tagged in enumerate(turns["spans"].iloc[places["turn"]].tolist()):
            own, blank = np.frombuffer(tagged, SPAN), records[at]
            shared = np.minimum(own["end"], blank["end"]) - np.maximum(own["start"], blank["start"])
            if shared.max(initial=0) > 0:
                records[at] = own[shared.argmax()]
        columns = {name: places[name].to_numpy() for name in places.columns.drop(["turn", "start", "end"])}
        return Spans.at(records, places["turn"].to_numpy(), turns, **columns)

    def spans_in(self, turns: pd.DataFrame, like: Spans | None = None) -> Iterator[Spans]:
        """The tagger's spans, unlikely ones too, in bounded parts: all, or those a little `like` some."""
        whole = Readings(turns)
        for first, end in whole.stretches(_CHUNK):
            readings = whole.part(first, end)
            records, rows = readings.spans, first + readings.turn
            if like is not None:
                likeness = _likeness(tagger_views(records), records["score"], like)
                is_near = likeness.max(axis=1, initial=0) >= _REMOTE
                records, rows = records[is_near], rows[is_near]
            yield Spans.at(records, rows, turns)

    def said_alone(self, phrases: Sequence[str]) -> pd.DataFrame:
        """A turn for each phrase, for those that no user says."""
        turns = pd.DataFrame({"text": phrases, "prompt": ""}, dtype="str")
        return with_readings(turns, read_turns(turns, self._models.tagger))

    def likeness(self, spans: Spans, others: Spans) -> np.ndarray:
        """From 0 to 1, for each of `spans` by each of `others`."""
        return _likeness_in_use(spans, others) * self.likeness_in_meaning(spans.table, others.table)

    def likeness_in_meaning(self, spans: pd.DataFrame, others: pd.DataFrame) -> np.ndarray:
        return np.exp(_MEANING * (self._encoded(spans["phrase"]) @ self._encoded(others["phrase"]).T - 1))

    def _encoded(self, phrases: pd.Series) -> np.ndarray:
        if new := sorted(set(phrases.tolist()) - self._meanings.keys()):
            self._meanings |= zip(new, self._models.encoder.embed(new), strict=True)
        return np.array([self._meanings[phrase] for phrase in phrases.tolist()]).reshape(-1, WIDTH)


@dataclass(frozen=True, eq=False)
class Pupil:
    teacher: Teacher
    shown: Spans
    weights: np.ndarray
    """The spans shown, by the slots taught."""

    @classmethod
    def fit(cls, teacher: Teacher, shown: Spans, labels: np.ndarray) -> "Pupil":
        """`labels` has a column of 0 or 1 for each slot. Each span says how far to `trust` its label."""
        from sklearn.kernel_ridge import KernelRidge

        ridge = KernelRidge(kernel="precomputed")
        ridge.fit(teacher.likeness(shown, shown).astype(float), labels, shown.table["trust"].to_numpy())
        return cls(teacher, shown, ridge.dual_coef_)

    def fits(self, spans: Spans) -> np.ndarray:
        """Spans by slots: about 1 for a typical mention, and about 0 for none."""
        in_use = _likeness_in_use(spans, self.shown)
        # Meaning can only lessen a likeness, and costs the most, so hopeless spans are spared the encoder.
        hopeful = (in_use @ self.weights.clip(min=0)).max(axis=1, initial=0) >= _NEGLIGIBLE
        in_meaning = self.teacher.likeness_in_meaning(spans.table[hopeful], self.shown.table)
        fits = np.zeros((len(spans), self.weights.shape[1]))
        fits[hopeful] = (in_use[hopeful] * in_meaning) @ self.weights
        return fits

    def likely(self, turns: pd.DataFrame, least: float) -> pd.DataFrame:
        """The spans in some turns that have at least this `fit` to the first slot."""

        def found(spans: Spans) -> pd.DataFrame:
            table = spans.table[["turn", "start", "end", "text", "asked"]].assign(fit=self.fits(spans)[:, 0])
            return table[table["fit"] >= least]

        def search() -> pd.DataFrame:
            examples = self.shown.take(self.weights[:, 0] > 0)
            return pd.concat(map(found, self.teacher.spans_in(turns, like=examples)), ignore_index=True)

        lesson = np.append(self.weights, least).tobytes() + self.shown.records.tobytes()
        return remembered_table(self.teacher.cache_for(turns), "taught", lesson, search)


def questions(teacher: Teacher, spans: Spans, shown: Spans, count: int) -> Spans:
    """The spans whose labels would settle the most others that are like the `shown` ones with a `label`.

    Each is the greedy choice of facility location, so that they differ from each other and from those that
    the designer has `answered`.
    """
    examples = shown.take(shown.table["label"].to_numpy(bool))
    if not len(spans) or not len(examples):
        return spans.take(np.zeros(len(spans), bool))
    trust = examples.table["trust"].to_numpy()

    def worth(some: Spans, likeness: np.ndarray) -> np.ndarray:
        return (likeness @ trust / trust.sum()) ** _FOCUS * np.sqrt(some.table["score"].to_numpy())

    rough = worth(spans, _likeness_in_use(spans, examples))
    ranked = spans.table.iloc[np.argsort(-rough, kind="stable")]
    varied = ranked.groupby("phrase").head(_MOST_CONSIDERED_OF_A_PHRASE).head(3 * _MOST_CONSIDERED)
    spans = spans.take(varied.index.to_numpy())
    weights = worth(spans, teacher.likeness(spans, examples))
    best = np.argsort(-weights, kind="stable")[:_MOST_CONSIDERED]
    spans, weights = spans.take(best), weights[best]
    alike = teacher.likeness(spans, spans)
    settled = (
        teacher.likeness(spans, shown) * np.where(shown.table["answered"], 1, _SETTLED_BY_AN_EXAMPLE)
    ).max(axis=1)
    phrases, chosen = pd.factorize(spans.table["phrase"])[0], list[int]()
    for _ in range(count):
        is_open = np.bincount(phrases[chosen], minlength=len(phrases))[phrases] < _MOST_ASKED_OF_A_PHRASE
        gains = is_open * ((alike - settled).clip(min=0) @ weights)
        if gains.max() <= _NO_GAIN * weights.max():
            break
        chosen.append(int(gains.argmax()))
        settled = np.maximum(settled, alike[chosen[-1]])
    return spans.take(np.sort(np.array(chosen, int)))


def _likeness_in_use(spans: Spans, others: Spans) -> np.ndarray:
    return _likeness(spans.views, spans.records["score"], others)


def _likeness(views: Mapping[str, Matrix], scores: np.ndarray, others: Spans) -> np.ndarray:
    """By the views given. A further view could only lessen it."""
    distances = _SCORE * np.subtract.outer(scores, others.records["score"]) ** 2
    for name, ours in views.items():
        theirs = others.views[name]
        squares = np.add.outer(*((rows * rows).sum(axis=1) for rows in (ours, theirs)))
        distances += _VIEWS[name] * (squares / 2 - products(ours, theirs))
    return np.exp(-distances)
