"""The log of steps, and what the last new transcripts or settings changed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from slotlab.project import HistoryEntry, Project
from slotlab.text import counted
from slotlab.ui.editing import change_button
from slotlab.ui.panels.intent_news import intent_changes
from slotlab.ui.panels.ranking import movement
from slotlab.ui.text import badge, chip, chips, empty, html, joined, muted, notice, show, table
from slotlab.ui.undo import step_button
from slotlab.ui.widgets import one_page

_STEPS_A_PAGE = 25
_STALE_A_PAGE = 5
_VALUES_SHOWN = 6


def stale_edits(project: Project) -> None:
    stale = project.stale_edits()
    if stale:
        notice(
            f"{counted(len(stale), 'edit')} cannot be applied in full as the project now stands. "
            "Each is kept, and applies again as soon as it can.",
            "warn",
        )
    for entry in one_page(stale, _STALE_A_PAGE, "stale-page"):
        with _row():
            show(html("<p>{}</p><p>{}</p>", entry.description, muted(" ".join(entry.problems))))
            step_button(project, "Take it back", entry, size="small")


def step_log(project: Project) -> None:
    entries = project.history()[::-1]
    if not entries:
        empty("No changes yet", "Each edit, and each change of settings or transcripts, is listed here.")
    with st.container(gap="xsmall"):
        for entry in one_page(entries, _STEPS_A_PAGE, "steps-page"):
            with _row():
                show(_step(entry))
                if entry.undone and entry.kind == "edits":
                    _erase_button(project, entry)
                if not entry.final:
                    step_button(project, "Put back" if entry.undone else "Take back", entry, size="small")


def _row() -> Any:
    return st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False)


def _step(entry: HistoryEntry) -> Markup:
    marks = {
        badge("cannot be undone" if entry.kind == "erasure" else "erased since", "bad"): entry.final,
        badge("taken back"): entry.undone,
        badge("does not apply", "warn"): entry.problems,
        badge(f"for {entry.waits_for}"): entry.waits_for,
    }
    return html(
        '<div class="sl-row"><small class="sl-muted sl-when">{}</small><span>{}</span>{}</div>',
        f"{entry.made.astimezone():%d %b, %H:%M}",
        muted(entry.description) if entry.undone or entry.waits_for else entry.description,
        joined(mark for mark, applies in marks.items() if applies),
    )


def _erase_button(project: Project, entry: HistoryEntry) -> None:
    with st.popover("Erase", key=f"erase-{entry.number}", size="small", type="tertiary"):
        st.write("Erase this edit and the words that it quotes? **This cannot be undone.**")
        discard = partial(project.discard, entry.number)
        change_button("Erase for good", discard, key=f"discard-{entry.number}", type="primary")


def changes(project: Project) -> None:
    found = project.changes()
    if not found:
        empty(
            "Nothing to compare yet", "After you add transcripts or change a setting, this shows the effect."
        )
        return
    show(html("<p>{} {}</p>", muted("The last change:"), found.cause))
    intent_changes(found.intents)
    if not found.slots:
        empty("No slot changed", "The slots, their order and their values are as they were.")
        return
    rows = []
    for slot in found.slots:
        marks = {"new": badge("new", "good"), "gone": badge("gone", "bad")}
        name = joined([html("<b>{}</b>", slot.name), muted(f"was {slot.was}") if slot.was else ""], " ")
        rows.append(
            (
                name,
                marks.get(slot.change) or movement(slot.rank_before, slot.rank_after),
                _from_to(slot.count_before, slot.count_after),
                value_list("gained", slot.new_values) + value_list("lost", slot.lost_values),
            )
        )
    show(table(("Slot", "Rank", "Mentions", "Values"), rows))


def value_list(caption: str, values: Sequence[str]) -> Markup:
    rest = [muted(f"+{len(values) - _VALUES_SHOWN:,}")] if len(values) > _VALUES_SHOWN else []
    return chips([muted(caption), *map(chip, values[:_VALUES_SHOWN]), *rest]) if values else Markup()


def _from_to(before: int | None, after: int | None) -> str:
    return " → ".join(f"{count:,}" for count in dict.fromkeys([before, after]) if count)
