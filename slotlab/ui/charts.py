"""Charts, as functions from tables to figures. A corpus's text is only ever their data."""

from collections.abc import Mapping, Sequence

import altair as alt
import numpy as np
import pandas as pd

from slotlab.ui.palette import ACCENT, COLOURS, GREY


def residual_curve(residuals: np.ndarray) -> alt.Chart:
    table = pd.DataFrame({"step": np.arange(1, len(residuals) + 1), "movement": residuals})
    return (
        alt.Chart(table[table["movement"] > 0], height=380)
        .mark_line(color=ACCENT, point=len(table) < 60 and {"color": ACCENT}, tooltip=True)
        .encode(
            alt.X("step:Q", title="Step", axis=alt.Axis(tickMinStep=1)),
            alt.Y(
                "movement:Q",
                title="Total change in scores",
                scale=alt.Scale(type="log"),
                axis=alt.Axis(format=".0e", tickCount=6),
            ),
        )
    )


def alpha_sweep(scores: pd.DataFrame, current: float) -> alt.LayerChart:
    """`scores` has a row an alpha and a column a slot."""
    table = pd.Series(scores.rename_axis(index="alpha", columns="slot").stack(), name="score").reset_index()
    x = alt.X("alpha:Q", title="Alpha")
    lines = _lines(table, "slot", list(scores.columns)).encode(x, alt.Y("score:Q", title="Score"))
    now = alt.Chart(pd.DataFrame({"alpha": [current]})).mark_rule(color=GREY, strokeDash=[4, 4]).encode(x)
    return (lines + now).properties(height=420)


def precision_recall(curves: pd.DataFrame, settings: Sequence[str]) -> alt.Chart:
    unit = alt.Scale(domain=[0, 1])
    return (
        _lines(curves[curves["setting"].isin(settings)], "setting", settings)
        .encode(
            alt.X("recall:Q", title="Recall", scale=unit),
            alt.Y("precision:Q", title="Precision", scale=unit),
            order="rank:Q",
            tooltip=["setting:N", "rank:Q", "slot:N", "reference:N"],
        )
        .properties(height=360)
    )


def dendrogram(linkage: np.ndarray, names: Mapping[int, str], groups: Sequence[int]) -> alt.LayerChart:
    """The tree over the leaves that `names` names. A branch that holds one group only has its colour."""
    from scipy.cluster.hierarchy import leaves_list

    order = [leaf for leaf in leaves_list(linkage).tolist() if leaf in names]
    places = {leaf: (0.0, float(row), groups[leaf]) for row, leaf in enumerate(order)}
    turns = {group: at for at, group in enumerate(dict.fromkeys(groups[leaf] for leaf in order))}
    paint: Mapping[int, str] = {-1: GREY} | {g: COLOURS[at % len(COLOURS)] for g, at in turns.items()}
    strokes = []
    for joint, (first, second, distance, _) in enumerate(linkage.tolist(), len(groups)):
        children = [places[child] for child in (int(first), int(second)) if child in places]
        if len(children) < 2:
            places.update(zip([joint], children, strict=False))
            continue
        (x1, y1, group1), (x2, y2, group2) = children
        group = group1 if group1 == group2 else -1
        places[joint] = distance, (y1 + y2) / 2, group
        strokes += [(x1, y1, distance, y1, paint[group1]), (x2, y2, distance, y2, paint[group2])]
        strokes += [(distance, y1, distance, y2, paint[group])]
    y = alt.Y("y:Q", axis=None, scale=alt.Scale(domain=[len(names) - 0.5, -0.5], nice=False))
    colour = alt.Color("colour:N", scale=None)
    x = alt.X("x:Q", title="How unlike their values are", axis=alt.Axis(grid=False, tickCount=5))
    branches = alt.Chart(pd.DataFrame(strokes, columns=["x", "y", "x2", "y2", "colour"]))
    rows = [(row, names[leaf], paint[groups[leaf]]) for row, leaf in enumerate(order)]
    labels = alt.Chart(pd.DataFrame(rows, columns=["y", "name", "colour"]))
    return alt.LayerChart(
        layer=[
            branches.mark_rule(strokeWidth=2, strokeCap="round").encode(x, y, colour, x2="x2:Q", y2="y2:Q"),
            labels.mark_text(align="right", x=-8, fontSize=14, limit=170).encode(y, colour, text="name:N"),
        ],
        height=70 + 24 * len(names),
    )


def _lines(table: pd.DataFrame, column: str, names: Sequence[str]) -> alt.Chart:
    scale = alt.Scale(domain=list(names), range=list(COLOURS))
    colour = alt.Color(f"{column}:N", title=None, scale=scale, legend=alt.Legend(labelLimit=220))
    return alt.Chart(table).mark_line(point=True, tooltip=True).encode(colour)
