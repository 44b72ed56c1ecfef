"""Telling transcripts in another language from English ones full of codes, names and noise."""

import re
from collections import Counter
from collections.abc import Iterable

_LEAST_SENTENCES = 3
_SENTENCE_START = 300
_SHORT_FILE = 3000
_WORD = re.compile(r"\b[^\W\d_]+\b")
_OTHER_SCRIPT = re.compile(r"[^\W\d\x00-\u024f\u1e00-\u1eff]")


def has_sentences(texts: Iterable[str]) -> bool:
    """Whether there is enough to judge by."""
    return bool(_sentences(texts))


def foreign_language(texts: Iterable[str]) -> str | None:
    """The ISO code of the language of most sentences in a sample, unless it is English or unclear."""
    if not (sentences := _sentences(texts)):
        return None
    import py3langid

    # One call settles most files; a folder may have a hundred thousand.
    if len(whole := " ".join(sentences)) < _SHORT_FILE and py3langid.classify(whole)[0] == "en":
        return None
    votes = Counter(py3langid.classify(text)[0] for text in sentences)
    language, count = votes.most_common(1)[0]
    # Names and noise scatter over many languages.
    is_clear = count >= max(_LEAST_SENTENCES, 0.35 * len(sentences)) and votes["en"] < 0.15 * len(sentences)
    return str(language) if is_clear and language not in ("en", "zxx") else None


def _sentences(texts: Iterable[str]) -> list[str]:
    starts = [text[:_SENTENCE_START] for text in dict.fromkeys(texts)]
    sentences = list(filter(_is_sentence, (text.capitalize() if text.isupper() else text for text in starts)))
    return sentences if len(sentences) >= max(_LEAST_SENTENCES, 0.2 * len(starts)) else []


def _is_sentence(text: str) -> bool:
    """Whether there is grammar to judge by. A name or a list of dishes has no short word in lower case."""
    words = _WORD.findall(text)
    has_short_word = any(len(word) <= 3 and word.islower() for word in words)
    return (len(words) >= 3 and has_short_word) or len(_OTHER_SCRIPT.findall(text)) >= 3
