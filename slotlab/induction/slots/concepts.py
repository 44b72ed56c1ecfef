"""The things and actions that slots attach to."""

import re

import numpy as np
import pandas as pd

from slotlab.corpus.table import texts_at
from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS
from slotlab.induction.dependencies import NONE
from slotlab.induction.model import Analysis
from slotlab.induction.syntax import Syntax
from slotlab.models.protocols import FrameTagger

MAX_CONCEPTS = 15
_MIN_SHARE = 0.008
_MIN_ATTACHED = 0.15
"""Of a word's uses, the share that must govern a slot: "thank" does so only by a slip of the parser."""


def concept_mentions(analysis: Analysis, mentions: pd.DataFrame) -> pd.DataFrame:
    """Mentions of the words that slots' `mentions` hang on, with the `name` of each one's concept.

    A noun is its own concept, since a designer reads `flight` more easily than `ride_vehicle`.
    Verbs are gathered by frame, so that "look for" and "search for" are both `seeking`; a frame whose own
    name is no plain action (`ride_vehicle`) takes that of its commonest verb.
    """
    turns, tokens, syntax = analysis.turns, analysis.tokens, Syntax.of(analysis)
    names = _names(tokens, analysis.models.frame_tagger)
    covered = syntax.cover(mentions)
    governor = syntax.column("governor")
    heads = governor[covered.loc[covered["is_head"], "token"]]
    heads = heads[heads != NONE]
    # A noun's own governor counts too: "looking for" in "looking for a cheap hotel".
    above = governor[heads[syntax.column("is_noun")[heads]]]
    attached = names.take(np.concatenate([heads, above[above != NONE]])).value_counts()

    is_parsed = turns["key"].isin(tokens["key"]).to_numpy()
    parsed = is_parsed[mentions["turn"].to_numpy(np.int64)].sum()
    words = pd.DataFrame({"token": names.index, "name": names, "number": syntax.column("text")}).dropna()
    words = words[words["name"].isin(attached.index[attached >= max(3, _MIN_SHARE * parsed)])]
    uses = pd.DataFrame({"turn": np.arange(len(turns)), "number": syntax.texts}).merge(words, on="number")
    filled = mentions["turn"].to_numpy(np.int64)[covered["mention"]] * len(tokens) + covered["token"]
    free = ~(uses["turn"] * len(tokens) + uses["token"]).isin(filled)
    counts, outside = uses["name"].value_counts(), uses.loc[free, "name"].value_counts()
    fit = attached[(attached / counts >= _MIN_ATTACHED) & (outside / counts >= 0.5).reindex(attached.index)]
    chosen = fit.sort_index().nlargest(MAX_CONCEPTS).index

    uses = uses[free & uses["name"].isin(chosen)]
    found = tokens.iloc[uses["token"]]
    starts, ends = found["start"].tolist(), found["end"].tolist()
    texts = texts_at(turns, uses["turn"])
    named = pd.DataFrame(
        {
            "turn": uses["turn"].to_numpy(),
            "start": found["start"].to_numpy(),
            "end": found["end"].to_numpy(),
            "text": pd.array([text[a:b] for text, a, b in zip(texts, starts, ends, strict=True)], "str"),
            "value": found["lemma"].array,
            "confidence": 1.0,
            "name": uses["name"].array,
        }
    )
    return pd.concat(
        [named, _in_the_same_words(named, turns["text"][~is_parsed], mentions)], ignore_index=True
    )


def _in_the_same_words(named: pd.DataFrame, texts: pd.Series, taken: pd.DataFrame) -> pd.DataFrame:
    """Beyond the parsed sample, each word that the sample `named` stands for its usual concept."""
    if named.empty or texts.empty:
        return named[:0]
    uses = named.assign(word=named["text"].str.lower()).value_counts(["word", "value", "name"])
    usual = uses.index.to_frame(index=False).drop_duplicates("word")
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, usual['word']))})\b", re.IGNORECASE)
    rows = [(turn, *word.span(), word[0]) for turn, text in texts.items() for word in pattern.finditer(text)]
    found = pd.DataFrame(rows, columns=["turn", "start", "end", "text"]).astype(named.dtypes[:4].to_dict())
    pairs = found.reset_index().merge(taken[["turn", "start", "end"]], on="turn", suffixes=("", "_taken"))
    found = found.drop(pairs.query("start < end_taken and start_taken < end")["index"])
    return found.assign(word=found["text"].str.lower(), confidence=1.0).merge(usual, on="word")[named.columns]


def _names(tokens: pd.DataFrame, tagger: FrameTagger) -> pd.Series:
    """The concept that each token would stand for; missing for all but nouns and verbs."""
    lemma, pos = tokens["lemma"], tokens["pos"]
    content = ~lemma.isin(FUNCTION_WORDS) & lemma.str.fullmatch("[a-z]{3,}")
    particle = lemma.shift(-1).where(
        (pos.shift(-1) == "ADP") & (tokens["key"].shift(-1) == tokens["key"]), ""
    )
    verbs = content & (pos == "VERB") & ~lemma.isin(LIGHT_VERBS)
    codes, phrases = pd.factorize(lemma[verbs] + " " + particle[verbs])
    names = lemma.where(content & (pos == "NOUN"))
    said = [phrase.split(" ") for phrase in phrases]
    frames = [tagger.commonest_frame(verb, "VERB", rest or None) or verb for verb, rest in said]
    uses = pd.DataFrame({"frame": pd.array(frames, "str").take(codes), "verb": lemma[verbs].array})
    commonest = dict(uses.value_counts().sort_index().sort_values(kind="stable").index.tolist())
    readable = {
        frame: frame if re.fullmatch("[a-z]+ing", frame) else verb for frame, verb in commonest.items()
    }
    names[verbs] = uses["frame"].map(readable).array
    return names
