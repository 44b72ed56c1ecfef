"""A wording for each group of lines that could be put to any customer."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from heapq import nlargest
from html import unescape
from math import log
from statistics import fmean
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.acts import AgentAct
from slotlab.batches import Job, run_jobs
from slotlab.corpus.masks import MASK
from slotlab.corpus.table import content_key
from slotlab.english.steps import ADDRESSEE, BLANK, FORMULAS, is_telling
from slotlab.english.words import plain, words_of
from slotlab.induction.flows.acts import agreed_act, habits, with_formulas
from slotlab.induction.flows.details import Details, Stretch, is_detail, varying
from slotlab.induction.flows.episodes import COURTESIES
from slotlab.induction.flows.gist import gists
from slotlab.induction.flows.steps import Repertoire
from slotlab.induction.flows.topics import rank_topics
from slotlab.models.readings import Readings
from slotlab.text import one_line

_WEIGHED, _READ = 60, 7
"""Of a group's lines: so many are weighed as its wording, and the tagger reads the best."""
_PERSONAL = 0.5
_FIT_WEIGHT, _GIST_WEIGHT, _REPEAT_WEIGHT, _ACT_WEIGHT = 5, 1.5, 0.25, 0.8
_SLIM = 0.02
"""A chance of doing the group's act, below which it no longer matters how slim."""
_BLANK_COST, _EMPTY_COST, _WORD_COST, _PLAIN_LENGTH = 0.3, 1.0, 0.03, 20
_GIST_SHARE = 0.08
"""Of a group's turns, that say a word which its wording should have."""
_SPEAKS_FOR_ALL = 0.62
"""The mean cosine to a group's turns, from which one line can be said in place of any other."""
_CHOOSING = COURTESIES | {"ask", "instruct"}
"""The acts that name choices, buttons and the firm. What others name is one customer's."""
_WHOLE = COURTESIES - {"anything_else"}
"""The acts of groups that do nothing else. "Anything else?" often trails what an agent has done."""
_HANDLE = re.compile(r"^(?:\.?@\w+\s+)+|\s[\^*~/-][A-Z]\w*\s*$")
"""Whom a post is for, and the signature at its end."""
_RUN_OF_BLANKS = re.compile(rf"{re.escape(BLANK)}(?:[ ,]*{re.escape(BLANK)})+")
_REMEMBERED_VALUES = 4096
"""Each edit looks for them again, and `re` itself keeps too few patterns."""


class Wording(NamedTuple):
    line: int
    text: str
    blanks: list[Stretch]
    """What belongs to one dialogue."""
    act: AgentAct
    turns: int
    """Like `act`, the group's."""
    shares: Mapping[str, float]
    """Of those turns that say each word."""
    rivals: list[str]
    """The texts from which it was chosen."""
    is_loose: bool
    """Whether most of the group's turns say something else."""

    def written(self, values: Mapping[str, str]) -> str:
        """With `{slot}` for each of `values`, which gives the slot by how users said it, and other blanks."""
        echoes = [
            (*found.span(), f"{{{slot}}}")
            for said, slot in sorted(values.items(), key=lambda pair: -len(pair[0]))
            if is_detail(said, self.shares) and not MASK.search(said)
            for found in _as_whole_words(said).finditer(self.text)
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
        text = one_line(ADDRESSEE.sub("", _RUN_OF_BLANKS.sub(BLANK, "".join(marks)))).strip()
        return text[:1].upper() + text[1:]


@dataclass(frozen=True, eq=False)
class Wordings:
    repertoire: Repertoire

    @cached_property
    def by_group(self) -> dict[int, Wording]:
        """Of a group's typical lines, the tagger picks one that does its act and has nothing personal."""
        repertoire = self.repertoire
        if not repertoire.ids:
            return {}
        lines, turns = repertoire.lines, repertoire.turns
        speech = {group: _Speech(lines[lines["group"] == group], self._details) for group in repertoire.ids}
        options = self._to_the_point({group: own.typical() for group, own in speech.items()})
        acts, personal = self._read(sorted({text for own in options.values() for text in own.values()}))
        marked = pd.Series(
            {group: fmean("?" in text for text in own.values()) for group, own in options.items()}
        )
        used = habits(turns, turns["line"].map(lines["group"]), repertoire.analysis.turns, marked)
        chosen = {}
        for group, texts in options.items():
            own, chances = speech[group], acts.loc[list(texts.values())]
            typical = chances.mul(lines["count"][list(texts)].to_numpy(), axis=0).sum()
            act = agreed_act(typical, repertoire.acts.T[group], used.T[group])
            merits = {
                line: own.merit(line, text)
                + _ACT_WEIGHT * log(chance + _SLIM)
                - _BLANK_COST * len(personal[text])
                for (line, text), chance in zip(texts.items(), chances[act].tolist(), strict=True)
            }
            best = max(merits, key=merits.__getitem__)
            details = self._details.find(texts[best], own.shares, are_choices=act in _CHOOSING)
            blanks = [*varying(texts[best], [*details], own.lines), *personal[texts[best]]]
            is_loose = act not in COURTESIES and own.likeness_to(best) < _SPEAKS_FOR_ALL
            chosen[group] = Wording(
                best, texts[best], blanks, act, own.turns, own.shares, [*texts.values()], is_loose
            )
        return chosen

    @cached_property
    def steps(self) -> dict[str, tuple[int, ...]]:
        """By id: the groups of each, the commonest first. All goodbyes are one step, and so are all holds."""
        alike: dict[str | int, list[int]] = defaultdict(list)
        for group, wording in sorted(self.by_group.items(), key=lambda item: -item[1].turns):
            alike[wording.act if wording.act in FORMULAS else group].append(group)
        return {self.repertoire.ids[groups[0]]: tuple(groups) for groups in alike.values()}

    @cached_property
    def topics(self) -> dict[int, list[str]]:
        """What each group may be said to be about, the best first."""
        return rank_topics(self.repertoire, self.by_group, self._details)

    @cached_property
    def _details(self) -> Details:
        return Details(self.repertoire.analysis)

    def _to_the_point(self, options: Mapping[int, dict[int, str]]) -> dict[int, dict[int, str]]:
        """Without their courtesies, in the groups that do more. `options` are texts by group and line."""
        repertoire = self.repertoire
        working = [group for group in options if _does_more(repertoire.acts.T[group], options[group])]
        texts = [text for group in working for text in options[group].values()]
        short = gists(texts, repertoire.analysis)
        return dict(options) | {
            group: {line: short[text] for line, text in options[group].items()} for group in working
        }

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
        return with_formulas(readings.acts.set_axis(texts)), personal


class _Speech:
    """How the lines of one group speak."""

    def __init__(self, lines: pd.DataFrame, details: Details) -> None:
        self._details, self._fits = details, lines["fit"]
        self._mean_fit = np.average(lines["fit"], weights=lines["count"])
        self.lines: Counter[str] = Counter()
        """The `plain` ones, with their turns."""
        said: Counter[str] = Counter()
        for text, count in zip(lines["text"].tolist(), lines["count"].tolist(), strict=True):
            self.lines[plain(text)] += count
            said.update(dict.fromkeys(words_of(text), count))
        self.turns = int(lines["count"].sum())
        self.shares = {word: count / self.turns for word, count in said.items()}
        self._gist = {
            word: share**2 for word, share in self.shares.items() if is_telling(word) and share >= _GIST_SHARE
        }
        weighed = lines.nlargest(_WEIGHED, ["count", "fit"])
        self._texts = dict(zip(weighed.index.tolist(), map(_bare, weighed["text"].tolist()), strict=True))
        self._standing = (_FIT_WEIGHT * weighed["fit"] + _REPEAT_WEIGHT * np.log(weighed["count"])).to_dict()

    def typical(self) -> dict[int, str]:
        """The texts of the most merit, by line."""
        return dict(nlargest(_READ, self._texts.items(), key=lambda option: self.merit(*option)))

    def likeness_to(self, line: int) -> float:
        """The mean cosine between the group's turns and one line, by way of the group's centre."""
        return self._fits[line] * self._mean_fit

    def merit(self, line: int, text: str) -> float:
        """Of a line or its gist: it is central, short, in the group's usual words, and has few blanks."""
        words = words_of(text)
        usual = sum(log(self.shares.get(word, 1 / self.turns)) for word in words) / max(len(words), 1)
        gist = sum(self._gist.get(word, 0) for word in dict.fromkeys(words)) / (sum(self._gist.values()) or 1)
        blanks = len([*self._details.find(text, self.shares, are_choices=True)])
        excess = max(len(words) - _PLAIN_LENGTH, 0)
        cost = _BLANK_COST * blanks + _WORD_COST * excess + _EMPTY_COST * (not gist)
        return self._standing[line] + usual + _GIST_WEIGHT * gist - cost


def _does_more(acts: pd.Series, texts: Mapping[int, str]) -> bool:
    """Than a courtesy. Where no act is more likely than not, a goodbye in all its lines settles it."""
    is_clear = acts.max() > acts.sum() / 2
    take_leave = all(re.search(FORMULAS["bye"], text, re.IGNORECASE) for text in texts.values())
    return acts.idxmax() not in _WHOLE and (is_clear or not take_leave)


def _bare(text: str) -> str:
    return unescape(_HANDLE.sub("", text) or text)


@lru_cache(_REMEMBERED_VALUES)
def _as_whole_words(said: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(said)}(?!\w)", re.IGNORECASE)
