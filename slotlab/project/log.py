"""The log of edits in a project's file. Undone entries stay, for redo, until a new one is made."""

from collections.abc import Sequence
from datetime import datetime

from slotlab.curation.steps import Entry, Logged
from slotlab.errors import EditError
from slotlab.project.store import Tables


def read_log(tables: Tables, known: Sequence[Logged] = ()) -> tuple[Logged, ...]:
    """All entries, oldest first. Those in `known` are not parsed again."""
    parsed = {(logged.number, logged.made): logged.entry for logged in known}
    log = []
    for number, time, undone in tables.run(
        "SELECT number, made, undone FROM edits ORDER BY number"
    ).fetchall():
        made = datetime.fromisoformat(time)
        if (entry := parsed.get((number, made))) is None:
            (saved,) = tables.run("SELECT entry FROM edits WHERE number = ?", (number,)).fetchone()
            entry = Entry.model_validate_json(saved)
        log.append(Logged(number, made, bool(undone), entry))
    return tuple(log)


def append(tables: Tables, entry: Entry) -> None:
    state = tables.advance()
    tables.run("DELETE FROM edits WHERE undone")
    row = (state.revision, state.modified.isoformat(), entry.model_dump_json())
    tables.run("INSERT INTO edits VALUES (?, ?, 0, ?)", row)


def undo(tables: Tables) -> str | None:
    return _flip(tables, "SELECT number, entry FROM edits WHERE NOT undone ORDER BY number DESC")


def redo(tables: Tables) -> str | None:
    return _flip(tables, "SELECT number, entry FROM edits WHERE undone ORDER BY number")


def discard(tables: Tables, number: int) -> None:
    if not tables.run("DELETE FROM edits WHERE number = ?", (number,)).rowcount:
        raise EditError(f"There is no edit number {number}.")
    tables.advance()


def _flip(tables: Tables, query: str) -> str | None:
    row = tables.run(f"{query} LIMIT 1").fetchone()
    if row is None:
        return None
    tables.run("UPDATE edits SET undone = NOT undone WHERE number = ?", (row[0],))
    tables.advance()
    return Entry.model_validate_json(row[1]).description
