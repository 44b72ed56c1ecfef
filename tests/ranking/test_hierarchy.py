from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
import pytest

from slotlab.graphs.build import build_graphs
from slotlab.induction.model import Candidate
from slotlab.induction.vectors import text_vectors
from slotlab.ranking.fillers import COHERENCE_FLOOR, FILLERS_A_CANDIDATE, Fillers
from slotlab.ranking.hierarchy import build_hierarchy
from slotlab.ranking.merges import suggest_merges
from slotlab.ranking.rank import rank
from slotlab.ranking.tree import grow_tree
from slotlab.settings import Settings
from tests.analyses import MODELS
from tests.graphs.annotated import annotated

FILLERS = {
    "area": ["north", "south", "east", "west", "north"],
    "direction": ["north", "south", "west"],
    "price": ["cheap", "expensive", "inexpensive"],
    "oddments": ["walrus", "invoice", "purple", "jogging", "senate", "violin"],
    "SEEKING": ["look", "find"],
}
TRIPS = ["from [Paris](origin) to [Rome](destination)", "from [Rome](origin) to [Paris](destination)"]


@pytest.fixture(scope="module")
def analysis():
    return annotated(*TRIPS, *(f"[{word}]({name})" for name, words in FILLERS.items() for word in words))


@pytest.fixture
def hierarchy(analysis):
    return build_hierarchy(analysis.candidates, MODELS.encoder.embed)


def merges(analysis, hierarchy):
    found = suggest_merges(hierarchy, analysis.candidates, analysis.turns, {id: id for id in hierarchy.ids})
    return [(one.first, one.second, tuple(sorted(one.shared))) for one in found]


def outline(branches):
    return [
        {branch.name: outline(branch.children)} if branch.children else branch.name for branch in branches
    ]


def test_coherence_is_the_mean_cosine_of_distinct_fillers():
    unit = np.array([[1, 0], [0.6, 0.8], [0, 1], [-1, 0]])
    counts = np.array([[9, 1, 1, 0], [1, 1, 0, 0], [1, 0, 0, 1], [0, 0, 5, 0]])
    three, two, opposed, single = Fillers(counts, unit).coherence()
    assert (three, two, opposed) == pytest.approx(((0.6 + 0 + 0.8) / 3, 0.6, COHERENCE_FLOOR))
    assert single == pytest.approx(three)


def test_slots_with_like_fillers_share_a_named_group(hierarchy):
    names = {key: key for key in ["area", "price", "direction", "oddments"]}
    assert outline(hierarchy.tree(names)) == [
        {"area_and_direction": ["area", "direction"]},
        "price",
        "oddments",
    ]
    assert "seeking" not in hierarchy.ids


def test_low_level_importance_mixes_frequency_and_coherence(hierarchy):
    assert hierarchy.level_scores(0).at["area", 0] == pytest.approx(np.log(5))
    coherence = hierarchy.evidence.at["area", "coherence"]
    assert hierarchy.level_scores(0.25).at["area", 0] == pytest.approx(
        0.75 * np.log(5) + 0.25 * np.log(coherence)
    )


def test_a_higher_level_averages_over_the_group(hierarchy):
    low, shared = np.log(5), (np.log(5) + np.log(3)) / 2
    levels = hierarchy.level_scores(0).loc["area"].tolist()
    assert levels[:3] == pytest.approx([low, shared, shared])
    assert hierarchy.importance(0).loc["area"].tolist() == pytest.approx([low, levels[3], np.mean(levels)])
    assert hierarchy.importance(0).loc["seeking"].tolist() == pytest.approx([np.log(2)] * 3)


@pytest.mark.parametrize("baseline", ["low", "high", "multi"])
def test_coherence_demotes_a_frequent_ragbag(analysis, baseline):
    graphs = build_graphs(analysis, analysis.candidates)
    plain, coherent = (
        rank(graphs, analysis.candidates, Settings(walk="none", baseline=name, coherence_weight=0.7))
        for name in ("frequency", baseline)
    )
    assert plain.order[0] == "oddments"
    assert coherent.scores["oddments"] < coherent.scores["price"]
    assert coherent.scores.sum() == pytest.approx(1)


def test_duplicates_are_suggested_for_merging_but_roles_are_not(analysis, hierarchy):
    assert merges(analysis, hierarchy) == [("area", "direction", ("north", "south", "west"))]


def test_a_shared_figure_is_no_reason_to_merge_but_a_name_is():
    figures = [f"[{number}]({name})" for name in ("rooms", "nights") for number in (1, 2, 3)]
    analysis = annotated(*figures, *["[cough](symptom)"] * 2, "[rash](symptoms)")
    hierarchy = build_hierarchy(analysis.candidates, MODELS.encoder.embed)
    assert merges(analysis, hierarchy) == [("symptom", "symptoms", ())]


def test_groups_are_named_by_what_their_slots_share_and_never_like_a_slot():
    slots = [
        Candidate("a", "departure_date"),
        Candidate("b", "return_date"),
        Candidate("c", "origin", type="city"),
        Candidate("d", "destination", type="city"),
        Candidate("e", "city", type="city"),
    ]
    levels = pd.DataFrame([[1, 1, 1], [2, 1, 1], [3, 2, 2], [4, 2, 2], [5, 3, 2]], list("abcde"))
    assert outline(grow_tree(slots, levels)) == [
        {"date": ["departure_date", "return_date"]},
        {"city_group": [{"origin_and_destination": ["origin", "destination"]}, "city"]},
    ]


class NotingEncoder:
    def __init__(self):
        self.seen = []

    def embed(self, texts):
        self.seen += texts
        return MODELS.encoder.embed(texts)


def test_two_users_of_the_cache_keep_each_others_vectors(tmp_path):
    encoder = NotingEncoder()
    for texts in (["cheap"], ["book a table"], ["cheap", "book a table"]):
        text_vectors(texts, encoder, tmp_path)
    assert encoder.seen == ["cheap", "book a table"]


def test_fillers_are_bounded_and_encoded_once(tmp_path):
    encoder = NotingEncoder()
    encoded, embed = encoder.seen, partial(text_vectors, encoder=encoder, cache=tmp_path)
    candidates = annotated(*(f"[code {number}](code)" for number in range(100))).candidates
    first, again = (build_hierarchy(replace(candidates), embed) for _ in range(2))
    assert len(encoded) == FILLERS_A_CANDIDATE
    assert first.evidence.equals(again.evidence)
    assert outline(first.tree({"code": "code"})) == ["code"]
