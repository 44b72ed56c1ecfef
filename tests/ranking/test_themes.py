"""Groups as a designer would make them, and what moves do to them."""

from slotlab.curation.state import Grouping
from slotlab.induction.model import Candidate
from slotlab.ontology.groups import leaves, regrouped
from slotlab.ranking.themes import themed_tree
from slotlab.ranking.tree import Branch
from tests.analyses import MODELS


def grouped(names, bonds=(), kind="list"):
    slots = [Candidate(name, name, kind=kind) for name in names.split()]
    return regrouped(
        themed_tree(slots, {}, bonds, MODELS.sentences.embed), {one.id: one.id for one in slots}, ()
    )


def outline(tree):
    return {group.name: set(leaves(group)) for group in tree}


def test_slots_are_filed_by_meaning_under_names_that_none_of_them_has():
    tree = grouped(
        "last_name birth_date mobile_number email_id "
        "credit_card_number payment_amount departure_airport destination_city"
    )
    assert outline(tree) == {
        "customer": {"last_name", "birth_date", "mobile_number", "email_id"},
        "payment": {"credit_card_number", "payment_amount"},
        "trip": {"departure_airport", "destination_city"},
    }
    assert outline(tree[0].children) == {
        "contact_details": {"mobile_number", "email_id"},
        "customer_identity": {"last_name", "birth_date"},
    }


def test_a_businesss_own_slots_are_not_forced_under_a_heading():
    assert len(grouped("sport bet_type betting_market temperament")) == 4


def test_slots_without_company_join_those_named_after_the_same_thing():
    assert outline(grouped("bet_type bet_odds sport")) == {
        "bet": {"bet_type", "bet_odds"},
        "sport": {"sport"},
    }
    assert "course_title" in outline(grouped("subject course course_title"))["education"]
    assert len(grouped("new_password new_dish")) == 2


def test_a_slots_kind_speaks_where_its_name_does_not():
    assert list(outline(grouped("away_from away_until"))) == ["away"]
    assert list(outline(grouped("away_from away_until", kind="date"))) == ["dates_and_times"]


def test_the_ends_of_a_range_stay_together_and_a_group_is_not_named_like_a_slot():
    assert len(grouped("password dish")) == 2
    assert len(grouped("password dish", [("password", "dish")])) == 1
    assert list(outline(grouped("vehicle fuel"))) == ["vehicle_details"]


def test_after_a_move_no_group_is_named_after_a_slot_that_left_or_holds_only_one():
    def group(name, ids):
        return Branch(name, children=tuple(Branch(id, id) for id in ids))

    induced, names = [group("a_group", "abc"), group("d_and_e", "de")], {id: id for id in "abcde"}
    tree = regrouped(induced, names, [Grouping("mine", (), ("a", "d"))])
    assert outline(tree) == {"b_group": {"b", "c"}, "e": {"e"}, "mine": {"a", "d"}}
