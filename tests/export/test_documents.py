"""SGD, SKOS and GraphML, each read back by another library than the one that wrote it."""

import json
from io import BytesIO

import igraph
import networkx as nx
import pytest
from rdflib import SKOS, Graph

from slotlab.export.formats import render
from slotlab.ontology.schema import Relation, ValuePair


def test_an_sgd_schema_has_the_data_sets_keys(trips):
    (service,) = json.loads(render(trips, "sgd").data)
    assert list(service) == ["service_name", "description", "slots", "intents"]
    assert service["slots"][3] == {
        "name": "cabin",
        "description": "Cabin",
        "is_categorical": True,
        "possible_values": ["economy", "business"],
    }
    assert service["intents"][0] == {
        "name": "book_flight",
        "description": "Book flight",
        "is_transactional": False,
        "required_slots": ["destination", "origin", "day"],
        "optional_slots": {"cabin": "dontcare"},
        "result_slots": ["origin", "destination", "day", "cabin", "fare"],
    }
    assert "Left out 3 synonyms, which a schema cannot hold." in render(trips, "sgd").notes


def test_only_a_complete_list_is_categorical_in_sgd(trips, slot):
    films = slot("film", *([f"film {at}"] for at in range(9)), count=60)
    (service,) = json.loads(render(trips.model_copy(update={"slots": (*trips.slots, films)}), "sgd").data)
    assert [one["name"] for one in service["slots"] if one["is_categorical"]] == ["cabin", "meal"]
    assert len(service["slots"][-1]["possible_values"]) == 5


def test_sgd_intents_follow_their_forms_and_flows(library):
    renew, lost = json.loads(render(library, "sgd").data)[0]["intents"][:2]
    assert renew["required_slots"] == ["card", "code", "branch"]
    assert list(renew["optional_slots"]) == ["weeks", "postcode", "surname"]
    assert renew["is_transactional"] and not lost["is_transactional"]


def ask(view, query):
    graph = Graph().parse(data=render(view, "skos").data, format="turtle")
    return {
        tuple(map(str, row)) for row in graph.query(query, initNs={"skos": SKOS, "s": "urn:slotlab:term:"})
    }


def test_skos_has_the_hierarchy_synonyms_and_typed_relations(trips):
    labels = "?a skos:prefLabel ?x . ?b skos:prefLabel ?y ."
    assert ask(trips, f"SELECT ?x ?y {{ ?a a s:Slot ; skos:broader ?b . {labels} }}") == {
        ("origin", "route"),
        ("destination", "route"),
    }
    assert ask(trips, f"SELECT ?x ?y {{ ?a skos:altLabel 'coach'@en ; s:valueOf ?b . {labels} }}") == {
        ("economy", "cabin")
    }
    relation = "?r s:head ?a ; s:type ?type ; s:dependent ?b ; s:score ?n . ?b skos:related ?a ."
    assert ask(trips, f"SELECT ?x ?type ?y {{ {relation} {labels} FILTER (?n > 0.2) }}") == {
        ("flight", "prep_from", "origin"),
        ("flight", "prep_to", "destination"),
    }


def test_every_skos_concept_can_be_reached_from_a_top_concept(trips):
    reached = ask(trips, "SELECT ?a { ?scheme skos:hasTopConcept/skos:narrower* ?a }")
    assert reached == ask(trips, "SELECT ?a { ?a a skos:Concept }")


def test_projects_share_no_iri_and_keep_theirs_through_edits(trips):
    def subjects(view, project):
        return set(Graph().parse(data=render(view, "skos", project).data, format="turtle").subjects())

    assert subjects(trips, "one").isdisjoint(subjects(trips, "other"))
    assert subjects(trips.model_copy(update={"intents": ()}), "one") < subjects(trips, "one")


def test_quotes_in_turtle_stay_text(hostile, awkward):
    found = ask(hostile, "SELECT ?x { ?a s:valueOf [ s:name 'thing' ] ; skos:prefLabel ?x }")
    assert found == {(text,) for text in [*awkward, "bell\x07ring\nline"]}


def test_skos_graphml_and_the_report_carry_a_relations_kind_sentence_figures_and_values(trips):
    pair = ValuePair(head="Oslo", dependent="economy", count=7)
    facts = {"kind": "narrows", "sentence": "origin limits cabin", "support": 7, "lift": 2.5, "pairs": [pair]}
    relation = Relation(head="origin", type="narrows", dependent="cabin", score=1, **facts)
    view = trips.model_copy(update={"relations": (relation,)})
    query = """?r s:kind ?k ; s:sentence ?s ; s:support 7 ; s:lift ?lift ;
        s:pair [ s:headValue ?a ; s:dependentValue ?b ] FILTER (?lift = 2.5)"""
    assert ask(view, f"SELECT ?k ?s ?a ?b {{ {query} }}") == {
        ("narrows", "origin limits cabin", "Oslo", "economy")
    }
    edge = nx.read_graphml(BytesIO(render(view, "graphml").data)).edges["origin", "cabin"]
    assert [edge[name] for name in ("relation_kind", "sentence", "support", "lift", "pairs")] == [
        "narrows", "origin limits cabin", 7, 2.5, "Oslo: economy",
    ]  # fmt: skip
    assert b"origin limits cabin<br><small>Oslo: economy" in render(view, "html").data


def test_graphml_has_typed_weighted_edges(trips):
    graph = nx.read_graphml(BytesIO(render(trips, "graphml").data))
    edge = graph.edges["flight", "origin"]
    assert graph.is_directed() and (edge["relation"], edge["weight"]) == ("prep_from", 0.5)
    assert {graph.nodes[node]["label"] for node in graph.successors("cabin")} == {"economy", "business"}
    assert {graph.nodes[node]["kind"] for node in graph.predecessors("origin")} == {
        "concept",
        "group",
        "intent",
    }


@pytest.mark.filterwarnings("ignore:Could not add (vertex|edge) ids")
def test_markup_in_graphml_stays_text(hostile, awkward, tmp_path):
    data = render(hostile, "graphml").data
    assert {*awkward, "bell ring line"} <= set(dict(nx.read_graphml(BytesIO(data)).nodes("label")).values())
    (tmp_path / "graph.graphml").write_bytes(data)
    assert "a]]>b" in igraph.Graph.Read_GraphML(str(tmp_path / "graph.graphml")).vs["label"]
