"""The one way in to a project, for the command line, the dashboard and Python alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from slotlab.cache import read_record, write_record
from slotlab.corpus.model import Corpus, Turn
from slotlab.curation.edits import Edit
from slotlab.decoding.decode import DecodedSlot, DecodedTurn, decode
from slotlab.export.formats import render
from slotlab.export.model import Export
from slotlab.induction.model import Candidates
from slotlab.models.english import english_models
from slotlab.ontology.changes import Changes
from slotlab.ontology.draft import Draft
from slotlab.ontology.editing import Batch, entry_for
from slotlab.ontology.evidence import Evidence
from slotlab.ontology.schema import Ontology
from slotlab.progress import Progress, silent
from slotlab.project import log
from slotlab.project.corpora import joined
from slotlab.project.folders import Summary, changing, claimed, summarise_project
from slotlab.project.loader import Loader
from slotlab.project.store import State, transaction
from slotlab.project.update import update
from slotlab.settings import Settings

if TYPE_CHECKING:
    from slotlab.evaluation.evaluate import Evaluation
    from slotlab.importers.seeds import Additions
    from slotlab.privacy.screen import Screen


@dataclass(frozen=True)
class HistoryEntry:
    """Edits that were made together."""

    number: int
    description: str
    made: datetime
    undone: bool
    problems: tuple[str, ...]
    """Why some of it no longer applies. It stays in the log, and applies again if it ever can."""


class Project:
    """A folder with a corpus, settings and edits. Start from `Project.induce` or `Project.open`.

    A change is on disk when its call returns, and every call sees those of other threads and processes.
    """

    def __init__(self, folder: str | Path, progress: Progress = silent) -> None:
        self.folder = Path(folder).expanduser().absolute()
        self._loader = Loader(self.folder, english_models(), progress)
        self._evidence = lru_cache(1)(Evidence)
        self._ontology = lru_cache(2)(Draft.ontology)
        self._screen = lru_cache(1)(_screen)

    @classmethod
    def induce(
        cls,
        folder: str | Path,
        corpus: Corpus,
        settings: Settings | None = None,
        progress: Progress = silent,
        **changes: object,
    ) -> "Project":
        """Make a project, or give an existing one this corpus in place of its own.

        An existing project keeps its edits, and its settings unless others are given: all, or as `changes`.
        """
        project, changes = cls(folder), dict(settings or {}) | changes
        Settings().changed(**changes)  # A mistake here should not leave a folder behind.
        with claimed(project.folder):
            update(project._loader, corpus, changes, progress)
        return project

    @classmethod
    def open(cls, folder: str | Path, progress: Progress = silent) -> "Project":
        """`progress` hears of slow work that later calls turn out to need, such as rebuilding the cache."""
        project = cls(folder, progress)
        project._state()
        return project

    @property
    def settings(self) -> Settings:
        return self._state().settings

    @property
    def revision(self) -> int:
        """Grows with every change."""
        return self._state().revision

    def summary(self) -> Summary:
        return summarise_project(self.folder)

    def corpus(self) -> Corpus:
        return self._loader.corpus()

    def tune(self, progress: Progress = silent, **changes: object) -> None:
        """Change some fields of the settings."""
        with changing(self.folder):
            update(self._loader, None, changes, progress)

    def add(self, corpus: Corpus, progress: Progress = silent) -> None:
        """Add transcripts. Only new turns are parsed, and dialogues that are already there count once."""
        with changing(self.folder):
            update(self._loader, joined(self.corpus(), corpus), {}, progress)

    def changes(self) -> Changes | None:
        """What the last change of corpus or settings did to the slots."""
        saved = self._record("changes")
        return Changes.model_validate_json(saved) if saved else None

    def draft(self) -> Draft:
        """The stages behind the ontology: analysis, edited candidates, graphs, rankings and hierarchy."""
        return self._loader.current()[0]

    def ontology(self, intents: bool = False) -> Ontology:
        """The ontology as edited, personal data included. Intents take a moment the first time."""
        draft, state = self._loader.current()
        return self._ontology(draft, state.settings, intents)

    def evidence(self) -> Evidence:
        return self._evidence(self.draft())

    def edit(self, *edits: Edit) -> str:
        """Make some edits, all or none, as one step to undo. Returns them in words."""
        self.draft()  # Any slow loading happens before other writers are kept waiting.
        with transaction(self.folder, write=True) as tables:
            entry = entry_for(self.draft(), edits)
            log.append(tables, entry)
        return entry.description

    def side_effects(self, *edits: Edit) -> list[str]:
        """What some edits would do beyond what they say, such as take mentions from another slot."""
        batch = Batch(self.draft())
        batch.add(edits)
        return batch.side_effects

    def undo(self) -> str | None:
        """Take back the latest step and return it in words; None if there is none."""
        with transaction(self.folder, write=True) as tables:
            return log.undo(tables)

    def redo(self) -> str | None:
        with transaction(self.folder, write=True) as tables:
            return log.redo(tables)

    def discard(self, number: int) -> None:
        """Remove one entry of the history for good."""
        with transaction(self.folder, write=True) as tables:
            log.discard(tables, number)

    def history(self) -> list[HistoryEntry]:
        """Oldest first."""
        entries = self._loader.snapshot().log
        problems = self.draft().problems if entries else {}
        return [
            HistoryEntry(number, entry.description, made, undone, problems.get(number, ()))
            for number, made, undone, entry in entries
        ]

    def stale_edits(self) -> list[HistoryEntry]:
        """The entries of the history that no longer apply, in whole or in part."""
        return [entry for entry in self.history() if entry.problems]

    def decode(self, corpus: Corpus, progress: Progress = silent) -> Iterator[DecodedTurn]:
        """The exported slots in each user turn, in order."""
        from slotlab.privacy.public import public_names

        draft, state = self._loader.current()
        public = public_names(self._ontology(draft, state.settings, False), self._screen(draft))
        names = {id: public[name] for id, name in draft.kept.items()}
        return decode(draft, corpus, names, self.corpus, progress)

    def decode_text(self, text: str, prompt: str = "") -> tuple[DecodedSlot, ...]:
        """The slots in one sentence, which may answer an agent's `prompt`."""
        turns = (Turn("prompt", "", "agent", prompt), Turn("text", "", "user", text))
        return next(self.decode(Corpus(turns))).slots

    def evaluate(
        self,
        labels: str | Path | None = None,
        mapping: str | Path | None = None,
        corpus: Corpus | None = None,
        progress: Progress = silent,
    ) -> "Evaluation":
        """The papers' metrics under several settings. Labels are for `corpus`, or for the project's own."""
        from slotlab.project.judging import judge

        return judge(*self._loader.current(), labels, mapping, corpus, self.corpus, progress)

    def screen(self) -> "Screen":
        """What counts as personal data in this corpus."""
        return self._screen(self.draft())

    def public_ontology(self) -> Ontology:
        """The ontology as it is exported: with intents, and without personal data or rejected slots."""
        cache = self._loader.cache
        if view := read_record(cache.public(self._state()), Ontology):
            return view

        from slotlab.privacy.public import public_view

        draft, state = self._loader.current()
        self._loader.progress("Finding intents", 0, 1)
        ontology = self._ontology(draft, state.settings, True)
        self._loader.progress("Removing personal data", 0, 1)
        view = public_view(ontology, self._screen(draft))
        cache.prune(state)
        write_record(cache.public(state), view)
        return view

    def export(self, format: str = "json") -> Export:
        return render(self.public_ontology(), format)

    def seed(self, path: str | Path) -> "Additions":
        """Take names, values and synonyms from an exported ontology or a Rasa domain, as one step to undo."""
        from slotlab.importers.seeds import additions, read_seed, seed_edits

        seed = read_seed(Path(path))
        if edits := seed_edits(seed, self.ontology()):
            self.edit(*edits)
        with transaction(self.folder, write=True) as tables:
            tables.put("seed", seed)
            tables.advance()
        return additions(seed, self.ontology())

    def additions(self) -> "Additions | None":
        """What the transcripts add to the seed, if there is one."""
        from slotlab.importers.seeds import Seed, additions

        saved = self._record("seed")
        return additions(Seed.model_validate_json(saved), self.ontology()) if saved else None

    def review(self, sheet: str | Path) -> str | None:
        """Make the edits of a filled-in review sheet, as one step to undo. None if it has none."""
        from slotlab.importers.review import read_review

        edits = read_review(Path(sheet), self.ontology(intents=True))
        return self.edit(*edits) if edits else None

    def _state(self) -> State:
        with transaction(self.folder) as tables:
            return tables.state()

    def _record(self, name: str) -> str | None:
        with transaction(self.folder) as tables:
            return tables.get(name)


def _screen(draft: Draft) -> "Screen":
    from slotlab.privacy.screen import build_screen

    curation = draft.curation
    marks = {id: notes.sensitive for id, notes in curation.notes.items() if notes.sensitive is not None}
    # Rejected slots take part: rejecting the customers' names must not let them into the examples.
    graphed = {item.id: item for item in draft.candidates.items}
    candidates = Candidates(tuple((curation.items | graphed).values()), curation.mentions)
    return build_screen(draft.analysis, candidates, draft.workbench.cache, marks)
