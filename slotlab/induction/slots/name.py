"""Name each slot: rank the names that training knew together with the phrases that the corpus uses for it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from scipy.special import softmax

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS, VAGUE_NOUNS
from slotlab.english.words import plain
from slotlab.induction.model import Candidate
from slotlab.induction.safe_words import SafeWords
from slotlab.induction.slots.extract import Spans
from slotlab.kinds import Kind
from slotlab.models.protocols import Models
from slotlab.models.readings import NAME_SHARPNESS, unit_vectors
from slotlab.names import snake_case, spoken, unused

_FROM_THE_BANK, _SHORTENED, _FROM_THE_CORPUS = 30, 5, 12
_FEWEST_VOTES, _FOR_THE_WIDER_NAME, _TOO_WIDE = 0.01, 0.25, 1.5
_MORE_NAME_THAN_VALUE, _USUAL_VALUE = 0.2, 0.2
_USES, _UNSAID = (20, 120), (0.7, 0)
"""What a word that nobody here says costs a name, as the uses that other slots make of the word rise."""
_MENTIONS_READ = 300
_LONGEST_NAME = 3
_HOPELESS = -100.0
_MIN_TURNS = 3
"""A phrase that fewer turns have may be somebody's name."""


def name_vector(mentions: Spans) -> np.ndarray:
    """Where the tagger expects the name of these mentions' slot to lie."""
    return unit_vectors(mentions.views["name"].mean(axis=0))


def name_options(mentions: Spans, models: Models) -> tuple[pd.DataFrame, pd.DataFrame]:
    """By each name that a group of mentions might have: its vector, and a row of evidence for it."""
    table = mentions.table.head(_MENTIONS_READ)
    vector = name_vector(mentions)
    shares = {side: _shares(texts) for side, texts in _where_a_name_would_stand(table).items()}
    said = pd.concat(shares, axis=1).fillna(0)
    common = said.sum(axis=1).sort_index().loc[lambda total: total * len(table) >= _MIN_TURNS]

    known = models.namer.nearest(vector, _FROM_THE_BANK)
    heads = {name.rpartition("_")[2] for name in known.index[:_SHORTENED]}
    own = common.nlargest(_FROM_THE_CORPUS).index.union(sorted(heads)).difference(known.index)
    own = own[[all(map(models.encoder.knows, name.split("_"))) for name in own]]
    vectors = pd.concat([known, pd.DataFrame(models.encoder.embed([spoken(name) for name in own]), own)])
    vectors = vectors[~vectors.index.isin(VAGUE_NOUNS)]

    cosines, businesses = vectors @ vector, models.namer.businesses(vectors.index)
    heard = Counter(
        word
        for row in table[["prompt", "before", "after", "phrase"]].to_numpy()
        for word in set(plain(" ".join(row)).split())
    )
    word_shares = [[heard[word] / len(table) for word in name.split("_")] for name in vectors.index]
    evidence = (said.reindex(vectors.index, fill_value=0) ** 0.5).assign(
        cosine=cosines,
        shortfall=cosines.max() - cosines,
        businesses=np.log1p(businesses),
        is_known=businesses > 0,
        words=list(map(len, word_shares)),
        rarest_word=np.sqrt(list(map(min, word_shares))),
        first_word=np.sqrt([each[0] for each in word_shares]),
    )
    return vectors, evidence.astype(float)


def ranked_names(mentions: Spans, models: Models, safe: SafeWords) -> pd.Series:
    """How good each of a group's possible names is, as a logarithm, best first."""
    vectors, evidence = name_options(mentions, models)
    votes, table = _votes(mentions, vectors), mentions.table
    merits = np.log(votes + _FEWEST_VOTES) + models.scorer.log_odds("good_name", evidence.to_numpy()) / 2
    merits -= [foreignness(name, models, safe) for name in votes.index]
    values = table.loc[(table["asked"] < 0.5) & ~table["is_masked"], "phrase"].value_counts() / len(table)
    # The tagger takes some mentions of a slot's own name for values, so the votes have the last word.
    values = values[~values.index.isin(votes.index[votes >= _MORE_NAME_THAN_VALUE].map(spoken))]
    usual = tuple(f"{value} " for value in values.index[values >= _USUAL_VALUE])
    is_fit = [
        (is_known or name in safe) and spoken(name) not in values and not spoken(name).startswith(usual)
        for name, is_known in zip(votes.index, evidence["is_known"], strict=True)
    ]
    merits = merits[is_fit].sort_values(ascending=False, kind="stable")
    return merits[~merits.index.map(_word_set).duplicated()]


def foreignness(name: str, models: Models, safe: SafeWords) -> float:
    """Any business may have a `quantity` that nobody calls so, but `passengers` come from another trade."""
    unsaid = [models.namer.uses(word) for word in name.split("_") if not safe.is_said(word)]
    return float(np.interp(min(unsaid), _USES, _UNSAID)) if unsaid else 0


def gives_a_value(mentions: pd.DataFrame, slots: Iterable[Candidate]) -> pd.Series:
    """False for a mention that asks for its `candidate`, or is just its name: no size is "size"."""
    names = mentions["candidate"].map({slot.id: spoken(slot.name) for slot in slots})
    return (mentions["asked"] < 0.5) & (mentions["phrase"] != names)


def _votes(mentions: Spans, vectors: pd.DataFrame) -> pd.Series:
    """The share of the mentions that each name suits.

    Each mention votes, since the mean of unlike mentions lies near names that suit none. A vote for
    `order_date` counts in part for `date`, which so wins where the mentions have several roles.
    """
    cosines = mentions.views["name"][:_MENTIONS_READ] @ vectors.to_numpy().T
    votes, names = softmax(NAME_SHARPNESS * cosines, axis=1).mean(axis=0), vectors.index
    is_narrower = np.array([[other.endswith(f"_{name}") for other in names] for name in names])
    return pd.Series(votes + _FOR_THE_WIDER_NAME * is_narrower @ votes, names)


def distinct_names(rankings: Sequence[pd.Series], kinds: Sequence[Kind], kept: int) -> list[str]:
    """A name for each group. The first `kept` share the names out; the rest take what is left."""
    names = _shared_out(rankings[:kept])

    def beside_the_others(at: int) -> pd.Series:
        """Beside a `return_date`, another date is not just `date`."""
        others = [name for other, name in names.items() if other != at and kinds[other] == kinds[at]]
        is_too_wide = [any(other.endswith(f"_{name}") for other in others) for name in rankings[at].index]
        return rankings[at] - _TOO_WIDE * np.array(is_too_wide)

    names = _shared_out([beside_the_others(at) for at in range(kept)])
    for at, ranking in enumerate(rankings):
        if at not in names:
            free = ranking.index.difference(list(names.values()), sort=False)
            names[at] = free[0] if len(free) else unused(ranking.index[0], names.values())
    return [names[at] for at in range(len(rankings))]


def _shared_out(rankings: Sequence[pd.Series]) -> dict[int, str]:
    """By place: the names that are best together, no two of the same words."""
    names = [dict(zip(map(_word_set, ranking.index), ranking.index, strict=True)) for ranking in rankings]
    merits = pd.DataFrame(
        [dict(zip(own, ranking, strict=True)) for own, ranking in zip(names, rankings, strict=True)]
    ).fillna(_HOPELESS)
    rows, columns = linear_sum_assignment(merits, maximize=True)
    return {
        at: names[at][key] for at, key in zip(rows, merits.columns[columns], strict=True) if key in names[at]
    }


def _word_set(name: str) -> str:
    """What `type_of_room` and `room_type` have in common."""
    return " ".join(sorted(set(name.split("_")) - {"of"}))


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
