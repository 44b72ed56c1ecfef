"""Verdicts on words and values. A word leaves the project only if something speaks for it."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from slotlab.corpus.masks import MASK
from slotlab.export.privacy.dictionary import CALENDAR, CHAT_WORDS, NUMBER_WORDS, words_of
from slotlab.export.privacy.evidence import Evidence
from slotlab.export.privacy.found import Wording
from slotlab.export.privacy.shapes import ROUND_OR_YEAR, find_shapes, has_street
from slotlab.export.privacy.slots import SlotUsage, Usage
from slotlab.kinds import Kind

_CLEAN = 0.05
"""A slot with less taint than this can vouch for a value that was said only once."""
_AMOUNTS: frozenset[Kind] = frozenset({"date", "time", "money"})
_NOBODYS = CHAT_WORDS | CALENDAR | NUMBER_WORDS


class Judge:
    def __init__(
        self, evidence: Evidence, sensitive: Iterable[SlotUsage] = (), marked: Iterable[SlotUsage] = ()
    ) -> None:
        """What was said in `sensitive` slots counts against a word; more so if a designer `marked` them."""
        self._evidence, self._vocabulary = evidence, evidence.vocabulary
        self._personal = Counter(evidence.personal) | _dialogues_by_word(sensitive)
        self._marked = _dialogues_by_word(marked)
        self.is_plain = cache(self._is_plain)

    def is_personal(self, word: str) -> bool:
        """Whether enough of a word's uses were in personal data. The stranger it is, the fewer it takes."""
        vocabulary = self._vocabulary
        share = self._personal[word] / vocabulary.said.get(word, 1)
        if word in _NOBODYS or len(word) < (3 if word.isdigit() else 2):
            return False
        if word.isdigit():
            return share > 0
        if word in vocabulary.unusual:
            return share >= (0.4 if word in vocabulary.places and word not in vocabulary.names else 0.1)
        if word in vocabulary.names:
            return share >= 0.3
        return share >= 0.5 and (word in self._marked or not vocabulary.is_shared(word))

    def allows(self, text: str, usage: Usage, slot: SlotUsage, kind: Kind) -> bool:
        """Whether a wording may be shown as a value of a slot that is not sensitive as a whole."""
        vocabulary, wording = self._vocabulary, Wording(text, self._vocabulary)
        if MASK.search(text) or find_shapes(wording):
            return False
        words = wording.words
        doubtful = [word for word in words if not self.is_plain(word)]
        is_clean, is_repeated = slot.taint < _CLEAN, len(usage.dialogues) > 1
        if usage.personal and usage.personal >= usage.explained and (doubtful or len(words) > 1):
            return False
        if has_street(words) and not (is_clean and len(usage.dialogues) >= 5 and not usage.personal):
            return False
        if any(map(self.is_personal, doubtful)):
            # A customer called Austin does not cost the bot a city.
            return kind == "place" and is_clean and is_repeated and usage.explained > max(usage.personal, 1)
        if any(word.isdigit() for word in doubtful):
            return kind in _AMOUNTS or (is_clean and (is_repeated or usage.explained > 0) and len(words) > 1)
        if all(word in vocabulary.places for word in doubtful):
            return True
        if not all(vocabulary.is_namelike(word) or len(word) == 1 for word in words):
            return True  # Part of a phrase: "chicken biryani", "Tony's pizza".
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
        if vocabulary.is_name(word) and self._personal[word] and word not in vocabulary.places:
            return False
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
