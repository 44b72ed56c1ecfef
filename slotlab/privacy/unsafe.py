"""The stretches of a sentence that cannot be exported as they stand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from slotlab.corpus.masks import BARE_MASK, MASK
from slotlab.english.intents import DETERMINERS
from slotlab.english.personal import CURRENCIES, NOBODYS, UNITS
from slotlab.english.words import WORD, words_of
from slotlab.names import snake_case
from slotlab.privacy.census import term
from slotlab.privacy.detector import LIKELY
from slotlab.privacy.dossier import Dossier
from slotlab.privacy.formats import addresses, checked_numbers, figures, is_full_date, without_masks
from slotlab.privacy.sorts import FORMATS, NAMES, Found, sort_named
from slotlab.privacy.stretches import around, joined, trimmed, within

_COPIES_READ = 20
_SURE = 0.7
_MEASURES = {*CURRENCIES, *UNITS}


class Unsafe:
    def __init__(self, dossier: Dossier, vouched: frozenset[str]) -> None:
        """`vouched` words are safe anywhere."""
        self._dossier, self._vouched, self._detector = dossier, vouched, dossier.detector
        self._turns, self._census = self._detector.analysis.turns, self._detector.census
        self._dictionary = self._detector.analysis.models.dictionary
        self.find = cache(self._find)

    def _find(
        self, text: str, speaker: str, must_recur: bool, settled: Sequence[Found], values: Sequence[Found]
    ) -> tuple[Found, ...]:
        """In order, outside what is `settled`, and never within listed `values`.

        A chance of 0 marks a figure that is merely rare.
        """
        rows = self._detector.rows_of(text)[:_COPIES_READ].tolist() if speaker == "user" else []
        found = [one for row in rows for one in self._dossier.found_in(row)]
        tagged = found if rows else self._detector.read(text, speaker)
        formats = [*_masks(text), *addresses(text), *checked_numbers(text)]
        public = [one for one in formats if self._detector.is_the_businesss(one.of(text), one.sort)]
        public += values
        claims = [
            *_bare_masks(text),
            *formats,
            *(core for one in tagged if (core := trimmed(text, one)) and self._stands(text, core)),
            *self._dossier.suspects.find(text),
            *self._names_of_the_dialogue(text, rows),
            *self._unscripted(text, speaker, self._in_doubtful_positions(text, speaker, rows)),
            *self._rare_figures(text),
            *self._unscripted(text, speaker, self._unknown_words(text, speaker, must_recur)),
        ]
        rests = [rest for one in claims if not within(one, public) for rest in around(text, one, settled)]
        return tuple(self._sorted(text, one) for one in joined(text, rests))

    def _sorted(self, text: str, found: Found) -> Found:
        """A gap misleads less than a stand-in of the wrong sort."""
        said = found.of(text)
        is_a_name = found.sort in NAMES and any(map(self._dictionary.is_name, words_of(said)))
        is_worded = found.sort in (*NAMES, *FORMATS, "address", "place")
        is_sure = not found.chance or found.chance >= (_SURE if is_worded else LIKELY)
        return found if is_a_name or is_sure else found._replace(sort="other")

    def _stands(self, text: str, found: Found) -> bool:
        """A doubtful finding stands unless many dialogues share its words. "password" is no password."""
        if " " not in found.of(text) and sort_named(term(found.of(text))) == found.sort != "other":
            return False
        words = set(words_of(found.of(text))) - NOBODYS - self._vouched
        return found.chance >= LIKELY or not all(map(self._is_everyones, words))

    def _is_everyones(self, word: str) -> bool:
        is_plain = self._dictionary.is_ordinary(word) and not self._dictionary.is_name(word)
        return self._census.is_shared(word, "either" if is_plain else "user")

    def _names_of_the_dialogue(self, text: str, rows: list[int]) -> Iterator[Found]:
        """A customer called Rose is Rose throughout her dialogue, even where others order roses."""
        if len(rows) != 1:
            return
        names = self._dossier.names_in(self._turns["dialogue"].to_numpy()[rows[0]])
        yield from (Found(*word.span(), "name") for word in WORD.finditer(text) if term(word[0]) in names)

    def _in_doubtful_positions(self, text: str, speaker: str, rows: list[int]) -> Iterator[Found]:
        for prompt in {self._turns["prompt"].iat[row] for row in rows} or {""}:
            found = self._dossier.positions[speaker].find(text, prompt, self._census.is_shared)
            yield from (one for one in found if term(one.of(text)) not in self._vouched)

    def _unscripted(self, text: str, speaker: str, doubts: Iterable[Found]) -> Iterator[Found]:
        """In a script that has capitals, "bear" and "handy" are nobody's, whatever they are elsewhere."""
        has_capitals = speaker == "agent" and text[:1].isupper()
        for one in doubts:
            if not (has_capitals and one.of(text).islower() and self._census.is_scripted(text)):
                yield one

    def _rare_figures(self, text: str) -> Iterator[Found]:
        for figure in figures(text):
            if is_full_date(figure.of(text)) or not self._census.is_shared(term(figure.of(text))):
                yield figure._replace(chance=0)

    def _unknown_words(self, text: str, speaker: str, must_recur: bool) -> Iterator[Found]:
        numbers = list(figures(text))
        for match in WORD.finditer(text):
            word, is_given = term(match[0]), self._dictionary.is_given_name(term(match[0]))
            found = Found(*match.span(), "name" if is_given and match[0].istitle() else "other", LIKELY)
            if word[:1].isdigit() or word in NOBODYS or word in self._vouched or within(found, numbers):
                continue
            # A capital that the start of a sentence does not explain: "tell Hope", "at Mill End".
            is_proper = match[0][:2].istitle() and text[: found.start].rstrip()[-1:] not in ("", *".?!")
            is_somebodys = is_proper and (is_given or not self._census.is_shared(word))
            if is_somebodys or not self._dossier.vocabulary.has(word, speaker, must_recur):
                yield found


def _bare_masks(text: str) -> Iterator[Found]:
    """They leave gaps, being guesses. Capitals mean nothing in shouting, and "the URL" is a word."""
    for mask in (
        () if text.isupper() or not BARE_MASK.search(text) else BARE_MASK.finditer(without_masks(text))
    ):
        if DETERMINERS.isdisjoint(text[: mask.start()].lower().split()[-1:]):
            yield Found(*mask.span(), "other")


def _masks(text: str) -> Iterator[Found]:
    for mask in MASK.finditer(text):
        sort = sort_named(snake_case(mask[0]))
        beside = [*text[: mask.start()].lower().split()[-1:], *text[mask.end() :].lower().split()[:1]]
        is_amount = sort == "code" and any(word.strip(".,?!()") in _MEASURES for word in beside)
        yield Found(*mask.span(), "amount" if is_amount else sort)
