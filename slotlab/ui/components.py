"""The dashboard's own browser components. Their code is in `web/`; a corpus reaches them only as data."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import streamlit as st
from markupsafe import Markup

from slotlab.ui.text import html

WEB = Path(__file__).parent / "web"

_PLAYER = '<div class="sl-player"></div>'
_FIT = '<button class="sl-button">Fit</button>'
_GRAPH = f'<div class="sl-graph"><div class="sl-canvas"></div>{_FIT}{_PLAYER}</div>'


@cache
def _script(*names: str) -> str:
    return "\n".join((WEB / name).read_text("utf-8") for name in names)


@cache
def _vis_library() -> str:
    """The vis-network that pyvis ships, found without importing pyvis, which imports IPython."""
    spec = find_spec("pyvis")
    assert spec and spec.origin
    library = (Path(spec.origin).parent / "lib/vis-9.1.2/vis-network.min.js").read_text("utf-8")
    return library + '\nwindow.dispatchEvent(new Event("vis-ready"));\nexport default function () {}'


def _component(name: str, markup: str, script: str) -> Callable[..., Any]:
    return st.components.v2.component(f"slotlab_{name}", html=markup, js=script, isolate_styles=False)


def ignore_double_clicks() -> None:
    """On the buttons of the page, the second click of a double click does nothing."""
    _component("single_click", "<span></span>", _script("single_click.js"))(key="single-click")


def pickable(choice: str, content: Markup, current: bool = False) -> Markup:
    """One of the things to click in a `picker`."""
    template = '<button data-pick="{}" aria-current="{}">{}</button>'
    return html(template, choice, str(current).lower(), content)


def picker(markup: Markup, key: str, on_pick: Callable[[str], object] = lambda choice: None) -> str | None:
    """Draw markup that holds `pickable` parts. Returns the choice, in the run that a click causes."""
    mount = _component("picker", '<div class="sl"></div>', _script("overflow.js", "picker.js"))
    return mount(
        key=key, data={"markup": str(markup)}, on_picked_change=lambda: on_pick(st.session_state[key].picked)
    ).picked


def scrolled(markup: Markup, key: str) -> None:
    """Draw markup that scrolls, with its first `aria-current` part in view."""
    _component("scrolled", '<div class="sl"></div>', _script("overflow.js", "scrolled.js"))(
        key=key, data={"markup": str(markup)}
    )


def flow_clicks(selected: str, on_click: Callable[[str], object]) -> None:
    """For the Graphviz chart in the container `flow`. `on_click` is as for `network`."""
    mount, key = _component("flow", "<style></style>", _script("flow.js")), "flow-clicks"
    mount(
        key=key,
        data={"selected": selected},
        on_clicked_change=lambda: on_click(st.session_state[key].clicked),
    )


def race(rows: list[dict[str, Any]], steps: list[int]) -> None:
    """Bars that play the walk. A row has an `id`, a `name`, and its `scores` and `ranks` at each step."""
    mount = _component("race", f'{_PLAYER}<div class="sl-race"></div>', _script("player.js", "race.js"))
    mount(key="race", data={"rows": rows, "steps": steps})


def network(data: Mapping[str, Any], on_click: Callable[[str], object]) -> None:
    """A graph. `on_click` gets the id of a node or an edge, or "" for the background."""
    mount = _component("graph", _GRAPH, _script("player.js", "labels.js", "graph.js"))
    mount(key="graph", data=data, on_clicked_change=lambda: on_click(st.session_state["graph"].clicked))
    # The library is a component of its own, so that it is not sent again with each change of data.
    _component("vis", "<span></span>", _vis_library())(key="vis")
