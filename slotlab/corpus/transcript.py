"""What a reader finds in one file, before anyone has decided who the customer is."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from slotlab.corpus import limits
from slotlab.corpus.model import ConfusionNetwork, Hypothesis, Skipped
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.text.cleaning import clean, storable
from slotlab.corpus.text.mail import own_words, possible_signature
from slotlab.corpus.text.markup import without_markup
from slotlab.english import transcripts as english

UNLABELLED = "unlabelled"
"""The label of a turn that could be either side's."""
CUSTOMER = "user"
"""The label of a turn in a format that holds only what customers say."""
AGENT = "agent"
NOTICE = "an automatic notice"
_PAYLOAD = re.compile(r"/[\w/.@-]+ ?(?:\{.*\})?")
_NOTICE_CHARACTERS = 250
_SHOWN_ROWS = 20
_HEARD = 5000
_SIGNED_MESSAGES = 3


class Said(NamedTuple):
    """A turn under the speaker label that the file gives it."""

    label: str
    text: str
    id: str | None
    nbest: tuple[Hypothesis, ...]
    cnet: ConfusionNetwork
    intent: str | None
    number: int
    """Its place among all the turns read; counted only when reading verbatim."""


class Excerpt(NamedTuple):
    """The first rows of a table, as the file has them."""

    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Transcript:
    """Collects one file's turns by dialogue, and counts what is left out."""

    def __init__(self, source: Source, options: ReadOptions, verbatim: bool, turns_before: int) -> None:
        self.name = source.name
        self.options = options
        self.format = ""
        self.dialogues: dict[str, list[Said]] = {}
        self.turns = 0
        self.headers: list[str] = []
        self.excerpt: Excerpt | None = None
        self.columns: dict[str, str] = {}
        """The header in use for each column of `ReadOptions`."""
        self.fields: dict[str, list[str]] = {}
        """The start of the file by column, read or not, to compare with the first texts that were `heard`."""
        self.heard: list[str] = []
        self.unread: tuple[str, str] | None = None
        """A column with much talk that is in no turn, and one of its cells."""
        self.doubtful = False
        """Whether nothing but the presence of words suggests that the file is a transcript."""
        self.redacted = False
        self.contact: str | None = None
        """The recording, where a vendor saves each one both raw and redacted."""
        self.times: dict[str, list[str]] = {}
        """The time of each turn of the dialogues that may go on in other files."""
        self.verbatim = verbatim
        self._source: Source | None = source
        self._turns_before = turns_before
        self._signed: dict[str, set[str]] = {}
        self._labels: dict[str, str] = {}
        self._skipped: dict[str, tuple[str, int]] = {}

    @property
    def place(self) -> str:
        return self._source.place if self._source else self.name

    def add_message(
        self, dialogue: str, label: str, text: str, id: str | None = None, intent: str | None = None
    ) -> bool:
        """As `add`, for text that a chat or mail program saved: only what the sender wrote is kept."""
        text = own_words(without_markup(text), label)
        if "<" in text or "\n" in text:
            text = english.AFTER_A_MESSAGE.sub("", text)
        if len(text) < _NOTICE_CHARACTERS and english.NOTICE.fullmatch(
            text if text.isascii() else clean(text)
        ):
            self.skip(NOTICE)
        elif text[:1] == "/" and _PAYLOAD.fullmatch(text):
            self.skip("a button's payload")
        elif self.add(dialogue, label, text, id, intent=intent):
            if "\n\n" in text and (signature := possible_signature(text)):
                self._signed.setdefault(clean(signature), set()).add(self.dialogues[dialogue][-1].text)
            return True
        return False

    def add(
        self,
        dialogue: str,
        label: str,
        text: str,
        id: str | None = None,
        nbest: tuple[Hypothesis, ...] = (),
        cnet: ConfusionNetwork = (),
        intent: str | None = None,
    ) -> bool:
        """Append a turn to its dialogue, or count it as skipped. Returns whether it was kept."""
        if len(text) > limits.TURN_CHARACTERS:
            self.skip(f"a turn past the limit of {limits.TURN_CHARACTERS:,} characters")
            return False
        text = storable(text) if self.verbatim else clean(text)
        if not (text or nbest or cnet or (self.verbatim and id)):
            self.skip("no text")
            return False
        self.turns += 1
        if self.fields:
            self.hear(text)
        if (total := self._turns_before + self.turns) > limits.TURNS:
            limits.check_turns(total, self.name)
        if label not in self._labels:
            self._labels[label] = clean(label) or UNLABELLED
        intent = clean(intent) if intent else None
        said = Said(self._labels[label], text, id, nbest, cnet, intent or None, total if self.verbatim else 0)
        self.dialogues.setdefault(dialogue, []).append(said)
        return True

    def hear(self, text: str) -> None:
        """Account for a text, also one that is left out on purpose."""
        if len(self.heard) < _HEARD:
            self.heard.append(text)

    def skip(self, reason: str, count: int = 1) -> None:
        """Count something that is not a turn. The place of the first is kept."""
        place, before = self._skipped.get(reason) or (self.place, 0)
        self._skipped[reason] = place, before + count

    def show_table(self, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """Keep what the designer needs to choose columns."""
        self.headers += headers
        self.excerpt = self.excerpt or Excerpt(tuple(headers), tuple(map(tuple, rows[:_SHOWN_ROWS])))

    def close(self) -> None:
        """Let go of the file's bytes, and of the signatures that only their recurrence gives away."""
        unsigned = {
            text: text.removesuffix(signature).rstrip()
            for signature, texts in self._signed.items()
            if len(texts) >= _SIGNED_MESSAGES
            for text in texts
        }
        for turns in self.dialogues.values() if unsigned else ():
            turns[:] = [said._replace(text=unsigned.get(said.text, said.text)) for said in turns]
        self._source, self.fields, self.heard = None, {}, []

    @property
    def skipped(self) -> list[Skipped]:
        return [Skipped(place, reason, count) for reason, (place, count) in self._skipped.items()]


def identifier(value: Any) -> str | None:
    """An id as text; 0 is one, and null and "" are not."""
    return None if value is None or value == "" else storable(str(value))
