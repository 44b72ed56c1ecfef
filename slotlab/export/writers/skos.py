"""A SKOS concept scheme in Turtle: slots, values, the hierarchy, and typed, scored relations."""

from collections.abc import Iterable
from decimal import Decimal
from urllib.parse import quote

from rdflib import RDF, RDFS, SKOS, Graph, Literal, Namespace, URIRef

from slotlab.export.model import Written
from slotlab.export.notes import no_place_for
from slotlab.names import spoken
from slotlab.ontology.schema import Group, Ontology, Slot

TERMS = Namespace("urn:slotlab:term:")
_SCHEME = URIRef("urn:slotlab:ontology")


def write(view: Ontology) -> Written:
    graph = Graph()
    graph.bind("slotlab", TERMS)
    graph.add((_SCHEME, RDF.type, SKOS.ConceptScheme))
    graph.add((_SCHEME, RDFS.label, Literal("Dialogue ontology", "en")))
    nodes = {slot.name: _add_slot(graph, slot) for slot in view.slots}
    for concept in view.concepts:
        node = _add(graph, "Concept", [concept.id], spoken(concept.name), score=concept.score)
        nodes[concept.name] = node
    for group in view.hierarchy:
        _add_group(graph, group, nodes, [])
    for intent in view.intents:
        node = _add(graph, "Intent", [intent.id], spoken(intent.name), count=intent.count)
        for name in intent.slots:
            graph.add((node, TERMS.takes, nodes[name]))
        for example in intent.examples:
            graph.add((node, SKOS.example, Literal(example.text, "en")))
    _add_relations(graph, view, nodes)
    for top in list(graph.subjects(SKOS.inScheme)):
        if (top, SKOS.broader, None) not in graph and (top, TERMS.valueOf, None) not in graph:
            graph.add((_SCHEME, SKOS.hasTopConcept, top))
            graph.add((top, SKOS.topConceptOf, _SCHEME))
    turtle = graph.serialize(format="turtle", encoding="utf-8")
    return Written({"ontology.ttl": turtle}, tuple(no_place_for(view, "below_cut")))


def _add_slot(graph: Graph, slot: Slot) -> URIRef:
    facts = slot.model_dump(include={"name", "kind", "score", "count", "sensitive", "pattern", "question"})
    node = _add(graph, "Slot", [slot.id], spoken(slot.name), **facts)
    for example in slot.examples:
        graph.add((node, SKOS.example, Literal(example, "en")))
    for value in slot.values:
        entry = _add(graph, "Value", [slot.id, value.value], value.value, count=value.count)
        graph.add((entry, TERMS.valueOf, node))
        for synonym in set(value.synonyms) - {value.value}:
            graph.add((entry, SKOS.altLabel, Literal(synonym, "en")))
    return node


def _add_group(graph: Graph, group: Group, nodes: dict[str, URIRef], path: list[str]) -> URIRef:
    if not group.children:
        return nodes[group.name]
    node = _add(graph, "Group", [*path, group.name], spoken(group.name))
    for child in group.children:
        narrower = _add_group(graph, child, nodes, [*path, group.name])
        graph.add((node, SKOS.narrower, narrower))
        graph.add((narrower, SKOS.broader, node))
    return node


def _add_relations(graph: Graph, view: Ontology, nodes: dict[str, URIRef]) -> None:
    """`skos:related` has no direction, type or weight, so each relation is also a resource."""
    for relation in view.relations:
        head, dependent = nodes[relation.head], nodes[relation.dependent]
        if head != dependent:
            graph.add((head, SKOS.related, dependent))
            graph.add((dependent, SKOS.related, head))
        node = _iri("Relation", [relation.head, relation.type, relation.dependent, relation.via or ""])
        graph.add((node, RDF.type, TERMS.Relation))
        graph.add((node, TERMS.head, head))
        graph.add((node, TERMS.dependent, dependent))
        _describe(graph, node, type=relation.type, score=relation.score, via=relation.via)


def _add(graph: Graph, role: str, keys: list[str], label: str, **facts: object) -> URIRef:
    node = _iri(role, keys)
    graph.add((node, RDF.type, SKOS.Concept))
    graph.add((node, RDF.type, TERMS[role]))
    graph.add((node, SKOS.inScheme, _SCHEME))
    graph.add((node, SKOS.prefLabel, Literal(label, "en")))
    _describe(graph, node, **facts)
    return node


def _describe(graph: Graph, node: URIRef, **facts: object) -> None:
    for term, fact in facts.items():
        if fact is not None:
            graph.add(
                (node, TERMS[term], Literal(Decimal(f"{fact:.6f}") if isinstance(fact, float) else fact))
            )


def _iri(role: str, keys: Iterable[str]) -> URIRef:
    return URIRef(":".join(["urn:slotlab", role.lower(), *(quote(key, safe="") for key in keys)]))
