"""How agents typically ask for a slot."""

from collections import Counter
from functools import lru_cache

import pandas as pd

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS, QUESTION_WORDS
from slotlab.induction.slots.spans import plain
from slotlab.models.words import last_question

_MIN_PRECISION = 0.27
_EMPTY = (FUNCTION_WORDS | LIGHT_VERBS | {"today", "else", "welcome"}) - {
    "where",
    "when",
    "who",
    "many",
    "much",
    "from",
}


class Questions:
    """Counts the words of all questions, to tell one that asks for a slot from "How can I help?"."""

    def __init__(self, turns: pd.DataFrame) -> None:
        self._asked: Counter[str] = Counter()
        for prompt, count in Counter(turns["prompt"].tolist()).items():
            self._asked.update(dict.fromkeys(_words(last_question(prompt)), count))

    def typical(self, mentions: pd.DataFrame) -> str | None:
        """The question, in the most usual words, that draws these mentions and little else."""
        answers = mentions[(mentions["asked"] < 0.5) & mentions["question"].str.endswith("?")]
        answers = answers[answers["position"] > 0].drop_duplicates("turn")  # An opening asks for anything.
        drawn: Counter[str] = Counter()
        for question, alone in zip(answers["question"].tolist(), answers["alone"].tolist(), strict=True):
            drawn.update(dict.fromkeys(_words(question), 1 if alone else 0.4))
        precision = {word: count / (self._asked[word] + 3) for word, count in drawn.items()}
        telling = {word for word in drawn if precision[word] >= _MIN_PRECISION and drawn[word] >= 3} - _EMPTY

        def merit(question: str) -> float:
            words = _words(question)
            fit = sum(drawn[word] * precision[word] ** 2 for word in sorted(words - _EMPTY)) / max(
                len(words), 6
            )
            return fit * (1.5 if words & QUESTION_WORDS else 1) * (0.5 if "and" in words else 1)

        options = sorted(set(answers["question"].tolist()))
        options = [
            option for option in options if _words(option) & telling and not any(map(str.isdigit, option))
        ]
        return max(options, key=merit, default=None)


@lru_cache(maxsize=1 << 14)
def _words(question: str) -> frozenset[str]:
    return frozenset(plain(question).split())
