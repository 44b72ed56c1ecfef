"""What the turns alone say about personal data. It depends on no slot, so it is worked out once a corpus."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from pydantic import BaseModel

from slotlab.cache import read_record, write_record
from slotlab.privacy.cues import guess_name
from slotlab.privacy.detect import find_personal
from slotlab.privacy.dictionary import CHAT_WORDS, words_of
from slotlab.privacy.found import Found, Sort, Wording
from slotlab.privacy.questions import asked_for
from slotlab.privacy.stand_ins import unsaid_names
from slotlab.privacy.vocabulary import Vocabulary, count_words

_IN_SENTENCES = CHAT_WORDS - {"and", "no", "ok", "okay", "sure", "yeah", "yes"}


class CorpusFindings(BaseModel):
    vocabulary: Vocabulary
    found: dict[int, tuple[Found, ...]]
    """By row of the turns table, for those turns that hold personal data."""
    personal: dict[str, int]
    """For each word, the dialogues in which it was part of personal data."""
    alone: dict[str, int]
    """For each word, the dialogues in which it stood unprompted and without a sentence, as a name does."""
    nouns: frozenset[str]
    """Words that followed "a" or "an", as names do not: "a flat tyre"."""
    spare_names: tuple[tuple[str, ...], tuple[str, ...]]
    """Given names and surnames that nobody in the corpus said."""


def gather_evidence(turns: pd.DataFrame, cache: Path | None = None) -> CorpusFindings:
    if cache is None:
        return _gather(turns)
    digest = blake2b(turns[["key", "dialogue"]].to_numpy().tobytes(), digest_size=16)
    for column in ("prompt", "reply"):
        digest.update(turns[column].str.cat(sep="\0").encode("utf-8", "surrogatepass"))
    path = cache / "privacy" / f"{digest.hexdigest()}.json"
    if saved := read_record(path, CorpusFindings):
        return saved
    evidence = _gather(turns)
    write_record(path, evidence)
    return evidence


def _gather(turns: pd.DataFrame) -> CorpusFindings:
    texts, prompts, replies = (turns[column].tolist() for column in ("text", "prompt", "reply"))

    def dialogues() -> Iterator[list[int]]:
        return (list(rows) for _, rows in groupby(range(len(texts)), turns["dialogue"].tolist().__getitem__))

    vocabulary = count_words(
        " ".join({column[row] for row in rows for column in (texts, prompts, replies)})
        for rows in dialogues()
    )

    read = lru_cache(maxsize=100_000)(partial(_read, vocabulary))
    found, guesses, nouns = {}, {}, set[str]()
    personal, alone = Counter[str](), Counter[str]()
    for rows in dialogues():
        readings = {row: read(texts[row], asked_for(prompts[row]), bool(prompts[row])) for row in rows}
        personal.update({word for reading in readings.values() for word in reading.personal})
        alone.update({word for reading in readings.values() for word in reading.alone})
        for row, reading in readings.items():
            nouns.update(reading.nouns)
            if reading.found:
                found[row] = reading.found
            elif reading.guess:
                guesses[row] = reading

    names_get_cues = sum(sort == "name" for own in found.values() for *_, sort in own) > len(guesses) / 2

    def is_a_thing(word: str) -> bool:
        """Said by many, and yet hardly ever with a cue: "Kia Rio" only looks like a person."""
        said = vocabulary.said[word]
        is_telling = names_get_cues or said - alone[word] > 1
        return is_telling and vocabulary.is_shared(word) and personal[word] <= said / 10

    guessed = {row: reading for row, reading in guesses.items() if not any(map(is_a_thing, reading.alone))}
    found |= {row: reading.guess for row, reading in guessed.items()}
    personal.update(word for reading in guessed.values() for word in set(reading.alone))
    return CorpusFindings(
        vocabulary=vocabulary,
        found=found,
        personal=personal,
        alone=alone,
        nouns=frozenset(nouns),
        spare_names=unsaid_names(vocabulary),
    )


class _TurnFindings(NamedTuple):
    found: tuple[Found, ...]
    guess: tuple[Found, ...]
    """The whole turn, if it looks like a name and there is nothing else to go by."""
    personal: list[str]
    alone: list[str]
    nouns: list[str]


def _read(vocabulary: Vocabulary, text: str, asked: tuple[Sort, ...], is_prompted: bool) -> _TurnFindings:
    wording = Wording(text, vocabulary)
    found = find_personal(wording, asked)
    # Where the agent is known to have asked for something else, "Charlotte" alone is no evidence.
    guess = () if found or is_prompted else tuple(guess_name(wording))
    content = [word for word in wording.words if word not in CHAT_WORDS]
    is_sentence = len(wording.words) > 2 and not _IN_SENTENCES.isdisjoint(wording.words)
    is_alone = not is_prompted and (bool(guess) or not is_sentence)
    personal = [
        word
        for start, end, sort in found
        for word in words_of(text[start:end])
        # The letters of a code say little about a word that many use.
        if sort not in ("number", "phone")
        or word.isdigit()
        or word in vocabulary.names
        or not vocabulary.is_shared(word)
    ]
    return _TurnFindings(found, guess, personal, content if is_alone else [], list(_nouns(wording)))


def _nouns(wording: Wording) -> Iterator[str]:
    words, vocabulary = wording.words, wording.vocabulary
    for article in (at for at, word in enumerate(words) if word in ("a", "an") and at):
        if vocabulary.is_namelike(words[article - 1]):  # Perhaps a middle initial.
            continue
        for at in range(article + 1, min(article + 3, len(words))):
            if words[at] in CHAT_WORDS or wording.gap(at) != " " or wording.is_capitalised(at):
                break
            yield words[at]
