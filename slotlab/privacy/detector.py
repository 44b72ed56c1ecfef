"""The tagger's findings: how likely each span is to be personal data, and of what sort."""

from collections import defaultdict
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd

from slotlab.corpus.table import content_key
from slotlab.english.personal import NOBODYS
from slotlab.english.words import words_of
from slotlab.induction.model import Analysis
from slotlab.kinds import KINDS
from slotlab.models.readings import Readings
from slotlab.privacy.census import RECURS, Census, term
from slotlab.privacy.contexts import in_personal_contexts
from slotlab.privacy.formats import addresses
from slotlab.privacy.people import missed_names
from slotlab.privacy.sorts import FORMATS, NAMES, OFTEN_HARMLESS, SECRETS, Found, Sort, sort_named

LIKELY, POSSIBLE = 0.5, 0.1
"""From the first chance a span is personal. From the second it is, unless its words are known to be safe."""
_A_MENTION = 0.3
_A_WORD_OR_TWO = 15
_OPENINGS_READ = 60
_REMEMBERED_TEXTS = 4096
_SITES = (".com", ".org", ".net", ".co.uk", ".io")


class Detector:
    """What one corpus shows whatever the designer does to its slots. Each part is worked out when needed."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.read = lru_cache(_REMEMBERED_TEXTS)(self._read_one)

    @cached_property
    def census(self) -> Census:
        return Census(self.analysis.turns)

    @cached_property
    def findings(self) -> pd.DataFrame:
        """In users' turns: `turn`, and the fields of `Found`."""
        return self._findings(self.analysis.turns["text"].tolist(), self.analysis.readings)

    @cached_property
    def said_by_agents(self) -> pd.DataFrame:
        """The `text`, `sort`, `chance` and `dialogue` of the names in agents' openings, where they sign."""
        turns = self.analysis.turns
        first = turns[turns["position"] == 0]
        openings = first["prompt"].where(first["prompt"] != "", first["reply"])
        texts = openings[openings != ""].value_counts().index[:_OPENINGS_READ].tolist()
        found = self._read(texts, "agent")
        found = found[(found["chance"] >= LIKELY) & found["sort"].isin(NAMES)]
        places = found[["turn", "start", "end"]].to_numpy().tolist()
        found = found.assign(
            opening=pd.array([texts[at] for at, *_ in places], "str"),
            text=[texts[at][start:end] for at, start, end in places],
        )
        return found.merge(first[["dialogue"]].assign(opening=openings), on="opening")

    def is_the_businesss(self, said: str, sort: Sort) -> bool:
        """For a link that only agents give, a handle that many customers write to, or a site's name."""
        key, census = term(said), self.census
        if sort == "link":
            return census.is_shared(key) and not census.count(key, "user") and "?" not in said
        if sort != "username" or not census.is_shared(key, "user"):
            return False
        return key in self._addressees if said.startswith("@") else said.lower().endswith(_SITES)

    def may_be_personal(self, text: str) -> bool:
        """A quick and generous first look, which spares the census for a text that has nothing doubtful."""
        words, dictionary = set(words_of(text)) - NOBODYS, self.analysis.models.dictionary
        is_doubtful = bool(words & self._doubtful_words) or any(addresses(text))
        return is_doubtful or any(map(dictionary.is_given_name, words))

    def rows_of(self, text: str) -> np.ndarray:
        """The users' turns that say exactly this."""
        return self._rows.get(content_key(text), np.empty(0, np.int64))

    def chances(self, mentions: pd.DataFrame) -> np.ndarray:
        """That each mention is personal. A town is as personal as the street or name that it follows."""
        return np.append(self._with_neighbours, 0)[self.spans_at(mentions)]

    def spans_at(self, mentions: pd.DataFrame) -> np.ndarray:
        """For each mention, the place in `readings.spans` of the first that it overlaps, or -1."""
        readings = self.analysis.readings
        starts, ends = (_places(readings.turn, readings.spans[edge]) for edge in ("start", "end"))
        first, last = (_places(mentions["turn"], mentions[edge]) for edge in ("start", "end"))
        at = np.searchsorted(ends, first, side="right")
        return np.where(np.append(starts, np.iinfo(np.int64).max)[at] < last, at, -1)

    @cached_property
    def _doubtful_words(self) -> set[str]:
        readings = self.analysis.readings
        doubtful = readings.spans["personal"] >= POSSIBLE**2
        texts = self.analysis.turns["text"].take(readings.turn[doubtful]).tolist()
        places = zip(*(readings.spans[edge][doubtful].tolist() for edge in ("start", "end")), strict=True)
        return set(words_of(" ".join({text[slice(*at)] for text, at in zip(texts, places, strict=True)})))

    @cached_property
    def _with_neighbours(self) -> np.ndarray:
        spans, turn = self.analysis.readings.spans, self.analysis.readings.turn
        chances, kinds = spans["personal"].copy(), np.array(KINDS)[spans["kinds"].argmax(axis=1)]
        is_near = (turn[1:] == turn[:-1]) & (spans["start"][1:] - spans["end"][:-1] <= _A_WORD_OR_TWO)
        inherits = is_near & (kinds[1:] == "place") & np.isin(kinds[:-1], ("place", "person"))
        chances[1:] = np.maximum(chances[1:], chances[:-1] * inherits)
        return chances

    @cached_property
    def _addressees(self) -> set[str]:
        """Handles with which customers open their turns, and agents do not."""
        turns = self.analysis.turns
        users, agents = (
            turns[side].str.extract(r"^(@\w+)")[0].dropna().map(term) for side in ("text", "reply")
        )
        return {str(handle) for handle, count in users.value_counts().items() if count > RECURS} - set(agents)

    @cached_property
    def _rows(self) -> dict:
        return self.analysis.turns.groupby("key").indices

    def _read_one(self, text: str, speaker: str) -> tuple[Found, ...]:
        """For a text that the analysis has not read."""
        return tuple(map(Found._make, self._read([text], speaker)[list(Found._fields)].to_numpy().tolist()))

    def _read(self, texts: list[str], speaker: str) -> pd.DataFrame:
        rows = self.analysis.models.tagger.read(texts, [""] * len(texts), speaker)
        return self._findings(texts, Readings(rows, speaker))

    def _findings(self, texts: list[str], readings: Readings) -> pd.DataFrame:
        """The tagger's, and what the words around those show it to have missed. The likeliest first."""
        tagged, given_names = self._tagged(readings), defaultdict(list)
        rows = tagged[tagged["chance"] >= LIKELY].to_numpy().tolist()
        likely = [(turn, Found(*fields)) for turn, *fields in rows]
        for turn, found in likely:
            if found.sort == "name" and " " not in found.of(texts[turn]):
                given_names[turn].append(found.end)
        dictionary = self.analysis.models.dictionary
        missed = [(turn, *found) for turn, found in in_personal_contexts(texts, likely)]
        for turn, text in enumerate(texts):
            missed += ((turn, *found) for found in missed_names(text, given_names.get(turn, ()), dictionary))
        both = pd.concat([tagged, pd.DataFrame(missed, columns=tagged.columns).astype(tagged.dtypes)])
        return both.sort_values("chance", ascending=False, kind="stable", ignore_index=True)

    def _tagged(self, readings: Readings) -> pd.DataFrame:
        """The tagger says what a span is as well as whether it is personal, and either can give it away."""
        spans = readings.spans
        names = self.analysis.models.namer.likeliest(spans["name"])
        sorts = pd.Series(list(map(sort_named, names)), dtype=object)
        chances = np.where(
            sorts.isin(OFTEN_HARMLESS | FORMATS), spans["personal"], np.sqrt(spans["personal"])
        )
        is_secret = sorts.isin(SECRETS) & (spans["score"] >= _A_MENTION) & (spans["asked"] < LIKELY)
        return pd.DataFrame(
            {
                "turn": readings.turn,
                "start": spans["start"],
                "end": spans["end"],
                "sort": sorts,
                "chance": np.maximum(chances, LIKELY * is_secret),
            }
        )


def _places(turns: np.ndarray | pd.Series, characters: np.ndarray | pd.Series) -> np.ndarray:
    return np.asarray(turns, np.int64) * (1 << 32) + np.asarray(characters, np.int64)
