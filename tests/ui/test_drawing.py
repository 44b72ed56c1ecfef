"""What is on view in a graph, where it lies, and how text is marked."""

import html
import re

import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

from slotlab.ui import charts
from slotlab.ui.graph.layers import CONCEPTS, UNGROUPED, Drawing
from slotlab.ui.graph.layout import position, seat
from slotlab.ui.text import ending, excerpt, highlighted


def drawing(edges, concepts="", words=""):
    """Each edge is two one-letter nodes; earlier edges are stronger, and earlier letters score higher."""
    ids = sorted(set("".join(edges)))
    nodes = {
        "label": ids,
        "group": [CONCEPTS if id in concepts else UNGROUPED for id in ids],
        "word": [id in words for id in ids],
    }
    rows = [(head, f"prep_{head}", dependent, -at, "semantic") for at, (head, dependent) in enumerate(edges)]
    return Drawing(
        pd.DataFrame(nodes, ids), pd.DataFrame(rows, columns=["head", "type", "dependent", "weight", "kind"])
    )


def contents(drawn):
    return "".join(drawn.nodes.index), (drawn.edges["head"] + drawn.edges["dependent"]).tolist()


def test_a_neighbourhood_has_the_edges_among_the_neighbours_too():
    assert contents(drawing(["ab", "ca", "bc", "cd"]).around("a")) == ("abc", ["ab", "ca", "bc"])


def test_the_node_searched_for_is_shown_however_low_it_scores():
    assert contents(drawing(["ab", "bc", "ad"]).best(2, including="d")) == ("ad", ["ad"])


def test_the_weight_filter_hides_a_lone_concept_but_leaves_a_slot_its_best_edge():
    assert contents(drawing(["ab", "cd", "bc", "ac"], concepts="d").strongest(1)) == ("abc", ["ab", "bc"])


def test_the_node_searched_for_keeps_all_its_edges():
    assert contents(drawing(["bc", "ab", "ac", "cd", "da"]).strongest(1, "a")) == (
        "abcd",
        ["bc", "ab", "ac", "da"],
    )


def test_an_intent_has_its_slots_and_their_concepts():
    assert contents(drawing(["ab", "bc", "xa", "yc"], concepts="xy").about(["a", "b"])) == (
        "abx",
        ["ab", "xa"],
    )


def test_screening_removes_a_word_from_nodes_and_from_types():
    graph = drawing(["ab", "bx", "yb"], words="x")
    screened = graph.screened(lambda text: text[-1] not in "xy")
    assert contents(screened) == ("aby", ["ab", "yb"])
    assert screened.edges["type"].tolist() == ["prep_a", ""]


def test_no_two_seats_are_close():
    assert pdist(position(np.arange(1000))).min() > 100


def test_nodes_that_appear_later_move_no_other_and_get_seats_of_their_own():
    before = seat(drawing(["ab", "bc", "cd"]), {})
    after = seat(drawing(["ab", "be", "fg"]), before)
    assert after.items() > before.items()
    assert len(set(after.values())) == len(after) == 7


def test_the_hub_of_a_star_is_nearer_the_middle_than_its_leaves_mostly_are():
    seats = seat(drawing([f"h{leaf}" for leaf in "abcdefgijk"]), {})
    assert sorted(seats, key=seats.get).index("h") < 3


def test_a_dendrogram_joins_the_named_leaves_past_those_left_out():
    linkage = np.array([[0, 1, 0.2, 2], [2, 3, 0.7, 3]])
    branches, labels = charts.dendrogram(linkage, {0: "day", 2: "city"}, [1, 1, 2]).layer
    assert sorted(labels.data["name"]) == ["city", "day"]
    assert sorted(branches.data[["x", "x2"]].to_numpy().tolist()) == [[0, 0.7], [0, 0.7], [0.7, 0.7]]


@given(st.text("a <>&\"'{}/", max_size=20), st.lists(st.tuples(st.integers(0, 20), st.integers(1, 6))))
def test_highlighting_adds_marks_and_changes_no_character(text, spans):
    markup = str(highlighted(text, [(start, start + length, "") for start, length in spans]))
    unmarked = re.sub("</?mark>", "", markup)
    assert "<" not in unmarked
    assert html.unescape(unmarked) == text


@given(st.text("ab "), st.text("xy ", min_size=1), st.text("ab "), st.integers(0, 9))
def test_an_excerpt_keeps_its_span_and_says_where_it_went(before, span, after, reach):
    start, end = len(before), len(before + span)
    text, moved = excerpt(before + span + after, start, end, reach, reach)
    assert text[start - moved : end - moved] == span
    assert len(text) <= len(span) + 2 * (reach + len(" …"))


def test_text_is_cut_between_words():
    assert excerpt("one two three four five", 8, 13, 6, 7)[0] == "… two three four …"
    assert ending("Thank you. Which item?", 13) == "… Which item?"
    assert ending("Which item?", 13) == "Which item?"
