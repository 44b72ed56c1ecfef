"""Telling transcripts in another language from English ones full of codes, names and noise."""

import heapq
import re
from collections import Counter
from collections.abc import Iterable
from zlib import crc32

_SAMPLE = 300
# Common in English, and not in its neighbours: "a", "in", "is", "me", "no" and "was" would be.
_ENGLISH = re.compile(
    r"\b(?:the|and|you|your|what|which|that|this|with|have|would|could|can|need|please|thanks?|yes|from|how"
    r"|when|where|there|like|about|not|one|two|three|it's|i'm|i am|i want|my \w+ is)\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"\b[^\W\d_]+\b")
_OTHER_SCRIPT = re.compile(r"[^\W\d\x00-\u024f\u1e00-\u1eff]")


def foreign_language(texts: Iterable[str]) -> str | None:
    """The ISO code of the language that most sentences are in, unless it is English or unclear."""
    sample = heapq.nsmallest(_SAMPLE, set(texts), key=lambda text: (crc32(text.encode()), text))
    sample = [text[:300].capitalize() if text.isupper() else text[:300] for text in sample]
    sentences = [text for text in sample if _is_sentence(text)]
    english = sum(bool(_ENGLISH.search(text)) for text in sentences)
    # Nearly every English corpus ends here, without the second that the identifier takes to load.
    if len(sentences) < max(3, 0.2 * len(sample)) or english >= 0.25 * len(sentences):
        return None

    import py3langid

    votes = Counter(py3langid.classify(text)[0] for text in sentences)
    language, count = votes.most_common(1)[0]
    # Names and noise scatter over many languages.
    is_clear = count >= max(3, 0.35 * len(sentences)) and votes["en"] < 0.15 * len(sentences)
    return str(language) if is_clear and language not in ("en", "zxx") else None


def _is_sentence(text: str) -> bool:
    """Whether there is grammar to judge by. A name or a list of dishes has no short word in lower case."""
    words = _WORD.findall(text)
    has_short_word = any(len(word) <= 3 and word.islower() for word in words)
    return (len(words) >= 3 and has_short_word) or len(_OTHER_SCRIPT.findall(text)) >= 3
