"""The parts of an agent's line that belong to one dialogue, and so to no wording or name."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from slotlab.corpus.masks import MASK
from slotlab.english.steps import FILLER_WORDS, TITLE
from slotlab.english.words import WORD, plain, words_of
from slotlab.induction.model import Analysis
from slotlab.kinds import KINDS

_CONSTANT = 0.7
"""A number, a name or a value that this share of a step's turns say is part of its wording."""
_FEWEST_ALIKE, _USUAL, _UNRIVALLED = 3, 0.1, 0.9
"""So is "30" in "within 30 days", if so many turns say it there: in all, of the step's, of that place's."""
_NEIGHBOURS = 2
_TURNS_READ, _LIKELY, _VALUE_SHARE = 5000, 0.5, 0.6
_PRIVATE = re.compile(rf"{MASK.pattern} | https?://\S+ | \S*@\S+", re.VERBOSE)
_NUMBER = re.compile(r"[$£€#]?\w*\d(?:[\w:/-]|[.,]\d)*")
_NAME = re.compile(rf"(?:(?<=[\w,] )|(?<=[\w,] ['\"])|{TITLE})[A-Z](?:[\w-]|'s)+")
"""A word with a capital in mid-sentence."""
_LAST_LINK = re.compile(r"https?://\S+(?= [A-Z]\w* [a-z])")
"""One that ends a sentence, as a full stop would."""
_MARK = re.compile(r"[^\w\s']")

Stretch = tuple[int, int]


class Details:
    """`shares` are always those of a step's turns that say each word."""

    def __init__(self, analysis: Analysis) -> None:
        self._values, self._dictionary = _value_words(analysis), analysis.models.dictionary

    def find(self, text: str, shares: Mapping[str, float], are_choices: bool = False) -> Iterator[Stretch]:
        """Stretches may overlap. Where values and ordinary words with a capital `are_choices`, they stay."""
        yield from (found.span() for found in _PRIVATE.finditer(text))
        stopped = _LAST_LINK.sub(lambda link: "." * len(link[0]), text)
        names = [one for one in _NAME.finditer(stopped) if not (are_choices and self._is_plain(one[0]))]
        values = [
            found for found in WORD.finditer(text) if not are_choices and found[0].lower() in self._values
        ]
        for found in (*_NUMBER.finditer(text), *names, *values):
            if is_detail(found[0], shares):
                yield found.span()

    def clauses(self, text: str, shares: Mapping[str, float]) -> list[str]:
        """What is left between marks, details, and any names, even of the firm."""
        cuts = [*self.find(text, shares), *(found.span() for found in _NAME.finditer(text))]
        kept = (
            "|" if any(start <= at < end for start, end in cuts) else sign for at, sign in enumerate(text)
        )
        return _MARK.split("".join(kept))

    def _is_plain(self, phrase: str) -> bool:
        words = [word for word in words_of(phrase) if len(word) > 1]
        return all(
            self._dictionary.is_ordinary(word) and not self._dictionary.is_name(word) for word in words
        )


def is_detail(phrase: str, shares: Mapping[str, float]) -> bool:
    """Whether a value says something, and is not part of the step's wording."""
    words = words_of(phrase)
    return not FILLER_WORDS.issuperset(words) and any(shares.get(word, 0) < _CONSTANT for word in words)


def varying(text: str, details: Sequence[Stretch], lines: Mapping[str, int]) -> Iterator[Stretch]:
    """The `details` that are names, or that a step does not always say alike. `lines` counts its turns."""
    marks = [sign if sign == " " else "." for sign in text]
    for start, end in details:
        marks[start:end] = "x" * (end - start)
    for run in re.finditer("x+(?: x+)*", "".join(marks)):  # No part of "credit card" is judged alone.
        said = text[slice(*run.span())]
        if said != said.lower() or _PRIVATE.search(said) or not _is_unrivalled(text, *run.span(), lines):
            yield from (one for one in details if run.start() <= one[0] < run.end())


def _is_unrivalled(text: str, start: int, end: int, lines: Mapping[str, int]) -> bool:
    before = " ".join(plain(text[:start]).split()[-_NEIGHBOURS:])
    after = " ".join(plain(text[end:]).split()[:_NEIGHBOURS])
    place = re.compile(rf" {before} (\S+(?: \S+){{0,3}}?) {after} ")  # Two spaces stand for a line's edge.
    fillers: Counter[str] = Counter()
    for line, count in lines.items():
        fillers.update(dict.fromkeys(place.findall(f"  {line}  "), count))
    least = max(_FEWEST_ALIKE, _USUAL * sum(lines.values()), _UNRIVALLED * fillers.total())
    return fillers[plain(text[start:end])] >= least


def _value_words(analysis: Analysis) -> frozenset[str]:
    """Those that users mostly say as a value, or a part of one: "friday", "hatchback"."""
    texts = analysis.turns["text"].head(_TURNS_READ).tolist()
    readings = analysis.readings.part(0, _TURNS_READ)
    spans = readings.spans
    is_value = (spans["score"] >= _LIKELY) & (spans["asked"] < _LIKELY)
    is_value &= spans["kinds"].argmax(axis=1) != KINDS.index("text")
    places = zip(readings.turn[is_value].tolist(), spans[is_value][["start", "end"]].tolist(), strict=True)
    values = " ".join(texts[turn][start:end] for turn, (start, end) in places)
    given, said = Counter(words_of(MASK.sub(" ", values))), Counter(words_of(" ".join(texts)))
    return frozenset(word for word, count in given.items() if count >= _VALUE_SHARE * said[word])
