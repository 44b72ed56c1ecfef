"""Why slots rank where they do."""

import streamlit as st
from markupsafe import Markup

from slotlab.ontology.schema import Ontology
from slotlab.project import Project
from slotlab.ranking.rank import Ranking, sweep_alpha
from slotlab.ui import charts, playback
from slotlab.ui.components import race
from slotlab.ui.palette import COLOURS
from slotlab.ui.panels.settings import describe
from slotlab.ui.text import badge, bar, chip, chips, empty, html, muted, show, table
from slotlab.ui.wording import all_slots, names

_NEIGHBOURS_SHOWN = 8


def current_ranking(project: Project) -> Ranking:
    return project.draft().ranking(project.settings)


def walk(project: Project, ontology: Ontology, ranking: Ranking) -> None:
    slots = [slot for slot in all_slots(ontology).values() if slot.status != "rejected"]
    _crossings(project, ontology)
    steps = playback.steps(ranking)
    scores = ranking.history.iloc[steps].reindex(columns=[slot.id for slot in slots], fill_value=0)
    ranks = scores.rank(axis=1, ascending=False, method="first").astype(int)
    rows = [
        {
            "id": slot.id,
            "name": slot.name,
            "below": bool(slot.reason),
            "scores": scores[slot.id].tolist(),
            "ranks": ranks[slot.id].tolist(),
        }
        for slot in slots
    ]
    st.caption(
        "At each step, slots pass a part of their score to those they are mentioned with. A tick marks where "
        "a slot started, and an arrow the places it has won or lost since. Pale slots are below the cut."
    )
    race(rows, steps)


def _crossings(project: Project, ontology: Ontology) -> None:
    """The slots that these settings have moved over the cut."""
    moved = dict(project.draft().moved)
    crossed = [
        slot for slot in all_slots(ontology).values() if slot.id in moved and slot.status == "proposed"
    ]
    for words, is_below in ("Lifted onto the list", False), ("Pushed below the cut", True):
        if own := [chip(slot.name) for slot in crossed if bool(slot.reason) == is_below]:
            show(chips([muted(f"{words} by the walk:"), *own]))


def convergence(ranking: Ranking) -> None:
    if not ranking.residuals.any():
        empty("Nothing moves", "Turn the walk on, with alpha above 0, to see the scores settle.")
        return
    st.altair_chart(charts.residual_curve(ranking.residuals))
    st.caption(f"The scores settle after {len(ranking.residuals):,} steps. A higher alpha takes longer.")


def comparison(project: Project, ontology: Ontology) -> None:
    settings = project.settings
    key = f"pinned-{project.folder}-{settings.candidates}-{settings.max_frames}"
    st.button(
        "Pin these settings",
        icon=":material/keep:",
        on_click=st.session_state.update,
        args=({key: settings},),
    )
    pinned = st.session_state.get(key)
    if pinned in (None, settings):
        title = "Pinned" if pinned else "Nothing is pinned"
        empty(title, "With settings pinned, change any control and both rankings appear side by side.")
        return
    earlier = project.draft().outline(pinned).slots
    before = {slot.id: (at, slot.score) for at, slot in enumerate(earlier, 1)}
    rows = []
    for at, slot in enumerate(ontology.slots, 1):
        was, score = before.get(slot.id, (0, 0.0))
        then = _standing(was, score) if was else muted("below the cut")
        rows.append((slot.name, then, _standing(at, slot.score), movement(was, at)))
    now = {slot.id for slot in ontology.slots}
    for at, slot in enumerate(earlier, 1):
        if slot.id not in now:
            rows.append((slot.name, _standing(at, slot.score), muted("below the cut"), Markup()))
    headers = ("Slot", f"Pinned: {describe(pinned, settings)}", f"Now: {describe(settings, pinned)}", "")
    show(table(headers, rows))


def _standing(rank: int, score: float) -> Markup:
    return html("{} {}", rank, muted(f"({score:.3f})"))


def sweep(project: Project, ontology: Ontology) -> None:
    draft, settings = project.draft(), project.settings
    scores = sweep_alpha(draft.graphs, draft.candidates, settings, [step / 20 for step in range(20)])
    best = {slot.id: slot.name for slot in ontology.slots[: len(COLOURS)]}
    scores = scores.reindex(columns=list(best), fill_value=0).rename(columns=best)
    st.altair_chart(charts.alpha_sweep(scores, settings.alpha))
    st.caption(
        "The best slots' scores at every alpha. Where lines cross, the order changes. The dashes mark yours."
    )


def score_parts(ontology: Ontology, ranking: Ranking, id: str) -> None:
    """A candidate's score, split into its baseline and what each neighbour contributed."""
    if not ranking.scores.get(id):
        empty("No score", "Only slots that customers mention, and that you have not rejected, are ranked.")
        return
    given = ranking.contributions(id).set_index("neighbour")["contribution"].rename(names(ontology))
    rest = given.iloc[_NEIGHBOURS_SHOWN:]
    parts = [("Its own use (baseline)", ranking.own[id])]
    parts += [
        (html("{} {}", muted("from"), name), part) for name, part in given.head(_NEIGHBOURS_SHOWN).items()
    ]
    parts += [(muted(f"from {len(rest)} more"), rest.sum())] if len(rest) else []
    score = ranking.scores[id]
    rows = [(source, bar(part / score), f"{part:.4f}") for source, part in parts]
    show(table(("Where its score comes from", "Share", "Score"), [*rows, ("In all", "", f"{score:.4f}")]))


def movement(before: int | None, after: int | None) -> Markup:
    """A change of rank."""
    if not before or not after or before == after:
        return Markup()
    return badge(f"▲ {before - after}", "good") if after < before else badge(f"▼ {after - before}", "bad")
