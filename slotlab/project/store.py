"""The designer's data, in one SQLite file: the corpus, the settings and the log of edits."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from slotlab.corpus.model import ConfusionNetwork, Corpus, Hypothesis, Skipped, Turn
from slotlab.errors import ProjectError
from slotlab.layout import APPLICATION_ID, DATABASE
from slotlab.settings import Settings

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(APPLICATION_ID)
_WAIT_SECONDS = 120
_TABLES = (
    "records (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
    "turns (id NOT NULL, dialogue NOT NULL, speaker NOT NULL, text NOT NULL, intent, heard)",
    "edits (number INTEGER PRIMARY KEY, made TEXT NOT NULL, undone INTEGER NOT NULL, entry TEXT NOT NULL)",
    "arrivals (revision INTEGER PRIMARY KEY, keys BLOB NOT NULL)",
)


class Contents(BaseModel, frozen=True):
    """What is known of the corpus without reading it."""

    digest: str
    files: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    dialogues: int
    user_turns: int
    agent_turns: int


class State(BaseModel, frozen=True):
    """Differs after any change to the project."""

    revision: int
    modified: datetime
    settings: Settings
    contents: Contents


class Tables:
    """The file within one transaction."""

    def __init__(self, connection: sqlite3.Connection, folder: Path) -> None:
        self.run = connection.execute
        self._connection, self._folder = connection, folder

    def get(self, name: str) -> str | None:
        row = self.run("SELECT json FROM records WHERE name = ?", (name,)).fetchone()
        return row and row[0]

    def put(self, name: str, record: BaseModel | None) -> None:
        self.run("DELETE FROM records WHERE name = ?", (name,))
        if record is not None:
            self.run("INSERT INTO records VALUES (?, ?)", (name, record.model_dump_json()))

    def state_if_finished(self) -> State | None:
        saved = self.get("state")
        return None if saved is None else State.model_validate_json(saved)

    def state(self) -> State:
        if state := self.state_if_finished():
            return state
        raise ProjectError(f"{self._folder}: its first run has not finished. Induce into it again to resume.")

    def advance(self, settings: Settings | None = None, contents: Contents | None = None) -> State:
        """Start a new revision. A new project needs both arguments."""
        old = self.state_if_finished()
        state = State(
            revision=old.revision + 1 if old else 1,
            modified=datetime.now(UTC),
            settings=settings or self.state().settings,
            contents=contents or self.state().contents,
        )
        self.put("state", state)
        return state

    def corpus(self) -> Corpus:
        contents = self.state().contents
        rows = self.run("SELECT id, dialogue, speaker, text, intent, heard FROM turns ORDER BY rowid")
        turns = tuple(Turn._make((*row[:4], *_heard(row[5]), row[4])) for row in rows)
        return Corpus(turns, contents.files, contents.skipped)

    def put_turns(self, corpus: Corpus) -> None:
        self.run("DELETE FROM turns")
        rows = (
            (*turn[:4], turn.intent, json.dumps((turn.nbest, turn.cnet)) if turn.nbest or turn.cnet else None)
            for turn in corpus.turns
        )
        self._connection.executemany("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)", rows)

    def known_turns(self, revision: int) -> bytes:
        """The keys of all turns that the project had seen by a revision, as little-endian 64-bit integers."""
        return b"".join(
            keys for (keys,) in self.run("SELECT keys FROM arrivals WHERE revision <= ?", (revision,))
        )

    def put_arrivals(self, revision: int, keys: bytes) -> None:
        self.run("INSERT INTO arrivals VALUES (?, ?)", (revision, keys))


@contextmanager
def transaction(folder: Path, write: bool = False, create: bool = False) -> Iterator[Tables]:
    """All of the block's changes reach the disk, or none. Writers wait their turn, across processes too."""
    path = folder / DATABASE
    if not create and not path.is_file():
        raise ProjectError(
            f"{folder} is not a slotlab project. Make one with: slotlab induce CORPUS -o FOLDER"
        )
    uri = f"{path.resolve().as_uri()}?mode={'rwc' if create else 'rw'}"
    try:
        with closing(sqlite3.connect(uri, _WAIT_SECONDS, isolation_level=None, uri=True)) as connection:
            connection.execute("PRAGMA trusted_schema = OFF")  # The file may come from someone else.
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("BEGIN IMMEDIATE" if write or create else "BEGIN")
            _check_format(connection, folder, create)
            yield Tables(connection, folder)
            connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise ProjectError(f"{path} cannot be used: {error}.") from error
    except (sqlite3.DatabaseError, ValidationError, json.JSONDecodeError) as error:
        raise ProjectError(
            f"{path} is damaged. Restore it from a copy, or induce into a new folder."
        ) from error


def _check_format(connection: sqlite3.Connection, folder: Path, create: bool) -> None:
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if create and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for table in _TABLES:
            connection.execute(f"CREATE TABLE {table}")
    elif application != _APPLICATION_ID:
        raise ProjectError(f"{folder} is not a slotlab project: its {DATABASE} is something else.")
    elif version != FORMAT_VERSION:
        raise ProjectError(
            f"{folder} is in project format {version}, and this slotlab reads format {FORMAT_VERSION}. "
            "Upgrade slotlab to open it."
        )


def _heard(saved: str | None) -> tuple[tuple[Hypothesis, ...], ConfusionNetwork]:
    if saved is None:
        return (), ()
    nbest, cnet = json.loads(saved)
    return tuple(map(Hypothesis._make, nbest)), tuple(tuple((word, p) for word, p in arcs) for arcs in cnet)
