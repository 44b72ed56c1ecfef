"""A corpus's requests as vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.induction.intents.boilerplate import Boilerplate, find_boilerplate
from slotlab.induction.intents.find import is_doubtful, is_request
from slotlab.induction.model import Analysis
from slotlab.induction.safe_words import SafeWords
from slotlab.induction.syntax import parsing_sample
from slotlab.induction.vectors import text_vectors
from slotlab.models.encoder import WIDTH
from slotlab.models.protocols import KnownIntents
from slotlab.names import spoken

SAMPLE = 4000
"""The most requests that are clustered, on any corpus. All are classified."""
_PARSED_CHARACTERS = 600_000
_COPIES = 4
"""Of one text in the sample: enough for a menu's button to be an intent, too few to crowd out the rest."""


@dataclass(frozen=True, eq=False)
class Requests:
    analysis: Analysis
    cache: Path | None = None

    @property
    def turns(self) -> pd.DataFrame:
        return self.analysis.turns

    @property
    def known(self) -> KnownIntents:
        return self.analysis.models.sentences.known_intents()

    @cached_property
    def is_labelled(self) -> bool:
        return bool(self.turns["intent"].ne("").any())

    @cached_property
    def boilerplate(self) -> Boilerplate:
        return find_boilerplate(self.analysis)

    @cached_property
    def _discounted(self) -> pd.DataFrame:
        return self.boilerplate.discounted(self.turns)

    def discounted(self, turns: pd.DataFrame) -> pd.DataFrame:
        """Any turns, with less chance of a request in those that are all boilerplate."""
        return self._discounted if turns is self.turns else self.boilerplate.discounted(turns)

    @cached_property
    def rows(self) -> np.ndarray:
        """The turns that state a request, or that the corpus labels."""
        return np.flatnonzero(is_request(self._discounted) | self.turns["intent"].ne("").to_numpy())

    @cached_property
    def doubtful(self) -> np.ndarray:
        return np.flatnonzero(is_doubtful(self._discounted))

    @cached_property
    def sample(self) -> np.ndarray:
        """Some of `rows`. Dialogues are in the order of their content's hash, so the first are a fair lot."""
        keys = self.turns["key"].iloc[self.rows]
        return self.rows[(keys.groupby(keys).cumcount() < _COPIES).to_numpy()][:SAMPLE]

    @cached_property
    def parsed(self) -> np.ndarray:
        """Those of the `sample` whose words name the intents: all, unless they are as long as e-mails."""
        return parsing_sample(self.turns.iloc[self.sample], _PARSED_CHARACTERS).index.to_numpy()

    @cached_property
    def sampled(self) -> np.ndarray:
        """The vectors of the `sample`."""
        return self.at(self.sample)

    @cached_property
    def safe_words(self) -> SafeWords:
        return SafeWords(self.analysis)

    def texts(self, rows: np.ndarray) -> list[str]:
        return self.turns["text"].iloc[rows].tolist()

    def at(self, rows: np.ndarray) -> np.ndarray:
        return self.place(self.texts(rows))

    def place(self, texts: Sequence[str]) -> np.ndarray:
        """Any texts' vectors. Nothing is kept of those that the corpus lacks."""
        known, vectors = self._encoded
        places = known.get_indexer(pd.Index(list(texts), dtype="str"))
        placed = np.empty((len(texts), WIDTH), np.float32)
        placed[places >= 0] = vectors[places[places >= 0]]
        new = [self.boilerplate.blanked(text) for text, at in zip(texts, places, strict=True) if at < 0]
        placed[places < 0] = text_vectors(new, self.analysis.models.sentences)
        return placed

    def place_names(self, names: Sequence[str]) -> np.ndarray:
        """A known name lies among the requests that it stood for, and any other where its words put it."""
        places = self.known.table.index.get_indexer(pd.Index(list(names), dtype="str"))
        placed = self.known.vectors[places]
        new = [spoken(name) for name, place in zip(names, places, strict=True) if place < 0]
        placed[places < 0] = self.analysis.sentence_vectors(new, "intent-names")
        return placed

    @cached_property
    def _encoded(self) -> tuple[pd.Index, np.ndarray]:
        rows = np.union1d(self.rows, self.doubtful)
        texts = pd.Index(self.texts(rows), dtype="str").unique()
        own = [self.boilerplate.blanked(text) for text in texts]
        return texts, self.analysis.sentence_vectors(own, "requests").astype(np.float16)
