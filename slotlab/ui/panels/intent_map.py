"""All requests at once, and the intents that overlap."""

from functools import partial

import altair as alt
import pandas as pd
import streamlit as st

from slotlab.curation import edits
from slotlab.ontology.intent_evidence import MAP_POINTS, IntentEvidence, Request
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_button, saves
from slotlab.ui.palette import COLOURS, GREY
from slotlab.ui.panels.dialogues import opening_lines
from slotlab.ui.panels.requests import PILE, request_actions, request_table
from slotlab.ui.text import empty, html, muted, show
from slotlab.ui.widgets import choose, list_entry, toolbar
from slotlab.ui.wording import percent

_REGION = "region"
_LABELLED, _LISTED, _TOOLTIP_LENGTH, _PAIRS_SHOWN = 30, 12, 240, 30
_LABEL_WIDTH, _LABEL_HEIGHT = 0.17, 0.035
"""As shares of the map."""


def request_map(project: Project, evidence: IntentEvidence) -> None:
    with st.spinner("Laying out the requests…"):
        points = evidence.map
    if points.empty:
        empty("No requests", "No turn states a reason for getting in touch.")
        return
    drawing, side = st.columns([2.2, 1], gap="medium")
    event = drawing.altair_chart(_chart(points), key=f"map-{saves()}", on_select="rerun")
    region = event["selection"].get(_REGION) or {}
    with side:
        if len(points) == MAP_POINTS:
            show(muted(f"A sample of {MAP_POINTS:,} requests is shown."))
        if not region:
            empty("Drag over a region", "Like requests lie together. Grey ones are in the pile.")
            return
        inside = points[points["x"].between(*sorted(region["x"])) & points["y"].between(*sorted(region["y"]))]
        requests = [Request(*row) for row in inside[list(Request._fields)].itertuples(index=False)]
        with toolbar():
            request_actions(project, evidence, requests)
        counts = inside["intent"].replace("", PILE).value_counts()
        rows = (html("<p>{}</p>", list_entry(str(name), count)) for name, count in counts.head(5).items())
        show(html("<h3>{}</h3>", counted(len(requests), "request")), *rows)
        opening_lines((request.text for request in requests[:_LISTED]), "region")


def _chart(points: pd.DataFrame) -> alt.LayerChart:
    """Colours repeat, so neighbours from left to right get different ones."""
    middles = (
        points[points["intent"] != ""]
        .groupby("intent")
        .agg(x=("x", "median"), y=("y", "median"), size=("turns", "sum"))
    )
    colours = {name: COLOURS[at % len(COLOURS)] for at, name in enumerate(middles.sort_values("x").index)}
    table = points.assign(
        colour=points["intent"].map(colours).fillna(GREY),
        intent=points["intent"].replace("", PILE),
        text=points["text"].str[:_TOOLTIP_LENGTH],
    )
    scale = alt.Scale(domain=[-0.1, 1.1], nice=False)
    x, y = alt.X("x:Q", axis=None, scale=scale), alt.Y("y:Q", axis=None, scale=scale)
    dots = (
        alt.Chart(table)
        .mark_circle(size=36, opacity=0.65)
        .encode(x, y, alt.Color("colour:N", scale=None), tooltip=["intent:N", "text:N"])
        .add_params(alt.selection_interval(_REGION))
    )
    ink, halo = ("#fff", "#111") if st.context.theme.type == "dark" else ("#222", "#fff")
    label = partial(alt.Chart(_spaced(middles)).encode(x, y, text="intent:N").mark_text, fontSize=12, dy=-12)
    return alt.LayerChart(layer=[dots, label(stroke=halo, strokeWidth=3), label(color=ink)], height=520)


def _spaced(middles: pd.DataFrame) -> pd.DataFrame:
    """The largest intents whose labels do not run into each other."""
    left = middles.sort_values("size", ascending=False)
    chosen: list[str] = []
    while len(left) and len(chosen) < _LABELLED:
        chosen.append(left.index[0])
        gaps = (left[["x", "y"]] - left[["x", "y"]].iloc[0]).abs()
        left = left[(gaps["x"] > _LABEL_WIDTH) | (gaps["y"] > _LABEL_HEIGHT)]
    return middles.loc[chosen].reset_index()


def confusions(project: Project, evidence: IntentEvidence) -> None:
    pairs = {" ".join(pair.intents): pair for pair in evidence.confusions[:_PAIRS_SHOWN]}
    if not pairs:
        empty("No confusions", "Under cross-validation, the classifier takes no intent for another.")
        return
    listing, details = st.columns([1.3, 2.3], gap="medium")
    with listing:
        entries = {
            key: list_entry(" · ".join(pair.intents), len(pair.requests)) for key, pair in pairs.items()
        }
        key = choose("pair", {"Pairs · requests confused": entries})
    with details:
        pair = pairs[key]
        told = (
            f"Fitted without them, the classifier takes {counted(len(pair.requests), 'request')} of one for "
            f"the other: as many as {percent(pair.share)} of the smaller. "
            "Merge the two, or move those that are wrong."
        )
        show(html("<h3>{} and {}</h3><p>{}</p>", *pair.intents, muted(told)))
        edit_button(project, "Merge the two", [edits.MergeIntents(intents=pair.intents)])
        request_table(project, evidence, pair.requests, key)
