"""The log of edits, and what the last new transcripts or settings changed."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import streamlit as st
from markupsafe import Markup

from slotlab.project import Project
from slotlab.ui.editing import change_button
from slotlab.ui.panels.intent_news import intent_changes
from slotlab.ui.panels.ranking import movement
from slotlab.ui.text import badge, chip, chips, counted, empty, html, joined, muted, notice, show, table

_EDITS_A_PAGE = 25
_VALUES_SHOWN = 6


def stale_edits(project: Project) -> None:
    stale = project.stale_edits()
    if stale:
        notice(
            f"{counted(len(stale), 'edit')} cannot be applied in full to these transcripts and settings. "
            "Each is kept, and applies again as soon as it can.",
            "warn",
        )
    for entry in stale:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(html("<p>{}</p><p>{}</p>", entry.description, muted(" ".join(entry.problems))))
            change_button("Discard", partial(project.discard, entry.number), key=f"discard-{entry.number}")


def edit_log(project: Project) -> None:
    entries = project.history()[::-1]
    if not entries:
        empty("No edits yet", "Whatever you accept, rename or merge is saved at once and listed here.")
        return
    pages = ceil(len(entries) / _EDITS_A_PAGE)
    first = (st.pagination(pages) - 1) * _EDITS_A_PAGE if pages > 1 else 0
    rows = [
        (
            muted(entry.description) if entry.undone else entry.description,
            badge("undone") if entry.undone else badge("does not apply", "warn") if entry.problems else "",
            muted(f"{entry.made.astimezone():%d %b, %H:%M}"),
        )
        for entry in entries[first : first + _EDITS_A_PAGE]
    ]
    show(table(("Edit", "", "When"), rows))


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
