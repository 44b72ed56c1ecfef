"""Giving a project another corpus or other settings."""

import numpy as np

from slotlab.corpus.model import Corpus
from slotlab.ontology.changes import Changes, compare
from slotlab.ontology.draft import Draft
from slotlab.progress import Progress
from slotlab.project.corpora import contents_of
from slotlab.project.loader import KEY_TYPE, Loader
from slotlab.project.store import Contents, State, transaction
from slotlab.settings import Settings


def update(loader: Loader, corpus: Corpus | None, changes: dict[str, object], progress: Progress) -> None:
    """Do all the work first and write last, so that a run that fails leaves the project as it was.

    Without a corpus, the project keeps its own. The caller holds the folder's lock.
    """
    with transaction(loader.folder) as tables:
        old = tables.state_if_finished()
        contents = tables.state().contents if corpus is None else contents_of(corpus)
    settings = (old.settings if old else Settings()).changed(**changes)
    if old and corpus is None and settings == old.settings:
        return
    log = loader.snapshot().in_force if old else ()
    earlier = loader.saved(old.contents.digest, old.settings) if old else None
    before = loader.draft(earlier, log) if earlier else None

    workbench = loader.saved(contents.digest, settings)
    workbench = workbench or loader.analysed(corpus or loader.corpus(), contents.digest, settings, progress)
    after = before if before and earlier is workbench else Draft(workbench, log)
    after.ranking(settings)
    report = None
    if old and before:
        slots = compare(before, old.settings, after, settings, old.revision)
        report = Changes(cause=_cause(old, contents, settings), slots=slots)

    with transaction(loader.folder, write=True) as tables:
        state = tables.advance(settings, contents)
        tables.put("changes", report)
        if corpus and (old is None or old.contents.digest != contents.digest):
            tables.put_turns(corpus)
            known = np.frombuffer(tables.known_turns(state.revision), KEY_TYPE)
            tables.put_arrivals(
                state.revision, np.setdiff1d(workbench.ground.keys, known).astype(KEY_TYPE).tobytes()
            )
    loader.remember(after)
    loader.cache.prune(state)


def _cause(old: State, contents: Contents, settings: Settings) -> str:
    causes = [
        f"{name} from {was} to {now}"
        for (name, was), (_, now) in zip(old.settings, settings, strict=True)
        if was != now
    ]
    if old.contents.digest != contents.digest:
        causes.insert(0, f"the corpus from {old.contents.user_turns:,} to {contents.user_turns:,} user turns")
    return f"Changed {', '.join(causes)}." if causes else "The turns and the settings are as they were."
