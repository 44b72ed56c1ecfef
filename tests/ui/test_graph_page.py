"""The graph view, in Chromium."""

import json
from itertools import combinations

from playwright.sync_api import expect

from slotlab.english.relations import LABELS as WORDS

LABELS = "view.nodes.map((node) => node.label)"
SIZES = "Object.fromEntries(view.nodes.map((node) => [node.id, node.size]))"


def test_a_slider_resizes_nodes_without_moving_them_and_the_walk_starts_at_the_baseline(tab, project):
    tab.open("Graphs", project=project.folder, layer="Semantic")
    expect(tab.main.get_by_text("Every candidate, linked")).to_be_visible()
    places, sizes = tab.graph("view.network.getPositions()"), tab.graph(SIZES)
    tab.show("Tuning")
    tab.nudge("alpha", "End")
    last = len(project.draft().ranking(project.settings).residuals)
    expect(tab.main.locator(".sl-player output")).to_have_text(f"Step {last} of {last}")
    moved, resized = tab.graph("view.network.getPositions()"), tab.graph(SIZES)
    both = places.keys() & moved.keys()
    assert len(both) > 5
    assert all(moved[id] == places[id] for id in both)
    assert any(resized[id] != sizes[id] for id in both)

    tab.page.get_by_label("Step of the walk").fill("0")
    expect(tab.main.locator(".sl-player output")).to_have_text("Baseline")
    at_start, baseline = tab.graph(SIZES), project.draft().ranking(project.settings).baseline
    in_baseline_order = [at_start[id] for id in sorted(at_start, key=baseline.get)]
    assert in_baseline_order == sorted(in_baseline_order)
    tab.button("Play the walk").click()
    expect(tab.main.locator(".sl-player output")).to_contain_text("Step")


def test_a_search_shows_the_neighbourhood_and_an_edge_its_quotes(tab, project):
    ontology = project.ontology(intents=True)
    ids = {item.name: item.id for item in (*ontology.slots, *ontology.concepts)}
    relation = ontology.relations[0]
    pairs = [{other.head, other.dependent} for other in ontology.relations]
    neighbours = {name for pair in pairs if relation.dependent in pair for name in pair}

    tab.open("Graphs", project=project.folder)
    with tab.running():
        tab.choose("Find a node", relation.dependent)
    shown = tab.graph(LABELS)
    assert {relation.head, relation.dependent} <= set(shown) <= neighbours
    expect(tab.main.get_by_text(f"{len(ids) - len(shown)} nodes and")).to_be_visible()

    edge = json.dumps([ids[relation.head], relation.link, ids[relation.dependent]])
    tab.click_in_graph(f"view.network.body.edges[{json.dumps(edge)}].edgeType.getPoint(0.5)")
    expect(tab.main.locator("h3")).to_have_text(relation.sentence)
    assert tab.main.locator(".sl-quote").first.locator("mark").count() >= 2


def test_the_relations_are_listed_as_sentences_and_each_opens_its_excerpts(tab, project):
    relations = project.ontology(intents=True).relations
    entries = tab.open("Graphs", project=project.folder).main.locator(".sl-list button")
    expect(entries).to_contain_text([one.sentence for one in relations])
    tab.click(entries.nth(2))
    expect(tab.main.locator("h3")).to_have_text(relations[2].sentence)
    expect(tab.main.locator(".sl-quote").first.locator("mark")).to_have_count(2)


def test_the_html_copy_draws_offline_and_leaves_out_a_customers_name(tab, project, tmp_path):
    tab.open("Graphs", project=project.folder, layer="Lexical")
    words = tab.graph(LABELS)
    copy = tab.download("HTML").rename(tmp_path / "graph.html")

    with tab.running():
        tab.choose("Find a node", "“petrov")
    assert "petrov" in tab.graph(LABELS)
    assert "petrov" not in tab.download("HTML").read_text("utf-8").lower()

    tab.page.goto(copy.as_uri())
    expect(tab.page.locator("canvas")).to_be_visible()
    drawn = tab.page.evaluate("network.body.data.nodes.map((node) => node.label)")
    assert len(set(drawn) & set(words)) > 10


def test_labels_are_plain_and_never_overprint(tab, project):
    for layer in ("Lexical", "Ontology"):
        tab.open("Graphs", project=project.folder, layer=layer)
        tab.graph("view.network.redraw()")
        boxes = tab.graph("view.labels")
        assert len(boxes) > 15
        for one, other in combinations(boxes, 2):
            assert any(
                2 * abs(one[axis] - other[axis]) >= one[size] + other[size]
                for axis, size in (("x", "width"), ("y", "height"))
            )
    nodes = set(tab.graph(LABELS))
    assert {"asked before"} <= {box["text"] for box in boxes} - nodes <= set(WORDS.values())


def test_the_matrix_has_every_relation_and_narrows_to_an_intent(tab, project):
    ontology = project.ontology(intents=True)
    tab.open("Graphs", project=project.folder, matrix="true")
    cells = tab.main.locator(".sl-matrix td button")
    expect(cells).to_have_count(len(ontology.relations))
    tab.click(cells.first)
    expect(tab.main.locator(".sl-quote").first.locator("mark")).to_have_count(2)

    slots = {slot.name for slot in ontology.slots}
    inside = {
        intent.name: [one for one in ontology.relations if {one.head, one.dependent} & slots <= own]
        for intent in ontology.intents
        for own in [{*intent.slots, *(field.slot for field in intent.form)}]
    }
    intent = next(name for name, own in inside.items() if 0 < len(own) < len(ontology.relations))
    with tab.running():
        tab.choose("Narrow to an intent", intent)
    expect(cells).to_have_count(len(inside[intent]))
