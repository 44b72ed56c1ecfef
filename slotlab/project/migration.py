"""Projects of format 1, which had one corpus, one set of settings and one log for frames and values alike."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, get_args

from slotlab import choices
from slotlab.corpus.table import content_key
from slotlab.curation.steps import Entry
from slotlab.project.records import HistoryStep, Setup, State, Version
from slotlab.project.sources import name_for
from slotlab.project.tables import SCHEMA, DamageError, Tables, checksum_of, turn_from

_OLD_TABLES = ("records", "turns", "edits", "arrivals")
_ONLY_VERSION = 1
_DEFAULT_FRAMES = 50
_ANALYSIS = re.compile(r"analyses-(?P<code>\w+)-(?P<digest>\w+)/\w+-(?P<frames>\d+)")
# A frame's id was its name.
_VALUE_ID = re.compile(r"[0-9a-f]{8}")
_MADE_ID = re.compile(r"[0-9a-f]{6}(_\d+)?")


class _Edit(NamedTuple):
    number: int
    made: str
    undone: int
    entry: Entry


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

    rows = tables.run("SELECT number, made, undone, entry FROM old_edits ORDER BY number").fetchall()
    edits = [_Edit._make((*row[:3], Entry.model_validate_json(row[3]))) for row in rows]
    for (number, made, _, entry), candidates in zip(edits, _made_under(edits, state), strict=True):
        step = HistoryStep(
            kind="edits",
            description=entry.description,
            made=datetime.fromisoformat(made),
            candidates=candidates,
            edits=entry,
        )
        tables.steps.put(number, step)
    # Undone entries were taken back from the last to the first, and are redone in the other order.
    undone = [edit.number for edit in reversed(edits) if edit.undone]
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


def _made_under(edits: Sequence[_Edit], state: State) -> Iterator[choices.Source | None]:
    """For each edit, its candidates. One that names no induced slot goes on applying to both.

    An entry's basis hashes the name of its analysis with the entries before it, so the analyses that are
    known can be tried. Failing that, its ids tell, though an edit could pass one to the other candidates.
    """
    bases = _known_analyses(edits[0].entry.basis, state) if edits else {}
    for number, made, _, entry in edits:
        ids = [id for step in entry.steps if not step.of_intents for id in step.anchors]
        if induced := [id for id in ids if not _MADE_ID.fullmatch(id)]:
            yield bases.get(entry.basis, "values" if any(map(_VALUE_ID.fullmatch, induced)) else "frames")
        else:
            yield None
        bases = {str(content_key(basis, str(number), made)): source for basis, source in bases.items()}


def _known_analyses(first_basis: str, state: State) -> dict[str, choices.Source]:
    """By name, those of the corpus that the first edit was made on and of the present one."""
    if not (first := _ANALYSIS.fullmatch(first_basis)):
        return {}
    return {
        f"analyses-{first['code']}-{digest}/{source}-{frames}": source
        for digest in (first["digest"], state.contents.digest)
        for frames in (first["frames"], state.settings.max_frames, _DEFAULT_FRAMES)
        for source in get_args(choices.Source)
    }
