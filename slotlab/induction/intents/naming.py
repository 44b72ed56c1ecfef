"""Names for groups of requests, in the users' own words: `change_seat`, `find_round_trip_flight`."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slotlab.induction.intents.templates import is_content, plain_forms, stems
from slotlab.induction.intents.words import Words

FALLBACK = "request"
MIN_CONTRAST = 0.2
"""Two groups ask different things when each has a word that this much more of its requests use."""

_BEFORE_VERBS = ["to", "please", "pls", "you", "i", "im", "we", "lets"]
_AFTER_VERBS = ["a", "an", "the", "my", "me", "some", "for"]
_MIN_SHARE, _MODIFIER_SHARE = 0.15, 0.35


@dataclass(frozen=True, eq=False)
class _Wording:
    verb: str
    noun_phrase: tuple[str, ...]
    shares: pd.Series
    """The share of the group's requests that use each word."""

    @property
    def name(self) -> str:
        return "_".join(filter(None, [self.verb, *self.noun_phrase])) or FALLBACK

    def margins(self, other: "_Wording") -> pd.Series:
        return self.shares.sub(other.shares, fill_value=0).sort_values(ascending=False, kind="stable")

    def rewords(self, other: "_Wording") -> bool:
        same_thing = self.name == other.name
        contrast = min(
            self.margins(other).to_numpy().max(initial=0), other.margins(self).to_numpy().max(initial=0)
        )
        return same_thing and contrast < MIN_CONTRAST


def name_groups(texts: pd.Series, groups: np.ndarray) -> dict[int, str]:
    """A name for each group of templates. Groups that are only wordings of one request get the same."""
    said = _gist(_content_words(Words.of(texts)))
    named: dict[int, str] = {}
    earlier: dict[str, _Wording] = {}
    for group, size in Counter(groups.tolist()).most_common():
        wording = _wording(said[groups[said["text"]] == group], size)
        name = next((name for name, other in earlier.items() if wording.rewords(other)), None)
        if name is None:
            name = wording.name
            if name in earlier:
                margins = wording.margins(earlier[name]).drop(name.split("_"), errors="ignore")
                name = "_".join([name, *margins[margins >= _MIN_SHARE].index[:1]])
            earlier.setdefault(name, wording)
        named[group] = name
    return named


def _content_words(words: Words) -> pd.DataFrame:
    """Each content `word` in its commonest form, its `text`, whether it is a `verb`, and its `run`."""
    plain = pd.DataFrame({"stem": stems(words), "form": plain_forms(words), "uses": np.bincount(words.word)})
    commonest = (
        plain.sort_values("uses", kind="stable").groupby("stem")["form"].transform("last").sort_index()
    )
    raw = pd.Series(words.vocabulary[words.word]).groupby(words.text)
    before, after = raw.shift(fill_value=""), raw.shift(-1, fill_value="")
    # Not every request is parsed, but its neighbours are enough to tell "to book" from "a book".
    verb = before.isin(_BEFORE_VERBS) | (before.eq("") & after.isin(_AFTER_VERBS))
    verb |= before.eq("me") & raw.shift(2).isin(["help", "let"])
    word, content = pd.Series(commonest.array.take(words.word)), is_content(words)[words.word]
    verb |= verb.groupby(word).transform("mean") >= 0.5
    joins = np.roll(content & ~verb, 1) & ~words.opens
    return pd.DataFrame({"text": words.text, "word": word, "verb": verb, "run": np.cumsum(~joins)})[content]


def _gist(said: pd.DataFrame) -> pd.DataFrame:
    """Verbs, and the first noun phrase after one: "book table", whatever comes before it or trails behind."""
    verbs = said.groupby("text")["verb"]
    nouns = ~said["verb"] & (verbs.cummax() | ~verbs.transform("any"))
    first = said["run"].where(nouns).groupby(said["text"]).transform("min")
    return said[said["verb"] | (said["run"] == first)]


def _wording(said: pd.DataFrame, size: int) -> _Wording:
    def usual(words: pd.Series, among: float) -> str:
        counts = words.value_counts().sort_index()
        return str(counts.idxmax()) if len(counts) and counts.max() >= max(2, among) else ""

    verb = usual(said[said["verb"]].drop_duplicates(["text", "word"])["word"], _MIN_SHARE * size)
    nouns = said[~said["verb"] & (said["word"] != verb)]
    runs = nouns.groupby("run")["word"]
    phrase = [
        usual(
            nouns[runs.cumcount(ascending=False) == 0].drop_duplicates(["text", "word"])["word"],
            _MIN_SHARE * size,
        )
    ]
    matches = nouns["word"] == phrase[0]
    uses = matches.sum()
    for back in 1, 2:
        modifiers = runs.shift(back)[matches]
        if not (modifier := usual(modifiers, (_MODIFIER_SHARE if back == 1 else 0.8) * uses)):
            break
        phrase.insert(0, modifier)
        matches &= runs.shift(back) == modifier
        uses = matches.sum()
    shares = said.drop_duplicates(["text", "word"])["word"].value_counts().sort_index() / size
    return _Wording(verb, tuple(filter(None, phrase)), shares)
