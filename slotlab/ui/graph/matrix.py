"""A drawing as a table with a row and a column a node, which stays readable however many edges there are."""

from collections.abc import Mapping

from markupsafe import Markup

from slotlab.ui.components import pickable
from slotlab.ui.graph import look
from slotlab.ui.graph.layers import Drawing
from slotlab.ui.text import html, joined


def matrix(drawing: Drawing, colours: Mapping[str, str], selected: str) -> Markup:
    """An edge is in its head's row and its dependent's column. Nodes of one group lie together."""
    order = {group: at for at, group in enumerate(colours)}
    nodes = drawing.nodes.sort_values("group", key=lambda groups: groups.map(order), kind="stable")
    cells = {}
    for edge in look.styled_edges(drawing):
        mark = html(
            '<i title="{}" style="background:{};scale:{:.2f}"></i>',
            edge.title,
            edge.colour,
            0.5 + edge.strength / 2,
        )
        cells[edge.head, edge.dependent] = pickable(edge.id, mark, edge.id == selected)

    def name(id: str) -> Markup:
        dot = html('<i class="sl-dot" style="background:{}"></i>', colours[str(nodes.at[id, "group"])])
        return pickable(
            id, html('{}<span class="sl-clip">{}</span>', dot, nodes.at[id, "label"]), id == selected
        )

    heads = nodes.index[nodes.index.isin(drawing.edges["head"])]
    dependents = nodes.index[nodes.index.isin(drawing.edges["dependent"])]
    top = joined(html('<th scope="col">{}</th>', name(id)) for id in dependents)
    rows = (
        html(
            '<tr><th scope="row">{}</th>{}</tr>',
            name(head),
            joined(html("<td>{}</td>", cells.get((head, dependent), "")) for dependent in dependents),
        )
        for head in heads
    )
    template = (
        '<div class="sl-matrix"><table><thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table></div>'
    )
    return html(template, top, joined(rows))
