"""A wording for each group of lines that could be put to any customer, and the words that name it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import log, log1p
from typing import NamedTuple

import pandas as pd

from slotlab.acts import AgentAct
from slotlab.batches import Job, run_jobs
from slotlab.corpus.masks import MASK
from slotlab.corpus.table import content_key
from slotlab.english.steps import ADDRESSEE, BLANK, FILLER_WORDS, is_telling
from slotlab.english.words import plain
from slotlab.induction.flows.acts import agreed_act, habits
from slotlab.induction.flows.steps import Repertoire
from slotlab.induction.safe_words import SafeWords
from slotlab.models.readings import Readings
from slotlab.text import one_line

_WEIGHED, _READ = 60, 7
"""Of a group's lines: so many are weighed as its wording, and the tagger reads the best."""
_PERSONAL = 0.5
_CONSTANT = 0.7
"""A number or a name that this share of a step's turns say is part of its wording."""
_FIT_WEIGHT, _GIST_WEIGHT, _REPEAT_WEIGHT, _ACT_WEIGHT = 5, 1.5, 0.25, 1.5
_BLANK_COST, _WORD_COST, _PLAIN_LENGTH = 0.3, 0.03, 20
_KEYWORDS, _KEYWORD_SHARE, _KEYWORD_USES, _LATENESS = 2, 0.08, 2, 0.15
_HANDLE = re.compile(r"^(?:\.?@\w+\s+)+|\s[\^*~/-][A-Z]\w*\s*$")
"""Whom a post is for, and the signature at its end."""
_PRIVATE = re.compile(rf"{MASK.pattern} | https?://\S+ | \S*@\S+", re.VERBOSE)
_DETAIL = re.compile(r"[$£€#]?\w*\d(?:[\w:/-]|[.,]\d)*|(?<=[\w,] )['\"]?[A-Z](?:[\w-]|'s)+['\"]?")
"""Numbers, and words with a capital in mid-sentence."""
_NOT_FOR_NAMES = re.compile(r"\{.*?\}|(?<=[\w,] )[A-Z][a-z]+")
"""Slots' values, and what may be the name of an agent or a firm."""
_RUN_OF_BLANKS = re.compile(rf"{re.escape(BLANK)}(?:[ ,]*{re.escape(BLANK)})+")

Stretch = tuple[int, int]


class Wording(NamedTuple):
    line: int
    text: str
    blanks: list[Stretch]
    """What belongs to one dialogue."""
    shares: Mapping[str, float]
    """Of the group's turns that say each word."""
    act: AgentAct = "other"
    """The group's."""

    def written(self, values: Mapping[str, str]) -> str:
        """With `{slot}` for each of `values`, which gives the slot by how users said it, and other blanks."""
        echoes = [
            (*found.span(), f"{{{slot}}}")
            for said, slot in sorted(values.items(), key=lambda pair: -len(pair[0]))
            if not _is_constant(said, self.shares) and not MASK.search(said)
            for found in re.finditer(rf"(?<!\w){re.escape(said)}(?!\w)", self.text, re.IGNORECASE)
        ]
        fills: list[tuple[int, int, str]] = []
        for fill in echoes:
            if not any(fill[0] < end and start < fill[1] for start, end, _ in fills):
                fills.append(fill)
        # What a blank has beyond an echo may be personal, so it stays blank.
        marks = [BLANK if any(start <= at < end for start, end in self.blanks) else sign
                 for at, sign in enumerate(self.text.translate(str.maketrans("{}", "()")))]  # fmt: skip
        for start, end, fill_in in fills:
            marks[start:end] = [fill_in, *[""] * (end - start - 1)]
        return one_line(ADDRESSEE.sub("", _RUN_OF_BLANKS.sub(BLANK, "".join(marks)))).strip()


@dataclass(frozen=True, eq=False)
class Wordings:
    repertoire: Repertoire

    @cached_property
    def by_group(self) -> dict[int, Wording]:
        """Of a group's typical lines, the tagger picks one that does its act and has nothing personal."""
        if not self.repertoire.ids:
            return {}
        lines = self.repertoire.lines
        options = {group: _best(lines[lines["group"] == group]) for group in self.repertoire.ids}
        texts = sorted({wording.text for own in options.values() for _, wording in own})
        acts, personal = self._read(texts)
        turns = self.repertoire.turns
        used = habits(turns, turns["line"].map(lines["group"]), self.repertoire.analysis.turns)
        chosen = {}
        for group, own in options.items():
            chances = acts.loc[[wording.text for _, wording in own]]
            uses = lines["count"][[wording.line for _, wording in own]].to_numpy()
            opinions = [chances.mul(uses, axis=0).sum(), self.repertoire.acts.T[group]]
            act = agreed_act(opinions, used["asking"][group], used["lateness"][group])
            merits = [
                merit + _ACT_WEIGHT * chance - _BLANK_COST * len(personal[wording.text])
                for (merit, wording), chance in zip(own, chances[act].tolist(), strict=True)
            ]
            _, best = own[merits.index(max(merits))]
            chosen[group] = best._replace(act=act, blanks=best.blanks + personal[best.text])
        return chosen

    def keywords(self, group: int, written: str) -> list[str]:
        """The words of a group's wording that it says much and other groups little, in their order."""
        shares = self.by_group[group].shares
        words = [word for word in dict.fromkeys(_words(_NOT_FOR_NAMES.sub("", written))) if word.isalpha()]
        least = max(_KEYWORD_SHARE, _KEYWORD_USES / round(self.repertoire.acts.loc[group].sum()))
        weights = {
            word: shares[word] ** 2 / self._spread[word] ** 0.5 * log1p(len(word)) / (1 + place) ** _LATENESS
            for place, word in enumerate(words)
            if is_telling(word) and shares.get(word, 0) >= least and word in self._safe
        }
        best = sorted(weights, key=lambda word: -weights[word])[:_KEYWORDS]
        return [word for word in words if word in best]

    @cached_property
    def _safe(self) -> SafeWords:
        return SafeWords(self.repertoire.analysis)

    @cached_property
    def _spread(self) -> Counter[str]:
        spread: Counter[str] = Counter()
        for wording in self.by_group.values():
            spread.update(wording.shares)
        return spread

    def _read(self, texts: list[str]) -> tuple[pd.DataFrame, dict[str, list[Stretch]]]:
        """By text: the chance of each act, and where there is personal data."""
        inputs = pd.DataFrame({"text": pd.array(texts, "str"), "prompt": ""}, list(map(content_key, texts)))
        read = partial(self.repertoire.analysis.models.tagger.read, speaker="agent")
        (rows,) = run_jobs([Job("wordings", read, inputs, is_whole=False)], "Reading", self.repertoire.cache)
        readings = Readings(rows.set_index("key").loc[inputs.index], "agent")
        personal: dict[str, list[Stretch]] = {text: [] for text in texts}
        for span, place in zip(readings.spans, readings.turn, strict=True):
            if span["personal"] >= _PERSONAL:
                personal[texts[place]].append((int(span["start"]), int(span["end"])))
        return readings.acts.set_axis(texts), personal


def _best(lines: pd.DataFrame) -> list[tuple[float, Wording]]:
    """With their merits: the lines of a group that are central, in its usual words, and have few blanks."""
    said: Counter[str] = Counter()
    for text, count in zip(lines["text"].tolist(), lines["count"].tolist(), strict=True):
        said.update(dict.fromkeys(_words(text), count))
    total = int(lines["count"].sum())
    shares = {word: count / total for word, count in said.items()}
    gist = {word: share**2 for word, share in shares.items() if is_telling(word) and share >= _KEYWORD_SHARE}
    options = []
    for line, text, count, fit in lines.nlargest(_WEIGHED, ["count", "fit"])[
        ["text", "count", "fit"]
    ].itertuples():
        bare = _HANDLE.sub("", text) or text
        words, blanks = _words(bare), list(_blanks(bare, shares))
        usual = sum(log(shares.get(word, 1 / total)) for word in words) / max(len(words), 1)
        merit = usual + _FIT_WEIGHT * fit + _REPEAT_WEIGHT * log(count) - _BLANK_COST * len(blanks)
        merit += (
            _GIST_WEIGHT * sum(gist.get(word, 0) for word in dict.fromkeys(words)) / (sum(gist.values()) or 1)
        )
        merit -= _WORD_COST * max(len(words) - _PLAIN_LENGTH, 0)
        options.append((merit, Wording(line, bare, blanks, shares)))
    return sorted(options, key=lambda option: -option[0])[:_READ]


def _blanks(text: str, shares: Mapping[str, float]) -> Iterator[Stretch]:
    yield from (found.span() for found in _PRIVATE.finditer(text))
    for found in _DETAIL.finditer(text):
        if not _is_constant(found[0], shares) and not FILLER_WORDS.issuperset(_words(found[0])):
            yield found.span()


def _is_constant(phrase: str, shares: Mapping[str, float]) -> bool:
    return all(shares.get(word, 0) >= _CONSTANT for word in _words(phrase))


def _words(text: str) -> Sequence[str]:
    return plain(text).split()
