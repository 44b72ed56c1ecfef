"""The paths that belong to a project, which nothing else may be written over."""

from os.path import realpath  # Unlike `Path.resolve`, it does not raise on a loop of links.
from pathlib import Path

DATABASE = "project.sqlite"
CACHE = "cache"
LOCK = "project.lock"
APPLICATION_ID = b"slot"
"""Marks an SQLite file as a project's, whatever it is called."""

_APPLICATION_ID_AT = 68
# SQLite would take a file with one of these endings for its own, and replay or delete it.
_OWN_NAMES = {CACHE, LOCK, *(DATABASE + ending for ending in ("", "-journal", "-wal", "-shm"))}


def belongs_to_project(path: Path) -> bool:
    """Whether `path` is a project's database, a copy of one, or at or under another of its own paths."""
    as_named, followed = Path(realpath(path.parent), path.name), Path(realpath(path))
    return _is_database(path) or any(
        part.name.casefold() in _OWN_NAMES and (part.parent / DATABASE).is_file()
        for part in (as_named, *as_named.parents, followed, *followed.parents)
    )


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(_APPLICATION_ID_AT + len(APPLICATION_ID))
    return header.startswith(b"SQLite format 3\0") and header[_APPLICATION_ID_AT:] == APPLICATION_ID
