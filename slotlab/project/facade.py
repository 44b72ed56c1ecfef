"""The one way in to a project, for the command line, the dashboard and Python alike."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from slotlab.cache import write_record
from slotlab.corpus.model import Corpus, Turn
from slotlab.corpus.options import ReadOptions
from slotlab.curation.edits import Edit
from slotlab.decoding.decode import DecodedSlot, DecodedTurn, decode
from slotlab.export.model import Export
from slotlab.models.english import english_models
from slotlab.ontology.changes import Changes
from slotlab.ontology.draft import Draft
from slotlab.ontology.editing import Batch, entry_for
from slotlab.ontology.evidence import Evidence
from slotlab.ontology.schema import Ontology
from slotlab.progress import Progress, silent
from slotlab.project import log
from slotlab.project.catalogue import Catalogue, Source
from slotlab.project.erasure import erase
from slotlab.project.exporting import export_project, identity, saved_view
from slotlab.project.folders import Summary, changing, claimed, summarise_project
from slotlab.project.loader import Loader
from slotlab.project.log import HistoryEntry
from slotlab.project.recall import read_like
from slotlab.project.records import State
from slotlab.project.store import transaction
from slotlab.project.tables import Record
from slotlab.project.update import take_step, turn
from slotlab.settings import Settings

if TYPE_CHECKING:
    from slotlab.decoding.replay import Conversation
    from slotlab.evaluation.evaluate import Evaluation
    from slotlab.importers.review import Review
    from slotlab.importers.seeds import Additions
    from slotlab.ontology.design import Design
    from slotlab.ontology.dialogues import Dialogue, Dialogues
    from slotlab.ontology.intent_evidence import IntentEvidence
    from slotlab.privacy.screen import Screen


class Project:
    """A folder with a corpus, settings and edits. Start from `Project.induce` or `Project.open`.

    A change is on disk when its call returns, and every call sees those of other threads and processes.
    """

    def __init__(self, folder: str | Path, progress: Progress = silent) -> None:
        self.folder = Path(folder).expanduser().absolute()
        self._loader = Loader(self.folder, english_models(), progress)
        self._sources = Catalogue(self._loader)
        self._evidence = lru_cache(1)(Evidence)
        self._ontology = lru_cache(2)(Draft.ontology)
        self._view = lru_cache(1)(self._new_view)
        self._screen = lru_cache(1)(self._new_screen)
        self._last_screen: Screen | None = None
        self._preparing = Lock()

    @classmethod
    def induce(
        cls,
        folder: str | Path,
        corpus: Corpus,
        settings: Settings | None = None,
        progress: Progress = silent,
        *,
        prepare: bool = False,
        **changes: Any,
    ) -> "Project":
        """Make a project, or give an existing one this corpus in place of its own.

        An existing project keeps its edits, and its settings unless others are given: all, or as `changes`.
        Its earlier transcripts are set aside, so that `undo` can bring them back; `remove` erases them.
        With `prepare`, intents, flows and the public view are made too, which is quicker now than later.
        """
        project, changes = cls(folder), dict(settings or {}) | changes
        Settings().changed(**changes)  # A mistake here should not leave a folder behind.
        with claimed(project.folder), project._loader.reading_ahead() if prepare else nullcontext():
            take_step(project._loader, progress, changes, corpus, "replace")
            if prepare:
                project._publish(progress)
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
        """Change some fields of the settings. Frames and values each keep their own, and their own edits."""
        with changing(self.folder):
            take_step(self._loader, progress, changes)

    def sources(self) -> list[Source]:
        """The files, folders and zips whose text the project holds, oldest first."""
        return list(self._sources.by_name().values())

    def source(self, name: str) -> Source:
        """By its name or its path."""
        return self._sources.find(name)

    def read(
        self,
        *paths: str | Path,
        options: ReadOptions | None = None,
        progress: Progress = silent,
        verbatim: bool = False,
    ) -> Corpus:
        """As `read_corpus`, but with the columns and speakers of an earlier source where they fit."""
        earlier = [source.options for source in self.sources()]
        return read_like(earlier, paths, options or ReadOptions(), progress, verbatim)

    def add(self, corpus: Corpus, progress: Progress = silent, instead_of: str | None = None) -> None:
        """Add transcripts, or put them in place of one source. A dialogue counts once."""
        with changing(self.folder):
            name = instead_of and self._sources.in_use(instead_of).name
            take_step(self._loader, progress, {}, corpus, "reread" if name else "add", name)

    def source_file(self, source: str) -> AbstractContextManager[Path]:
        """The file or folder that a source was read from. An upload is on disk only within the block."""
        return self._sources.on_disk(source)

    def reread(
        self,
        source: str,
        options: ReadOptions | None = None,
        path: str | Path | None = None,
        progress: Progress = silent,
    ) -> None:
        """Read a source again, with `options` over its own. `path` says where it is, if it has moved."""
        self.add(self._sources.read_again(source, options, path, progress), progress, instead_of=source)

    def remove(self, *sources: str, progress: Progress = silent) -> None:
        """Erase sources for good, caches included. Unlike all other changes, this cannot be taken back."""
        with changing(self.folder), self._preparing:
            erase(self._loader, [self._sources.find(source).name for source in sources], progress)

    def prepare(self) -> None:
        """Work out now what pages, edits and exports would otherwise wait for. Other threads may go on."""
        with self._preparing:  # It writes to the cache, which must not outlive an erasure.
            self.ontology(intents=True)  # The first pages wait for this, and only exports for the rest.
            self._publish(silent)
            self.evidence().coverage()
        self._loader.load_models()

    def changes(self) -> Changes | None:
        """What the last change of corpus or settings did to the slots."""
        return self._record("changes", Changes)

    def draft(self) -> Draft:
        """The stages behind the ontology: analysis, edited candidates, graphs, rankings and hierarchy."""
        return self._loader.current()[0]

    def ontology(self, intents: bool = False) -> Ontology:
        """The ontology as edited, personal data included. Intents take a moment the first time."""
        draft, state = self._loader.current()
        return self._ontology(draft, state.settings, intents)

    def outline(self) -> Ontology:
        """As `ontology`, with the slots and concepts alone, which are ready sooner after an edit."""
        draft, state = self._loader.current()
        return draft.outline(state.settings)

    def evidence(self) -> Evidence:
        return self._evidence(self.draft())

    def intent_evidence(self) -> "IntentEvidence":
        """Each intent's requests, the pile, search, suggestions, the map and confusions."""
        from slotlab.ontology.intent_evidence import evidence_of

        return evidence_of(self.draft().curated_intents)

    def design(self) -> "Design":
        """Steps, and each intent's episodes, flow and form, at any level of detail."""
        return self.draft().design

    def dialogues(self) -> "Dialogues":
        """Whole dialogues with their steps and slots marked, and where the design loses customers."""
        from slotlab.ontology.dialogues import Dialogues

        return Dialogues(self.draft().design)

    def replay(self, corpus: Corpus, progress: Progress = silent) -> "list[Dialogue]":
        """Any transcripts, marked as `dialogues` marks the project's own. Nothing of them is kept."""
        from slotlab.decoding.replay import replay

        return replay(self.draft(), corpus, self.corpus, progress)

    def converse(self) -> "Conversation":
        """Type to the design, as it is now."""
        from slotlab.decoding.replay import Conversation

        return Conversation(self.draft(), self.corpus, lambda: self.screen().sensitive)

    def edit(self, *edits: Edit) -> str:
        """Make some edits, all or none, as one step to undo. Returns them in words."""
        screen = self.screen()  # Slow loading, before other writers are kept waiting.
        with transaction(self.folder, write=True) as tables:
            entry = entry_for(self.draft(), edits)
            log.append(tables, entry)
        warnings = screen.warnings(entry.steps)
        return ". ".join([entry.description.rstrip("."), *warnings]) if warnings else entry.description

    def side_effects(self, *edits: Edit) -> list[str]:
        """What some edits would do beyond what they say, such as take mentions from another slot."""
        batch = Batch(self.draft())
        batch.add(edits)
        return [*batch.side_effects, *self.screen().warnings(batch.steps)]

    def undo(self, number: int | None = None, progress: Progress = silent) -> str | None:
        """Take back one step, by default the latest, and return it in words; None if there is none."""
        return turn(self._loader, number, True, progress)

    def redo(self, number: int | None = None, progress: Progress = silent) -> str | None:
        """Put a step back in its place, by default the one that was taken back last."""
        return turn(self._loader, number, False, progress)

    def next_steps(self) -> tuple[HistoryEntry | None, HistoryEntry | None]:
        """The steps that `undo()` and `redo()` would act on."""
        history = self._loader.log()
        return history.to_undo(), history.to_redo()

    def discard(self, number: int) -> None:
        """Erase one step of edits from the history for good."""
        with transaction(self.folder, write=True) as tables:
            log.discard(tables, number)

    def history(self) -> list[HistoryEntry]:
        """Oldest first."""
        history = self._loader.log()
        problems = self.draft().problems if history.in_force else {}
        return [history.entry(number, problems.get(number, ())) for number in history.steps]

    def stale_edits(self) -> list[HistoryEntry]:
        """The entries of the history that no longer apply, in whole or in part."""
        return [entry for entry in self.history() if entry.problems]

    def decode(
        self, corpus: Corpus, progress: Progress = silent, all_turns: bool = False
    ) -> Iterator[DecodedTurn]:
        """The exported intent and slots of each user turn, in order; with `all_turns`, agents' turns too."""
        draft = self.draft()
        return decode(draft, corpus, draft.kept, self.corpus, progress, self.public_ontology(), all_turns)

    def decode_text(self, text: str, prompt: str = "") -> tuple[DecodedSlot, ...]:
        """The slots in one sentence, which may answer an agent's `prompt`."""
        return self.decode_turn(text, prompt).slots

    def decode_turn(self, text: str, prompt: str = "") -> DecodedTurn:
        """As `decode_text`, with the intent."""
        turns = (Turn("prompt", "", "agent", prompt), Turn("text", "", "user", text))
        return next(self.decode(Corpus(turns)))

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
        return saved_view(self.folder) or self._publish(self._loader.progress)

    def export(self, format: str = "json") -> Export:
        return export_project(self.folder, format, self.public_ontology)

    def seed(self, path: str | Path) -> "Additions":
        """Take names, values and synonyms from an exported ontology or a Rasa domain, as one step to undo."""
        from slotlab.importers.seeds import additions, read_seed, seed_edits, traced

        seed = traced(read_seed(Path(path)), self.draft().curation)
        if edits := seed_edits(seed, self.ontology()):
            self.edit(*edits)
        with transaction(self.folder, write=True) as tables:
            tables.records.put("seed", seed)
            tables.advance()
        return additions(seed, self.ontology(), self.draft())

    def additions(self) -> "Additions | None":
        """What the transcripts add to the seed, if there is one."""
        from slotlab.importers.seeds import Seed, additions

        seed = self._record("seed", Seed)
        return additions(seed, self.ontology(), self.draft()) if seed else None

    def preview_review(self, sheet: str | Path) -> "Review":
        """Each change of a filled-in review sheet, and whether it still holds. Nothing is saved."""
        from slotlab.importers.review import preview_review

        draft, state = self._loader.current()
        return preview_review(
            Path(sheet), draft, self._ontology(draft, state.settings, True), identity(self.folder)
        )

    def review(self, sheet: str | Path, foreign: bool = False) -> str | None:
        """Make those edits of a review sheet that hold, as one step to undo, and list the rest by row.

        None if it changes nothing. Another project's sheet is refused unless `foreign`.
        """
        review = self.preview_review(sheet)
        edits = review.edits_to_apply(foreign)
        return "\n".join([self.edit(*edits), *review.refusals()]) if edits else None

    def _publish(self, progress: Progress) -> Ontology:
        draft, state = self._loader.current()
        # First what needs no intents, since the other cores may still be encoding for those.
        progress("Finding personal data", 0, 1)
        self._screen(draft).listed  # noqa: B018
        progress("Finding intents and flows", 0, 1)
        view = self._view(draft, state.settings)
        if state == self._state():  # Or pruning would take what a later change has made.
            self._loader.cache.prune(state)
            write_record(self._loader.cache.public(state), view)
        return view

    def _new_view(self, draft: Draft, settings: Settings) -> Ontology:
        from slotlab.privacy.public import public_view

        return public_view(self._ontology(draft, settings, True), self._screen(draft))

    def _new_screen(self, draft: Draft) -> "Screen":
        from slotlab.privacy.detector import Detector
        from slotlab.privacy.screen import Screen

        last = self._last_screen
        if last and last.detector.analysis is draft.analysis:
            screen = last.after(draft)
        else:
            screen = Screen(draft, Detector(draft.analysis))
        self._last_screen = screen
        return screen

    def _state(self) -> State:
        with transaction(self.folder) as tables:
            return tables.state()

    def _record(self, name: str, model: type[Record]) -> Record | None:
        with transaction(self.folder) as tables:
            return tables.records.optional(name, model)
