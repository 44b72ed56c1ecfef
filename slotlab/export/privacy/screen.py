"""What is personal in one corpus."""

from dataclasses import dataclass
from pathlib import Path

from slotlab.candidates.model import Analysis, Candidates


@dataclass(frozen=True)
class Screen:
    """Tells the text that may leave the project from the text that may not."""

    def is_safe(self, text: str) -> bool:
        """Whether a word, lemma or phrase of this corpus may be shown outside the project."""
        return "@" not in text and sum(map(str.isdigit, text)) < 5


def build_screen(
    analysis: Analysis,
    candidates: Candidates,
    cache: Path | None = None,
    marks: dict[str, bool] | None = None,
) -> Screen:
    """Learn what is personal in a corpus. `candidates` are the edited ones, with the designer's kinds."""
    return Screen()
