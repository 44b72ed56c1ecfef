"""A SKOS concept scheme in Turtle: slots, values, the hierarchy, and typed, scored relations."""

from collections.abc import Sequence
from decimal import Decimal
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from rdflib import RDF, RDFS, SKOS, Graph, Literal, Namespace, URIRef

from slotlab.export.model import Written
from slotlab.export.notes import no_place_for
from slotlab.names import spoken
from slotlab.ontology.schema import Group, Intent, Ontology, Relation, Slot

TERMS = Namespace("urn:slotlab:term:")


def write(view: Ontology, project: str) -> Written:
    scheme = _Scheme(project or view.model_dump_json())
    for slot in view.slots:
        scheme.add_slot(slot)
    for concept in view.concepts:
        scheme.named[concept.name] = scheme.add(
            "Concept", [concept.id], spoken(concept.name), score=concept.score
        )
    for group in view.hierarchy:
        scheme.add_group(group, [])
    for intent in view.intents:
        scheme.add_intent(intent)
    for relation in view.relations:
        scheme.add_relation(relation)
    return Written({"ontology.ttl": scheme.turtle()}, tuple(no_place_for(view, "below_cut", "flows")))


class _Scheme:
    """Its IRIs are its project's own, so that several schemes can be loaded into one store."""

    def __init__(self, project: str) -> None:
        self._iri = URIRef(f"urn:slotlab:{uuid5(NAMESPACE_URL, project)}")
        self._graph = Graph()
        self._graph.bind("slotlab", TERMS)
        self._graph.add((self._iri, RDF.type, SKOS.ConceptScheme))
        self._graph.add((self._iri, RDFS.label, Literal("Dialogue ontology", "en")))
        self.named: dict[str, URIRef] = {}
        """The slots and concepts."""

    def add(self, role: str, keys: Sequence[str], label: str, **facts: object) -> URIRef:
        node = self._describe(role, keys, **facts)
        self._graph.add((node, RDF.type, SKOS.Concept))
        self._graph.add((node, SKOS.inScheme, self._iri))
        self._graph.add((node, SKOS.prefLabel, Literal(label, "en")))
        return node

    def add_slot(self, slot: Slot) -> None:
        facts = slot.model_dump(
            include={"name", "kind", "score", "count", "sensitive", "pattern", "question"}
        )
        node = self.named[slot.name] = self.add("Slot", [slot.id], spoken(slot.name), **facts)
        for example in slot.examples:
            self._graph.add((node, SKOS.example, Literal(example, "en")))
        for value in slot.values:
            entry = self.add("Value", [slot.id, value.value], value.value, count=value.count)
            self._graph.add((entry, TERMS.valueOf, node))
            self._nest(entry, node)
            for synonym in set(value.synonyms) - {value.value}:
                self._graph.add((entry, SKOS.altLabel, Literal(synonym, "en")))

    def add_group(self, group: Group, path: Sequence[str]) -> URIRef:
        if not group.children:
            return self.named[group.name]
        node = self.add("Group", [*path, group.name], spoken(group.name))
        for child in group.children:
            self._nest(self.add_group(child, [*path, group.name]), node)
        return node

    def add_intent(self, intent: Intent) -> None:
        node = self.add("Intent", [intent.id], spoken(intent.name), count=intent.count)
        if intent.description:
            self._graph.add((node, SKOS.definition, Literal(intent.description, "en")))
        if intent.topic:
            self._nest(node, self.add("Topic", [intent.topic], spoken(intent.topic)))
        for name in intent.slots:
            self._graph.add((node, TERMS.takes, self.named[name]))
        for example in intent.examples:
            self._graph.add((node, SKOS.example, Literal(example.text, "en")))

    def add_relation(self, relation: Relation) -> None:
        """`skos:related` has no direction, type or weight, so each relation is also a resource."""
        head, dependent = self.named[relation.head], self.named[relation.dependent]
        if head != dependent:
            self._graph.add((head, SKOS.related, dependent))
            self._graph.add((dependent, SKOS.related, head))
        keys = [relation.head, relation.type, relation.dependent, relation.via or ""]
        facts = relation.model_dump(include={"type", "kind", "sentence", "score", "support", "lift", "via"})
        node = self._describe("Relation", keys, **facts)
        for pair in relation.pairs:
            values = {"headValue": pair.head, "dependentValue": pair.dependent}
            self._graph.add((node, TERMS.pair, self._describe("Pair", [*keys, *values.values()], **values)))
        self._graph.add((node, TERMS.head, head))
        self._graph.add((node, TERMS.dependent, dependent))

    def turtle(self) -> bytes:
        """Whatever has nothing broader is a top concept, so every concept can be reached from one."""
        for node in list(self._graph.subjects(SKOS.inScheme)):
            if (node, SKOS.broader, None) not in self._graph:
                self._graph.add((self._iri, SKOS.hasTopConcept, node))
                self._graph.add((node, SKOS.topConceptOf, self._iri))
        return self._graph.serialize(format="turtle", encoding="utf-8")

    def _nest(self, narrower: URIRef, broader: URIRef) -> None:
        self._graph.add((broader, SKOS.narrower, narrower))
        self._graph.add((narrower, SKOS.broader, broader))

    def _describe(self, role: str, keys: Sequence[str], **facts: object) -> URIRef:
        node = URIRef(":".join([self._iri, role.lower(), *(quote(key, safe="") for key in keys)]))
        self._graph.add((node, RDF.type, TERMS[role]))
        for term, fact in facts.items():
            if fact is not None:
                exact = Decimal(f"{fact:.6f}") if isinstance(fact, float) else fact
                self._graph.add((node, TERMS[term], Literal(exact)))
        return node
