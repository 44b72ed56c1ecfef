"""Telling transcripts in another language from English ones full of codes, names and noise."""

import re
from collections import Counter
from collections.abc import Iterable

from slotlab.english.function_words import TELLTALE_WORDS

_LEAST_SENTENCES = 3
_ENGLISH_SHARE = 0.15
_CLEAR_SHARE = 0.35
_SENTENCE_START = 300
_SHORT_FILE = 3000
_WORD = re.compile(r"\b[^\W\d_]+\b")
_OTHER_SCRIPT = re.compile(r"[^\W\d\x00-\u024f\u1e00-\u1eff]")


def foreign_language(texts: Iterable[str]) -> str | None:
    """The language of a sample, unless it is English or unclear."""
    language = language_of(texts)
    return None if language == "en" else language


def language_of(texts: Iterable[str]) -> str | None:
    """The ISO code of the language of a sample's sentences, if clear. A little English makes it English."""
    if not (sentences := _sentences(texts)):
        return None
    if sum(map(_is_plainly_english, sentences)) >= _CLEAR_SHARE * len(sentences):
        return "en"
    import py3langid  # It takes over half a second and a hundred megabytes to load.

    # One call settles most files; a folder may have a hundred thousand.
    if len(whole := " ".join(sentences)) < _SHORT_FILE and py3langid.classify(whole)[0] == "en":
        return "en"
    votes = Counter(py3langid.classify(text)[0] for text in sentences)
    if votes["en"] >= _ENGLISH_SHARE * len(sentences):
        return "en"
    language, count = votes.most_common(1)[0]
    # Names and noise scatter over many languages.
    is_clear = count >= max(_LEAST_SENTENCES, _CLEAR_SHARE * len(sentences))
    return str(language) if is_clear and language != "zxx" else None


def _is_plainly_english(sentence: str) -> bool:
    return len(TELLTALE_WORDS.intersection(_WORD.findall(sentence.lower()))) >= 2


def _sentences(texts: Iterable[str]) -> list[str]:
    starts = [text[:_SENTENCE_START] for text in dict.fromkeys(texts)]
    sentences = list(filter(_is_sentence, (text.capitalize() if text.isupper() else text for text in starts)))
    return sentences if len(sentences) >= max(_LEAST_SENTENCES, 0.2 * len(starts)) else []


def _is_sentence(text: str) -> bool:
    """Whether there is grammar to judge by. A name or a list of dishes has no short word in lower case."""
    words = _WORD.findall(text)
    has_short_word = any(len(word) <= 3 and word.islower() for word in words)
    return (len(words) >= 3 and has_short_word) or len(_OTHER_SCRIPT.findall(text)) >= 3
