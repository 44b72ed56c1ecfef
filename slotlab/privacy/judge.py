"""Verdicts on words and values. A word leaves the project only if something speaks for it."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from slotlab.corpus.masks import MASK
from slotlab.kinds import Kind
from slotlab.privacy.dictionary import CALENDAR, CHAT_WORDS, NUMBER_WORDS, words_of
from slotlab.privacy.evidence import CorpusFindings
from slotlab.privacy.found import Wording
from slotlab.privacy.shapes import ROUND_OR_YEAR, find_shapes, has_street, is_glued_street
from slotlab.privacy.slots import SlotUsage, Usage

_CLEAN = 0.05
"""A slot with less taint than this can vouch for a value that was said only once."""
_SLIPS = 0.3
"""The tagger may put this share of a harmless word's uses in a slot of names."""
_MANY = 5
"""A wording that this many dialogues share is no one customer's, unless there is evidence that it is."""
_LONGEST_TERM = 12
_AMOUNTS: frozenset[Kind] = frozenset({"date", "time", "money"})
_NOBODYS = CHAT_WORDS | CALENDAR | NUMBER_WORDS | {"st", "nd", "rd", "th"}


class Judge:
    def __init__(
        self, evidence: CorpusFindings, sensitive: Iterable[SlotUsage] = (), marked: Iterable[SlotUsage] = ()
    ) -> None:
        """What was said in `sensitive` slots counts against a word; more so if a designer `marked` them."""
        self._evidence, self._vocabulary = evidence, evidence.vocabulary
        self._marked = _dialogues_by_word(marked)
        self._personal = Counter(evidence.personal) | _dialogues_by_word(sensitive)
        self.is_plain = cache(self._is_plain)

    def is_personal(self, word: str) -> bool:
        """Whether enough of a word's uses were in personal data. The stranger it is, the fewer it takes."""
        vocabulary = self._vocabulary
        said = vocabulary.said.get(word, 1)
        share = self._personal[word] / said
        if share < _SLIPS and word not in self._marked:
            share = self._evidence.personal.get(word, 0) / said
        if word in _NOBODYS or len(word) < (3 if word.isdigit() else 2):
            return False
        if word.isdigit():
            return share > (0.1 if len(word) == 3 and word.endswith("00") else 0)
        if self._hides_street(word):
            return True
        if word in vocabulary.unusual:
            return share >= (0.4 if word in vocabulary.places and word not in vocabulary.names else 0.1)
        if word in vocabulary.names:
            return share >= 0.3
        return share >= 0.5 and (word in self._marked or not vocabulary.is_shared(word))

    def allows(self, text: str, usage: Usage, slot: SlotUsage, kind: Kind) -> bool:
        """Whether a wording may be shown as a value of a slot that is not sensitive as a whole."""
        wording = Wording(text, self._vocabulary)
        if MASK.search(text) or find_shapes(wording):
            return False
        words = wording.words
        if any(map(self._hides_street, words)):
            return False
        doubtful = [word for word in words if not self.is_plain(word)]
        if usage.personal >= max(usage.explained, 1) and (doubtful or not _NOBODYS.issuperset(words[1:])):
            return False
        if has_street(wording) and (usage.personal or slot.taint() >= _CLEAN or len(usage.dialogues) < _MANY):
            return False
        if (
            any(map(str.isdigit, words))
            and kind not in _AMOUNTS
            and not self._allows_digits(words, usage, slot)
        ):
            return False
        against = [self._personal[word] for word in doubtful if self.is_personal(word)]
        if against:
            # A customer called Austin does not cost the bot a city, nor a slip of the tagger a brand.
            needed = 2 if kind == "place" else 2 * max(against) + 1
            is_known = min(usage.explained - usage.personal, len(usage.dialogues)) >= needed
            return is_known and slot.taint() < 2 * _CLEAN and not self._marked.keys() & doubtful
        return self._allows_names(words, doubtful, usage, slot, kind)

    def _hides_street(self, word: str) -> bool:
        vocabulary = self._vocabulary
        is_a_term = vocabulary.is_shared(word) and len(word) <= _LONGEST_TERM  # Such as "streetwear".
        return word in vocabulary.unusual and is_glued_street(word) and not is_a_term

    def _allows_digits(self, words: list[str], usage: Usage, slot: SlotUsage) -> bool:
        numbers = [word for word in words if word.isdigit()]
        if not any(map(self.is_personal, numbers)) and len(usage.dialogues) >= _MANY:
            return slot.taint() < _CLEAN or len(words) > 1 or len(words[0]) < 3
        # A password that has lost its shape, "petrock 12", looks like a model, "rover 75".
        letters = [word for word in words if not word.isdigit()]
        if any(not self.is_plain(word) or (len(word) == 1 and len(numbers) > 1) for word in letters):
            return False
        if slot.taint() >= _CLEAN:  # Among account numbers, 1987 is one more.
            return all(len(number) < (3 if letters else 2) for number in numbers)
        return all(map(self.is_plain, numbers)) or (bool(letters) and not any(map(self.is_personal, numbers)))

    def _allows_names(
        self, words: list[str], doubtful: list[str], usage: Usage, slot: SlotUsage, kind: Kind
    ) -> bool:
        """For a wording that nothing speaks against, but that could be a name."""
        vocabulary = self._vocabulary
        if vocabulary.places.issuperset(doubtful):
            return True
        if not all(vocabulary.is_namelike(word) or len(word) == 1 for word in words):
            return True  # Part of a phrase: "chicken biryani", "Tony's pizza".
        is_clean, is_repeated = slot.taint("name") < _CLEAN, len(usage.dialogues) > 1
        if any(map(vocabulary.is_name, words)):
            return is_clean and usage.explained > 0 and (kind == "place" or is_repeated)
        return is_clean or usage.explained > 0

    def _is_plain(self, word: str) -> bool:
        """Whether a word is harmless wherever it stands."""
        vocabulary = self._vocabulary
        if word not in vocabulary.said or word in _NOBODYS or len(word) < (3 if word.isdigit() else 2):
            return True
        if self.is_personal(word):
            return False
        if word.isdigit():
            return bool(ROUND_OR_YEAR.fullmatch(word))
        if vocabulary.is_name(word) and word not in vocabulary.places:
            return False
        is_a_place = word in vocabulary.places and word not in vocabulary.names
        is_a_noun = word in self._evidence.nouns and not vocabulary.is_name(word)
        if (is_a_place or is_a_noun) and not self._personal[word]:
            return True
        is_in_sentences = self._evidence.alone.get(word, 0) < vocabulary.said[word] / 2
        if vocabulary.is_namelike(word):
            return vocabulary.is_shared(word) and is_in_sentences
        return vocabulary.is_shared(word) or is_in_sentences


def _dialogues_by_word(slots: Iterable[SlotUsage]) -> Counter[str]:
    dialogues: dict[str, set[int]] = {}
    for text, usage in (entry for slot in slots for entry in slot.wordings.items()):
        for word in words_of(text):
            dialogues.setdefault(word, set()).update(usage.dialogues)
    return Counter({word: len(own) for word, own in dialogues.items()})
