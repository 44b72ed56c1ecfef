"""A second look at the tagger's spans, with what the whole corpus says of each phrase."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from slotlab.english.function_words import LINKS, PREPOSITIONS
from slotlab.induction.slots.lexicon import Lexicon
from slotlab.induction.slots.spans import in_context
from slotlab.models.value_tagger import KINDS
from slotlab.models.words import PLAIN_WORD

_WORDY_KINDS = [KINDS.index(kind) for kind in ("list", "place", "text", "number")]
_SIGNED_NUMBER = re.compile(r"(?<!\w)[-.]\d")
_MIN_CORES = 3
_MIN_SCORE = 0.1


class Phrasebook(NamedTuple):
    carriers: np.ndarray
    """Phrases to cut down, with a `|` around the core: `|north| part of town`."""
    phrases: np.ndarray
    scores: np.ndarray
    """For each phrase, the sum of its spans' scores."""
    uses: np.ndarray
    """For each phrase, how often it is said, tagged or not."""

    @classmethod
    def learn(cls, tagged: pd.DataFrame, turns: pd.DataFrame) -> tuple["Phrasebook", pd.DataFrame]:
        """A corpus's phrasebook, and what `spans` makes of that same corpus."""
        spans = _trim(tagged, turns)
        carriers = _find_carriers(spans)
        spans = _cut_carriers(spans, turns, carriers)
        totals = spans.groupby("phrase")["score"].agg(["sum", "count"])
        totals = totals[totals.index.str.len() <= 60]
        lexicon, said = Lexicon(totals.index.tolist()), Counter[str]()
        for text, count in Counter(turns["text"].tolist()).items():
            for phrase in lexicon.find(text):
                said[phrase] += count
        uses = np.maximum(totals["count"].to_numpy(), [said[phrase] for phrase in totals.index])
        book = cls(np.array(carriers, str), np.array(totals.index, str), totals["sum"].to_numpy(), uses)
        return book, book._likely(spans)

    def spans(self, tagged: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        """The likely spans, trimmed and in context."""
        return self._likely(_cut_carriers(_trim(tagged, turns), turns, self.carriers.tolist()))

    def _likely(self, spans: pd.DataFrame) -> pd.DataFrame:
        """Half of a span's score becomes its phrase's usual one."""
        known = pd.Index(self.phrases).get_indexer(spans["phrase"])
        usual = (np.append(self.scores, 0)[known] + spans["score"]) / (np.append(self.uses, 0)[known] + 1)
        spans = spans.assign(score=(spans["score"] + usual) / 2)
        return spans[spans["score"] >= _MIN_SCORE].reset_index(drop=True)


def _cut_carriers(spans: pd.DataFrame, turns: pd.DataFrame, carriers: list[str]) -> pd.DataFrame:
    cores = {
        phrase.replace("|", ""): [len(part.split()) for part in phrase.split("|")] for phrase in carriers
    }
    carried = spans["phrase"].isin(list(cores))
    parts = [spans[~carried], _trim(spans[carried], turns, cores)]
    return pd.concat(parts).sort_values(["turn", "start"], ignore_index=True)


def _trim(
    spans: pd.DataFrame, turns: pd.DataFrame, cores: dict[str, list[int]] | None = None
) -> pd.DataFrame:
    """Spans in context, without linking words at their edges, and cut to the core where `cores` says."""
    texts = turns["text"].iloc[spans["turn"]].tolist()
    edges = [
        _edges(text, start, end, cores or {})
        for text, start, end in zip(texts, spans["start"].tolist(), spans["end"].tolist(), strict=True)
    ]
    start, end = np.array(edges, dtype=np.int32).reshape(-1, 2).T
    return in_context(spans.assign(start=start, end=end), turns)


def _edges(text: str, start: int, end: int, cores: dict[str, list[int]]) -> tuple[int, int]:
    found = list(PLAIN_WORD.finditer(text, start, end))
    first, last = 0, len(found)
    # Capitals mark a title or a code ("The Who", "IN"), and a letter before digits is a code too.
    while first < last and _is_link(found[first][0], found[first].start() == 0):
        if found[first][0] == "a" and first + 1 < last and found[first + 1][0][0].isdigit():
            break
        first += 1
    while first < last and found[last - 1][0] in LINKS:
        # "Dine in." and "check-in" end in a word that links them to nothing.
        is_final = found[last - 1].end() == len(text) or text[found[last - 1].end()] in ".,!?"
        if (
            last - 1 > first
            and found[last - 1][0] in {"in", "on"}
            and (is_final or text[found[last - 1].start() - 1] == "-")
        ):
            break
        if found[last - 1][0] == "a" and last - 1 > first and found[last - 2][0][-1].isdigit():
            break
        last -= 1
    if first == last:
        return start, start
    if cut := cores.get(" ".join(word[0] for word in found[first:last]).lower()):
        first, last = first + cut[0], last - cut[2]
    # A currency sign or a closing bracket belongs to the value; a sentence's punctuation does not.
    is_signed = text[start] not in ",.;:?!-" or _SIGNED_NUMBER.match(text, start)
    start = start if first == 0 and is_signed else found[first].start()
    end = end if last == len(found) and text[end - 1] not in ",.;:?!-" else found[last - 1].end()
    return start, end


def _is_link(word: str, opens_turn: bool) -> bool:
    return word in LINKS or (opens_turn and word.istitle() and word.lower() in LINKS)


def _find_carriers(spans: pd.DataFrame) -> list[str]:
    """Phrases that are a value and a carrier: words that go with several values and are none themselves."""
    given = spans[(spans["asked"] < 0.5) & (spans["score"] > 0.15) & spans["kind"].isin(_WORDY_KINDS)]
    counts = Counter(given["phrase"].tolist())
    uses: dict[str, dict[str, int]] = defaultdict(dict)
    for phrase, count in counts.items():
        words = phrase.split()
        for cut in range(1, min(len(words), 8)):
            head, tail = " ".join(words[:cut]), " ".join(words[cut:])
            # A word before a value may change it ("diet cola"); one that ends in a preposition does not.
            if words[cut - 1] in PREPOSITIONS and counts[tail] >= max(2, 0.1 * count):
                uses[head][f"{head} |{tail}|"] = count
            if counts[head] >= max(2, 0.1 * count) and not any(map(str.isdigit, tail)):
                uses[tail][f"|{head}| {tail}"] = count
    carried = [
        phrase
        for carrier, phrases in uses.items()
        if len(phrases) >= _MIN_CORES and len(carrier) <= 40 and counts[carrier] < 0.5 * sum(phrases.values())
        for phrase in phrases
    ]
    # Where a phrase can be cut in several ways, the shortest core comes last and so wins.
    return sorted(carried, key=lambda phrase: (-len(phrase.split("|")[1]), phrase))
