"""Making, listing and deleting projects, with no harm to a folder that is not one."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from slotlab.corpus.model import Skipped
from slotlab.errors import CorpusError, ProjectError
from slotlab.home import slotlab_home
from slotlab.layout import CACHE, DATABASE, LOCK, belongs_to_project
from slotlab.project.log import count_edits
from slotlab.project.store import DamagedProjectError, transaction

_LEFT_BY_FILE_MANAGERS = {".DS_Store", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Summary:
    """A project at a glance."""

    folder: Path
    name: str
    files: tuple[str, ...]
    dialogues: int
    user_turns: int
    agent_turns: int
    skipped: tuple[Skipped, ...]
    edits: int
    modified: datetime


def summarise_project(folder: Path) -> Summary:
    with transaction(folder) as tables:
        state = tables.state()
        edits = count_edits(tables)
    contents = {name: value for name, value in state.contents if name != "digest"}
    return Summary(folder, folder.resolve().name, edits=edits, modified=state.modified, **contents)


def list_projects() -> list[Summary]:
    """The projects under `SLOTLAB_HOME` that can be opened, the latest changed first."""
    summaries = []
    for folder in _projects_home().glob("*"):
        with suppress(ProjectError):
            summaries.append(summarise_project(folder))
    return sorted(summaries, key=lambda summary: summary.modified, reverse=True)


def unusable_projects() -> dict[Path, str]:
    """The projects under `SLOTLAB_HOME` that cannot be opened, each with the reason."""
    reasons = {}
    for database in sorted(_projects_home().glob(f"*/{DATABASE}")):
        try:
            with transaction(database.parent) as tables:
                tables.state_if_finished()
        except ProjectError as error:
            reasons[database.parent] = str(error)
    return reasons


def new_project_folder(name: str) -> Path:
    """A place under `SLOTLAB_HOME` for a project of about this name: a free one, or one to resume in."""
    stem = "-".join(re.findall(r"\w+", name))[:60] or "project"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(folder for name in names if _is_free(folder := _projects_home() / name))


def delete_project(folder: str | Path) -> None:
    """Delete a project. Other files in its folder, such as exports, stay."""
    folder = Path(folder)
    with changing(folder):
        _remove(folder)
    _tidy(folder)


@contextmanager
def changing(folder: Path, wait: bool = True) -> Iterator[None]:
    """Be the only one to change a project's corpus or settings. Edits and readers need not wait."""
    from filelock import FileLock

    # Refuses anything but a project, before the lock's file is made. A damaged one can still be deleted.
    with suppress(DamagedProjectError), transaction(folder):
        pass
    try:
        lock = FileLock(folder / LOCK).acquire(blocking=wait)
    except OSError as error:
        raise ProjectError(f"{folder} cannot be changed: {error}") from error
    with lock:
        yield


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """As `changing`, but make the project first if the folder is missing or empty.

    An interrupted first run leaves its cache to resume from; one whose corpus will not do leaves nothing.
    """
    existed = folder.exists()
    if existed and not folder.is_dir():
        raise ProjectError(f"{folder} is a file. Name a new or empty folder for the project.")
    if belongs_to_project(folder):
        raise ProjectError(f"{folder} is part of another project. Name a new or empty folder.")
    present = {path.name for path in folder.glob("*")} - _LEFT_BY_FILE_MANAGERS
    if present and DATABASE not in present:
        raise ProjectError(
            f"{folder} has other files in it and is not a project. Name a new or empty folder."
        )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ProjectError(f"{folder} cannot be made ({error.strerror}). Name another folder.") from error
    with transaction(folder, create=True):
        pass
    try:
        with changing(folder):
            yield
    except CorpusError:
        if not present and _is_free(folder):
            _remove(folder)
            _tidy(folder, keep_folder=existed)
        raise


def _projects_home() -> Path:
    return slotlab_home() / "projects"


def _is_free(folder: Path) -> bool:
    """Whether there is nothing there, or only a first run that is no longer going."""
    try:
        with changing(folder, wait=False), transaction(folder) as tables:
            return tables.state_if_finished() is None
    except ProjectError:
        return not folder.exists()


def _remove(folder: Path) -> None:
    # The file goes last: if this is interrupted, what is left is still a project.
    cache = folder / CACHE
    if cache.is_symlink():
        cache.unlink()
    elif cache.exists():
        shutil.rmtree(cache)
    (folder / DATABASE).unlink()


def _tidy(folder: Path, keep_folder: bool = False) -> None:
    (folder / LOCK).unlink(missing_ok=True)
    if not keep_folder:
        with suppress(OSError):  # It holds the designer's own files.
            folder.rmdir()
