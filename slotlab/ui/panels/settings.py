"""The controls of the ranking. A change is saved in the project at once, so every page and tab has it."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from slotlab.project import Project
from slotlab.settings import PAPER, Settings
from slotlab.ui.editing import attempt
from slotlab.ui.widgets import stages, toolbar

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
        "How much of a score comes from related slots rather than from the slot's own use.",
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
    wanted: dict[str, Any] = {}
    with toolbar():
        if st.button("Defaults", size="small", disabled=settings == Settings()):
            wanted = Settings().model_dump()
        explanation = "Frames as candidates, both graphs, embeddings, alpha 0.9 and N 10."
        if st.button("The paper's", size="small", disabled=settings == PAPER, help=explanation):
            wanted = PAPER.model_dump()
        with st.popover("Source", size="small"), st.form("source", border=False, width=340):
            sources = _CHOICES["candidates"]
            at = list(sources).index(settings.candidates)
            source = st.radio("Where candidate slots come from", sources, at, format_func=sources.__getitem__)
            frames = st.number_input("With frames, how many of the commonest", 2, 500, settings.max_frames)
            st.caption("This analyses the transcripts again. Your edits are kept.")
            if st.form_submit_button("Analyse again", type="primary"):
                wanted = {"candidates": source, "max_frames": frames}
    if wanted:
        with stages() as progress:
            project.tune(progress=progress, **wanted)
        st.rerun()


def describe(settings: Settings, against: Settings) -> str:
    """The ranking settings in which `settings` differ from `against`."""
    values = {field: getattr(settings, field) for field in _NAMES}
    return ", ".join(
        f"{_NAMES[field]} {str(_CHOICES.get(field, {}).get(value, value)).lower()}"
        for field, value in values.items()
        if value != getattr(against, field)
    )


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
