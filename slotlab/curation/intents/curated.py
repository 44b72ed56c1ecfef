"""The classifier that the designer's edits lead to, and each turn's intent under it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from slotlab.curation.intents.state import Steering
from slotlab.curation.wording import folded
from slotlab.english.intents import GENERAL_INTENTS, UNMISTAKABLE_ACTS
from slotlab.errors import EditError
from slotlab.induction.intents.classify import CONVINCING, grow, nearest
from slotlab.induction.intents.cluster import PLAIN_HEIGHT, cut, halve, plain_tree
from slotlab.induction.intents.find import is_doubtful, is_request
from slotlab.induction.intents.requests import Requests
from slotlab.models.readings import unit_vectors

_WARINESS = 0.8
"""What a request's cosine to a general intent counts for. It must not vanish there for want of a better."""
_MOST_HALVED = 2000


@dataclass(frozen=True, eq=False)
class Placed:
    """A table of user turns, ready to be classified. No edit changes it."""

    turns: pd.DataFrame
    labels: pd.Series
    """What the project's own corpus calls each turn, or ""."""
    is_request: np.ndarray
    rows: np.ndarray
    """The turns that have `vectors`: the requests, and the doubtful."""
    vectors: np.ndarray

    @classmethod
    def of(cls, turns: pd.DataFrame, requests: Requests) -> "Placed":
        labels, discounted = _known_labels(turns, requests.turns), requests.discounted(turns)
        stated = is_request(discounted) | labels.ne("").to_numpy()
        rows = np.flatnonzero(stated | is_doubtful(discounted))
        return cls(turns, labels, stated, rows, requests.place(turns["text"].iloc[rows].tolist()))

    @cached_property
    def folded(self) -> pd.Series:
        return folded(self.turns["text"])


@dataclass(frozen=True, eq=False)
class Curated:
    """Where some entries of a log lead."""

    steering: Steering
    placed: Placed
    """The project's own turns."""
    problems: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """Why an entry, by its number, no longer applies in whole or in part."""

    @property
    def requests(self) -> Requests:
        return self.steering.inducer.requests

    @cached_property
    def assignment(self) -> pd.DataFrame:
        """For each of the project's turns: its `intent`, its `fit`, and whether it `is_request`.

        The intent is an id, perhaps of a rejected one, or "".
        """
        return self._assign(self.placed)

    def classify(self, turns: pd.DataFrame) -> pd.DataFrame:
        """As `assignment`, for any user turns with their acts."""
        return self._assign(Placed.of(turns, self.requests))

    def _assign(self, placed: Placed) -> pd.DataFrame:
        """The designer's word on a text comes first; then the corpus's label, the classifier and the act."""
        intents, lessons, turns = self.steering.intents, self.steering.lessons, placed.turns
        prototypes, owners = self.classifier
        best, fits = nearest(placed.vectors, prototypes)
        found = np.array([*owners, ""], object)[best]
        counted = placed.is_request[placed.rows] | ((fits >= CONVINCING) & (found != ""))
        requested = pd.Series(found[counted], placed.rows[counted], dtype="str").reindex(turns.index)
        labelled = _mapped(placed.labels, {label: id for id in intents for label in intents[id].labels})
        requested = labelled.fillna(requested)
        if lessons:
            requested = _mapped(placed.folded, {text: lessons[text].intent for text in lessons}).fillna(
                requested
            )
        general = _mapped(turns["act"], {act: id for id in intents for act in intents[id].acts})
        return pd.DataFrame(
            {
                "intent": requested.fillna(general).fillna(""),
                "fit": pd.Series(fits, placed.rows).reindex(turns.index, fill_value=0),
                "is_request": requested.notna()
                & ~requested.isin([id for id in intents if intents[id].is_general]),
            }
        )

    @cached_property
    def classifier(self) -> tuple[np.ndarray, list[str]]:
        """Prototypes, and whose each is. Examples that were taught together and are alike share one."""
        prototypes, owners = self._untaught()
        batches = defaultdict(list)
        for lesson in self.steering.lessons.values():
            batches[lesson.batch, lesson.intent].append(lesson.text)
        vectors = self.requests.place([text for texts in batches.values() for text in texts])
        parts = np.split(vectors, np.cumsum([len(texts) for texts in batches.values()]))
        taught: list[tuple[str, np.ndarray]] = []
        for (_, intent), own in zip(batches, parts, strict=False):
            groups = cut(plain_tree(own), PLAIN_HEIGHT)
            taught += [(intent, own[groups == group]) for group in np.unique(groups)]
        # A request that was sent to the pile takes only its closest likes with it.
        if removed := [own.sum(axis=0) for intent, own in taught if not intent]:
            prototypes = np.concatenate([prototypes, unit_vectors(np.stack(removed))])
            owners = owners + [""] * len(removed)
        if examples := [own for intent, own in taught if intent]:
            prototypes = np.concatenate([prototypes, grow(examples, prototypes, self.requests.sampled)])
            owners = owners + [intent for intent, _ in taught if intent]
        return prototypes, owners

    def _untaught(self) -> tuple[np.ndarray, list[str]]:
        """A general intent also has the supposed requests that are most like its usual wording."""
        prototypes, owners = self.steering.prototypes()
        general = {
            GENERAL_INTENTS[act][0]: id
            for id, intent in self.steering.intents.items()
            for act in intent.acts
            if intent.is_general and act in UNMISTAKABLE_ACTS
        }
        usual = _WARINESS * self.requests.place_names(list(general))
        return np.concatenate([prototypes, usual]), [*owners, *general.values()]

    def rows(self, id: str) -> np.ndarray:
        """The turns of an intent, or those of the pile for "": the most typical first."""
        return self._rows.get(id, np.empty(0, np.int64))

    def smaller_half(self, id: str) -> list[str]:
        """The texts that a split would take from an intent, the most typical first."""
        rows = np.sort(self.rows(id))
        texts = list(dict.fromkeys(self.requests.texts(rows)))[:_MOST_HALVED]
        if len(texts) < 2:
            raise EditError(f"{self.steering.intents[id].name} has too few different requests to split.")
        vectors = self.requests.place(texts)
        half = np.flatnonzero(halve(vectors))
        return [texts[at] for at in half[np.argsort(-vectors[half] @ vectors[half].sum(axis=0))]]

    @cached_property
    def _rows(self) -> dict[str, np.ndarray]:
        table, keys = self.assignment, self.placed.turns["key"]
        table = table.assign(copies=keys.map(keys.value_counts()), length=self.placed.turns["text"].str.len())
        table = table[table["is_request"] | table["intent"].ne("")].round({"fit": 4})
        table = table.sort_values(["fit", "copies", "length"], ascending=[False, False, True])
        return {str(id): rows.to_numpy() for id, rows in table.groupby("intent").groups.items()}


def _mapped(keys: pd.Series, texts: dict[str, str] | pd.Series) -> pd.Series:
    """A series of texts, even if no key is found."""
    return keys.map(texts).astype("str")


def _known_labels(turns: pd.DataFrame, own: pd.DataFrame) -> pd.Series:
    """By a turn's id and text; failing that by its text, if that has only ever had one label."""
    labelled = own[own["intent"].ne("")]
    same = turns[["id", "key"]].merge(
        labelled[["id", "key", "intent"]].drop_duplicates(["id", "key"]), "left"
    )
    plain = labelled.drop_duplicates(["key", "intent"]).drop_duplicates("key", keep=False)
    return same["intent"].fillna(_mapped(turns["key"], plain.set_index("key")["intent"])).fillna("")
