"""The ontology as one directed graph in GraphML, for Gephi, yEd or networkx."""

from io import BytesIO

import networkx as nx

from slotlab.export.model import Written
from slotlab.export.notes import no_place_for
from slotlab.ontology.schema import Group, Ontology
from slotlab.text import one_line


def write(view: Ontology) -> Written:
    graph = nx.MultiDiGraph()
    for concept in view.concepts:
        _add(graph, concept.name, "concept", concept.name, score=concept.score, count=concept.count)
    for slot in view.slots:
        facts = slot.model_dump(include={"score", "count", "sensitive", "pattern", "question"})
        _add(graph, slot.name, "slot", slot.name, value_kind=slot.kind, **facts)
        for at, value in enumerate(slot.values):
            node = f"value:{slot.id}:{at}"
            _add(graph, node, "value", value.value, count=value.count, synonyms=" | ".join(value.synonyms))
            _link(graph, slot.name, node, "value", weight=value.count / max(slot.count, 1))
    for group in view.hierarchy:
        _add_group(graph, group, "group")
    for intent in view.intents:
        _add(graph, f"intent:{intent.id}", "intent", intent.name, count=intent.count)
        for order, name in enumerate(intent.slots, 1):
            _link(graph, f"intent:{intent.id}", name, "takes", order=order)
    for relation in view.relations:
        facts = relation.model_dump(include={"via", "count", "sentence", "support", "lift"})
        pairs = " | ".join(f"{pair.head}: {pair.dependent}" for pair in relation.pairs)
        facts |= {"relation": relation.type, "relation_kind": relation.kind, "pairs": pairs}
        _link(graph, relation.head, relation.dependent, "relation", weight=relation.score, **facts)

    file = BytesIO()
    nx.write_graphml_xml(graph, file)
    return Written({"ontology.graphml": file.getvalue()}, tuple(no_place_for(view, "below_cut", "flows")))


def _add_group(graph: nx.MultiDiGraph, group: Group, parent: str) -> str:
    if not group.children:
        return group.name
    node = f"{parent}:{group.name}"
    _add(graph, node, "group", group.name)
    for child in group.children:
        _link(graph, node, _add_group(graph, child, node), "narrower")
    return node


def _add(graph: nx.MultiDiGraph, node: str, kind: str, label: str, **facts: object) -> None:
    graph.add_node(one_line(node), **_attributes(label=label, kind=kind, **facts))


def _link(graph: nx.MultiDiGraph, source: str, target: str, kind: str, **facts: object) -> None:
    # The key becomes the edge's id, which must be unique in the file.
    key = one_line(f"{source}>{target}:{graph.number_of_edges(source, target)}")
    graph.add_edge(
        one_line(source), one_line(target), key, **_attributes(kind=kind, **{"weight": 1.0} | facts)
    )


def _attributes(**facts: object) -> dict[str, object]:
    present = {name: fact for name, fact in facts.items() if fact not in (None, "")}
    return {name: one_line(fact) if isinstance(fact, str) else fact for name, fact in present.items()}
