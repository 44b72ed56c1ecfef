"""The words of some requests that can go into a name: never a person's, a brand's or a value."""

from collections import defaultdict
from functools import lru_cache
from statistics import mode
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS
from slotlab.english.intents import DETERMINERS, EMPTY_WORDS, stem
from slotlab.induction.intents.requests import Requests
from slotlab.induction.places import covering
from slotlab.induction.syntax import spread, tokens_of
from slotlab.kinds import KINDS
from slotlab.models.readings import Readings

_NAME_SHARE = 0.3
"""A word is a name if this share of its uses are capitalised in mid-sentence."""
_LIKELY, _UNFIT_SHARE = 0.5, 0.2
_TELLING_KINDS = [KINDS.index("list"), KINDS.index("text")]
"""A product or a symptom may be what an intent is about; a date or a place never is."""
_MIN_USES, _MIN_SHARE, _MOST = 2, 0.1, 0.5
_OFTEN, _LIFT = 0.25, 3
"""A keyword is in this share of a group's requests, and so many times its share of the others."""
_FIXED = 0.5
_SETTINGS = {"before": (1, 2, 3, 4), "around": (-2, -1, 1, 2), "after": (-4, -3, -2, -1)}
"""The places of a word's neighbours, of which a hash is kept."""
_REMEMBERED_GROUPS = 2048


class Usage(NamedTuple):
    """How one group of requests speaks. Lists open with what it says much, and the others little."""

    nouns: list[str]
    keywords: list[str]
    """Those of the nouns that set it apart."""
    phrases: list[str]
    """Nouns with a modifier: `damaged_item`."""
    deeds: list[str]
    """Verbs with an object: `cancel_order`."""
    shares: dict[str, float]
    """Of its requests that have each stem."""
    done: dict[str, float]
    """The same, for each verb with its object."""
    is_answer: bool
    """Most of its requests only give a value."""
    determiners: dict[str, str]
    """What most often stands before each of `nouns`, or ""."""
    heard: frozenset[str]
    """The stems of all groups."""

    def share(self, word: str) -> float:
        return self.shares.get(stem(word), 0)


class Words:
    """What the turns at some `rows` say."""

    def __init__(self, requests: Requests, rows: np.ndarray) -> None:
        terms = _terms(requests, rows)
        self._size, self._safe_words = len(rows), requests.safe_words
        self._is_own = np.isin(np.arange(len(requests.turns)), rows)
        self._turns, self._determiners = terms["turn"].to_numpy(), terms["determiner"].to_numpy()
        self._settings = terms[list(_SETTINGS)].to_numpy().T
        self._codes, vocabulary = pd.MultiIndex.from_frame(terms[["sort", "term"]]).factorize(sort=True)
        self._vocabulary: list[tuple[str, str]] = list(vocabulary)
        self._uses = np.bincount(self._codes)
        self._is_answer = requests.turns["act"].eq("answer").to_numpy()
        self._heard = frozenset(term for sort, term in self._vocabulary if sort == "stem")
        self._usage = lru_cache(_REMEMBERED_GROUPS)(self._count)

    def usage(self, rows: np.ndarray) -> Usage:
        """Among those of `rows` that are its own."""
        return self._usage(tuple(np.sort(rows[self._is_own[rows]]).tolist()))

    def _count(self, rows: tuple[int, ...]) -> Usage:
        own = np.flatnonzero(np.isin(self._turns, rows))
        counts = np.bincount(self._codes[own], minlength=len(self._uses))
        shares = counts / max(len(rows), 1)
        elsewhere = (self._uses - counts) / max(self._size - len(rows), 1)
        is_keyword = (shares >= np.maximum(_OFTEN, _LIFT * elsewhere)) & (counts > _MIN_USES)
        said: dict[str, dict[str, float]] = defaultdict(dict)
        for code in np.flatnonzero(counts).tolist():
            sort, term = self._vocabulary[code]
            said[sort][term] = float(shares[code])
        typical = self._typical(counts, shares)
        return Usage(
            list(typical["noun"]),
            [
                noun
                for noun, code in typical["noun"].items()
                if is_keyword[code] and not self._is_fixed(own[self._codes[own] == code])
            ],
            list(typical["phrase"]),
            list(typical["deed"]),
            said["stem"],
            said["deed"],
            bool(self._is_answer[list(rows)].sum() > _MOST * len(rows)),
            {
                noun: mode(self._determiners[own[self._codes[own] == at]])
                for noun, at in typical["noun"].items()
            },
            self._heard,
        )

    def _is_fixed(self, uses: np.ndarray) -> bool:
        """Whether a word mostly has the very same neighbours, as in a line that software writes."""
        alike = (np.unique(hashes[uses], return_counts=True)[1].max() for hashes in self._settings)
        return bool(max(alike) >= _FIXED * len(uses))

    def _typical(self, counts: np.ndarray, shares: np.ndarray) -> dict[str, dict[str, int]]:
        """By sort, the codes of the terms that may be shown. Few are vetted, as that can take the tagger."""
        usual = np.flatnonzero((counts >= _MIN_USES) & (shares >= _MIN_SHARE))
        weights = shares[usual] * np.log1p(self._size / self._uses[usual])
        typical: dict[str, dict[str, int]] = defaultdict(dict)
        for code in usual[np.argsort(-weights, kind="stable")].tolist():
            sort, term = self._vocabulary[code]
            if sort != "stem" and term in self._safe_words:
                typical[sort][term] = code
        return typical


def _terms(requests: Requests, rows: np.ndarray) -> pd.DataFrame:
    """Each `term` of each `turn` once, with its `sort`, its `determiner` or "", and its `_SETTINGS`."""
    tokens = _tokens(requests, rows)
    dep, said = tokens["dep"], tokens["said"].str.lower()
    lemma = tokens["lemma"].where(tokens["lemma"].isin(said) | tokens["tag"].ne("NNS"), said)  # Not "jean".
    heads = (tokens.index + tokens["head"]).to_numpy()
    verbs = np.where(dep.eq("pobj"), heads[heads], heads)  # As in "apply for a job".
    governor, verb = (lemma.iloc[places].set_axis(tokens.index) for places in (heads, verbs))
    is_empty = tokens["lemma"].isin(EMPTY_WORDS | FUNCTION_WORDS | LIGHT_VERBS) | (lemma.str.len() < 3)
    telling = _is_plain(tokens, requests.analysis.readings) & ~is_empty
    noun = telling & tokens["pos"].isin(["NOUN", "PROPN"])
    modifies = (
        telling
        & noun.to_numpy()[heads]
        & (dep.eq("compound") | (dep.eq("amod") & tokens["tag"].isin(["JJ", "VBG", "VBN"])))
        & tokens["head"].eq(1)
    )
    wished = telling & tokens["tag"].eq("VB")  # "To reset", where "forgot" only tells a story.
    acted_on = noun & dep.isin(["dobj", "pobj"]) & wished.to_numpy()[verbs]
    terms = {
        "stem": pd.concat([lemma, said]).map(stem),
        "noun": lemma[noun],
        "phrase": (said + "_" + governor)[modifies],
        "deed": (verb.mask(verbs != heads, verb + "_" + governor) + "_" + lemma)[acted_on],
    }
    table = pd.concat(terms, names=["sort", "token"]).reset_index(name="term")
    determines = said.isin(DETERMINERS)
    determiners = said[determines].groupby(heads[determines]).first()
    return table.assign(
        turn=tokens["turn"].to_numpy()[table["token"]],
        determiner=table["token"].map(determiners).fillna(""),
        **{name: _hashed(said, tokens["turn"], steps)[table["token"]] for name, steps in _SETTINGS.items()},
    ).drop_duplicates(["turn", "sort", "term"])


def _hashed(said: pd.Series, turns: pd.Series, steps: tuple[int, ...]) -> np.ndarray:
    """For each token, the words so many `steps` back. What lies outside its turn is like nothing else."""
    codes = pd.Series(pd.factorize(said)[0]).groupby(turns)
    near = pd.DataFrame({step: codes.shift(step).fillna(-1 - turns) for step in steps})
    return pd.util.hash_pandas_object(near, index=False).to_numpy()


def _tokens(requests: Requests, rows: np.ndarray) -> pd.DataFrame:
    """The parser's tokens, with their `turn` and how they were `said`. Boilerplate has no words."""
    turns, parsed = requests.turns.iloc[rows], tokens_of(requests.analysis, rows)
    keys = parsed["key"].to_numpy()
    bounds = (np.searchsorted(keys, turns["key"].to_numpy(), side) for side in ("left", "right"))
    owners, places = spread(*bounds)
    tokens = parsed.iloc[places].astype({"lemma": "str", "pos": "str", "dep": "str", "tag": "str"})
    texts = [requests.boilerplate.blanked(text) for text in turns["text"]]
    spans = zip(owners.tolist(), tokens["start"].tolist(), tokens["end"].tolist(), strict=True)
    said = pd.array([texts[owner][start:end] for owner, start, end in spans], "str")
    lemma = tokens["lemma"].mask(pd.Series(said).str.isspace().to_numpy(), "")
    return tokens.assign(turn=rows[owners], said=said, lemma=lemma).reset_index(drop=True)


def _is_plain(tokens: pd.DataFrame, readings: Readings) -> pd.Series:
    """Whether each token is an ordinary word wherever these requests use it."""
    lemma, said = tokens["lemma"], tokens["said"]
    inside = (tokens["turn"].duplicated() & said.shift().str.contains(r"^\w", na=False)) | said.str.isupper()
    capitalised = said.str.contains(r"\p{Lu}").where(inside).astype(float).groupby(lemma).transform("mean")
    handles = said[said.str.startswith("@") | said.shift().eq("#")].str.lstrip("@").str.lower()

    spans = readings.spans
    is_value = (spans["score"] >= _LIKELY) & (spans["asked"] < _LIKELY)
    is_detail = is_value & ~np.isin(spans["kinds"].argmax(axis=1), _TELLING_KINDS)
    unfit = (spans["personal"] >= _LIKELY) | is_detail
    overlaps = covering(readings.places(unfit), tokens) >= 0
    return (
        lemma.str.isalpha()
        & ~lemma.isin(handles)
        & ~capitalised.ge(_NAME_SHARE)
        & pd.Series(overlaps).groupby(lemma).transform("mean").lt(_UNFIT_SHARE)
    )
