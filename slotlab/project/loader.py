"""Keeps what is in memory in step with a folder that other processes change too."""

from functools import lru_cache, partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple

import numpy as np

from slotlab.corpus.model import Corpus
from slotlab.curation.steps import Logged
from slotlab.errors import ProjectError
from slotlab.induction.analysis import analyse, source_for
from slotlab.induction.model import Analysis
from slotlab.models.protocols import Models
from slotlab.ontology.draft import Draft
from slotlab.ontology.workbench import Workbench
from slotlab.progress import Progress
from slotlab.project.cache_folders import CacheFolders
from slotlab.project.log import read_log
from slotlab.project.saved import load_analysis, save_analysis
from slotlab.project.store import State, transaction
from slotlab.settings import Settings

KEY_TYPE = "<i8"


class Snapshot(NamedTuple):
    state: State
    log: tuple[Logged, ...]

    @property
    def in_force(self) -> tuple[Logged, ...]:
        return tuple(logged for logged in self.log if not logged.undone)


class Loader:
    """`progress` hears of slow work that a result turns out to need, such as rebuilding a cache."""

    def __init__(self, folder: Path, models: Models, progress: Progress) -> None:
        self.folder, self.cache, self.progress = folder, CacheFolders(folder), progress
        self.models = models
        self._lock = RLock()
        self._log: tuple[Logged, ...] = ()
        self._draft: Draft | None = None

    def snapshot(self) -> Snapshot:
        with transaction(self.folder) as tables:
            self._log = log = read_log(tables, self._log)
            return Snapshot(tables.state(), log)

    def current(self) -> tuple[Draft, State]:
        with self._lock:
            snapshot = self.snapshot()
            digest, settings = snapshot.state.contents.digest, snapshot.state.settings
            workbench = self.saved(digest, settings)
            if workbench is None:
                workbench = self.analysed(self.corpus(digest), digest, settings, self.progress)
                self.cache.prune(snapshot.state)
            return self.draft(workbench, snapshot.in_force), snapshot.state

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
            if digest not in (None, tables.state().contents.digest):
                raise ProjectError(f"{self.folder}: its transcripts were changed meanwhile. Try again.")
            return tables.corpus()

    def saved(self, digest: str, settings: Settings) -> Workbench | None:
        """An analysis from memory or from the cache."""
        last, folder = self._draft, self.cache.analysis(digest, settings)
        if last and last.workbench.origin == _origin(folder):
            return last.workbench
        analysis = load_analysis(folder, source_for(settings), self.models)
        return self._workbench(analysis, digest, folder) if analysis else None

    def analysed(self, corpus: Corpus, digest: str, settings: Settings, progress: Progress) -> Workbench:
        analysis, folder = (
            analyse(corpus, settings, self.models, self.cache.texts, progress),
            self.cache.analysis(digest, settings),
        )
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
