"""What is known of words before any corpus is read: which are ordinary English, and which are names."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.words import plain
from slotlab.models.frames.lexicon import load_lexicon
from slotlab.models.loading import load_once

_LOCALES = (
    *("en", "en_IE", "en_IN", "en_KE", "en_NG", "en_NZ", "en_PK", "en_GB", "de_DE", "es_ES", "es_MX"),
    *("fr_FR", "id_ID", "it_IT", "ja_JP", "pl_PL", "pt_BR", "tr_TR", "yo_NG", "zh_CN"),
)
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")),
    *(("ing", ""), ("ing", "e"), ("er", ""), ("er", "e"), ("est", ""), ("ly", "")),
    *(("ation", "e"), ("ion", ""), ("ion", "e"), ("ment", ""), ("ness", ""), ("able", ""), ("nt", "")),
)
_PREFIXES = ("un", "re", "dis", "pre", "mis", "non")
_SHORTEST_STEM = 3


@dataclass(frozen=True)
class WordLists:
    """Ordinary words are FrameNet's and Faker's. Names are Faker's, in twenty locales."""

    frame_lexicon: Path

    def is_ordinary(self, word: str) -> bool:
        ordinary = _ordinary(self.frame_lexicon)
        cores = [word, *(word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix))]
        stems = cores + [
            core.removesuffix(ending) + rest
            for core in cores
            for ending, rest in _ENDINGS
            if core.endswith(ending)
        ]
        # "james" is no plural of "jam".
        return word in ordinary or (
            any(len(stem) >= _SHORTEST_STEM and stem in ordinary for stem in stems) and not self.is_name(word)
        )

    def is_name(self, word: str) -> bool:
        return self.is_given_name(word) or _unaccented(word) in _names("last")

    def is_given_name(self, word: str) -> bool:
        return _unaccented(word) in _names("first")


@load_once
def _ordinary(frame_lexicon: Path) -> frozenset[str]:
    from faker.providers.lorem.en_US import Provider

    forms = (form for unit in load_lexicon(frame_lexicon).units for form in (unit.lemma, *unit.forms))
    classes = (word for words in Provider.parts_of_speech.values() for word in words)
    return FUNCTION_WORDS | _words(
        [*(form for form in forms if " " not in form), *Provider.word_list, *classes]
    )


@load_once
def _names(part: str) -> frozenset[str]:
    people = (import_module(f"faker.providers.person.{locale}").Provider for locale in _LOCALES)
    lists = (getattr(one, f"{part}_{title}", ()) for one in people for title in ("names", "romanized_names"))
    return _words(name for names in lists if not isinstance(names, property) for name in names)


def _words(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(plain(_unaccented(" ".join(texts))).split())


def _unaccented(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
