"""What helps a designer to steer intents: search, suggestions from the pile, a map, and confusions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.cache import remembered
from slotlab.curation.intents.curated import Curated
from slotlab.induction.intents.classify import centres, nearest
from slotlab.induction.intents.cluster import cut, plain_tree
from slotlab.induction.intents.layout import landmarks, positions
from slotlab.induction.intents.name import Group, name_groups
from slotlab.induction.intents.words import Words
from slotlab.models.readings import unit_vectors
from slotlab.ontology.curated_intents import share_of, summaries
from slotlab.ontology.schema import Intent, Share

MAP_POINTS = 5000
_PILE_CLUSTERED, _SUGGESTIONS = 2000, 20
_LOOSE_HEIGHT = 0.55
"""Requests in the pile are there for having no close likes."""
_RELEVANT = 0.35
"""The cosine to a search from which a request is worth a look."""
_FOLDS = 5


class Request(NamedTuple):
    text: str
    turns: int
    """That say it."""
    intent: str
    """A name, or "" for the pile."""


class Suggestion(NamedTuple):
    """Requests that could be an intent."""

    name: str
    requests: tuple[Request, ...]


class Confusion(NamedTuple):
    """Two intents, and the requests of either that the classifier took for the other, unseen."""

    intents: tuple[str, str]
    requests: tuple[Request, ...]
    share: float
    """Of the smaller intent's requests."""


@dataclass(frozen=True, eq=False)
class IntentEvidence:
    """Intents are given by name or id. Texts are as customers said them, personal data included."""

    curated: Curated

    @property
    def detail(self) -> int | None:
        """None where the intents are the corpus's own labels."""
        return None if self.curated.requests.is_labelled else self.curated.steering.detail

    @property
    def intents(self) -> tuple[Intent, ...]:
        """Those that are not rejected, without their slots and examples."""
        return self._listed(rejected=False)

    @property
    def rejected(self) -> tuple[Intent, ...]:
        return self._listed(rejected=True)

    @property
    def pile(self) -> Share:
        """The requests that fit no intent."""
        return share_of(self.curated, self.curated.rows(""))

    def requests(self, intent: str | None) -> list[Request]:
        """Of an intent, or of the pile for None: the most typical first."""
        return self._distinct(self.curated.rows("" if intent is None else self.curated.steering.find(intent)))

    def search(self, examples: Sequence[str], limit: int = 50) -> list[Request]:
        """The requests that are most like any of some examples or search words, in meaning."""
        curated = self.curated
        fit = nearest(curated.placed.vectors, curated.requests.place(examples)).fit
        order = np.argsort(-fit, kind="stable")[: np.count_nonzero(fit >= _RELEVANT)]
        return self._distinct(curated.placed.rows[order])[:limit]

    def half(self, intent: str) -> Suggestion:
        """What a split would take from an intent."""
        id = self.curated.steering.find(intent)
        rows = self.curated.rows(id)
        texts = pd.Index(self.curated.smaller_half(id)).get_indexer(
            pd.Index(self.curated.requests.texts(rows))
        )
        return self._suggested([rows[texts >= 0][np.argsort(texts[texts >= 0], kind="stable")]])[0]

    def suggest(self, texts: Sequence[str]) -> str:
        """A name for an intent of these requests."""
        rows = np.flatnonzero(self.curated.placed.turns["text"].isin(texts))[:_PILE_CLUSTERED]
        return self._suggested([rows])[0].name if len(rows) else ""

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        """The groups of like requests in the pile, the largest first. What the designer put there stays."""
        curated = self.curated
        rows = np.sort(curated.rows(""))
        rows = rows[~curated.placed.folded.iloc[rows].isin(list(curated.steering.lessons))][:_PILE_CLUSTERED]
        groups = cut(plain_tree(curated.requests.at(rows)), _LOOSE_HEIGHT)
        largest = Counter(groups.tolist()).most_common(_SUGGESTIONS)
        return self._suggested([rows[groups == group] for group, size in largest if size > 1])

    @cached_property
    def map(self) -> pd.DataFrame:
        """A row for each distinct request, up to `MAP_POINTS`: `Request`'s fields, `topic`, `x` and `y`."""
        curated, inducer = self.curated, self.curated.steering.inducer
        found = self._distinct(np.flatnonzero(curated.assignment["is_request"]))[:MAP_POINTS]
        table = pd.DataFrame(found, columns=Request._fields)
        sampled = curated.requests.sampled
        marks = remembered(
            curated.requests.cache, "map", sampled.tobytes(), lambda: landmarks(sampled, inducer.tree)
        )
        x, y = positions(curated.requests.place(table["text"].tolist()), marks).T
        topics = {intent.name: intent.topic for intent in summaries(curated).values()}
        return table.assign(topic=table["intent"].map(topics).fillna(""), x=x, y=y)

    @cached_property
    def confusions(self) -> list[Confusion]:
        """By cross-validation on the sample, the worst first."""
        curated = self.curated
        ids = curated.assignment["intent"].iloc[curated.requests.sample]
        ids = ids[ids.isin([intent.id for intent in self.intents if not intent.general])]
        ids = ids[~curated.placed.turns["key"].iloc[ids.index].duplicated()]
        guesses = _cross_validated(curated.requests.at(ids.index.to_numpy()), ids.to_numpy(), curated)
        wrong, sizes = ids[(guesses != ids) & (guesses != "")], ids.value_counts()
        pairs: dict[tuple[str, ...], list[int]] = {}
        for row, id, guess in zip(
            wrong.index, wrong, pd.Series(guesses, ids.index)[wrong.index], strict=True
        ):
            pairs.setdefault(tuple(sorted((id, guess), key=lambda id: (-sizes[id], id))), []).append(row)
        names = {id: intent.name for id, intent in curated.steering.intents.items()}
        found = [
            Confusion(
                (names[large], names[small]), tuple(self._distinct(np.array(rows))), len(rows) / sizes[small]
            )
            for (large, small), rows in pairs.items()
        ]
        return sorted(found, key=lambda pair: (-len(pair.requests), -pair.share, pair.intents))

    def _listed(self, rejected: bool) -> tuple[Intent, ...]:
        steered = self.curated.steering.intents
        return tuple(one for one in summaries(self.curated).values() if steered[one.id].rejected == rejected)

    def _distinct(self, rows: np.ndarray) -> list[Request]:
        curated = self.curated
        names = {id: intent.name for id, intent in curated.steering.intents.items()}
        texts = curated.requests.texts(rows)
        intents = dict(zip(texts, curated.assignment["intent"].iloc[rows].tolist(), strict=True))
        return [Request(text, count, names.get(intents[text], "")) for text, count in Counter(texts).items()]

    def _suggested(self, groups: Sequence[np.ndarray]) -> list[Suggestion]:
        if not groups:
            return []
        requests = self.curated.requests
        words = Words(requests, np.union1d(np.concatenate(groups), requests.sample[:_PILE_CLUSTERED]))
        named = [Group(unit_vectors(requests.at(rows).sum(axis=0)), words.usage(rows)) for rows in groups]
        names = name_groups(named, requests, self.curated.steering.ids)
        return [
            Suggestion(name, tuple(self._distinct(rows))) for name, rows in zip(names, groups, strict=True)
        ]


evidence_of = lru_cache(2)(IntentEvidence)
"""Editing a slot leaves the curated intents as they were, and so their evidence."""


def _cross_validated(vectors: np.ndarray, ids: np.ndarray, curated: Curated) -> np.ndarray:
    """Each request's intent, or "", under prototypes that were fitted again without its fold."""
    prototypes, owners = curated.classifier
    whose = np.array([*owners, ""], object)
    cosines = np.where(ids[:, None] == whose[:-1], vectors @ prototypes.T, -1)
    groups = cosines.argmax(axis=1) if cosines.size else np.empty(0, np.int64)
    folds, guesses = pd.Series(ids).groupby(ids).cumcount().to_numpy() % _FOLDS, np.empty(len(ids), object)
    for held in (folds == fold for fold in range(_FOLDS)):
        refitted = centres(vectors[~held], groups[~held])
        guesses[held] = whose[[*np.unique(groups[~held]), -1]][nearest(vectors[held], refitted).prototype]
    return guesses
