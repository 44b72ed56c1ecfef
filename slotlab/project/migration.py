"""Projects of format 1, which had one corpus, one set of settings and one log for frames and values alike."""

import re
from datetime import datetime

from slotlab import choices
from slotlab.curation.steps import Entry
from slotlab.project.records import HistoryStep, Setup, State, Version
from slotlab.project.sources import name_for
from slotlab.project.tables import SCHEMA, DamageError, Tables, checksum_of, turn_from

_OLD_TABLES = ("records", "turns", "edits", "arrivals")
_ONLY_VERSION = 1
# Format 1's ids tell whose a slot was: a frame's id is its name, and an edit's own has six digits.
_VALUE_ID = re.compile(r"[0-9a-f]{8}")
_MADE_ID = re.compile(r"[0-9a-f]{6}(_\d+)?")


def from_format_1(tables: Tables) -> None:
    for table in _OLD_TABLES:
        tables.run(f"ALTER TABLE {table} RENAME TO old_{table}")
    for statement in SCHEMA:
        tables.run(statement)
    try:
        _copy(tables)
    except (KeyError, TypeError, ValueError) as error:  # It had no checksums.
        raise DamageError from error
    for table in _OLD_TABLES:
        tables.run(f"DROP TABLE old_{table}")


def _copy(tables: Tables) -> None:
    records = dict(tables.run("SELECT name, CAST(json AS BLOB) FROM old_records"))
    if not records and not tables.run("SELECT 1 FROM old_turns").fetchone():
        return  # Its first run has not finished.
    state = State.model_validate_json(records.pop("state"))
    for name, record in records.items():
        tables.records.put(name, record)
    for revision, keys in tables.run("SELECT revision, CAST(keys AS BLOB) FROM old_arrivals").fetchall():
        tables.arrivals.put(revision, keys[: len(keys) // 8 * 8])
    tables.records.put("start", Setup(settings=state.settings, versions=_copy_corpus(tables, state)))

    edits = tables.run("SELECT number, made, undone, entry FROM old_edits ORDER BY number").fetchall()
    for number, made, _, saved in edits:
        entry = Entry.model_validate_json(saved)
        step = HistoryStep(
            kind="edits",
            description=entry.description,
            made=datetime.fromisoformat(made),
            candidates=_made_under(entry),
            edits=entry,
        )
        tables.steps.put(number, step)
    # Undone entries were taken back from the last to the first, and are redone in the other order.
    undone = [number for number, _, undone, _ in reversed(edits) if undone]
    taken_back = {number: revision for revision, number in enumerate(undone, state.revision + 1)}
    fields = {"revision": state.revision + len(undone), "steps": len(edits), "taken_back": taken_back}
    tables.records.put("state", state.model_copy(update=fields))


def _copy_corpus(tables: Tables, state: State) -> dict[str, int]:
    """As one source, since format 1 did not say which turns came from which file."""
    rows = tables.run("SELECT * FROM old_turns ORDER BY rowid").fetchall()
    if len(rows) != state.contents.user_turns + state.contents.agent_turns:
        raise DamageError
    if not all(isinstance(row[3], str) and row[2] in ("user", "agent") for row in rows):
        raise DamageError
    name = name_for(state.contents.files)
    version = Version(name=name, read=state.modified, contents=state.contents, checksum=checksum_of(rows))
    tables.sources.put(_ONLY_VERSION, version)
    tables.put_turns(_ONLY_VERSION, map(turn_from, rows))
    return {name: _ONLY_VERSION}


def _made_under(entry: Entry) -> choices.Source | None:
    """An entry that names no induced slot goes on applying to both."""
    ids = [id for step in entry.steps if not step.of_intents for id in step.anchors]
    if not (induced := [id for id in ids if not _MADE_ID.fullmatch(id)]):
        return None
    return "values" if any(map(_VALUE_ID.fullmatch, induced)) else "frames"
