"""How edits compare words and spell names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import pandas as pd

from slotlab.corpus.table import texts_at
from slotlab.errors import EditError
from slotlab.names import snake_case

MAX_NAME_LENGTH = 64
_WORD = re.compile(r"\w+")
_WORD_REACH = 30
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)+|\w+(?:['\u2019]\w+)*|\S")
_MOST_SIFTED = 500


def fold(text: str) -> str:
    """A wording without its letter case, spacing and style of apostrophe."""
    return " ".join(text.lower().replace("\u2019", "'").split())


def folded(texts: pd.Series) -> pd.Series:
    """`fold` of each text, worked out once a distinct text. A missing text stays missing."""
    codes, distinct = pd.factorize(texts)
    folds = pd.array([fold(text) for text in distinct.tolist()], "str")
    return pd.Series(folds.take(codes, allow_fill=True), texts.index)


def words_before(mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.Series:
    """The word that leads up to each mention, such as "to", or "" where there is none."""
    texts = texts_at(turns, mentions["turn"])
    leads = (
        _WORD.findall(text, max(start - _WORD_REACH, 0), max(start, 0))
        for text, start in zip(texts, mentions["start"].tolist(), strict=True)
    )
    return pd.Series([words[-1].lower() if words else "" for words in leads], mentions.index, dtype="str")


def occurrences(phrases: Iterable[str], texts: pd.Series) -> pd.DataFrame:
    """Where folded `phrases` are said as whole words: `turn` (a label of `texts`), `start`, `end`, `text`
    and the `phrase`. Of two that overlap, the earlier counts, and then the longer."""
    by_first_word = defaultdict(list)
    for phrase in sorted(filter(None, phrases), key=lambda phrase: (-len(phrase), phrase)):
        words = _TOKEN.findall(phrase)
        by_first_word[words[0]].append((words, phrase))
    if len(by_first_word) <= _MOST_SIFTED:
        # Arrow's engine sifts quickly, but gives no positions.
        either = "|".join(re.escape(word.partition("'")[0]) for word in by_first_word)
        texts = texts[texts.str.contains(either, case=False)]

    def found_in(text: str) -> Iterator[tuple[int, int, str, str]]:
        tokens, free = list(_TOKEN.finditer(text)), 0
        said = [token[0].lower().replace("\u2019", "'") for token in tokens]
        for at, word in enumerate(said):
            for words, phrase in by_first_word.get(word, ()):
                if at >= free and said[at : at + len(words)] == words:
                    free = at + len(words)
                    start, end = tokens[at].start(), tokens[free - 1].end()
                    yield start, end, text[start:end], phrase

    found = {text: list(found_in(text)) for text in texts.unique().tolist()}
    rows = [
        (turn, *place)
        for turn, text in zip(texts.index.tolist(), texts.tolist(), strict=True)
        for place in found[text]
    ]
    columns = {"turn": "int64", "start": "int32", "end": "int32", "text": "str", "phrase": "str"}
    return pd.DataFrame(rows, columns=list(columns)).astype(columns)


def proper_name(wish: str) -> str:
    """The name that the designer typed, in the form that all names have."""
    name = snake_case(wish)
    if not name:
        raise EditError(f"{wish!r} will not do as a name. Use at least one letter or digit.")
    if len(name) > MAX_NAME_LENGTH:
        raise EditError(f"A name has at most {MAX_NAME_LENGTH} characters; this one has {len(name)}.")
    return name


def name_in_use(name: str) -> EditError:
    return EditError(f"{name} is already in use. Choose another name, or merge the two.")
