"""Changes that take a while.

Any click stops the run of a page, and so would stop the change. It therefore has a thread of its own, and
whichever page is shown next waits for it.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any

import streamlit as st
from markupsafe import Markup

from slotlab.progress import Progress
from slotlab.ui.editing import attempt
from slotlab.ui.text import show
from slotlab.ui.widgets import stages

Work = Callable[[Progress], Any]
"""Must not call Streamlit."""
Conclusion = Callable[[Any], str | None]
"""Takes the work's result, in a run of the page, and says what came of it."""

_SECONDS_BETWEEN_LOOKS = 0.1


class _Job:
    def __init__(self, work: Work, conclude: Conclusion) -> None:
        self.conclude = conclude
        self.stage: tuple[str, int, int] | None = None
        self.result: Future[Any] = Future()
        # A daemon, so that it does not keep the server from stopping; a killed change is never half made.
        Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Work) -> None:
        try:
            self.result.set_result(work(lambda *stage: setattr(self, "stage", stage)))
        except Exception as error:
            self.result.set_exception(error)


def begin(work: Work, conclude: Conclusion = str, key: str = "") -> None:
    """For a callback. Work with the `key` of some that is under way is a repeated click, and is dropped."""
    jobs = st.session_state.setdefault("jobs", {})
    if key not in jobs:
        jobs[key] = _Job(work, conclude)


def work_button(label: str, work: Work, conclude: Conclusion = str, *, key: str, **options: Any) -> None:
    st.button(label, key=key, on_click=begin, args=(work, conclude, key), **options)


@contextmanager
def after_work(heading: Markup) -> Iterator[None]:
    """Show the progress of this tab's work under `heading`, in the place that the block then draws in."""
    if not (jobs := st.session_state.get("jobs")):
        yield
        return
    place = st.empty()
    with place.container():
        show(heading)
        for key, job in list(jobs.items()):
            with (
                st.spinner("Working. This goes on if you click elsewhere."),
                stages() as progress,
            ):
                while not wait([job.result], _SECONDS_BETWEEN_LOOKS).done:
                    if job.stage:
                        progress(*job.stage)
            # A run that has been stopped ends at this look at the session, and leaves the job to the next.
            if st.session_state["jobs"].pop(key, None):
                attempt(partial(_concluded, job))
    with place:
        yield


def _concluded(job: _Job) -> str | None:
    return job.conclude(job.result.result())
