"""Keeps what is in memory in step with a folder that other processes change too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache, partial
from pathlib import Path
from threading import RLock

import numpy as np

from slotlab.batches import working_ahead
from slotlab.corpus.model import Corpus
from slotlab.curation.steps import Logged
from slotlab.errors import ProjectError
from slotlab.induction.analysis import analyse, source_for
from slotlab.induction.model import Analysis
from slotlab.models.protocols import Models
from slotlab.ontology.draft import Draft
from slotlab.ontology.workbench import Workbench, read_ahead
from slotlab.progress import Progress
from slotlab.project.cache_folders import CacheFolders
from slotlab.project.log import Log
from slotlab.project.records import State
from slotlab.project.saved import load_analysis, save_analysis
from slotlab.project.sources import corpus_of
from slotlab.project.store import transaction
from slotlab.project.tables import Tables
from slotlab.settings import Settings

KEY_TYPE = "<i8"


class Loader:
    """`progress` hears of slow work that a result turns out to need, such as rebuilding a cache."""

    def __init__(self, folder: Path, models: Models, progress: Progress) -> None:
        self.folder, self.cache, self.progress = folder, CacheFolders(folder), progress
        self.models = models
        self._lock = RLock()
        self._log: Log | None = None
        self._draft: Draft | None = None
        self._once_read: Callable[[Analysis], None] | None = None

    @contextmanager
    def reading_ahead(self) -> Iterator[None]:
        """While an analysis in the block groups its values, the other cores start on intents and steps."""
        with working_ahead() as start:
            start(self.load_models)
            self._once_read = lambda analysis: start(partial(read_ahead, analysis))
            try:
                yield
            finally:
                self._once_read = None

    def load_models(self) -> None:
        """Those that grouping and many edits need, and would otherwise stop to load."""
        self.models.encoder.embed(["word"])
        self.models.dictionary.is_ordinary("word")
        self.models.dictionary.is_name("word")

    def log(self, tables: Tables | None = None) -> Log:
        """The history and the state, as the file now has them or as a transaction sees them."""
        with nullcontext(tables) if tables else transaction(self.folder) as opened:
            log = Log.read(opened, self._log)
        if self._log and self._log.erasures != log.erasures:
            self._draft = None  # What it has worked out from the edits may quote what was erased.
        self._log = log
        return log

    def current(self) -> tuple[Draft, State]:
        with self._lock:
            log = self.log()
            digest, settings = log.state.contents.digest, log.state.settings
            workbench = self.saved(digest, settings)
            if workbench is None:
                workbench = self.analysed(self.corpus(digest), digest, settings, self.progress)
                self.cache.prune(log.state)
            return self.draft(workbench, log.in_force).under(settings), log.state

    def draft(self, workbench: Workbench, log: tuple[Logged, ...]) -> Draft:
        """The last draft again, with all that it has computed, if it is the same one."""
        last = self._draft
        if last is None or last.workbench is not workbench or last.log != log:
            last = self._draft = Draft(workbench, log)
        return last

    def remember(self, draft: Draft) -> None:
        self._draft = draft

    def corpus(self, digest: str | None = None) -> Corpus:
        with transaction(self.folder) as tables:
            log = self.log(tables)
            if digest not in (None, log.state.contents.digest):
                raise ProjectError(f"{self.folder}: its transcripts were changed meanwhile. Try again.")
            return corpus_of(tables, log.setup)

    def saved(self, digest: str, settings: Settings) -> Workbench | None:
        """An analysis from memory or from the cache."""
        last, folder = self._draft, self.cache.analysis(digest, settings)
        if last and last.workbench.origin == _origin(folder):
            return last.workbench
        analysis = load_analysis(folder, source_for(settings), self.models, self.cache.texts)
        return self._workbench(analysis, digest, folder) if analysis else None

    def analysed(self, corpus: Corpus, digest: str, settings: Settings, progress: Progress) -> Workbench:
        analysis = analyse(corpus, settings, self.models, self.cache.texts, progress, self._once_read)
        folder = self.cache.analysis(digest, settings)
        save_analysis(analysis, folder)
        return self._workbench(analysis, digest, folder)

    def _workbench(self, analysis: Analysis, digest: str, folder: Path) -> Workbench:
        known_at = lru_cache(4)(partial(_known_at, self.folder))
        return Workbench(analysis, _origin(folder), known_at, self.cache.learned(digest))


def _origin(analysis_folder: Path) -> str:
    return f"{analysis_folder.parent.name}/{analysis_folder.name}"


def _known_at(folder: Path, revision: int) -> np.ndarray:
    with transaction(folder) as tables:
        return np.frombuffer(tables.known_turns(revision), KEY_TYPE)
