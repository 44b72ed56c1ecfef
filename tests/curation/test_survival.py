"""Edits after the corpus has been analysed anew, with known outcomes."""

from slotlab.curation import edits as e
from slotlab.ontology.changes import compare
from slotlab.settings import Settings

CITIES = "Oslo Rome Lima Cairo Perth Delhi Quito Accra Hanoi Dakar Porto Turin".split()  # noqa: SIM905


def test_slots_that_share_their_values_are_told_apart_when_names_and_ids_swap(desk):
    origin, destination = desk.values("origin"), desk.values("destination")
    desk.edit(e.Rename(slot="origin", name="leaving"))
    desk.relabel(origin="destination", destination="origin")
    assert (desk.values("leaving"), desk.values("origin")) == (origin, destination)
    assert desk.slots["leaving"].id == "id-origin" != desk.slots["origin"].id
    assert desk.decode("from [Oslo](destination) to [Rome](origin)") == [
        ("leaving", "Oslo", "Oslo"),
        ("origin", "Rome", "Rome"),
    ]


def test_every_kind_of_edit_applies_when_all_names_and_ids_change(desk):
    desk.edit(e.Accept(slot="greeting"), e.Reject(slot="day"), e.SetKind(slot="origin", kind="place"))
    desk.edit(e.Merge(slots=("origin", "destination"), name="city"))
    desk.edit(e.Split(slot="city", name="arrival", after=("to",)), e.Rename(slot="arrival", name="end"))
    desk.edit(e.Rename(slot="price", name="fare"), e.DeleteValues(slot="fare", values=("expensive",)))
    desk.edit(e.KeepRelation(head="flight", type="amod", dependent="fare"))
    desk.edit(e.Regroup(slots=("city", "end"), group="route"))
    before = {name: (slot.id, slot.count, slot.values) for name, slot in desk.slots.items()}

    desk.relabel(origin="a", destination="b", price="c", day="d", greeting="e")
    assert desk.problems == []
    assert {name: (slot.id, slot.count, slot.values) for name, slot in desk.slots.items()} == before
    assert [(one.sentence, one.status) for one in desk.ontology.relations] == [
        ("city and end are the origin and the destination in one request", "proposed"),
        ("flight described by fare", "accepted"),
    ]
    route = next(group for group in desk.ontology.hierarchy if group.name == "route")
    assert [leaf.name for leaf in route.children] == ["city", "end"]


def test_an_edit_holds_when_added_transcripts_dwarf_the_slot(desk):
    desk.edit(e.Rename(slot="origin", name="leaving"))
    desk.relabel([f"from [{city}](origin)" for city in CITIES], origin="start")
    assert desk.slots["leaving"].count == 4 + len(CITIES)


def test_an_edit_holds_by_its_wording_when_none_of_its_turns_is_left(desk):
    desk.edit(e.Rename(slot="origin", name="leaving"))
    desk.analyse(
        [
            "go from [Denver](a=denver) to [Boston](b=boston) today",
            "go from [Boston](a=boston) to [Denver](b=denver) today",
            "go from [Lima](a=lima) to [Denver](b=denver) today",
            *("yes", "no", "fine", "okay", "bye"),
        ]
    )
    assert set(desk.values("leaving")) == {"denver", "boston", "lima"}


def test_a_slot_whose_wordings_never_recur_is_found_by_its_id_in_other_turns(desk):
    desk.edit(e.Rename(slot="origin", name="leaving"), e.Rename(slot="price", name="fare"))
    desk.analyse([f"starting at [{city}](origin)" for city in CITIES])
    assert desk.slots["leaving"].count == len(CITIES)
    assert desk.problems == ["Rename price to fare: nothing like price is found any more."]


def test_a_deleted_value_stays_deleted_when_a_synonym_becomes_its_name(desk):
    desk.edit(e.DeleteValues(slot="origin", values=("new york",)))
    desk.analyse([line.replace("=new york", "=nyc") for line in desk.lines])
    assert set(desk.values("origin")) == {"boston", "denver"}


def test_rejecting_a_scrap_does_not_reject_the_slot_that_swallows_it(desk):
    desk.edit(e.Reject(slot="greeting"))
    desk.relabel(greeting="price")
    assert "price" in desk.slots
    assert desk.problems == ["Reject greeting: what was greeting is now only a part of price."]


def test_an_accepted_slot_is_split_off_again_from_the_one_that_swallows_it(desk):
    def lines(material):
        colours = [f"in [{colour}](colour)" for colour in ("red", "blue", "green", "grey", "black", "white")]
        return [*colours, f"made of [oak]({material})", f"made of [steel]({material})"]

    desk.analyse(lines("material"))
    desk.edit(e.SetSensitive(slot="material", sensitive=True))
    desk.edit(e.Accept(slot="material"))
    desk.edit(e.RenameValue(slot="material", value="oak", name="wood"))
    desk.analyse([*lines("colour"), "all [steel](colour) please"])
    assert (desk.problems, desk.slots["material"].id) == ([], "id-material")
    assert set(desk.values("material")) == {"wood", "steel"} and desk.slots["material"].sensitive
    assert (desk.slots["material"].count, desk.slots["colour"].count) == (3, 6)


def test_an_accepted_slot_takes_no_values_that_the_one_which_swallows_it_shares(desk):
    def lines(role):
        return [*(f"from [Lima](city) at {hour}" for hour in range(6)), f"through [Lima]({role})"]

    desk.analyse(lines("stop"))
    desk.edit(e.Accept(slot="stop"))
    desk.analyse(lines("city"))
    assert desk.problems == ["Accept stop: what was stop is now only a part of city."]
    assert desk.slots["city"].count == 7


def test_a_merge_that_the_analysis_now_makes_itself_keeps_its_name(desk):
    desk.edit(e.Merge(slots=("return_day", "origin"), name="mixed"))
    desk.relabel(return_day="origin")
    assert (desk.problems, desk.slots["mixed"].count, desk.slots["mixed"].id) == ([], 6, "id-return_day")


def test_an_edit_without_its_slot_is_shown_and_applies_again_when_the_slot_returns(desk):
    desk.edit(e.Rename(slot="return_day", name="back"), e.Rename(slot="price", name="fare"))
    desk.analyse([line for line in desk.lines if "return" not in line])
    assert desk.problems == ["Rename return_day to back: nothing like return_day is found any more."]
    assert "fare" in desk.slots
    desk.relabel()
    assert (desk.problems, desk.slots["back"].count) == ([], 2)


def test_changes_pair_slots_by_their_mentions(desk):
    old = desk.draft
    more = ["a [free](price) seat with [wifi](extra)"]
    desk.analyse([line.replace("(origin", "(start") for line in (*desk.lines, *more) if "return" not in line])
    changes = {change.name: change for change in compare(old, Settings(), desk.draft, Settings(), 0)}
    assert (changes["start"].change, changes["start"].was) == ("changed", "origin")
    price = changes["price"]
    assert (price.count_before, price.count_after, price.new_values) == (5, 6, ("free",))
    assert (changes["extra"].change, changes["return_day"].change) == ("new", "gone")
