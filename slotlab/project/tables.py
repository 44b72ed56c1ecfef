"""The tables of a project's file. SQLite notices little damage by itself, so all has a checksum."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from pydantic import BaseModel, ValidationError

from slotlab.corpus.model import ConfusionNetwork, Corpus, Hypothesis, Turn
from slotlab.errors import ProjectError
from slotlab.project.records import State, Version

Key = int | str
Record = TypeVar("Record", bound=BaseModel)
TurnRow = tuple[Any, ...]

_SHELVES = ("records", "steps", "sources", "uploads", "arrivals")
SCHEMA = (
    *(f"CREATE TABLE {name} (key PRIMARY KEY, content NOT NULL, checksum NOT NULL)" for name in _SHELVES),
    "CREATE TABLE turns (source NOT NULL, id NOT NULL, dialogue NOT NULL, speaker NOT NULL, text NOT NULL,"
    " intent, heard)",
    "CREATE INDEX turns_by_source ON turns (source)",
)


class DamageError(Exception):
    """The file does not hold what was written to it."""


class Shelf:
    """A table of records or bytes by key."""

    def __init__(self, connection: sqlite3.Connection, table: str) -> None:
        self._run, self._table = connection.execute, table

    def checksums(self) -> dict[Any, int]:
        """By key, in order."""
        return dict(self._run(f"SELECT key, checksum FROM {self._table} ORDER BY key"))

    def __contains__(self, key: Key) -> bool:
        return self._row(key) is not None

    def data(self, key: Key) -> bytes:
        content, checksum = self._row(key) or (None, None)
        if content is None or checksum != _checksum(key, content):
            raise DamageError
        return content

    def record(self, key: Key, model: type[Record]) -> Record:
        try:
            return model.model_validate_json(self.data(key))
        except ValidationError as error:
            raise ProjectError("This project was changed by a later slotlab. Upgrade to open it.") from error

    def optional(self, key: Key, model: type[Record]) -> Record | None:
        return self.record(key, model) if key in self else None

    def put(self, key: Key, content: BaseModel | bytes | None) -> None:
        """Without `content`, delete what is there."""
        self._run(f"DELETE FROM {self._table} WHERE key = ?", (key,))
        if content is not None:
            data = content if isinstance(content, bytes) else content.model_dump_json().encode()
            row = (key, data if data is content else data.decode(), _checksum(key, data))
            self._run(f"INSERT INTO {self._table} VALUES (?, ?, ?)", row)

    def _row(self, key: Key) -> tuple[bytes | None, int] | None:
        query = f"SELECT CAST(content AS BLOB), checksum FROM {self._table} WHERE key = ?"
        return self._run(query, (key,)).fetchone()


class Tables:
    """The file within one transaction."""

    def __init__(self, connection: sqlite3.Connection, folder: Path) -> None:
        self.run = connection.execute
        self._connection, self._folder = connection, folder
        self.records, self.steps, self.sources, self.uploads, self.arrivals = (
            Shelf(connection, name) for name in _SHELVES
        )

    def state_if_finished(self) -> State | None:
        state = self.records.optional("state", State)
        if state is None and self.run("SELECT 1 FROM turns LIMIT 1").fetchone():
            raise DamageError
        return state

    def state(self) -> State:
        if state := self.state_if_finished():
            return state
        raise ProjectError(f"{self._folder}: its first run has not finished. Induce into it again to resume.")

    def advance(self, **changes: Any) -> State:
        """Start a new revision, with some fields of the state changed."""
        old = self.state_if_finished()
        now = {"revision": old.revision + 1 if old else 1, "modified": datetime.now(UTC)}
        state = State.model_validate(dict(old or {}) | now | changes)
        self.records.put("state", state)
        return state

    def versions(self) -> dict[int, Version]:
        """Of all sources, in use or not, oldest first."""
        return {number: self.sources.record(number, Version) for number in self.sources.checksums()}

    def corpus(self, number: int) -> Corpus:
        """One version of a source."""
        version = self.sources.record(number, Version)
        query = "SELECT id, dialogue, speaker, text, intent, heard FROM turns WHERE source = ? ORDER BY rowid"
        rows = self.run(query, (number,)).fetchall()
        if checksum_of(rows) != version.checksum:
            raise DamageError
        return Corpus(tuple(map(turn_from, rows)), version.contents.files, version.contents.skipped)

    def put_turns(self, number: int, turns: Iterable[Turn]) -> None:
        self.run("DELETE FROM turns WHERE source = ?", (number,))
        rows = ((number, *row) for row in rows_of(turns))
        self._connection.executemany("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def known_turns(self, revision: int) -> bytes:
        """The keys of all turns that the project had seen by a revision, as little-endian 64-bit integers."""
        keys = self.arrivals.checksums()
        if not keys or not all(isinstance(key, int) for key in keys):
            raise DamageError
        return b"".join(self.arrivals.data(key) for key in keys if key <= revision)


def rows_of(turns: Iterable[Turn]) -> Iterator[TurnRow]:
    for turn in turns:
        yield *turn[:4], turn.intent, json.dumps((turn.nbest, turn.cnet)) if turn.nbest or turn.cnet else None


def turn_from(row: TurnRow) -> Turn:
    return Turn._make((*row[:4], *_heard(row[5]), row[4]))


def checksum_of(rows: Iterable[TurnRow]) -> int:
    checksum = 0
    for row in rows:
        checksum = crc32("\0".join(map(str, row)).encode(errors="surrogatepass"), checksum)
    return checksum


def _checksum(key: Key, content: bytes) -> int:
    return crc32(content, crc32(str(key).encode()))


def _heard(saved: str | None) -> tuple[tuple[Hypothesis, ...], ConfusionNetwork]:
    if saved is None:
        return (), ()
    nbest, cnet = json.loads(saved)
    return tuple(map(Hypothesis._make, nbest)), tuple(tuple((word, p) for word, p in arcs) for arcs in cnet)
