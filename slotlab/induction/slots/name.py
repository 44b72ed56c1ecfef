"""Name each slot: rank the names that training knew together with the phrases that the corpus uses for it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import softmax

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS, POINTERS, VAGUE_NOUNS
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
_SURE = 0.4
_POINTER = f"^(?:{'|'.join(sorted(POINTERS))}) "
_MIN_TURNS = 3
"""A phrase that fewer turns have may be somebody's name."""


Shares = dict[str, float]
"""For each phrase, the share of some texts that have it."""


def name_vector(mentions: Spans) -> np.ndarray:
    """Where the tagger expects the name of these mentions' slot to lie."""
    return unit_vectors(mentions.views["name"].mean(axis=0))


class Options(NamedTuple):
    """The names that a group of mentions might have."""

    names: list[str]
    vectors: np.ndarray
    evidence: np.ndarray
    """A row for each."""
    is_known: np.ndarray


def name_options(groups: Sequence[Spans], models: Models) -> list[Options]:
    """For each group: the nearest names of the bank, their last words, and the corpus's own phrases."""
    tables = [group.table.head(_MENTIONS_READ) for group in groups]
    said = [list(map(_shares, _where_a_name_would_stand(table))) for table in tables]
    known = [models.namer.nearest(name_vector(group), _FROM_THE_BANK) for group in groups]
    own = [
        _own_names(shares, len(table), bank.index.tolist(), models)
        for shares, table, bank in zip(said, tables, known, strict=True)
    ]
    new = sorted({name for names in own for name in names})
    embedded = dict(zip(new, models.encoder.embed([spoken(name) for name in new]), strict=True))
    options = []
    for group, table, shares, bank, names in zip(groups, tables, said, known, own, strict=True):
        vectors = dict(zip(bank.index.tolist(), bank.to_numpy(), strict=True))
        vectors |= {name: embedded[name] for name in names}
        options.append(_options(vectors, name_vector(group), table, shares, models))
    return options


def _own_names(shares: Sequence[Shares], mentions: int, known: Sequence[str], models: Models) -> list[str]:
    totals: Counter[str] = Counter()
    for side in shares:
        totals.update(side)
    common = sorted((-total, name) for name, total in totals.items() if total * mentions >= _MIN_TURNS)
    names = {name for _, name in common[:_FROM_THE_CORPUS]}
    names |= {name.rpartition("_")[2] for name in known[:_SHORTENED]}
    return [
        name for name in sorted(names.difference(known)) if all(map(models.encoder.knows, name.split("_")))
    ]


def _options(
    by_name: Mapping[str, np.ndarray],
    expected: np.ndarray,
    table: pd.DataFrame,
    shares: Sequence[Shares],
    models: Models,
) -> Options:
    names = [name for name in by_name if name not in VAGUE_NOUNS]
    vectors = np.array([by_name[name] for name in names])
    cosines, businesses = vectors @ expected, models.namer.businesses(names)
    around = zip(*(table[side].tolist() for side in ("prompt", "before", "after", "phrase")), strict=True)
    heard = Counter(word for texts in around for word in set(plain(" ".join(texts)).split()))
    word_shares = [[heard[word] / len(table) for word in name.split("_")] for name in names]
    evidence = [
        *(np.sqrt([side.get(name, 0) for name in names]) for side in shares),
        cosines,
        cosines.max() - cosines,
        np.log1p(businesses),
        businesses > 0,
        [len(each) for each in word_shares],
        np.sqrt([min(each) for each in word_shares]),
        np.sqrt([each[0] for each in word_shares]),
    ]
    return Options(names, vectors, np.column_stack(evidence), businesses > 0)


def ranked_names(mentions: Spans, options: Options, models: Models, safe: SafeWords) -> pd.Series:
    """How good each of a group's possible names is, as a logarithm, best first."""
    names, votes = options.names, _votes(mentions, options)
    merits = np.log(votes + _FEWEST_VOTES) + models.scorer.log_odds("good_name", options.evidence) / 2
    merits -= [foreignness(name, models, safe) for name in names]
    values = Counter(mentions.values)
    # The tagger takes some mentions of a slot's own name for values, so the votes have the last word.
    for place in np.flatnonzero(votes >= _MORE_NAME_THAN_VALUE):
        del values[spoken(names[place])]
    usual = tuple(f"{value} " for value, count in values.items() if count / len(mentions) >= _USUAL_VALUE)
    best: dict[str, int] = {}
    for place in np.argsort(-merits, kind="stable"):
        words = spoken(names[place])
        if (options.is_known[place] or names[place] in safe) and not (
            words in values or words.startswith(usual)
        ):
            best.setdefault(_word_set(names[place]), place)
    return pd.Series({names[place]: merits[place] for place in best.values()}, dtype=float)


def foreignness(name: str, models: Models, safe: SafeWords) -> float:
    """Any business may have a `quantity` that nobody calls so, but `passengers` come from another trade."""
    unsaid = [models.namer.uses(word) for word in name.split("_") if not safe.is_said(word)]
    return float(np.interp(min(unsaid), _USES, _UNSAID)) if unsaid else 0


def gives_a_value(mentions: pd.DataFrame, slots: Iterable[Candidate]) -> pd.Series:
    """False for a mention that asks for its `candidate`, or only names it: no size is "another size"."""
    names = mentions["candidate"].map({slot.id: spoken(slot.name) for slot in slots})
    named = mentions["phrase"].str.replace(_POINTER, "", regex=True)
    return (mentions["asked"] < 0.5) & (named != names)


def is_a_concepts_word(mentions: pd.DataFrame, concepts: Iterable[str]) -> pd.Series:
    """True for a doubtful mention that only says a concept: once would list "car" as a type of car."""
    return mentions["text"].str.lower().isin(list(concepts)) & (mentions["confidence"] < _SURE)


def _votes(mentions: Spans, options: Options) -> np.ndarray:
    """The share of the mentions that each name suits.

    Each mention votes, since the mean of unlike mentions lies near names that suit none. A vote for
    `order_date` counts in part for `date`, which so wins where the mentions have several roles.
    """
    cosines = mentions.views["name"][:_MENTIONS_READ] @ options.vectors.T
    votes = softmax(NAME_SHARPNESS * cosines, axis=1).mean(axis=0)
    is_narrower = np.array(
        [[other.endswith(f"_{name}") for other in options.names] for name in options.names]
    )
    return votes + _FOR_THE_WIDER_NAME * is_narrower @ votes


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
    from scipy.optimize import linear_sum_assignment

    names = [dict(zip(map(_word_set, ranking.index), ranking.index, strict=True)) for ranking in rankings]
    merits = pd.DataFrame(
        [dict(zip(own, ranking, strict=True)) for own, ranking in zip(names, rankings, strict=True)]
    ).fillna(_HOPELESS)
    rows, columns = linear_sum_assignment(merits, maximize=True)
    return {
        at: names[at][key] for at, key in zip(rows, merits.columns[columns], strict=True) if key in names[at]
    }


def _word_set(name: str) -> str:
    """What `type_of_room` and `room_types` have in common, or `doctor` and `doctor_name`."""
    words = name.removesuffix("_name").split("_")
    return " ".join(sorted({word.removesuffix("s") for word in words} - {"of"}))


def _where_a_name_would_stand(table: pd.DataFrame) -> list[list[str]]:
    """For each mention: in the question that drew it, beside it, and in its own words if it is a request."""
    before = [" ".join(reversed(words.split())) for words in table["before"].tolist()]
    return [
        table["prompt"].where(table["prompted"] >= 0.5, "").tolist(),
        [f"{left} a {right}" for left, right in zip(before, table["after"].tolist(), strict=True)],
        table["phrase"].where(table["asked"] >= 0.5, "").tolist(),
    ]


def _shares(texts: list[str]) -> Shares:
    counts = Counter(
        phrase for text, times in Counter(texts).items() for phrase in [*set(_phrases(text))] * times
    )
    return {phrase: count / len(texts) for phrase, count in counts.items()}


def _phrases(text: str) -> Iterator[str]:
    """Runs of words that begin and end with a content word: "date of birth"."""
    words = plain(MASK.sub(" a ", text)).replace("'s ", " ").split()
    is_content = [word.isalpha() and word not in FUNCTION_WORDS and word not in LIGHT_VERBS for word in words]
    for first in compress(range(len(words)), is_content):
        for last in range(first, min(first + _LONGEST_NAME, len(words))):
            if is_content[last]:
                yield snake_case(" ".join(words[first : last + 1]))
            elif words[last] != "of":
                break
