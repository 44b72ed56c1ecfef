"""The controls of the ranking. A change is saved in the project at once, so every page and tab has it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from slotlab.progress import Progress
from slotlab.project import Project
from slotlab.settings import PAPER, Settings
from slotlab.ui.editing import attempt
from slotlab.ui.widgets import toolbar
from slotlab.ui.working import begin, work_button

_CHOICES: dict[str, dict[str, str]] = {
    "walk": {"none": "Off", "single": "Slots", "double": "Slots and words"},
    "weighting": {"frequency": "Counts", "embedding": "Embeddings"},
    "baseline": {
        "frequency": "Frequency",
        "low": "Frequency and coherence",
        "high": "Importance of the slot's group",
        "multi": "All levels of the hierarchy",
    },
    "candidates": {"values": "Values that customers give", "frames": "FrameNet frames, as in the paper"},
}
_NAMES = {
    "alpha": "alpha",
    "top_n": "N",
    "walk": "walk",
    "weighting": "weights",
    "baseline": "baseline",
    "coherence_weight": "coherence",
}


def walk_controls(project: Project) -> None:
    _control(
        project,
        "alpha",
        st.slider,
        "Pull of neighbours (alpha)",
        "How much of a score comes from related slots rather than from the slot's own use. "
        "The higher it is, the more slots the walk moves on and off the list.",
        min_value=0.0,
        max_value=0.99,
    )
    _control(
        project,
        "top_n",
        st.slider,
        "Neighbours heard (N)",
        "How many of its strongest links each slot or word keeps.",
        min_value=1,
        max_value=max(50, project.settings.top_n),
    )
    _control(project, "walk", _buttons, "Walk", "Which graphs the scores spread through.")
    _control(
        project, "weighting", _buttons, "Link weights", "Embeddings play down links that look like chance."
    )


def baseline_controls(project: Project) -> None:
    _control(project, "baseline", st.selectbox, "Baseline", "The scores that slots start from.")
    if project.settings.baseline != "frequency":
        coherence_control(project)


def coherence_control(project: Project) -> None:
    summary = "How much it counts that a slot's values are alike, against how often it is used."
    _control(project, "coherence_weight", st.slider, "Coherence", summary, min_value=0.0, max_value=1.0)


def presets(project: Project) -> None:
    """The settings that may call for a new analysis, which is why none of them is a slider."""
    settings = project.settings

    def preset(label: str, changes: dict[str, Any], **options: Any) -> None:
        work_button(label, partial(_tune, project, changes), key=f"preset-{label}", size="small", **options)

    with toolbar():
        if settings.candidates == "values":
            preset("Defaults", dict(Settings()), disabled=settings == Settings())
        else:
            preset(
                "Back to values", {"candidates": "values"}, help="With the edits and settings that they had."
            )
        explanation = "Frames as candidates, both graphs, embeddings, alpha 0.9 and N 10."
        preset("The paper's", dict(PAPER), disabled=settings == PAPER, help=explanation)
        # The form follows the settings, and closes once they have changed.
        key = f"source-{settings.candidates}-{settings.max_frames}"
        with st.popover("Source", size="small", key=f"{key}-open"), st.form(key, border=False, width=340):
            _source_form(project, key)


def _source_form(project: Project, key: str) -> None:
    settings, sources = project.settings, _CHOICES["candidates"]
    at = list(sources).index(settings.candidates)
    st.radio("Where candidate slots come from", sources, at, sources.__getitem__, key=f"{key}-candidates")
    st.number_input(
        "With frames, how many of the commonest", 2, 500, settings.max_frames, key=f"{key}-frames"
    )
    st.caption("Frames and values each keep their own edits and settings, so you can go back and forth.")

    def switch() -> None:
        changes = {"candidates": st.session_state[f"{key}-candidates"]}
        if (
            changes["candidates"] == "frames"
            and (frames := st.session_state[f"{key}-frames"]) != settings.max_frames
        ):
            changes["max_frames"] = frames
        begin(partial(_tune, project, changes), key=key)

    st.form_submit_button("Analyse again", type="primary", on_click=switch)


def _tune(project: Project, changes: dict[str, Any], progress: Progress) -> str:
    was, revision = project.settings.candidates, project.revision
    project.tune(progress, **changes)
    if (now := project.settings.candidates) != was:
        return f"Now showing {now}. Your edits and settings for {was} are kept as you left them."
    return "Nothing was changed." if project.revision == revision else "The settings are saved."


def describe(settings: Settings, against: Settings) -> str:
    """The ranking settings in which `settings` differ from `against`."""
    values = {field: getattr(settings, field) for field in _NAMES}
    return ", ".join(
        f"{_NAMES[field]} {str(_CHOICES.get(field, {}).get(value, value)).lower()}"
        for field, value in values.items()
        if value != getattr(against, field)
    )


def walk_name(settings: Settings) -> str:
    """In the words of the controls: what tells one way of ranking from another, apart from alpha and N."""
    shown = {
        "Walk": "walk",
        "Link weights": "weighting" if settings.walk != "none" else None,
        "Baseline": "baseline" if settings.walk == "none" or settings.baseline != "frequency" else None,
    }
    parts = (f"{label}: {_CHOICES[name][getattr(settings, name)]}" for label, name in shown.items() if name)
    return " · ".join(parts)


def _buttons(label: str, **options: Any) -> None:
    st.segmented_control(label, required=True, size="small", **options)


def _control(
    project: Project, field: str, widget: Callable[..., object], label: str, summary: str, **options: Any
) -> None:
    key = f"setting-{field}"
    st.session_state[key] = getattr(project.settings, field)
    if field in _CHOICES:
        options |= {"options": list(_CHOICES[field]), "format_func": _CHOICES[field].get}

    def save() -> None:
        project.tune(**{field: st.session_state[key]})

    with st.container(gap=6):
        widget(label, key=key, on_change=attempt, args=(save,), **options)
        st.caption(summary)
