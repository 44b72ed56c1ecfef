"""What a project's file holds, besides the turns."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from slotlab import choices
from slotlab.corpus.model import Skipped
from slotlab.corpus.options import ReadOptions
from slotlab.curation.steps import Entry
from slotlab.settings import Settings

StepKind = Literal["edits", "settings", "transcripts", "erasure"]
Effect = Literal["add", "reread", "replace"]


class Contents(BaseModel, frozen=True):
    """What is known of a corpus without reading it."""

    digest: str
    files: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    dialogues: int
    user_turns: int
    agent_turns: int


class State(BaseModel, frozen=True):
    """Differs after any change to the project. The settings and contents are those that its steps lead to."""

    revision: int
    modified: datetime
    settings: Settings
    contents: Contents
    steps: int = 0
    """How many there are, so that none is lost unnoticed."""
    taken_back: dict[int, int] = {}
    """For each step that is not in force, the revision that took it back."""


class Version(BaseModel, frozen=True, defer_build=True):
    """A source as it was read once. Its turns are filed under its number."""

    name: str
    read: datetime
    contents: Contents
    checksum: int
    options: ReadOptions = ReadOptions()
    path: str | None = None
    upload: str | None = None
    """For a file that has no place on disk, the key of the project's copy."""


class Intake(BaseModel, frozen=True):
    """What a step does to the sources."""

    effect: Effect
    versions: dict[str, int]
    """By the source's name. Erasing a source removes it from here."""


class HistoryStep(BaseModel, frozen=True, defer_build=True):
    """One row of the history. Its number is the revision that it made."""

    kind: StepKind
    description: str
    made: datetime
    candidates: choices.Source | None = None
    """Whose edits or settings it changes. Edits that name neither apply to both."""
    edits: Entry | None = None
    settings: dict[str, Any] = {}
    """Only a step that switches has `candidates` among these."""
    intake: Intake | None = None


class Setup(BaseModel, frozen=True):
    """The settings and the sources in use."""

    settings: Settings
    put_by: dict[choices.Source, Settings] = {}
    """The settings of the other candidates, as they were left."""
    versions: dict[str, int] = {}
    """By the source's name."""

    def settings_of(self, candidates: Any) -> Settings:
        """Candidates that have not been tried yet start from the settings in use."""
        fresh = self.settings.changed(candidates=candidates)
        return self.settings if fresh == self.settings else self.put_by.get(fresh.candidates, fresh)

    def after(self, step: HistoryStep) -> "Setup":
        settings, put_by = self.settings, self.put_by
        if step.settings:
            tuned = self.settings_of(step.candidates).changed(**step.settings)
            both = put_by | {settings.candidates: settings, tuned.candidates: tuned}
            settings = both.pop(step.settings.get("candidates", settings.candidates))
            put_by = both
        return Setup.model_construct(settings=settings, put_by=put_by, versions=self._versions_after(step))

    def _versions_after(self, step: HistoryStep) -> dict[str, int]:
        match step.intake:
            case Intake(effect="add", versions=new):
                return self.versions | new
            case Intake(effect="reread", versions=new):
                return {name: new.get(name, number) for name, number in self.versions.items()}
            case Intake(effect="replace", versions=new):
                return new
        return self.versions
