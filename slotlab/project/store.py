"""Opening the one SQLite file that holds the designer's data."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

from slotlab.errors import ProjectError
from slotlab.layout import APPLICATION_ID, DATABASE
from slotlab.project.tables import SCHEMA, DamageError, Tables

FORMAT_VERSION = 2
_APPLICATION_ID = int.from_bytes(APPLICATION_ID)
_WAIT_SECONDS = 120
_PRAGMAS = (
    "trusted_schema = OFF",  # The file may come from someone else.
    "secure_delete = ON",
    "temp_store = MEMORY",  # No text may be left in a temporary file.
)
_NOT_THE_FILES_FAULT = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")


class DamagedProjectError(ProjectError):
    """A project's file does not hold what was written to it."""


@contextmanager
def transaction(folder: Path, write: bool = False, create: bool = False) -> Iterator[Tables]:
    """All of the block's changes reach the disk, or none. Writers wait their turn, across processes too."""
    with _connected(folder, create) as connection:
        connection.execute("BEGIN IMMEDIATE" if write or create else "BEGIN")
        if _format(connection, folder, create) == 1:
            connection.execute("ROLLBACK")
            if write or (os.access(folder, os.W_OK) and os.access(folder / DATABASE, os.W_OK)):
                _upgrade(connection, folder)
            else:
                connection.deserialize(_upgraded_copy(folder, (folder / DATABASE).stat().st_mtime_ns))
            connection.execute("BEGIN IMMEDIATE" if write or create else "BEGIN")
        yield Tables(connection, folder)
        connection.execute("COMMIT")


def compact(folder: Path) -> None:
    """Write the file afresh, so that nothing is left in it but what its tables hold."""
    with _connected(folder) as connection:
        connection.execute("VACUUM")


@contextmanager
def _connected(folder: Path, create: bool = False) -> Iterator[sqlite3.Connection]:
    path = folder / DATABASE
    if not create and not path.is_file():
        raise ProjectError(f"{folder} is not a slotlab project. Start one from some transcripts first.")
    uri = f"{path.resolve().as_uri()}?mode={'rwc' if create else 'rw'}"
    try:
        with closing(sqlite3.connect(uri, _WAIT_SECONDS, isolation_level=None, uri=True)) as connection:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
            yield connection
    except (sqlite3.DatabaseError, DamageError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_NOT_THE_FILES_FAULT):
            raise ProjectError(f"{path} cannot be used: {error}.") from error
        raise DamagedProjectError(
            f"{path} is damaged. Restore it from a copy, or start a new project from the transcripts."
        ) from error


def _format(connection: sqlite3.Connection, folder: Path, create: bool = False) -> int:
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if create and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for statement in SCHEMA:
            connection.execute(statement)
        return FORMAT_VERSION
    if application != _APPLICATION_ID:
        raise ProjectError(f"{folder} is not a slotlab project: its {DATABASE} is something else.")
    if version > FORMAT_VERSION:
        raise ProjectError(
            f"{folder} is in project format {version}, and this slotlab reads format {FORMAT_VERSION}. "
            "Upgrade slotlab to open it."
        )
    return version


def _upgrade(connection: sqlite3.Connection, folder: Path) -> None:
    from slotlab.project.migration import from_format_1

    connection.execute("BEGIN IMMEDIATE")
    if _format(connection, folder) == 1:  # Another process may have been quicker.
        from_format_1(Tables(connection, folder))
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    connection.execute("COMMIT")


@lru_cache(1)
def _upgraded_copy(folder: Path, modified: int) -> bytes:
    """For a project that can only be read. `modified` keeps the copy from outliving a change."""
    with _connected(folder) as file, closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        file.backup(copy)
        _upgrade(copy, folder)
        return copy.serialize()
