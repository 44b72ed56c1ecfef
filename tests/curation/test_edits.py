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
    return {(one.head, one.link, one.dependent): one for one in desk.ontology.relations}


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
    assert [(one.head, one.kind, one.dependent) for one in ontology.relations] == [
        ("origin", "range", "destination")  # So few turns show nothing but "from ... to ..."
    ]
    assert sorted(leaves(ontology.hierarchy)) == sorted(desk.slots)


def test_a_rename_shows_everywhere_and_ranks_nothing_again(desk):
    desk.edit(e.KeepRelation(head="flight", type="amod", dependent="price"))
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
    desk.edit(e.KeepRelation(head="flight", type="amod", dependent="price"))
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


def test_a_given_word_is_taken_from_other_slots_except_those_with_like_values(desk):
    said = desk.edit(e.AddValues(slot="price", values=("monday", "free")))
    assert said == "Add monday, free to price. Takes 1 mention (monday) from day."
    assert (desk.values("price")["monday"], desk.values("price")["free"]) == ((1,), (1,))
    desk.edit(e.AddSynonyms(slot="origin", value="boston", synonyms=("Beantown",)))
    assert desk.decode("[Beantown](price)") == [("origin", "Beantown", "boston")]
    assert desk.decode("to [Beantown](destination)") == [("destination", "Beantown", "Beantown")]
    desk.edit(e.AddValues(slot="price", values=("denver",), shared=True))
    assert desk.values("price")["denver"] == (0,)


def test_an_added_slot_says_what_it_takes_and_gives_it_back(desk):
    origin = desk.values("origin")
    desk.edit(e.Accept(slot="origin"))
    said = desk.edit(e.AddSlot(name="hub", examples=("denver", "boston")))
    assert "Takes 2 mentions (boston, denver) from origin, which you accepted." in said.replace(
        "denver, boston", "boston, denver"
    )
    assert desk.values("hub") == {"boston": (3,), "denver": (3,)}

    desk.edit(e.Reject(slot="hub"))
    assert desk.values("origin") == origin
    assert desk.decode("from [Denver](origin=denver)") == [("origin", "Denver", "denver")]
    desk.edit(e.Reset(slot="hub"), e.DeleteValues(slot="hub", values=("boston",)))
    assert set(desk.values("origin")) == {"new york", "boston"}


def test_joining_two_added_values_keeps_both_wordings(desk):
    desk.edit(e.AddValues(slot="price", values=("gratis", "no charge")))
    desk.edit(e.RenameValue(slot="price", value="gratis", name="no charge"))
    assert desk.values("price")["no charge"] == (0, "gratis")
    assert desk.decode("is it gratis") == [("price", "gratis", "no charge")]


def test_a_synonym_has_one_value_and_an_edit_says_what_it_swallows(desk):
    desk.edit(e.AddSynonyms(slot="price", value="cheap", synonyms=("fair",)))
    said = desk.edit(e.AddSynonyms(slot="price", value="expensive", synonyms=("fair",)))
    assert said.endswith("“fair” no longer means cheap.")
    assert desk.values("price") == {"cheap": (3, "inexpensive"), "expensive": (1, "fair")}
    said = desk.edit(e.AddSynonyms(slot="price", value="expensive", synonyms=("cheap",)))
    assert said.endswith("The value cheap (3 mentions) becomes a synonym of expensive.")
    assert desk.values("price") == {"expensive": (4, "cheap", "inexpensive", "fair")}


def test_a_typed_question_outlasts_a_merge_and_does_not_go_with_a_split(desk):
    desk.edit(e.SetQuestion(slot="destination", question="Which city?"))
    desk.edit(e.Merge(slots=("origin", "destination"), name="city"))
    desk.edit(e.Split(slot="city", name="arrival", after=("to",)))
    asking = [(desk.slots[name].question, desk.slots[name].reworded) for name in ("city", "arrival")]
    assert asking == [("Which city?", True), (None, False)]


def test_merged_slots_agree_on_what_a_wording_means(desk):
    desk.edit(e.AddSynonyms(slot="destination", value="boston", synonyms=("NYC",)))
    desk.edit(e.Merge(slots=("origin", "destination")))
    assert desk.values("origin") == {"boston": (4, "nyc"), "denver": (3,), "new york": (2,)}


def test_a_synonym_that_only_the_designer_gave_leaves_the_slot_when_removed(desk):
    desk.edit(e.AddSynonyms(slot="price", value="cheap", synonyms=("free",)))
    desk.edit(e.RemoveSynonyms(slot="price", value="cheap", synonyms=("free", "inexpensive")))
    assert desk.values("price") == {"cheap": (2,), "expensive": (1,), "inexpensive": (1,)}
    assert desk.decode("is it [free](price)") == []


def test_an_acronym_is_not_found_in_the_function_word_that_it_spells(desk):
    desk.edit(e.AddValues(slot="origin", values=("US",)))
    assert desk.decode("fly us from the US") == [("origin", "US", "US")]


def test_a_group_cannot_take_the_name_of_another(desk):
    desk.edit(e.Regroup(slots=("price",), group="money"), e.Regroup(slots=("day",), group="when"))
    with pytest.raises(EditError, match="There is already a group called money"):
        desk.edit(e.RenameGroup(group="when", name="Money"))
    desk.edit(e.RenameGroup(group="money", name="cost"), e.RenameGroup(group="when", name="money"))
    tree = desk.ontology.hierarchy
    assert (leaves([group(tree, "cost")]), leaves([group(tree, "money")])) == (["price"], ["day"])


def test_an_edit_of_a_slot_that_has_been_merged_says_where_it_went(desk):
    desk.edit(e.Merge(slots=("day", "return_day")), e.Merge(slots=("price", "day")))
    with pytest.raises(EditError, match="return_day has since been merged into price"):
        desk.edit(e.Reject(slot="id-return_day"))


def test_a_slot_that_no_one_mentions_can_be_added_and_edited(desk):
    desk.edit(
        e.AddSlot(name="meal", examples=("vegan", "kosher")), e.DeleteValues(slot="meal", values=("kosher",))
    )
    desk.relabel(price="cost")
    assert desk.values("meal") == {"vegan": (0,)}
    assert "meal" in leaves(desk.ontology.hierarchy)


def test_relations_can_be_added_and_follow_a_merge(desk):
    desk.edit(
        e.KeepRelation(head="return_day", type="after", dependent="day"),
        e.KeepRelation(head="flight", type="ends_in", dependent="destination"),
        e.Merge(slots=("origin", "destination")),
    )
    assert relations(desk)["return_day", "after", "day"].status == "accepted"
    assert ("flight", "ends_in", "origin") in relations(desk)


@pytest.mark.parametrize(
    "link",
    [
        ("origin", "range", "destination"),
        ("origin", "sibling", "destination"),
        ("destination", "sibling", "origin"),
    ],
)
def test_a_relation_goes_by_its_kind_or_its_dependency_and_the_last_verdict_holds(desk, link):
    desk.analyse(desk.lines * 5)
    found, ends = (
        ("origin", "range", "destination"),
        dict(zip(("head", "type", "dependent"), link, strict=True)),
    )
    assert (relations(desk)[found].type, relations(desk)[found].status) == ("sibling", "proposed")
    desk.edit(e.DropRelation(**ends))
    assert found not in relations(desk)
    desk.edit(e.KeepRelation(head="origin", type="range", dependent="destination"))
    assert (relations(desk)[found].status, relations(desk)[found].count) == ("accepted", 20)
    desk.edit(e.DropRelation(**ends))
    assert not any({one.head, one.dependent} == {"origin", "destination"} for one in desk.ontology.relations)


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
    *(
        st.builds(kind, slot=slots, value=words, synonyms=some_words)
        for kind in (e.SetSynonyms, e.AddSynonyms, e.RemoveSynonyms)
    ),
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
