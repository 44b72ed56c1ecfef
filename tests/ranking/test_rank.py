from dataclasses import replace

import numpy as np
import pytest

from slotlab.graphs.build import build_graphs
from slotlab.induction.frames.source import FrameSource
from slotlab.ranking.rank import rank, sweep_alpha
from slotlab.settings import Settings
from tests.graphs.annotated import annotated

TURNS = [
    *["Show me [flights](FLIGHT) from [Boston](origin) to [Denver](destination)."] * 3,
    "I need a [cheap](price) [flight](FLIGHT) to [Rome](destination).",
    *["[Thanks](courtesy)!"] * 6,
]
WALKS = ["none", "single", "double"]


@pytest.fixture(scope="module")
def candidates_and_graphs():
    analysis = annotated(*TURNS)
    return analysis.candidates, build_graphs(analysis, analysis.candidates)


@pytest.fixture
def ranked(candidates_and_graphs):
    candidates, graphs = candidates_and_graphs
    return lambda **settings: rank(graphs, candidates, Settings(**{"weighting": "frequency"} | settings))


def test_without_a_walk_scores_are_shares_of_the_mentions(ranked):
    expected = {"courtesy": 6, "destination": 4, "flight": 4, "origin": 3, "price": 1}
    assert (18 * ranked(walk="none").scores).to_dict() == pytest.approx(expected)


def test_a_doubtful_candidate_starts_lower(candidates_and_graphs):
    candidates, graphs = candidates_and_graphs
    items = tuple(
        replace(item, keep_probability=0.1 if item.id == "courtesy" else 1) for item in candidates.items
    )
    assert rank(graphs, replace(candidates, items=items), Settings(walk="none")).order[-1] == "courtesy"


@pytest.mark.parametrize("walk", ["single", "double"])
def test_the_walk_demotes_a_frequent_candidate_that_relates_to_nothing(ranked, walk):
    ranking = ranked(walk=walk, alpha=0.9)
    assert ranking.baseline.idxmax() == "courtesy"
    assert ranking.scores["courtesy"] < ranking.scores[["origin", "destination"]].min()
    assert ranking.residuals[0] > 0.01 > 1e-10 > ranking.residuals[-1]


@pytest.mark.parametrize("weighting", ["frequency", "embedding"])
@pytest.mark.parametrize("walk", WALKS)
def test_a_score_is_its_own_part_plus_its_neighbours_contributions(ranked, walk, weighting):
    ranking = ranked(walk=walk, weighting=weighting, alpha=0.8, top_n=2)
    for candidate, score in ranking.scores.items():
        received = ranking.contributions(candidate)["contribution"].sum()
        assert ranking.own[candidate] + received == pytest.approx(score, abs=1e-14, rel=0)
    assert ranking.contributions("courtesy").empty
    assert ranking.word_scores().sum() == pytest.approx(1)


def test_a_neighbour_contributes_alpha_times_its_share_of_its_score(ranked):
    ranking = ranked(walk="single", alpha=0.5)
    # Origin hangs on the flight 3 times. It has 6 links to the destination, as a sibling and by the turn.
    from_origin = ranking.contributions("flight").set_index("neighbour").at["origin", "contribution"]
    assert from_origin == pytest.approx(0.5 * ranking.scores["origin"] / 3)


@pytest.mark.parametrize("walk", WALKS)
def test_a_sweep_gives_what_each_alpha_would(candidates_and_graphs, ranked, walk):
    candidates, graphs = candidates_and_graphs
    sweep = sweep_alpha(graphs, candidates, Settings(walk=walk, weighting="frequency"), [0, 0.4, 0.99])
    for alpha, scores in sweep.iterrows():
        assert scores.to_dict() == pytest.approx(ranked(walk=walk, alpha=alpha).scores.to_dict(), abs=1e-8)


def test_a_papers_relation_scores_its_weight_times_the_geometric_mean_of_its_ends():
    analysis = replace(annotated(*TURNS), source=FrameSource(50))
    ranking = rank(build_graphs(analysis, analysis.candidates), analysis.candidates, Settings(walk="none"))
    scores = ranking.relations.set_index(["head", "type", "dependent"])["score"]
    assert scores.index[0] == ("flight", "prep_to", "destination")
    assert scores["flight", "prep_from", "origin"] == pytest.approx(3 / 4 * np.sqrt(4 * 3) / 18)


def test_of_two_neighbours_the_one_that_is_mentioned_everywhere_pulls_less():
    turns = ["[red](colour), [large](size)", "[red](colour), [Monday](day)"] * 3 + ["[Friday](day)"] * 12
    analysis = annotated(*turns)
    analysis = replace(analysis, tokens=analysis.tokens[:0])
    ranking = rank(build_graphs(analysis, analysis.candidates), analysis.candidates, Settings())
    size, day = (ranking.contributions(slot)["contribution"].item() for slot in ("size", "day"))
    assert size / day == pytest.approx(np.sqrt((15 + 1) / (3 + 1)))


def test_top_n_prunes_relations(ranked):
    assert len(ranked(top_n=1).relations) == 3 < len(ranked(top_n=10).relations)


def test_the_order_of_the_dialogues_changes_nothing(ranked):
    analysis = annotated(*reversed(TURNS))
    settings = Settings(weighting="embedding")
    again = rank(build_graphs(analysis, analysis.candidates), analysis.candidates, settings)
    assert again.history.equals(ranked(weighting="embedding").history)


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("turn", ["[yes](answer)", "[!](answer)"])
def test_a_corpus_without_any_dependency_still_ranks(walk, turn):
    analysis = annotated(turn)
    settings = Settings(walk=walk, weighting="embedding", baseline="multi")
    ranking = rank(build_graphs(analysis, analysis.candidates), analysis.candidates, settings)
    assert ranking.scores.to_dict() == pytest.approx({"answer": 1})
    assert ranking.relations.empty
