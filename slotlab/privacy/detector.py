"""The tagger's findings: how likely each span is to be personal data, and of what sort."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from slotlab.corpus.table import content_key, texts_at
from slotlab.english.personal import NOBODYS, TALK_OF_SECRETS
from slotlab.english.words import words_of
from slotlab.induction.model import Analysis
from slotlab.induction.places import covering
from slotlab.kinds import KINDS
from slotlab.models.readings import Readings
from slotlab.privacy.census import RECURS, Census, term
from slotlab.privacy.formats import addresses
from slotlab.privacy.people import missed_names
from slotlab.privacy.sorts import FORMATS, NAMES, OFTEN_HARMLESS, Found, Sort, sort_named

LIKELY, POSSIBLE = 0.5, 0.1
"""From the first chance a span is personal. From the second it is, unless its words are known to be safe."""
_FAINT = POSSIBLE**2
"""The tagger's own chance from which a span is possibly personal. Harmless ones get far less."""
_A_WORD_OR_TWO = 15
_OPENINGS_READ = 60
_SITES = (".com", ".org", ".net", ".co.uk", ".io")


class Detector:
    """What one corpus shows whatever the designer does to its slots. Each part is worked out when needed."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._found: dict[tuple[str, str], list[Found]] = {}

    @cached_property
    def census(self) -> Census:
        return Census(self.analysis.turns)

    @cached_property
    def spans(self) -> pd.DataFrame:
        """All that the tagger marked in users' turns, in order: `turn`, `personal` and those of `Found`."""
        turns = self.analysis.turns
        said = turns["prompt"] + " " + turns["text"]
        return self._spans(self.analysis.readings, said.str.contains(TALK_OF_SECRETS, case=False).to_numpy())

    @cached_property
    def findings(self) -> pd.DataFrame:
        """In users' turns: `turn`, and the fields of `Found`."""
        return self._findings(self.analysis.turns["text"].tolist(), self.spans)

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

    def read(self, text: str, speaker: str) -> Sequence[Found]:
        """For a text that the analysis has not read."""
        self.read_ahead([text], speaker)
        return self._found[text, speaker]

    def read_ahead(self, texts: Iterable[str], speaker: str) -> None:
        """Many texts take little longer to read than one."""
        found = {text: list[Found]() for text in texts if (text, speaker) not in self._found}
        if new := list(found):
            for at, *fields in self._read(new, speaker)[["turn", *Found._fields]].to_numpy().tolist():
                found[new[at]].append(Found(*fields))
            self._found |= {(text, speaker): own for text, own in found.items()}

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

    def dialogues_of(self, places: pd.DataFrame) -> np.ndarray:
        return self.analysis.turns["dialogue"].to_numpy()[places["turn"].to_numpy(np.int64)]

    def chances(self, mentions: pd.DataFrame) -> np.ndarray:
        """That each mention is personal."""
        return np.append(self.spans["personal"], 0)[covering(self.spans, mentions)]

    @cached_property
    def _doubtful_words(self) -> set[str]:
        readings = self.analysis.readings
        doubtful = readings.spans["personal"] >= _FAINT
        texts = texts_at(self.analysis.turns, readings.turn[doubtful])
        places = zip(*(readings.spans[edge][doubtful].tolist() for edge in ("start", "end")), strict=True)
        return set(words_of(" ".join({text[slice(*at)] for text, at in zip(texts, places, strict=True)})))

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

    def _read(self, texts: list[str], speaker: str) -> pd.DataFrame:
        rows = self.analysis.models.tagger.read(texts, [""] * len(texts), speaker)
        return self._findings(texts, self._spans(Readings(rows, speaker), np.zeros(len(texts), bool)))

    def _findings(self, texts: list[str], spans: pd.DataFrame) -> pd.DataFrame:
        """The tagger's, and the names that it missed. The likeliest first."""
        tagged, given_names = (
            spans.loc[spans["chance"] >= POSSIBLE, ["turn", *Found._fields]],
            defaultdict(list),
        )
        names = tagged[(tagged["chance"] >= LIKELY) & (tagged["sort"] == "name")]
        for turn, start, end in names[["turn", "start", "end"]].to_numpy().tolist():
            if " " not in texts[turn][start:end]:
                given_names[turn].append(end)
        dictionary = self.analysis.models.dictionary
        missed = [
            (turn, *found)
            for turn, text in enumerate(texts)
            for found in missed_names(text, given_names.get(turn, ()), dictionary)
        ]
        both = pd.concat([tagged, pd.DataFrame(missed, columns=tagged.columns).astype(tagged.dtypes)])
        return both.sort_values("chance", ascending=False, kind="stable", ignore_index=True)

    def _spans(self, readings: Readings, speaks_of_secrets: np.ndarray) -> pd.DataFrame:
        """The tagger says what a span is as well as whether it is personal, and either can give it away."""
        spans = readings.spans
        kinds = np.array(KINDS)[spans["kinds"].argmax(axis=1)]
        # Naming is slow, and changes nothing for a span that is plainly harmless.
        matters = (spans["personal"] >= _FAINT) | speaks_of_secrets[readings.turn] | (kinds == "place")
        sorts = pd.Series("other", range(len(spans)), object)
        names = self.analysis.models.namer.likeliest(spans["name"][matters])
        sorts[matters] = np.array([sort_named(name) for name in names], object)
        table = pd.DataFrame({"turn": readings.turn, "start": spans["start"], "end": spans["end"]})
        personal = _with_neighbours(readings, kinds, sorts)
        chances = np.where(sorts.isin(OFTEN_HARMLESS | FORMATS), personal, np.sqrt(personal))
        # A password can be any word, so where one is spoken of, no value is above suspicion.
        may_be_secret = speaks_of_secrets[readings.turn] & (spans["asked"] < LIKELY) & (chances < LIKELY)
        return table.assign(
            sort=sorts.mask(may_be_secret & (sorts == "other"), "password"),
            chance=np.maximum(chances, POSSIBLE * (may_be_secret | (personal >= _FAINT))),
            personal=personal,
        )


def _with_neighbours(readings: Readings, kinds: np.ndarray, sorts: pd.Series) -> np.ndarray:
    """Spans' chances. A town is as personal as the name or the street that it trails, however long after."""
    spans, turn = readings.spans, readings.turn
    is_near = (turn[1:] == turn[:-1]) & (spans["start"][1:] - spans["end"][:-1] <= _A_WORD_OR_TWO)
    runs = np.cumsum(np.append(True, ~is_near))[: len(spans)]
    leads = np.isin(kinds, ("place", "person")) | sorts.isin(("address", "postcode"))
    led = pd.Series(spans["personal"] * leads).groupby(runs).cummax()
    return np.maximum(spans["personal"], led.to_numpy() * (kinds == "place") * (spans["asked"] < LIKELY))
