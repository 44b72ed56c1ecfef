"""All the personal data that was found in a corpus, and what follows from it for words anywhere else."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property, partial

import numpy as np
import pandas as pd

from slotlab.corpus.table import texts_at
from slotlab.english.personal import NOBODYS
from slotlab.english.words import words_of
from slotlab.induction.places import covering, share_an_edge
from slotlab.ontology.latest import Latest
from slotlab.privacy.detector import LIKELY, Detector
from slotlab.privacy.formats import without_masks
from slotlab.privacy.positions import MOSTLY, Positions, Uses
from slotlab.privacy.sorts import NAMES, Found
from slotlab.privacy.stretches import rows_with
from slotlab.privacy.suspects import Suspects
from slotlab.privacy.values import listable
from slotlab.privacy.vocabulary import Vocabulary


class Dossier:
    """It knows places and not slots, so it outlasts edits that only move mentions among harmless slots."""

    def __init__(
        self, detector: Detector, uses: Mapping[str, Uses], certain: pd.DataFrame, cleared: pd.DataFrame
    ) -> None:
        """`uses` are by speaker. The places in `certain` are personal, and those in `cleared` are not."""
        self.detector, self._uses = detector, uses
        self.findings = _findings(detector, certain, cleared)
        """By turn: the fields of `Found`, with the `text` and the `dialogue`."""
        self._listable = defaultdict[str, Latest[frozenset[str]]](Latest)

    def found_in(self, turn: int) -> list[Found]:
        turns, *fields = self._columns
        own = rows_with(turns, turn)
        return list(map(Found, *(field[own].tolist() for field in fields)))

    def names_in(self, dialogue: int) -> set[str]:
        """Their words."""
        dialogues, *columns = self._names
        own, texts = rows_with(dialogues, dialogue), self.detector.analysis.turns["text"].array
        unmasked = cache(lambda turn: without_masks(texts[turn]))
        places = zip(*(column[own].tolist() for column in columns), strict=True)
        return {word for turn, start, end in places for word in words_of(unmasked(turn)[start:end])} - NOBODYS

    def listable(self, slot: str, uses: pd.DataFrame) -> frozenset[str]:
        """The wordings that a harmless slot may show, given its `uses` as `values.listable` takes them."""
        uses = uses.reset_index(drop=True)
        judge = partial(listable, uses, self.suspects, self.detector.census, self.vocabulary)
        return self._listable[slot].get(judge, uses)

    @cached_property
    def suspects(self) -> Suspects:
        both = pd.concat([self.findings, self.detector.said_by_agents], ignore_index=True)
        return Suspects(both, self.detector)

    @cached_property
    def positions(self) -> dict[str, Positions]:
        """By speaker. The tagger has read few agents' turns, so their words count as users' did."""
        detector, spans, suspects = self.detector, self.detector.spans, self.suspects

        def of_users(words: pd.DataFrame) -> np.ndarray:
            return np.append(spans["chance"], np.nan)[covering(spans, words)]

        def of_agents(words: pd.DataFrame) -> np.ndarray:
            is_personal = cache(
                lambda word: bool(suspects.get(word)) or suspects.share_inside(word, "user") >= MOSTLY
            )
            return np.where(list(map(is_personal, words["word"].tolist())), 1, np.nan)

        def is_strange(word: str) -> bool:
            dictionary = detector.analysis.models.dictionary
            return not (dictionary.is_ordinary(word) or detector.census.is_shared(word))

        return {
            "user": Positions(self._uses["user"], of_users, is_strange),
            "agent": Positions(self._uses["agent"], of_agents, is_strange),
        }

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.detector, self.suspects, self.positions["user"])

    @cached_property
    def _columns(self) -> list[np.ndarray]:
        return [self.findings[name].to_numpy() for name in ("turn", *Found._fields)]

    @cached_property
    def _names(self) -> list[np.ndarray]:
        names = self.findings[(self.findings["chance"] >= LIKELY) & self.findings["sort"].isin(NAMES)]
        return [names[column].to_numpy() for column in ("dialogue", "turn", "start", "end")]


def _findings(detector: Detector, certain: pd.DataFrame, cleared: pd.DataFrame) -> pd.DataFrame:
    turns = detector.analysis.turns
    table = pd.concat([certain.assign(chance=1.0), detector.findings])[["turn", *Found._fields]]
    table = table[(table["start"] >= 0) & ~share_an_edge(table, cleared)]
    table = table.drop_duplicates(["turn", "start", "end"])
    table = table.sort_values("turn", kind="stable", ignore_index=True)
    places = zip(texts_at(turns, table["turn"]), table["start"].tolist(), table["end"].tolist(), strict=True)
    texts = pd.array([text[start:end] for text, start, end in places], "str")
    return table.assign(text=texts, dialogue=detector.dialogues_of(table))
