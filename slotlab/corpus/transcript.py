"""What a reader finds in one file, before anyone has decided who the customer is."""

from typing import Any, NamedTuple

from slotlab.corpus import limits
from slotlab.corpus.cleaning import clean, storable
from slotlab.corpus.model import ConfusionNetwork, Hypothesis, Skipped
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.source import Source

UNLABELLED = "unlabelled"
"""The label of a turn that could be either side's."""
CUSTOMER = "user"
"""The label of a turn in a format that holds only what customers say."""
AGENT = "agent"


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


class Transcript:
    """Collects one file's turns by dialogue, and counts what is left out."""

    def __init__(self, source: Source, options: ReadOptions, verbatim: bool, turns_before: int) -> None:
        self.name = source.name
        self.options = options
        self.format = ""
        self.dialogues: dict[str, list[Said]] = {}
        self.turns = 0
        self.headers: list[str] = []
        self.columns: dict[str, str] = {}
        """The header in use for each column of `ReadOptions`."""
        self.doubtful = False
        """Whether nothing but the presence of words suggests that the file is a transcript."""
        self.redacted = False
        self.contact: str | None = None
        """The recording, where a vendor saves each one both raw and redacted."""
        self._source: Source | None = source
        self._verbatim = verbatim
        self._turns_before = turns_before
        self._labels: dict[str, str] = {}
        self._skipped: dict[str, tuple[str, int]] = {}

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
        text = storable(text) if self._verbatim else clean(text)
        if not (text or nbest or cnet or (self._verbatim and id)):
            self.skip("no text")
            return False
        self.turns += 1
        if (total := self._turns_before + self.turns) > limits.TURNS:
            limits.check_turns(total, self.name)
        if label not in self._labels:
            self._labels[label] = clean(label) or UNLABELLED
        intent = clean(intent) if intent else None
        said = Said(
            self._labels[label], text, id, nbest, cnet, intent or None, total if self._verbatim else 0
        )
        self.dialogues.setdefault(dialogue, []).append(said)
        return True

    def skip(self, reason: str, count: int = 1) -> None:
        """Count something that is not a turn. The place of the first is kept."""
        place, before = self._skipped.get(reason) or (self._source.place if self._source else self.name, 0)
        self._skipped[reason] = place, before + count

    def close(self) -> None:
        """Let go of the file's bytes."""
        self._source = None

    @property
    def skipped(self) -> list[Skipped]:
        return [Skipped(place, reason, count) for reason, (place, count) in self._skipped.items()]


def identifier(value: Any) -> str | None:
    """An id as text; 0 is one, and null and "" are not."""
    return None if value is None or value == "" else storable(str(value))
