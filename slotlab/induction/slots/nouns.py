"""The noun phrases of any text in a corpus, found without parsing it again."""

import re
from collections.abc import Iterator
from functools import cache

import pandas as pd

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS
from slotlab.english.manifest import FRAME_LEXICON
from slotlab.models.frames.lexicon import load_lexicon
from slotlab.models.words import WORD

_SAMPLE = 200_000
LABELS = frozenset({"name", "number", "code", "id", "reference"})
"""Nouns that say how a thing is identified, but not what it is."""


class Nouns:
    """Knows a word as a noun by how the parser mostly tagged it in users' turns, or else by FrameNet."""

    def __init__(self, turns: pd.DataFrame, tokens: pd.DataFrame) -> None:
        tokens = tokens.head(_SAMPLE)
        tokens = tokens[tokens["lemma"].str.fullmatch("[a-z]{2,}") & ~tokens["lemma"].isin(FUNCTION_WORDS)]
        texts = turns.drop_duplicates("key").set_index("key")["text"].reindex(tokens["key"]).tolist()
        spans = zip(texts, tokens["start"].tolist(), tokens["end"].tolist(), strict=True)
        words = tokens.assign(word=[text[start:end].lower() for text, start, end in spans])
        words["is_noun"] = words["pos"].isin(["NOUN", "PROPN"])
        shares = words.groupby("word")["is_noun"].mean()
        common = words[words["pos"] == "NOUN"]
        self._seen = set(shares.index)
        self._lemmas = dict(common.value_counts(["word", "lemma"]).iloc[::-1].index.tolist())
        self._lemmas = {word: lemma for word, lemma in self._lemmas.items() if shares[word] >= 0.4}
        counts = common.loc[common["word"].isin(self._lemmas), "lemma"].value_counts().sort_index()
        self.commonest: list[str] = counts[counts >= 3].nlargest(150).index.tolist()
        self.uses: dict[str, int] = dict(zip(counts.index, counts, strict=True))
        self.lemma = cache(self._lemma)

    def _lemma(self, word: str) -> str | None:
        """The singular of a noun; None for any other word."""
        if word in self._seen or word in FUNCTION_WORDS:
            return self._lemmas.get(word)
        forms = (word.removesuffix("s"), word)
        if known := [
            form
            for form in forms
            if len(form) > 2 and load_lexicon(FRAME_LEXICON).commonest_frame(form, "NOUN")
        ]:
            return known[0]
        # A content word that FrameNet lacks altogether is most often a noun.
        is_unknown = re.fullmatch("[a-z]{4,}(?<!ly|ed|ng|.s)", word) and not load_lexicon(FRAME_LEXICON).find(
            word
        )
        return word if is_unknown else None

    def phrases(self, text: str) -> Iterator[str]:
        """Each noun, alone and with the noun before it; before a label any word will do: "patient number"."""
        words = WORD.findall(text.lower().replace("-", " "))
        for before, word in zip(["", *words], words, strict=False):
            if lemma := self.lemma(word):
                yield lemma
                is_labelled = (
                    lemma in {*LABELS, "type"}
                    and before.isalpha()
                    and before not in FUNCTION_WORDS | LIGHT_VERBS
                )
                if modifier := self.lemma(before) or (is_labelled and before):
                    yield f"{modifier} {lemma}"
