"""A graph as one HTML file that opens offline."""

from collections.abc import Mapping

from slotlab.ui.components import WEB
from slotlab.ui.graph import look
from slotlab.ui.graph.layers import Drawing


def standalone_html(drawing: Drawing, seats: Mapping[str, int], colours: Mapping[str, str]) -> str:
    """The file is an export: `drawing` must be made from the public view, and screened."""
    from jinja2 import Environment, FileSystemLoader
    from pyvis.network import Network

    network = Network(directed=True)
    # pyvis's own page fetches Bootstrap, and turns tooltips into live HTML once any of them holds "href".
    network.templateEnv = Environment(loader=FileSystemLoader([WEB, network.template_dir]), autoescape=True)
    network.path = "standalone.html"
    network.options = look.OPTIONS
    network.heading = look.legend(drawing, colours)
    numbers = {id: number for number, id in enumerate(drawing.nodes.index)}
    for node in look.vis_nodes(drawing, seats, colours, drawing.nodes[["score"]]):
        network.add_node(numbers[node.pop("id")], size=node.pop("sizes")[0], **node)
    for edge in look.vis_edges(drawing):
        del edge["id"]
        network.add_edge(numbers[edge.pop("from")], numbers[edge.pop("to")], **edge)
    return network.generate_html()
