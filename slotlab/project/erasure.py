"""Removing sources for good: their turns, and every trace of them in the edits and the caches."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import TypeVar

import numpy as np

from slotlab.progress import Progress
from slotlab.project.loader import KEY_TYPE, Loader
from slotlab.project.log import Log, append_step
from slotlab.project.records import HistoryStep, Intake, Setup
from slotlab.project.scrubbing import Scrubber
from slotlab.project.sources import drop_unused_uploads, name_for
from slotlab.project.store import compact
from slotlab.project.tables import Tables
from slotlab.project.update import moving

Listing = TypeVar("Listing", Setup, Intake)


def erase(loader: Loader, names: list[str], progress: Progress) -> None:
    """The caller holds the folder's lock."""
    if not names:
        return
    log = loader.log()
    with moving(loader, log, _without(log.setup, names), progress) as (tables, workbench):
        versions = tables.versions()
        going = [number for number, version in versions.items() if version.name in names]
        staying = versions.keys() - set(going)
        _scrub(tables, names, Scrubber(map(tables.corpus, going), map(tables.corpus, staying), workbench))
        for number in going:
            tables.sources.put(number, None)
            tables.put_turns(number, ())
        drop_unused_uploads(tables)
        tables.records.put("changes", None)  # It lists the values that were lost.
        description = f"Erase {name_for(names)}"
        append_step(tables, HistoryStep(kind="erasure", description=description, made=datetime.now(UTC)))
        # Before the commit, so that no interruption leaves an erased source's text in the cache.
        loader.cache.purge(tables.state())
    compact(loader.folder)


def _scrub(tables: Tables, names: Collection[str], scrubber: Scrubber) -> None:
    log, erased_keys = Log.read(tables), list(scrubber.erased_keys)
    tables.records.put("start", _without(log.start, names))
    for number, step in log.steps.items():
        intake = _without(step.intake, names) if step.intake else None
        tables.steps.put(
            number, step.model_copy(update={"intake": intake, "edits": scrubber.scrubbed(step.edits)})
        )
    for revision in tables.arrivals.checksums():
        keys = np.frombuffer(tables.arrivals.data(revision), KEY_TYPE)
        tables.arrivals.put(revision, keys[~np.isin(keys, erased_keys)].tobytes())


def _without(listing: Listing, names: Collection[str]) -> Listing:
    versions = {name: number for name, number in listing.versions.items() if name not in names}
    return listing.model_copy(update={"versions": versions})
