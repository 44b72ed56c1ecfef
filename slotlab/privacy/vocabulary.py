"""Whether anything speaks for a word: many customers, or the dictionary."""

from functools import cache

from slotlab.english.personal import NOBODYS, uncontracted
from slotlab.privacy.detector import Detector
from slotlab.privacy.positions import MOSTLY, OFTEN, Positions
from slotlab.privacy.suspects import Suspects

_SHORTEST_TELLING = 3


class Vocabulary:
    def __init__(self, detector: Detector, suspects: Suspects, positions: Positions) -> None:
        """`positions` are those in users' turns."""
        self._census, self._models = detector.census, detector.analysis.models
        self._suspects, self._positions = suspects, positions
        self.has = cache(self._has)

    def is_doubted(self, word: str) -> bool:
        """Whether it is somebody's given name, or unheard of and mostly said where personal data stands."""
        dictionary = self._models.dictionary
        if dictionary.is_given_name(word):
            return self._suspects.share_inside(word, "user") > 0
        return self._positions.is_filler(word) and not (dictionary.is_ordinary(word) or self._is_common(word))

    def _has(self, word: str, speaker: str, must_recur: bool) -> bool:
        dictionary, census, suspects = self._models.dictionary, self._census, self._suspects
        if uncontracted(word) in NOBODYS:
            return True
        if suspects.get(word) or self._positions.is_filler(word):
            return False
        if len(word) < _SHORTEST_TELLING:
            return True
        # A password that is a plain word looks harmless, so it must be many customers' to stand alone.
        if must_recur and suspects.was_ever_inside(word) and not census.is_shared(word):
            return False
        if dictionary.is_ordinary(word):
            share = suspects.share_inside(word, "user" if speaker == "user" else "either")
            is_a_part = share >= (OFTEN if must_recur else MOSTLY)
            return not is_a_part and not (must_recur and census.count(word) and not census.recurs(word))
        if dictionary.is_name(word):
            return not self.is_doubted(word) and census.is_shared(word, "user")
        is_heard = census.recurs(word) if must_recur else census.count(word) > 0
        return census.is_shared(word) or (self._is_common(word) and is_heard)

    def _is_common(self, word: str) -> bool:
        """The encoder has a piece for each of the commonest words of English."""
        forms = (word, word.removesuffix("s"))
        return word.isalpha() and word.isascii() and any(map(self._models.encoder.knows, forms))
