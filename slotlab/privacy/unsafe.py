"""The stretches of a sentence that cannot be exported as they stand."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from slotlab.corpus.masks import MASK
from slotlab.curation.wording import fold
from slotlab.english.personal import CURRENCIES, NOBODYS, UNITS
from slotlab.english.words import WORD, words_of
from slotlab.names import snake_case
from slotlab.privacy.census import term
from slotlab.privacy.detector import LIKELY
from slotlab.privacy.formats import addresses, checked_numbers, figures, is_full_date, without_masks
from slotlab.privacy.screen import Screen
from slotlab.privacy.sorts import FORMATS, NAMES, Found, sort_named
from slotlab.privacy.stretches import around, joined, trimmed, within

_COPIES_READ = 20
_SURE = 0.7
_MEASURES = {*CURRENCIES, *UNITS}


class Unsafe:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._detector = screen, screen.detector
        self._census, self._dictionary = screen.detector.census, screen.detector.analysis.models.dictionary

    def find(self, text: str, speaker: str, must_recur: bool, settled: Sequence[Found] = ()) -> list[Found]:
        """In order, and outside what is `settled`. A chance of 0 marks a figure that is merely rare."""
        rows = self._detector.rows_of(text)[:_COPIES_READ].tolist() if speaker == "user" else []
        tagged = self._found_in(rows) if rows else self._detector.read(text, speaker)
        formats = [*_masks(text), *addresses(text), *checked_numbers(text)]
        public = [one for one in formats if self._detector.is_the_businesss(one.of(text), one.sort)]
        public += self._listed_values(text, rows)
        claims = [
            *formats,
            *(core for one in tagged if (core := trimmed(text, one)) and self._stands(text, core)),
            *self._screen.suspects.find(text),
            *self._names_of_the_dialogue(text, rows),
            *self._in_doubtful_positions(text, speaker, rows),
            *self._rare_figures(text),
            *self._unknown_words(text, speaker, must_recur),
        ]
        rests = [rest for one in claims if not within(one, public) for rest in around(text, one, settled)]
        return [self._sorted(text, one) for one in joined(text, rests)]

    def _sorted(self, text: str, found: Found) -> Found:
        """A gap misleads less than a stand-in of the wrong sort."""
        said = found.of(text)
        is_a_name = found.sort in NAMES and any(map(self._dictionary.is_name, words_of(said)))
        is_worded = found.sort in (*NAMES, *FORMATS, "address", "place")
        is_sure = not found.chance or found.chance >= (_SURE if is_worded else LIKELY)
        return found if is_a_name or is_sure else found._replace(sort="other")

    def _found_in(self, rows: Iterable[int]) -> list[Found]:
        return [one for row in rows for one in self._findings.get(row, ())]

    @cached_property
    def _findings(self) -> dict[int, list[Found]]:
        table, by_turn = self._screen.findings, defaultdict(list)
        for turn, *fields in zip(*(table[name].tolist() for name in ("turn", *Found._fields)), strict=True):
            by_turn[turn].append(Found(*fields))
        return by_turn

    @cached_property
    def _mentions(self) -> tuple[list[int], list[tuple[str, int, int]]]:
        """The turn of each, and its slot and edges."""
        mentions = self._screen.curation.mentions
        columns = (mentions[name].tolist() for name in ("candidate", "start", "end"))
        return mentions["turn"].tolist(), list(zip(*columns, strict=True))

    def _stands(self, text: str, found: Found) -> bool:
        """A doubtful finding stands unless many dialogues share its words. "password" is no password."""
        if " " not in found.of(text) and sort_named(term(found.of(text))) == found.sort != "other":
            return False
        words = set(words_of(found.of(text))) - NOBODYS - self._screen.vouched
        return found.chance >= LIKELY or not all(map(self._is_everyones, words))

    def _is_everyones(self, word: str) -> bool:
        is_plain = self._dictionary.is_ordinary(word) and not self._dictionary.is_name(word)
        return self._census.is_shared(word, "either" if is_plain else "user")

    def _listed_values(self, text: str, rows: list[int]) -> Iterator[Found]:
        turns, mentions = self._mentions
        for row in rows[:1]:
            for id, start, end in mentions[bisect_left(turns, row) : bisect_right(turns, row)]:
                if fold(text[start:end]) in self._screen.listed.get(id, ()):
                    yield Found(start, end, "other")

    def _names_of_the_dialogue(self, text: str, rows: list[int]) -> Iterator[Found]:
        """A customer called Rose is Rose throughout her dialogue, even where others order roses."""
        if len(rows) != 1:
            return
        names = self._names.get(self._screen.turns["dialogue"].iat[rows[0]], ())
        yield from (Found(*word.span(), "name") for word in WORD.finditer(text) if term(word[0]) in names)

    @cached_property
    def _names(self) -> dict[int, set[str]]:
        """The words of those in each dialogue."""
        table, names = self._screen.findings, defaultdict[int, set[str]](set)
        table = table[(table["chance"] >= LIKELY) & table["sort"].isin(NAMES)]
        texts = self._screen.turns["text"].take(table["turn"].to_numpy()).tolist()
        for text, (dialogue, start, end) in zip(
            texts, table[["dialogue", "start", "end"]].to_numpy().tolist(), strict=True
        ):
            names[dialogue] |= set(words_of(without_masks(text)[start:end])) - NOBODYS
        return names

    def _in_doubtful_positions(self, text: str, speaker: str, rows: list[int]) -> Iterator[Found]:
        screen = self._screen
        for prompt in {screen.turns["prompt"].iat[row] for row in rows} or {""}:
            found = screen.positions[speaker].find(text, prompt, self._census.is_shared)
            yield from (one for one in found if term(one.of(text)) not in screen.vouched)

    def _rare_figures(self, text: str) -> Iterator[Found]:
        for figure in figures(text):
            if is_full_date(figure.of(text)) or not self._census.is_shared(term(figure.of(text))):
                yield figure._replace(chance=0)

    def _unknown_words(self, text: str, speaker: str, must_recur: bool) -> Iterator[Found]:
        numbers = list(figures(text))
        for match in WORD.finditer(text):
            word, is_given = term(match[0]), self._dictionary.is_given_name(term(match[0]))
            found = Found(*match.span(), "name" if is_given and match[0].istitle() else "other", LIKELY)
            if (
                word[:1].isdigit()
                or word in NOBODYS
                or word in self._screen.vouched
                or within(found, numbers)
            ):
                continue
            # A capital that the start of a sentence does not explain: "tell Hope", "at Mill End".
            is_proper = match[0][:2].istitle() and text[: found.start].rstrip()[-1:] not in ("", *".?!")
            is_somebodys = is_proper and (is_given or not self._census.is_shared(word))
            if is_somebodys or not self._screen.is_known(word, speaker, must_recur):
                yield found


def _masks(text: str) -> Iterator[Found]:
    for mask in MASK.finditer(text):
        sort = sort_named(snake_case(mask[0]))
        beside = [*text[: mask.start()].lower().split()[-1:], *text[mask.end() :].lower().split()[:1]]
        is_amount = sort == "code" and any(word.strip(".,?!()") in _MEASURES for word in beside)
        yield Found(*mask.span(), "amount" if is_amount else sort)
