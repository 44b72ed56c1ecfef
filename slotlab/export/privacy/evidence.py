"""What the turns alone say about personal data. It depends on no slot, so it is worked out once a corpus."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from itertools import groupby
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from slotlab.export.privacy.cues import find_answered, find_bare_name, find_cued
from slotlab.export.privacy.dictionary import words_of
from slotlab.export.privacy.found import Found, Sort, Wording
from slotlab.export.privacy.questions import asked_for
from slotlab.export.privacy.shapes import find_shapes
from slotlab.export.privacy.stand_ins import unsaid_names
from slotlab.export.privacy.vocabulary import Vocabulary, count_words
from slotlab.export.save import replace_file


class Evidence(BaseModel):
    vocabulary: Vocabulary
    found: dict[int, tuple[Found, ...]]
    """By row of the turns table, for those turns that hold personal data."""
    personal: dict[str, int]
    """For each word, the dialogues in which it was part of personal data."""
    alone: dict[str, int]
    """For each word, the dialogues in which it stood unprompted and without a sentence, as a name does."""
    spare_names: tuple[tuple[str, ...], tuple[str, ...]]
    """Given names and surnames that nobody in the corpus said."""


def find_personal(
    text: str, vocabulary: Vocabulary, asked: tuple[Sort, ...] = (), is_prompted: bool = True
) -> tuple[Found, ...]:
    """The personal data in one text, in order. Stretches that overlap are joined."""
    wording = Wording(text, vocabulary)
    found = [*find_cued(wording), *find_shapes(wording)]
    if asked:
        found = [*find_answered(wording, asked, found), *found]
    return joined([*found, *find_bare_name(wording, found, is_prompted)])


def joined(found: list[Found]) -> tuple[Found, ...]:
    """The longest of some overlapping stretches gives the whole its sort."""
    runs: list[list[Found]] = []
    for stretch in sorted(found, key=lambda stretch: stretch.start):
        if runs and stretch.start < max(other.end for other in runs[-1]):
            runs[-1].append(stretch)
        else:
            runs.append([stretch])
    return tuple(
        Found(run[0].start, max(end for _, end, _ in run), max(run, key=lambda one: one.end - one.start).sort)
        for run in runs
    )


def gather_evidence(turns: pd.DataFrame, cache: Path | None = None) -> Evidence:
    if cache is None:
        return _gather(turns)
    digest = blake2b(turns[["key", "dialogue"]].to_numpy().tobytes(), digest_size=16)
    for column in ("prompt", "reply"):
        digest.update(turns[column].str.cat(sep="\0").encode("utf-8", "surrogatepass"))
    path = cache / "privacy" / f"{digest.hexdigest()}.json"
    with suppress(OSError, ValueError):  # Missing or damaged: gathered again.
        return Evidence.model_validate_json(path.read_bytes())
    evidence = _gather(turns)
    with suppress(OSError):  # A project that cannot be written to can still be exported.
        replace_file(path, evidence.model_dump_json().encode())
    return evidence


def _gather(turns: pd.DataFrame) -> Evidence:
    texts, prompts, replies = (turns[column].tolist() for column in ("text", "prompt", "reply"))

    def dialogues() -> Iterator[list[int]]:
        return (list(rows) for _, rows in groupby(range(len(texts)), turns["dialogue"].tolist().__getitem__))

    vocabulary = count_words(
        " ".join({column[row] for row in rows for column in (texts, prompts, replies)})
        for rows in dialogues()
    )

    @lru_cache(maxsize=100_000)
    def read(text: str, asked: tuple[Sort, ...], is_prompted: bool) -> tuple[tuple[Found, ...], list[str]]:
        words = [] if is_prompted else words_of(text)
        is_alone = len(words) <= 2 or all(map(vocabulary.is_namelike, words))
        return find_personal(text, vocabulary, asked, is_prompted), words if is_alone else []

    found, personal, alone = {}, Counter[str](), Counter[str]()
    for rows in dialogues():
        given, bare = set[str](), set[str]()
        for row in rows:
            stretches, words = read(texts[row], asked_for(prompts[row]), bool(prompts[row]))
            bare.update(words)
            if stretches:
                found[row] = stretches
                given.update(word for start, end, _ in stretches for word in words_of(texts[row][start:end]))
        personal.update(given)
        alone.update(bare)
    return Evidence(
        vocabulary=vocabulary,
        found=found,
        personal=personal,
        alone=alone,
        spare_names=unsaid_names(vocabulary),
    )
