"""A flow in Graphviz's language. Streamlit bundles Graphviz, which lays it out in layers in the browser."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from html import escape
from textwrap import fill, shorten
from typing import Any

import networkx as nx
from markupsafe import Markup

from slotlab.induction.flows.episodes import DECISIVE
from slotlab.induction.flows.order import without_circles
from slotlab.induction.flows.transitions import END, START, Chart, Pair
from slotlab.names import spoken
from slotlab.ontology.schema import Step
from slotlab.ui.text import html, joined, muted

REPLIES = {
    None: "no reply",
    "value": "a value",
    "cannot_answer": "cannot answer",
    "request": "a request",
    "question": "a question",
    "human": "asks for a person",
    "other": "something else",
}
"""In words. Other replies, and outcomes, speak for themselves."""
TONES = {
    "ask": "asks",
    "confirm": "checks",
    "offer": "checks",
    "done": "good",
    "refuse": "bad",
    "handoff": "warn",
}
_MEANINGS = {
    "asks": "asks",
    "checks": "confirms or offers",
    "plain": "says",
    "good": "has done it",
    "bad": "refuses",
    "warn": "hands over",
}
_OUTCOME_TONES = {"completed": "good", "refused": "bad", "handed_over": "warn"}
_LABEL_SHARE = 0.35
_THINNEST, _THICKEST, _PULL = 0.8, 8.0, 20
_NAME_LENGTH, _NARROW_LINE, _DEEP = 34, 16, 12
"""Names are broken into narrow lines, unless the flow has so many layers that height is the scarcer."""
_SHALLOW = 4
"""A flow of so few layers, and wider than that, runs sideways: single answers make a list, not a row."""
_SQUARE, _SIDEWAYS = "graph [ratio=1, ranksep=0.2]", "graph [rankdir=LR, ranksep=0.6]"
_STYLE = """
    graph [bgcolor=transparent, nodesep=0.14, pad=0.08]
    node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=12, height=0.28, margin="0.1,0.03"]
    edge [fontname=Helvetica, fontsize=10, arrowsize=0.55]
"""


def in_words(when: str | None) -> str:
    return REPLIES.get(when) or spoken(when or "")


def to_dot(chart: Chart, steps: Mapping[str, Step]) -> str:
    """A step's node has its id. An edge has the ids of its ends, and an ending its outcome too."""
    traffic: dict[Pair, Counter[str | None]] = defaultdict(Counter)
    for edge, count in chart.counts.most_common():
        traffic[edge[:2]][edge.when] = count
    main = {edge[:2] for edge in chart.main}
    shown = sorted((pair for pair in traffic if pair in main), key=lambda pair: -traffic[pair].total())
    busiest, downward = traffic[shown[0]].total(), without_circles(shown)
    layers = [len(layer) for layer in nx.topological_generations(downward)]
    is_flat = len(layers) <= _SHALLOW < max(layers)
    line = _NARROW_LINE if len(layers) <= _DEEP and not is_flat else 2 * _NAME_LENGTH
    lines = [
        _SIDEWAYS if is_flat else _SQUARE,
        _statement([START], "start", id=START, label="", shape="circle", width=0.14, height=0.14),
    ]
    for id, count in chart.steps.items():
        step = steps[id]
        label = fill(
            f"{shorten(spoken(step.name), _NAME_LENGTH, placeholder='…')}\u00a0·\u00a0{count:,}", line
        )
        lines.append(_statement([id], TONES.get(step.act, "plain"), id=id, label=label, tooltip=step.text))
    for pair in shown:
        whens, id = traffic[pair], " ".join(pair)
        usual = [when for when in whens if (*pair, when) in chart.main]
        if pair[1] == END:
            for outcome in map(str, usual):
                tone = f"end sl-{_OUTCOME_TONES.get(outcome, 'plain')}"
                lines.append(_statement([outcome], tone, id=f"{END} {outcome}", label=spoken(outcome)))
                weight = _weight(whens[outcome], busiest)
                lines.append(
                    _statement([pair[0], outcome], id=f"{id} {outcome}", tooltip=whens[outcome], **weight)
                )
            continue
        tooltip = ", ".join(f"{in_words(when)}: {count:,}" for when, count in whens.items())
        looks: dict[str, Any] = {
            "label": _label(chart, pair[0], whens),
            "tooltip": whens.total() if pair[0] == START else tooltip,
        }
        weight = _weight(whens.total(), busiest)
        lines.append(_statement(pair, id=id, constraint=downward.has_edge(*pair), **looks, **weight))
    return "\n".join(["digraph {", _STYLE, *lines, "}"])


def legend(chart: Chart, steps: Mapping[str, Step]) -> Markup:
    tones = {TONES.get(steps[id].act, "plain") for id in chart.steps}
    entry = '<span class="sl-row"><i class="sl-dot sl-{}"></i>{}</span>'
    dots = joined(html(entry, tone, meaning) for tone, meaning in _MEANINGS.items() if tone in tones)
    note = muted("Numbers and thickness show how often.")
    return html('<div class="sl-legend">{}{}{}</div>', muted("The agent"), dots, note)


def _label(chart: Chart, source: str, whens: Counter[str | None]) -> str:
    """What the customer said, at the steps where that decides the way."""
    ways = [edge for edge in chart.main if edge.source == source and edge.target != END]
    is_fork = len({edge.target for edge in ways}) > 1 and any(edge.when in DECISIVE for edge in ways)
    usual = [when for when, count in whens.items() if count >= _LABEL_SHARE * whens.total()]
    said = [in_words(when) for when in usual if is_fork and when in (*DECISIVE, "value")]
    return "\n".join(f" {words}" for words in said)


def _weight(count: int, busiest: int) -> dict[str, Any]:
    """A busy edge is thick, and the layout keeps it short and straight."""
    share = count / busiest
    return {
        "penwidth": round(_THINNEST + (_THICKEST - _THINNEST) * share, 1),
        "weight": 1 + round(_PULL * share),
    }


def _statement(nodes: Sequence[str], tone: str = "", **attributes: object) -> str:
    attributes |= {"class": f"sl-{tone}"} if tone else {}
    listed = ", ".join(f"{name}={_quoted(value)}" for name, value in attributes.items())
    return f"{' -> '.join(map(_quoted, nodes))} [{listed}]"


def _quoted(text: object) -> str:
    """Graphviz reads entities in quotes too, and escapes twice: a word joiner stops the second reading."""
    plain = escape(str(text)).replace("\\", "\\\\\u2060")
    return '"' + plain.replace("\n", "\\n") + '"'
