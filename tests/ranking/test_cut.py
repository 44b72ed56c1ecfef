"""The cut follows the walk, and the walk can start from one node."""

from dataclasses import replace

import pandas as pd
import pytest

from slotlab.curation import edits
from slotlab.induction.frames.source import FrameSource
from slotlab.ontology.draft import Draft
from slotlab.ontology.workbench import Workbench
from slotlab.ranking.belonging import walk_from
from slotlab.settings import Settings
from tests.curation.conftest import Desk
from tests.graphs.annotated import annotated

TRAITS = {
    "loner": {"keep_probability": 0.4},
    "extra": {"keep_probability": 0.25, "cut_reason": "It is doubtful."},
}
STRONG = Settings(alpha=0.95)


@pytest.fixture(scope="module")
def analysis():
    turns = ["[red](colour), [large](size), [boxed](extra)", "[Monday](day), [noon](time)", "[hm](loner)"]
    analysis = annotated(*turns * 5, *["[red](colour)", "[large](size)"] * 20)
    items = tuple(replace(item, **TRAITS.get(item.id, {})) for item in analysis.candidates.items)
    return replace(analysis, candidates=replace(analysis.candidates, items=items))


def doubtful(draft, settings):
    return {slot.id for slot in draft.outline(settings).slots} & TRAITS.keys()


def test_a_strong_walk_swaps_a_loner_for_a_slot_that_goes_with_the_best(analysis):
    draft = Draft(Workbench(analysis))
    assert (
        doubtful(draft, Settings(walk="none", alpha=0.9)) == doubtful(draft, Settings(alpha=0.1)) == {"loner"}
    )
    assert doubtful(draft, STRONG) == {"extra"}
    assert draft.under(STRONG).kept.keys() & TRAITS.keys() == {"extra"}
    assert "walk" in draft.ontology(STRONG).below_cut[0].reason
    assert draft.under(STRONG).under(Settings(walk="none")) is draft


def test_scores_flow_to_the_neighbour_that_a_designer_is_likelier_to_want():
    analysis = annotated(*["[red](colour), [large](sure)"] * 5, *["[red](colour), [boxed](unsure)"] * 10)
    items = tuple(
        replace(one, keep_probability=0.7 if one.id == "unsure" else 1) for one in analysis.candidates.items
    )
    draft = Draft(Workbench(replace(analysis, candidates=replace(analysis.candidates, items=items))))
    assert draft.ranking(Settings(walk="none")).order == ("colour", "unsure", "sure")
    assert draft.ranking(Settings()).order == ("colour", "sure", "unsure")


def test_with_one_neighbour_each_nothing_flows_to_the_weakest(analysis):
    linked = annotated(*["[red](colour), [large](size)"] * 9, "[red](colour), [large](size), [boxed](extra)")
    items = tuple(
        replace(one, keep_probability=0.5 if one.id == "extra" else 1) for one in linked.candidates.items
    )
    draft = Draft(Workbench(replace(linked, candidates=replace(linked.candidates, items=items))))
    assert (doubtful(draft, STRONG), doubtful(draft, STRONG.changed(top_n=1))) == ({"extra"}, set())


def test_the_designers_verdict_outweighs_the_walk_and_moves_no_other_slot(analysis):
    desk = Desk()
    desk.draft = Draft(workbench := Workbench(analysis))
    desk.workbench = workbench
    desk.edit(edits.Accept(slot="loner"), edits.Reject(slot="colour"), edits.Reject(slot="size"))
    assert doubtful(desk.draft, STRONG) == {"loner", "extra"}


def test_frames_are_never_cut(analysis):
    assert doubtful(Draft(Workbench(replace(analysis, source=FrameSource(50)))), STRONG) == {"loner"}


def test_a_restarted_walk_reaches_neighbours_and_the_slots_of_the_same_intent(analysis):
    ranking, slots = (
        Draft(Workbench(analysis)).ranking(Settings()),
        ["colour", "size", "day", "time", "loner"],
    )
    uses = pd.DataFrame({"day": [5], "loner": [5]}, ["book"])
    assert walk_from(ranking, uses, slots, "colour").to_dict() == {"size": 1}
    assert list(walk_from(ranking, uses, slots, "time").index) == ["day", "book", "loner"]
    assert set(walk_from(ranking, uses, slots, "book").index[:2]) == {"day", "loner"}
    assert walk_from(ranking, uses[:0], slots, "loner").empty
