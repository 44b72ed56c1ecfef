"""Name each slot: rank the names that training knew together with the phrases that the corpus uses for it."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS, VAGUE_NOUNS
from slotlab.english.words import plain
from slotlab.induction.safe_words import SafeWords
from slotlab.induction.slots.extract import Spans
from slotlab.models.protocols import Models
from slotlab.models.readings import unit_vectors
from slotlab.names import snake_case, spoken, unused

_FROM_THE_BANK, _FROM_THE_CORPUS = 30, 12
_MENTIONS_READ = 300
_LONGEST_NAME = 3
_HOPELESS = -100.0
_MIN_TURNS = 3
"""A phrase that fewer turns have may be somebody's name."""


def name_vector(mentions: Spans) -> np.ndarray:
    """Where the tagger expects the name of these mentions' slot to lie."""
    return unit_vectors(mentions.views["name"].mean(axis=0))


def name_options(mentions: Spans, models: Models) -> pd.DataFrame:
    """A row of evidence for each name that a group of mentions might have."""
    table = mentions.table.head(_MENTIONS_READ)
    vector = name_vector(mentions)
    shares = {side: _shares(texts) for side, texts in _where_a_name_would_stand(table).items()}
    said = pd.concat(shares, axis=1).fillna(0)
    common = said.sum(axis=1).sort_index().loc[lambda total: total * len(table) >= _MIN_TURNS]

    cosines = models.namer.nearest(vector, _FROM_THE_BANK)
    own = common.nlargest(_FROM_THE_CORPUS).index.difference(cosines.index)
    own = own[[all(map(models.encoder.knows, name.split("_"))) for name in own]]
    cosines = pd.concat(
        [cosines, pd.Series(models.encoder.embed([spoken(name) for name in own]) @ vector, own)]
    )
    values = set(table.loc[(table["asked"] < 0.5) & ~table["is_masked"], "phrase"])
    names = pd.Index(
        [name for name in cosines.index if name not in VAGUE_NOUNS and spoken(name) not in values]
    )

    businesses = models.namer.businesses(names)
    heard = Counter(
        word
        for row in table[["prompt", "before", "after", "phrase"]].to_numpy()
        for word in set(plain(" ".join(row)).split())
    )
    word_shares = [[heard[word] / len(table) for word in name.split("_")] for name in names]
    return (
        said.reindex(names, fill_value=0)
        .pow(0.5)
        .assign(
            cosine=cosines,
            shortfall=cosines.max() - cosines,
            businesses=np.log1p(businesses),
            is_known=businesses > 0,
            words=list(map(len, word_shares)),
            rarest_word=np.sqrt(list(map(min, word_shares))),
            first_word=np.sqrt([each[0] for each in word_shares]),
        )
        .astype(float)
    )


def ranked_names(mentions: Spans, models: Models, safe: SafeWords) -> pd.Series:
    """The log odds that a designer would keep each of a group's possible names, best first."""
    options = name_options(mentions, models)
    options = options[[is_known or str(name) in safe for name, is_known in options["is_known"].gt(0).items()]]
    odds = pd.Series(models.scorer.log_odds("good_name", options.to_numpy()), options.index)
    return odds.sort_values(ascending=False, kind="stable")


def distinct_names(rankings: Sequence[pd.Series], kept: int) -> list[str]:
    """A name for each group. The first `kept` share the names out; the rest take what is left."""
    odds = pd.concat(rankings[:kept], axis=1).T.fillna(_HOPELESS)
    options, table = odds.columns.tolist(), odds.to_numpy()
    best = zip(*linear_sum_assignment(table, maximize=True), strict=True)
    names: dict[int, str] = {at: options[column] for at, column in best if table[at, column] > _HOPELESS}
    for at, ranking in enumerate(rankings):
        if at not in names:
            free = ranking.index.difference(list(names.values()), sort=False)
            names[at] = free[0] if len(free) else unused(ranking.index[0], names.values())
    return [names[at] for at in range(len(rankings))]


def _where_a_name_would_stand(table: pd.DataFrame) -> dict[str, list[str]]:
    is_asked = table["asked"] >= 0.5
    before = [" ".join(reversed(words.split())) for words in table["before"].tolist()]
    return {
        "prompt": table["prompt"].where(table["prompted"] >= 0.5, "").tolist(),
        "beside": [f"{left} a {right}" for left, right in zip(before, table["after"].tolist(), strict=True)],
        "request": table["phrase"].where(is_asked, "").tolist(),
    }


def _shares(texts: list[str]) -> pd.Series:
    """For each phrase, the share of the texts that have it."""
    counts: Counter[str] = Counter()
    for text, times in Counter(texts).items():
        counts.update(dict.fromkeys(_phrases(text), times))
    return pd.Series(counts, dtype=float) / len(texts)


def _phrases(text: str) -> Iterator[str]:
    """Runs of words that begin and end with a content word: "date of birth"."""
    words = plain(MASK.sub(" a ", text)).replace("'s ", " ").split()
    is_content = [word.isalpha() and word not in FUNCTION_WORDS and word not in LIGHT_VERBS for word in words]
    for first in np.flatnonzero(is_content).tolist():
        for last in range(first, min(first + _LONGEST_NAME, len(words))):
            if is_content[last]:
                yield snake_case(" ".join(words[first : last + 1]))
            elif words[last] != "of":
                break
