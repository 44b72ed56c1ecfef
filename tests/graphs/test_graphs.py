from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from slotlab.graphs import evidence
from slotlab.graphs.build import build_graphs, rebuild
from slotlab.graphs.graph import Graph, count_triples
from slotlab.induction.frames.source import FrameSource
from slotlab.induction.model import Candidates
from tests.graphs.annotated import annotated

RESTAURANT = "I am [looking for](seeking) a [cheap](price) [restaurant](venue)."
FLIGHT = "Show me [flights](FLIGHT) from [Boston](origin) to [New York](destination)."


def graphs_of(*turns, **changes):
    analysis = replace(annotated(*turns), **changes)
    return analysis, build_graphs(analysis, analysis.candidates)


def triples(graph):
    table = graph.edge_table("frequency")
    return {(row.head, row.type, row.dependent): row.weight for row in table.itertuples()}


def quoted(analysis, spans):
    return [analysis.turns["text"][turn][start:end] for turn, start, end in spans.to_numpy()]


def linked_spans(graphs, *link):
    rows = np.unique(evidence.linked(graphs, *link))
    return graphs.mentions.iloc[rows][["turn", "start", "end"]]


def graph_from(*rows):
    arcs = pd.DataFrame(rows, columns=["head", "type", "dependent", "count"])
    return Graph(pd.Index(list("abcd")), np.ones(4), count_triples(arcs))


def test_dependencies_between_fillers_become_dependencies_between_slots():
    _, graphs = graphs_of(RESTAURANT, source=FrameSource(50))
    assert triples(graphs.semantic) == {("seeking", "prep_for", "venue"): 1, ("venue", "amod", "price"): 1}


def test_a_text_counts_once_for_each_turn_that_says_it():
    _, graphs = graphs_of(RESTAURANT, RESTAURANT, RESTAURANT, FLIGHT)
    assert triples(graphs.lexical)["restaurant", "amod", "cheap"] == 3
    assert triples(graphs.semantic)["venue", "amod", "price"] == 3
    assert graphs.lexical.counts[graphs.lexical.nodes.get_loc("cheap")] == 3
    assert "." not in graphs.lexical.nodes


def test_a_mention_attaches_through_its_head_word():
    _, graphs = graphs_of(RESTAURANT, FLIGHT)
    fillers = dict(graphs.filler_table()[["candidate", "word"]].to_numpy())
    assert (fillers["seeking"], fillers["destination"]) == ("look", "york")


def test_slots_on_one_word_are_siblings_in_their_usual_order():
    backwards = "Show me [flights](FLIGHT) to [Denver](destination) from [Dallas](origin)."
    _, graphs = graphs_of(FLIGHT, FLIGHT, backwards)
    assert triples(graphs.semantic) == {
        ("flight", "prep_from", "origin"): 3,
        ("flight", "prep_to", "destination"): 3,
        ("origin", "sibling", "destination"): 6,  # They also share 3 turns.
    }
    assert graphs.shared_words.to_numpy().tolist() == [["origin", "destination", "flight"]]


def test_the_papers_frames_have_no_siblings():
    _, graphs = graphs_of(FLIGHT.replace("FLIGHT", "flight"), source=FrameSource(50))
    assert {kind for _, kind, _ in triples(graphs.semantic)} == {"prep_from", "prep_to"}


def test_a_turn_that_was_not_parsed_counts_and_has_only_the_dialogues_links():
    analysis = annotated(RESTAURANT, FLIGHT)
    flight = analysis.turns.loc[analysis.turns["text"].str.contains("Boston"), "key"].item()
    analysis = replace(
        analysis, tokens=analysis.tokens[analysis.tokens["key"] != flight].reset_index(drop=True)
    )
    graphs = build_graphs(analysis, analysis.candidates)
    assert graphs.semantic.counts.tolist() == [1] * 6
    of_the_flight = [triple for triple in triples(graphs.semantic) if {"origin", "destination"} & set(triple)]
    assert of_the_flight == [("origin", "same_turn", "destination")]


def test_an_answer_is_linked_to_the_slot_before_it_and_to_the_request_of_its_own_dialogue():
    booking = [
        "I want to book a [table](TABLE).",
        "> For which day?",
        "[Friday](day)",
        "> What time?",
        "[7 pm](time)",
    ]
    _, graphs = graphs_of(booking, ["> Your name?", "[Ada Lovelace](name)"])
    links = {triple for triple in triples(graphs.semantic) if triple[1] in ("answer", "request")}
    assert links == {("day", "answer", "time"), ("table", "request", "day"), ("table", "request", "time")}


def test_rebuilding_after_a_merge_keeps_the_words_and_drops_the_loop():
    analysis, graphs = graphs_of(FLIGHT)
    items = tuple(item for item in analysis.candidates.items if item.id != "destination")
    merged = rebuild(graphs, Candidates(items, analysis.candidates.mentions.replace("destination", "origin")))
    assert merged.lexical is graphs.lexical
    assert [(head, dependent) for head, _, dependent in triples(merged.semantic)] == [("flight", "origin")]
    assert merged.semantic.counts.tolist() == [1, 2]


def test_an_edge_weighs_its_commonest_type_in_each_direction():
    graph = graph_from((0, "amod", 1, 5), (0, "dobj", 1, 3), (1, "conj", 0, 2), (2, "conj", 2, 9))
    assert triples(graph) == {("a", "amod", "b"): 5, ("b", "conj", "a"): 2}
    weights = graph.neighbours("frequency", 10).toarray()
    assert weights[0, 1] == weights[1, 0] == 7
    assert weights.sum() == 14


def test_each_node_keeps_its_own_strongest_edges():
    graph = graph_from((0, "x", 1, 5), (0, "x", 2, 4), (0, "x", 3, 1), (2, "x", 3, 2))
    columns = graph.neighbours("frequency", 1).toarray().T
    assert columns.tolist() == [[0, 5, 0, 0], [5, 0, 0, 0], [4, 0, 0, 0], [0, 0, 2, 0]]
    assert graph.edge_table("frequency", 1)["count"].tolist() == [5, 4, 2]


@pytest.mark.parametrize(
    ("find", "arguments", "expected"),
    [
        (evidence.of_candidate, ["destination"], ["New York"]),
        (evidence.of_word, ["look"], ["looking", "looking"]),
        (evidence.of_filler, ["york", "destination"], ["New York"]),
        (linked_spans, ["origin", "destination"], ["Boston", "New York"]),
        (linked_spans, ["flight", "origin", "prep_from"], ["flights", "Boston"]),
        (linked_spans, ["flight", "origin", "prep_to"], []),
        (evidence.of_word_edge, ["restaurant", "cheap", "amod"], ["cheap", "restaurant"] * 2),
        (evidence.of_word_edge, ["cheap", "restaurant"], []),
        (evidence.of_word, ["unheard"], []),
    ],
)
def test_evidence_is_the_spans_that_made_a_node_or_edge(find, arguments, expected):
    analysis, graphs = graphs_of(RESTAURANT, RESTAURANT, FLIGHT)
    assert quoted(analysis, find(graphs, *arguments)) == expected


def test_a_slot_is_tied_to_the_topic_of_its_own_dialogue():
    leaving = "I am [leaving](DEPARTING) from [Oslo](origin)."
    analysis, graphs = graphs_of(["I need a [flight](FLIGHT).", leaving], leaving)
    assert triples(graphs.semantic) == {
        ("departing", "prep_from", "origin"): 2,
        ("flight", "prep_from", "origin"): 1,
    }
    assert quoted(analysis, linked_spans(graphs, "flight", "origin")) == ["flight", "Oslo"]


def test_slots_under_one_topic_are_siblings_whatever_words_carry_them():
    _, graphs = graphs_of("I want a [cheap](price) [hotel](HOTEL) in the [northern](area) [part](PART).")
    assert triples(graphs.semantic) == {
        ("hotel", "amod", "price"): 1,
        ("hotel", "prep_in", "part"): 1,
        ("part", "amod", "area"): 1,
        ("hotel", "prep_in", "area"): 1,
        ("price", "sibling", "area"): 2,  # They also share the turn.
    }
