"""Gather mentions into slots: cut them into many small, pure groups, and merge those.

No threshold of likeness suits every corpus, so a trained scorer rules on each merge.
"""

from collections.abc import Callable
from functools import reduce

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from slotlab.induction.slots.extract import Matrix, Spans, products

MAX_SEEDS = 140
_MENTIONS_A_SEED = 4
_SEED_SAMPLE = 2000
_SEED_VIEWS = {
    "use": 1.0,
    "name": 1.0,
    "words": 0.08,
    "shape": 0.03,
    "before": 0.1,
    "after": 0.03,
    "prompt": 0.1,
}
_TRAITS = ("score", "asked", "prompted", "personal", "is_masked")
_MEETINGS = ("turn", "list", "dialogue", "repeat")
_PORTRAYED = ("use", "name", "kind", "phrase")
_LONGEST_DIALOGUE = 100
_LARGE = 60
"""From this many mentions on, a group's means are taken as settled."""
_FLOOR = 0.01
_ONE_SLOT, _SHARED_VALUES_COST = 0.8, 0.25
"""The mean cosine from which the tagger takes two groups for one slot, and how shared values raise it."""


class Groups:
    """Groups of mentions, summed up so that comparing and merging them is cheap."""

    def __init__(self, spans: Spans, turns: pd.DataFrame, labels: np.ndarray) -> None:
        members = one_hot(labels).T.tocsr()
        views = {name: _by_rarity(view) for name, view in spans.views.items()} | _company(spans, turns)
        self._views = list(views)
        sums = (members @ view for view in views.values())
        self._products = np.stack([products(total, total) for total in sums], axis=-1).astype(np.float64)
        """For each view, the dot products between the sums of the groups' vectors."""
        self._traits = members @ spans.table[list(_TRAITS)].to_numpy(np.float64)
        self.sizes = np.bincount(labels).astype(np.float64)

    def merge(self, kept: int, gone: int) -> None:
        self._products[kept] += self._products[gone]
        self._products[:, kept] += self._products[:, gone]
        for table in (self._traits, self.sizes):
            table[kept] += table[gone]

    def mean(self, trait: str) -> np.ndarray:
        return self._traits[:, _TRAITS.index(trait)] / self.sizes

    def compare(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """A row of evidence for each pair of groups; the same whichever way round they are given."""
        swap = self.sizes[one] > self.sizes[other]
        pair = small, large = np.where(swap, other, one), np.where(swap, one, other)
        between, own = self._products[small, large], [self._products[group, group] for group in pair]
        sizes = [self.sizes[group, None] for group in pair]
        alike = -len(_MEETINGS)
        cosines = (between / np.sqrt(own[0] * own[1] + 1e-9))[:, :alike]
        likeness = _log(between / (sizes[0] * sizes[1]))[:, :alike]
        # Two slots meet in a turn or a dialogue more often than either meets itself.
        meetings = [between[:, alike:] / sizes[0], own[1][:, alike:] / sizes[1] - 1]
        crossings = _crossings(
            between[:, alike:], [each[:, alike:] - size for each, size in zip(own, sizes, strict=True)], sizes
        )
        means = [self._traits[group] / size for group, size in zip(pair, sizes, strict=True)]
        return np.hstack(
            [
                cosines,
                np.log(1.01 - cosines[:, :2].clip(max=1)),
                *(likeness - self._cohesion(group) for group in pair),
                *(np.sqrt(rates.clip(0, 2)) for rates in meetings),
                crossings,
                np.abs(means[0] - means[1]),
                np.minimum(*means),
                *(np.log(size.clip(max=_LARGE)) for size in sizes),
            ]
        )

    def portray(self, same_slot: np.ndarray) -> np.ndarray:
        """A row of evidence for each group on its own. `same_slot` has the log odds of every pair."""
        weights = self.sizes * self.mean("score")
        # A piece of a slot that failed to merge has a larger group much like it.
        rival = np.where(weights > weights[:, None], same_slot, -np.inf).max(axis=1).clip(-6, 2)
        amounts = np.log([weights.clip(max=_LARGE), (weights / weights.sum()).clip(max=0.05)]).T
        cohesion = self._cohesion(np.arange(len(weights)))
        use, name, kind, phrase = (cohesion[:, self._views.index(view)] for view in _PORTRAYED)
        # Requests and masks are rightly always the same words; values are not.
        sameness = np.exp(phrase) * (1 - self.mean("asked")) * (1 - self.mean("is_masked"))
        return np.column_stack(
            [amounts, rival, self._traits / self.sizes[:, None], use, name, kind, sameness]
        )

    def cosine(self, view: str, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        dots = self._products[..., self._views.index(view)]
        return dots[one, other] / np.sqrt(dots[one, one] * dots[other, other] + 1e-9)

    def all_pairs(self, same_slot: "PairScorer") -> np.ndarray:
        odds = np.full((len(self.sizes), len(self.sizes)), -np.inf)
        one, other = np.triu_indices(len(odds), 1)
        odds[one, other] = odds[other, one] = same_slot(self, one, other)
        return odds

    def _cohesion(self, groups: np.ndarray) -> np.ndarray:
        """For each view, how alike a group's mentions are."""
        return _log(self._products[groups, groups, : -len(_MEETINGS)] / self.sizes[groups, None] ** 2)


PairScorer = Callable[[Groups, np.ndarray, np.ndarray], np.ndarray]
"""Gives the log odds that each of some groups fills the same slot as its partner."""


def seed(spans: Spans) -> np.ndarray:
    """Many small groups, by Ward's linkage on a sample of distinct mentions; the rest join the nearest."""
    distinct = np.flatnonzero(~spans.table.duplicated(["phrase", "before", "after", "prompt"]))[:_SEED_SAMPLE]
    if len(distinct) < 2:
        return np.zeros(len(spans), np.int64)
    views = [(weight, spans.views[name], spans.views[name][distinct]) for name, weight in _SEED_VIEWS.items()]
    dots: np.ndarray = reduce(np.add, (weight * products(sample, sample) for weight, _, sample in views))
    squares = dots.diagonal()[:, None] + dots.diagonal() - 2 * dots
    tree = linkage(np.sqrt(squareform(squares, checks=False).clip(0)), "ward")
    count = min(MAX_SEEDS, max(len(distinct) // _MENTIONS_A_SEED, min(len(distinct), MAX_SEEDS // 4)))
    members = one_hot(fcluster(tree, count, "maxclust") - 1).toarray()
    members /= members.sum(axis=0)
    closeness = sum(weight * (view @ (sample.T @ members)) for weight, view, sample in views)
    return renumbered((closeness - (members * (dots @ members)).sum(axis=0) / 2).argmax(axis=1))


def merge(groups: Groups, same_slot: PairScorer) -> np.ndarray:
    """Merge the likeliest pair, again and again, while it is more likely one slot than two.

    Returns the new number of each group. The scorer is asked of the groups as they now are, which have
    the most evidence, and of the parts that they began as, which keeps a large mixed group from swallowing
    whatever is left.
    """
    owner = np.arange(len(groups.sizes))
    odds = groups.all_pairs(same_slot)
    of_parts = odds.copy()
    while odds.max() > 0:
        pair = kept, gone = divmod(int(odds.argmax()), len(owner))
        of_parts[kept] = of_parts[:, kept] = np.average(of_parts[pair,], axis=0, weights=groups.sizes[pair,])
        groups.merge(kept, gone)
        owner[owner == gone] = kept
        odds[gone] = odds[:, gone] = -np.inf
        others = np.setdiff1d(owner, [kept])
        of_wholes = same_slot(groups, np.full(len(others), kept), others)
        odds[kept, others] = odds[others, kept] = (of_wholes + of_parts[kept, others]) / 2
    return renumbered(owner)


def cluster(spans: Spans, turns: pd.DataFrame, same_slot: PairScorer) -> np.ndarray:
    """A group's number for each mention."""
    seeds = seed(spans)
    parts = merge(Groups(spans, turns, seeds), same_slot)[seeds]
    return merge(Groups(spans, turns, parts), _complement)[parts]


def _complement(groups: Groups, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Above 0 for groups that the tagger reads alike but that have other words.

    Requests for a slot and its values are such, and so are the values of one list. They meet in dialogues as
    two slots do, which misleads the scorer. Two roles of one type, by contrast, share their values.
    """
    use, name, phrase = (groups.cosine(view, one, other) for view in ("use", "name", "phrase"))
    return (use + name) / 2 - _SHARED_VALUES_COST * phrase - _ONE_SLOT


def conversations(turns: pd.DataFrame) -> np.ndarray:
    """Each turn's dialogue. In a log that never says where calls end, every turn stands alone."""
    dialogue = turns["dialogue"].to_numpy()
    is_endless = np.bincount(dialogue)[dialogue] > _LONGEST_DIALOGUE
    return np.cumsum(is_endless | (turns["position"].to_numpy() == 0)) - 1


def _company(spans: Spans, turns: pd.DataFrame) -> dict[str, Matrix]:
    """Views that only a corpus has; `_MEETINGS` come last."""
    table = spans.table
    turn, phrase = table["turn"].to_numpy(), pd.factorize(table["phrase"])[0]
    dialogue = conversations(turns)[turn]
    # Neighbours with nothing but "and" or "or" between them are a list of values, often of one slot.
    listed = (table["turn"].diff() == 0) & table["before"].str.match(r"(?:and|or)\b")
    listed &= table["start"] - table["end"].shift() < len(", and the ")
    # Two masks may hide different values, so they are no repeat.
    value = np.where(table["is_masked"], len(table) + np.arange(len(table)), phrase)
    repeat = pd.factorize(dialogue * 2 * len(table) + value)[0]
    codes = (phrase, turn, np.cumsum(~listed.to_numpy()), dialogue, repeat)
    return dict(zip(("phrase", *_MEETINGS), map(one_hot, codes), strict=True))


def _crossings(between: np.ndarray, within: list[np.ndarray], sizes: list[np.ndarray]) -> np.ndarray:
    """How much more often two groups meet each other than random halves of their union would.

    A start and an end are said side by side, with different values; two wordings of one slot are not.
    """
    # Meetings in a turn, but not in a list; in a dialogue, but not with one value; and with one value.
    contrasts = np.array([[1, -1, 0, 0], [0, 0, 1, -1], [0, 0, 0, 1]]).T
    seen = between @ contrasts
    everywhere = seen + (within[0] + within[1]) @ contrasts / 2
    expected = everywhere * 2 * sizes[0] * sizes[1] / (sizes[0] + sizes[1]) ** 2
    surprise = (seen - expected) / np.sqrt(expected + 1)
    return np.hstack(
        [np.log((seen + 2) / (expected + 2)), np.arcsinh(surprise), np.tanh((seen - expected) / sizes[0])]
    )


def _by_rarity(view: Matrix) -> Matrix:
    """Words that every slot has beside it should make no two alike: TF-IDF, without scikit-learn's import."""
    if not sparse.issparse(view):
        return view
    uses = np.bincount(view.indices, minlength=view.shape[1])
    weighted = view * (1 + np.log((1 + view.shape[0]) / (1 + uses))).astype(np.float32)
    return sparse.csr_array(weighted / np.sqrt((weighted**2).sum(axis=1)).clip(1e-9)[:, None])


def one_hot(codes: np.ndarray) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(codes), np.float32), (np.arange(len(codes)), codes)))


def renumbered(labels: np.ndarray) -> np.ndarray:
    return np.unique(labels, return_inverse=True)[1]


def _log(values: np.ndarray) -> np.ndarray:
    return np.log(values.clip(0) + _FLOOR)
