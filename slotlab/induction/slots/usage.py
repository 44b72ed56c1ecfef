"""A second look at the tagger's spans, with what the whole corpus says of each phrase."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.english.function_words import PREPOSITIONS
from slotlab.english.words import WORD
from slotlab.induction.lexicon import Lexicon
from slotlab.induction.slots.extract import Spans

_LONGEST_PHRASE = 40
_MIN_CORES = 3


class Usage(NamedTuple):
    carried: np.ndarray
    """Phrases to cut down, with a `|` around the value: `|north| part of town`."""
    phrases: np.ndarray
    scores: np.ndarray
    """The sum of each phrase's scores. A business's own nouns show only by repetition."""
    uses: np.ndarray
    """How often each is said, tagged or not."""

    @classmethod
    def of(cls, spans: Spans, turns: pd.DataFrame) -> "Usage":
        carried = _carried(spans)
        totals = _cut(spans, turns, carried).table.groupby("phrase")["score"].agg(["sum", "count"])
        totals = totals[totals.index.str.len() <= _LONGEST_PHRASE]
        lexicon, said = Lexicon(totals.index.tolist()), Counter[str]()
        for text, count in Counter(turns["text"].tolist()).items():
            for phrase in lexicon.find(text):
                said[phrase] += count
        uses = np.maximum(totals["count"].to_numpy(), [said[phrase] for phrase in totals.index.tolist()])
        return cls(np.array(carried, str), np.array(totals.index, str), totals["sum"].to_numpy(), uses)

    def revised(self, spans: Spans, turns: pd.DataFrame) -> Spans:
        """Cut down to their values, and with the `usual_score` of each one's phrase."""
        spans = _cut(spans, turns, self.carried.tolist())
        known = pd.Index(self.phrases).get_indexer(spans.table["phrase"])
        total = np.append(self.scores, 0)[known] + spans.table["score"].to_numpy()
        return spans.assign(usual_score=total / (np.append(self.uses, 0)[known] + 1))


def _carried(spans: Spans) -> list[str]:
    """Phrases that are a value and a carrier: words that go with several values and are seldom said alone."""
    table = spans.table
    given = table[spans.is_listed & spans.shows_value]
    counts, alone = Counter(given["phrase"].tolist()), Counter(given.loc[~spans.follows, "phrase"].tolist())
    uses: dict[str, dict[str, int]] = defaultdict(dict)
    for phrase, count in counts.items():
        words = phrase.split()
        for cut in range(1, len(words) if len(phrase) <= _LONGEST_PHRASE else 0):
            head, tail = " ".join(words[:cut]), " ".join(words[cut:])
            # A word before a value may change it ("diet cola"); one that ends in a preposition does not.
            if words[cut - 1] in PREPOSITIONS and counts[tail] >= max(2, 0.05 * count):
                uses[head][f"{head} |{tail}|"] = count
            if counts[head] >= max(2, 0.05 * count) and not any(map(str.isdigit, tail)):
                uses[tail][f"|{head}| {tail}"] = count
    carried = [
        phrase
        for carrier, phrases in uses.items()
        if len(phrases) >= _MIN_CORES and alone[carrier] < 0.5 * sum(phrases.values())
        for phrase in phrases
    ]
    # Where a phrase can be cut in several ways, the shortest value comes last and so wins.
    return sorted(carried, key=lambda phrase: (-len(phrase.split("|")[1]), phrase))


def _cut(spans: Spans, turns: pd.DataFrame, carried: list[str]) -> Spans:
    sizes = {phrase.replace("|", ""): [len(part.split()) for part in phrase.split("|")] for phrase in carried}
    table, edges = spans.table[spans.table["phrase"].isin(list(sizes))], {}
    for row, start, text, phrase in zip(
        table.index, table["start"], table["text"], table["phrase"], strict=True
    ):
        words, (before, _, after) = list(WORD.finditer(text)), sizes[phrase]
        is_proper_name = after and words[-1][0].istitle()  # "Riverside Inn" keeps its last word.
        if len(words) == sum(sizes[phrase]) and not is_proper_name:
            edges[row] = start + words[before].start(), start + words[-1 - after].end()
    tails = {phrase.rpartition("| ")[2] for phrase in carried}
    is_carrier = spans.follows & spans.table["phrase"].isin(tails) & ~spans.table["text"].str.istitle()
    return spans.moved(edges, turns).take(~is_carrier.to_numpy())
