"""Steps that give a project other transcripts or settings, and taking any step back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import numpy as np

from slotlab.corpus.model import Corpus
from slotlab.errors import CorpusError, EditError
from slotlab.names import spoken
from slotlab.ontology.changes import Changes, compare
from slotlab.ontology.draft import Draft
from slotlab.ontology.intent_changes import compare_intents
from slotlab.ontology.workbench import Workbench
from slotlab.progress import Progress
from slotlab.project import log as logs
from slotlab.project.corpora import contents_of
from slotlab.project.folders import changing
from slotlab.project.loader import KEY_TYPE, Loader
from slotlab.project.log import HistoryEntry, Log
from slotlab.project.records import Contents, Effect, HistoryStep, Intake, Setup, State
from slotlab.project.sources import Arrival, arrivals, corpus_of, name_for, put_arrivals
from slotlab.project.store import transaction
from slotlab.project.tables import Tables
from slotlab.settings import Settings

_INTAKES = {"add": "add {}", "reread": "read {} again", "replace": "replace the transcripts with {}"}


def take_step(
    loader: Loader,
    progress: Progress,
    changes: Mapping[str, Any],
    corpus: Corpus | None = None,
    effect: Effect = "add",
    source: str | None = None,
) -> None:
    """Change the settings, take in a corpus, or both. The caller holds the folder's lock."""
    with transaction(loader.folder) as tables:
        is_new = corpus is not None and tables.state_if_finished() is None
        kept = tables.versions() if corpus else {}
    log = None if is_new else loader.log()
    old = log.setup if log else Setup(settings=Settings().changed(**changes))
    arrived = arrivals(corpus, kept, source) if corpus else {}
    step = _step(old, changes, effect, arrived)
    if step is None and corpus is None:
        return
    new = old.after(step) if step else old
    with moving(loader, log, new, progress, arrived) as (tables, _):
        if log is None:
            tables.records.put("start", new)
        elif step:
            logs.append_step(tables, step)


def turn(loader: Loader, number: int | None, undone: bool, progress: Progress) -> str | None:
    """Take a step back or put it back, and return it in words. Without a `number`, it is the next in line."""
    with transaction(loader.folder, write=True) as tables:
        if (entry := _turnable(loader.log(tables), number, undone)) is None:
            return None
        if entry.kind == "edits":
            logs.mark(tables, entry.number, undone)
            return entry.description
    with changing(loader.folder):
        log = loader.log()
        _turnable(log, entry.number, undone)  # Someone else may have had the lock first.
        setup = log.setup_without(frozenset(log.state.taken_back) ^ {entry.number})
        with moving(loader, log, setup, progress) as (tables, _):
            logs.mark(tables, entry.number, undone)
    return entry.description


@contextmanager
def moving(
    loader: Loader,
    log: Log | None,
    setup: Setup,
    progress: Progress,
    arrived: Mapping[int, Arrival] | None = None,
) -> Iterator[tuple[Tables, Workbench]]:
    """Do all the work for a new setup, then save it in one transaction with what the block writes.

    So a run that fails leaves the project as it was. A project without a `log` is new.
    """
    if not setup.versions:
        raise CorpusError("That would leave the project without transcripts. Add others first, or delete it.")
    corpus, settings = None, setup.settings
    if log and log.setup.versions == setup.versions:
        contents = log.state.contents
    else:
        with transaction(loader.folder) as tables:
            corpus = corpus_of(tables, setup, arrived)
        contents = contents_of(corpus)

    earlier = loader.saved(log.state.contents.digest, log.state.settings) if log else None
    before = loader.draft(earlier, log.in_force) if log and earlier else None
    workbench = loader.saved(contents.digest, settings)
    workbench = workbench or loader.analysed(corpus or loader.corpus(), contents.digest, settings, progress)
    edits = log.edits_of(settings.candidates) if log else ()
    after = before if before and earlier is workbench else Draft(workbench, edits)
    after.ranking(settings)
    report = None
    if log and before:
        slots = compare(before, log.state.settings, after, settings, log.state.revision)
        intents = compare_intents(before, after)
        report = Changes(cause=_cause(log.state, contents, settings), slots=slots, intents=intents)

    with transaction(loader.folder, write=True) as tables:
        state = tables.advance(settings=settings, contents=contents)
        if arrived:
            put_arrivals(tables, arrived)
        tables.records.put("changes", report)
        if corpus:
            known = np.frombuffer(tables.known_turns(state.revision) if log else b"", KEY_TYPE)
            new_keys = np.setdiff1d(workbench.ground.keys, known).astype(KEY_TYPE)
            tables.arrivals.put(state.revision, new_keys.tobytes())
        yield tables, workbench
    loader.remember(after)
    loader.cache.prune(state)


def _turnable(log: Log, number: int | None, undone: bool) -> HistoryEntry | None:
    entry = (log.to_undo() if undone else log.to_redo()) if number is None else log.entry(number)
    if entry and entry.final:
        raise EditError(
            f"“{entry.description}” cannot be {'taken' if undone else 'put'} back: erasing is final."
        )
    if entry and entry.undone == undone:
        raise EditError(
            f"“{entry.description}” {'has already been taken back' if undone else 'is in force'}."
        )
    return entry


def _step(
    old: Setup, changes: Mapping[str, Any], effect: Effect, arrived: Mapping[int, Arrival]
) -> HistoryStep | None:
    """None if it would change nothing."""
    was = old.settings_of(changes.get("candidates", old.settings.candidates))
    now = was.changed(**changes)
    switches = now.candidates != old.settings.candidates
    words = [f"switch to {now.candidates}"] * switches
    words += [f"change {', '.join(found)}"] if (found := _differences(was, now)) else []
    given = {name: getattr(now, name) for name in changes if words and (switches or name != "candidates")}

    versions = {arrival.version.name: number for number, arrival in arrived.items()}
    if effect != "replace":
        versions = {name: number for name, number in versions.items() if old.versions.get(name) != number}
    intake = Intake(effect=effect, versions=versions) if versions and versions != old.versions else None
    words = [_INTAKES[effect].format(name_for(list(versions)))] * bool(intake) + words
    if not (text := "; ".join(words)):
        return None
    return HistoryStep(
        kind="transcripts" if intake else "settings",
        description=text[0].upper() + text[1:],
        made=datetime.now(UTC),
        candidates=now.candidates,
        settings=given,
        intake=intake,
    )


def _differences(old: Settings, new: Settings) -> list[str]:
    return [
        f"{spoken(name)} from {was} to {now}"
        for (name, was), (_, now) in zip(old, new, strict=True)
        if was != now
    ]


def _cause(old: State, contents: Contents, settings: Settings) -> str:
    causes = _differences(old.settings, settings)
    if old.contents.digest != contents.digest:
        causes.insert(0, f"the corpus from {old.contents.user_turns:,} to {contents.user_turns:,} user turns")
    return f"Changed {', '.join(causes)}." if causes else "The turns and the settings are as they were."
