"""Removing sources for good: their turns, and every trace of them in the edits and the caches."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel

from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.curation.anchors import Spot, turn_keys
from slotlab.curation.steps import Step
from slotlab.curation.wording import fold
from slotlab.progress import Progress
from slotlab.project.loader import KEY_TYPE, Loader
from slotlab.project.log import Log, append_step
from slotlab.project.records import HistoryStep, Intake, Setup
from slotlab.project.sources import drop_unused_uploads, name_for
from slotlab.project.store import compact
from slotlab.project.tables import Tables
from slotlab.project.update import moving

Listing = TypeVar("Listing", Setup, Intake)


def erase(loader: Loader, names: list[str], progress: Progress) -> None:
    """The caller holds the folder's lock."""
    log = loader.log()
    with moving(loader, log, _without(log.setup, names), progress) as tables:
        for number, version in tables.versions().items():
            if version.name in names:
                tables.sources.put(number, None)
                tables.put_turns(number, ())
        drop_unused_uploads(tables)
        tables.records.put("changes", None)  # It lists the values that were lost.
        _forget(tables, names, Remains(map(tables.corpus, tables.versions())))
        description = f"Erase {name_for(names)}"
        append_step(tables, HistoryStep(kind="erasure", description=description, made=datetime.now(UTC)))
        # Before the commit, so that no interruption leaves an erased source's text in the cache.
        loader.cache.purge(tables.state())
    compact(loader.folder)


class Remains:
    """What is said in the sources that stay."""

    def __init__(self, corpora: Iterable[Corpus]) -> None:
        tables = [user_turns(corpus) for corpus in corpora]
        self.keys = {key for turns in tables for key in turn_keys(turns).tolist()}
        text = "\n".join(map(fold, {text for turns in tables for text in turns["text"].tolist()}))
        self.say = cache(text.__contains__)

    def kept_of(self, part: Any) -> Any:
        """Any part of a step without what it quotes of other turns. It finds its slots as it would have."""
        match part:
            case Spot() if part.turn not in self.keys:
                is_said = self.say(part.text) and self.say(part.before)
                return Spot(0, 0, 0, part.before, part.text) if is_said else Spot(0, 0, 0, "", "")
            case BaseModel():
                fields = {name: self.kept_of(value) for name, value in part}
                if isinstance(part, Step):
                    typed = fold(part.edit.model_dump_json())
                    fields["wordings"] = tuple(one for one in part.wordings if one in typed or self.say(one))
                return part.model_copy(update=fields)
            case dict():
                return {key: self.kept_of(value) for key, value in part.items()}
            case tuple() if type(part) is tuple:
                return tuple(map(self.kept_of, part))
        return part


def _forget(tables: Tables, names: Collection[str], remains: Remains) -> None:
    log = Log.read(tables)
    tables.records.put("start", _without(log.start, names))
    for number, step in log.steps.items():
        intake = _without(step.intake, names) if step.intake else None
        tables.steps.put(
            number, step.model_copy(update={"intake": intake, "edits": remains.kept_of(step.edits)})
        )
    for revision in tables.arrivals.checksums():
        keys = np.frombuffer(tables.arrivals.data(revision), KEY_TYPE)
        tables.arrivals.put(revision, keys[np.isin(keys, list(remains.keys))].tobytes())


def _without(listing: Listing, names: Collection[str]) -> Listing:
    versions = {name: number for name, number in listing.versions.items() if name not in names}
    return listing.model_copy(update={"versions": versions})
