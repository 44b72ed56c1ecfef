from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlab.curation import edits as e
from slotlab.errors import EditError


def leaves(groups):
    return [leaf for group in groups for leaf in (leaves(group.children) or [group.name])]


def group(groups, name):
    for one in groups:
        if found := (one if one.name == name and one.children else group(one.children, name)):
            return found
    return None


def relations(desk):
    return {(one.head, one.type, one.dependent): one for one in desk.ontology.relations}


def test_the_unedited_ontology_counts_values_synonyms_and_requests(desk):
    ontology, price = desk.ontology, desk.slots["price"]
    assert set(desk.slots) == {"origin", "destination", "price", "day", "return_day"}
    assert desk.values("price") == {"cheap": (3, "inexpensive"), "expensive": (1,)}
    assert (price.count, price.dialogues, price.asked, price.asked_as) == (5, 5, 1, ("price",))
    assert desk.values("origin") == {"new york": (2, "nyc"), "boston": (1,), "denver": (1,)}
    assert (desk.slots["day"].values, desk.slots["day"].examples) == ((), ("friday", "monday"))
    assert [(slot.name, slot.reason) for slot in ontology.below_cut] == [
        ("greeting", "It looks like a greeting.")
    ]
    assert [(concept.name, concept.count) for concept in ontology.concepts] == [("flight", 6)]
    assert ("flight", "amod", "price") in relations(desk)
    assert sorted(leaves(ontology.hierarchy)) == sorted(desk.slots)


def test_a_rename_shows_everywhere_and_ranks_nothing_again(desk):
    graphs = desk.draft.graphs
    assert desk.edit(e.Rename(slot="price", name="Price range")) == "Rename price to Price range"
    assert desk.slots["price_range"].id == "id-price"
    assert ("flight", "amod", "price_range") in relations(desk)
    assert "price_range" in leaves(desk.ontology.hierarchy)
    assert desk.decode("[cheap](price)") == [("price_range", "cheap", "cheap")]
    assert desk.draft.graphs is graphs


def test_the_name_of_a_concept_gives_way(desk):
    desk.edit(e.Rename(slot="price", name="flight"))
    assert [concept.name for concept in desk.ontology.concepts] == ["flight_2"]


def test_a_rejected_slot_leaves_graphs_relations_and_decoding_until_it_is_reset(desk):
    before = desk.ontology
    desk.edit(e.Reject(slot="price"))
    assert (desk.ontology.below_cut[-1].name, desk.ontology.below_cut[-1].status) == ("price", "rejected")
    assert "id-price" not in desk.draft.graphs.semantic.nodes
    assert not any("price" in relation for relation in relations(desk))
    assert desk.decode("[cheap](price)") == []
    desk.edit(e.Reset(slot="price"))
    assert desk.ontology == before


def test_accepting_lifts_a_slot_over_the_cut_and_makes_a_concept_a_slot(desk):
    desk.edit(e.Accept(slot="greeting"), e.Accept(slot="flight"))
    assert {desk.slots[name].status for name in ("greeting", "flight")} == {"accepted"}
    assert desk.ontology.concepts == desk.ontology.below_cut == ()


def test_rejecting_everything_leaves_an_empty_ontology(desk):
    desk.edit(*(e.Reject(slot=id) for id in desk.draft.curation.items))
    ontology = desk.ontology
    assert ontology.slots == ontology.concepts == ontology.relations == ontology.hierarchy == ()


def test_kind_question_and_sensitivity_can_be_set(desk):
    desk.edit(
        e.SetKind(slot="day", kind="list"),
        e.SetQuestion(slot="day", question=" Which day? "),
        e.SetSensitive(slot="day", sensitive=True),
    )
    assert desk.values("day") == {"friday": (1,), "monday": (1,)}
    assert (desk.slots["day"].question, desk.slots["day"].sensitive) == ("Which day?", True)


def test_a_merge_adds_up_values_and_a_split_by_marker_takes_it_back(desk):
    destination = desk.values("destination")
    desk.edit(e.Merge(slots=("origin", "destination"), name="city"))
    assert desk.values("city") == {"boston": (3,), "denver": (3,), "new york": (3, "nyc")}
    assert (desk.slots["city"].id, desk.slots["city"].count, desk.slots["city"].dialogues) == (
        "id-origin",
        9,
        5,
    )
    assert desk.decode("to [Rome](destination)") == [("city", "Rome", "Rome")]

    desk.edit(e.Split(slot="city", name="arrival", after=("to",)))
    assert desk.values("arrival") == destination
    decoded = desk.decode("from [Oslo](origin) to [Rome](origin)")
    assert decoded == [("city", "Oslo", "Oslo"), ("arrival", "Rome", "Rome")]


def test_a_split_by_values_takes_their_synonyms(desk):
    desk.edit(e.Split(slot="price", name="budget", values=("cheap",)))
    assert desk.values("budget") == {"cheap": (3, "inexpensive")}
    assert desk.values("price") == {"expensive": (1,)}


def test_deleting_a_value_spares_the_slot_that_shares_it(desk):
    desk.edit(e.DeleteValues(slot="origin", values=("new york",)))
    assert set(desk.values("origin")) == {"boston", "denver"}
    assert "new york" in desk.values("destination")
    assert desk.decode("from [NYC](origin=new york)") == []


def test_a_slot_whose_values_have_all_moved_falls_below_the_cut(desk):
    desk.edit(e.MoveValues(slot="return_day", values=("sunday", "friday"), to="day"))
    assert desk.slots["day"].count == 4
    assert desk.ontology.below_cut[-1].reason == "Edits have left it no mentions."
    assert desk.decode("[tuesday](return_day)") == []


def test_renaming_a_value_to_another_joins_them(desk):
    desk.edit(e.RenameValue(slot="origin", value="boston", name="New York"))
    assert desk.values("origin") == {"New York": (3, "boston", "nyc"), "denver": (1,)}


def test_synonyms_can_be_added_and_taken_away(desk):
    desk.edit(e.SetSynonyms(slot="price", value="cheap", synonyms=("free", "low cost")))
    assert desk.values("price") == {"cheap": (3, "free", "low cost"), "expensive": (1,), "inexpensive": (1,)}
    assert desk.decode("a LOW  cost one") == [("price", "LOW  cost", "cheap")]


def test_an_added_slot_is_found_in_the_corpus_and_in_new_turns(desk):
    desk.edit(e.AddSlot(name="seat", examples=("window", "aisle", "middle", "york", "c++ (x)")))
    assert desk.values("seat") == {
        "window": (2,),
        "aisle": (1,),
        "middle": (0,),
        "york": (0,),
        "c++ (x)": (0,),
    }
    assert desk.values("origin")["new york"] == (2, "nyc")
    assert desk.decode("windows or the Middle, c++ (x)") == [
        ("seat", "Middle", "middle"),
        ("seat", "c++ (x)", "c++ (x)"),
    ]


def test_an_added_slot_takes_its_examples_from_other_slots_but_added_values_do_not(desk):
    desk.edit(e.AddValues(slot="price", values=("boston", "free")))
    assert (desk.values("price")["boston"], desk.values("price")["free"]) == ((0,), (1,))
    desk.edit(e.AddSlot(name="hub", examples=("denver",)))
    assert desk.values("hub") == {"denver": (3,)}
    assert "denver" not in desk.values("origin")


def test_a_slot_that_no_one_mentions_can_be_added_and_edited(desk):
    desk.edit(
        e.AddSlot(name="meal", examples=("vegan", "kosher")), e.DeleteValues(slot="meal", values=("kosher",))
    )
    desk.relabel(price="cost")
    assert desk.values("meal") == {"vegan": (0,)}
    assert "meal" in leaves(desk.ontology.hierarchy)


def test_relations_can_be_dropped_and_kept_and_follow_a_merge(desk):
    desk.edit(
        e.DropRelation(head="flight", type="amod", dependent="price"),
        e.KeepRelation(head="return_day", type="after", dependent="day"),
        e.KeepRelation(head="flight", type="ends_in", dependent="destination"),
        e.Merge(slots=("origin", "destination")),
    )
    assert ("flight", "amod", "price") not in relations(desk)
    assert relations(desk)["return_day", "after", "day"].status == "accepted"
    assert ("flight", "ends_in", "origin") in relations(desk)


def test_the_hierarchy_can_be_regrouped(desk):
    desk.edit(e.Regroup(slots=("price", "day"), group="Basics"))
    desk.edit(e.Regroup(slots=("origin",), group="basics"))
    desk.edit(e.RenameGroup(group="basics", name="first"))
    desk.edit(e.Regroup(slots=("day",), group=None))
    tree = desk.ontology.hierarchy
    assert leaves([group(tree, "first")]) == ["price", "origin"]
    assert "day" in [node.name for node in tree if not node.children]
    assert sorted(leaves(tree)) == sorted(desk.slots)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (e.Rename(slot="nothing", name="x"), "Nothing has the name or id 'nothing'"),
        (e.Rename(slot="price", name="origin"), "already in use"),
        (e.Rename(slot="price", name=" -- "), "at least one letter"),
        (e.Merge(slots=("price", "id-price")), "at least two"),
        (e.Split(slot="price", name="x"), "Say what to split off"),
        (e.Split(slot="price", name="x", after=("under",)), "No mention of price follows 'under'"),
        (e.DeleteValues(slot="price", values=("boston",)), "price has no value 'boston'"),
        (e.AddSlot(name="x", examples=(" ",)), "at least one value"),
        (e.KeepRelation(head="price", type="of", dependent="price"), "two different ends"),
        (e.RenameGroup(group="nothing", name="x"), "no group 'nothing'"),
    ],
)
def test_a_senseless_edit_is_refused_along_with_its_companions(desk, edit, message):
    with pytest.raises(EditError, match=message):
        desk.edit(e.Reject(slot="day"), edit)
    assert desk.draft.curation.is_kept("id-day")


slots = st.sampled_from(["origin", "destination", "price", "day", "flight", "greeting", "x"])
words = st.sampled_from(["boston", "new york", "nyc", "cheap", "window", "friday", "to"])
some_words = st.lists(words, min_size=1, max_size=2).map(tuple)
any_edit = st.one_of(
    *(st.builds(kind, slot=slots) for kind in (e.Accept, e.Reject, e.Reset)),
    st.builds(e.Rename, slot=slots, name=slots),
    st.builds(e.Merge, slots=st.tuples(slots, slots)),
    st.builds(e.Split, slot=slots, name=slots, values=some_words),
    st.builds(e.AddSlot, name=slots, examples=some_words),
    st.builds(e.MoveValues, slot=slots, values=some_words, to=slots),
    st.builds(e.SetSynonyms, slot=slots, value=words, synonyms=some_words),
    st.builds(e.Regroup, slots=st.tuples(slots), group=slots),
)


@settings(max_examples=10)
@given(edits=st.lists(any_edit, min_size=4, max_size=8))
def test_any_edits_leave_a_sound_ontology_and_their_anchors_alone_give_it_again(new_desk, edits):
    desk = new_desk()
    for edit in edits:
        with suppress(EditError):
            desk.edit(edit)
    ontology = desk.ontology
    names = [item.name for item in (*ontology.slots, *ontology.below_cut, *ontology.concepts)]
    assert len(set(names)) == len(names)
    assert sorted(leaves(ontology.hierarchy)) == sorted(desk.slots)
    assert {end for one in ontology.relations for end in (one.head, one.dependent)} <= set(names)

    desk.relabel()
    assert (desk.problems, desk.ontology) == ([], ontology)
