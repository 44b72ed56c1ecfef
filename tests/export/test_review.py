import pytest
from openpyxl import Workbook

from slotlab.curation import edits
from slotlab.errors import ExportError
from slotlab.importers.review.changes import wishes
from slotlab.importers.review.workbook import read_workbook
from tests.reviewer import Reviewer


def read_review(source, ontology):
    return [edit for wish in wishes(read_workbook(source), ontology, {}) for edit in wish.edits]


def test_no_cell_is_a_formula_an_error_or_a_number(hostile, awkward):
    book = Reviewer(hostile).book
    assert [cell.value for cell in book["Values"]["B"][1:17]] == awkward
    assert {
        cell.data_type for page in book for row in page.rows for cell in row if isinstance(cell.value, str)
    } == {"s"}


@pytest.mark.parametrize("ontology", ["trips", "hostile"])
def test_an_untouched_sheet_changes_nothing(ontology, request):
    view = request.getfixturevalue(ontology)
    assert read_review(Reviewer(view).saved(), view) == []


def test_changes_to_slots(trips):
    sheet = Reviewer(trips).set("Slots", 1, Slot="From city", Decision="Accept ", Prompt="From where?")
    sheet.set("Slots", 2, Merge_into="from city").set("Slots", 3, Kind="time", Group="when")
    sheet.set("Slots", 4, Decision="reject").set("Slots", 6, Sensitive="yes").set(
        "Slots", 8, Decision="accept"
    )
    assert read_review(sheet.saved(), trips) == [
        edits.Accept(slot="id-origin"),
        edits.SetQuestion(slot="id-origin", question="From where?"),
        edits.Rename(slot="id-origin", name="From city"),
        edits.SetKind(slot="id-day", kind="time"),
        edits.Regroup(slots=["id-day"], group="when"),
        edits.SetSensitive(slot="id-meal", sensitive=True),
        edits.Accept(slot="id-stray"),
        edits.Merge(slots=["id-origin", "id-destination"]),
        edits.Reject(slot="id-cabin"),
    ]


def test_changes_to_values_relations_and_intents(trips):
    sheet = (
        Reviewer(trips)
        .set("Values", 2, Decision="delete")
        .set("Values", 4, Slot="origin", Value="Lima, Peru")
    )
    sheet.set("Values", 5, Synonyms="coach; main cabin").set("Values", 20, Slot="meal", Value=747)
    sheet.set("Relations", 1, Decision="keep").set("Relations", 2, Decision="drop")
    sheet.set("Intents", 1, Intent="book").set("Intents", 2, Merge_into="book")
    assert read_review(sheet.saved(), trips) == [
        edits.DeleteValues(slot="id-origin", values=["Oslo"]),
        edits.MoveValues(slot="id-destination", values=["Lima"], to="id-origin"),
        edits.RenameValue(slot="id-origin", value="Lima", name="Lima, Peru"),
        edits.RemoveSynonyms(slot="id-cabin", value="economy", synonyms=["standard"]),
        edits.AddSynonyms(slot="id-cabin", value="economy", synonyms=["main cabin"]),
        edits.AddValues(slot="id-meal", values=["747"]),
        edits.KeepRelation(head="id-flight", type="prep_from", dependent="id-origin"),
        edits.DropRelation(head="id-flight", type="prep_to", dependent="id-destination"),
        edits.RenameIntent(intent="id-book", name="book"),
        edits.MergeIntents(intents=["id-book", "id-cancel"]),
    ]


def test_rows_may_be_sorted_copied_and_deleted_under_a_title(trips):
    sheet = Reviewer(trips)
    page = sheet.book["Values"]
    rows = [list(row) for row in page.values][1:]
    page.delete_rows(2, len(rows))
    for row in [["meal", "kosher", *rows[-1][2:]], *reversed(rows[1:])]:
        page.append(row)
    page.insert_rows(1)
    page["A1"] = "Reviewed on Monday"
    assert read_review(sheet.saved(), trips) == [
        edits.AddValues(slot="id-meal", values=["kosher"]),
        edits.DeleteValues(slot="id-origin", values=["New York"]),
    ]


def test_what_changed_in_the_project_meanwhile_or_was_never_shown_stays(trips, slot):
    sheet = Reviewer(trips).set("Values", 5, Synonyms="coach")
    later = slot("class", ["economy", "coach", "standard", "withheld"], id="id-cabin")
    project = trips.model_copy(update={"slots": (*trips.slots[:3], later, *trips.slots[4:])})
    assert read_review(sheet.saved(), project) == [
        edits.RemoveSynonyms(slot="id-cabin", value="economy", synonyms=["standard"])
    ]


def test_merges_follow_each_other_and_values_moved_to_a_new_slot_split_it_off(trips):
    sheet = Reviewer(trips).set("Slots", 2, Merge_into="origin").set("Slots", 3, Merge_into="destination")
    sheet.set("Slots", 12, Slot="Diet").set("Values", 7, Slot="diet").set("Values", 8, Slot="diet")
    assert read_review(sheet.saved(), trips) == [
        edits.Split(slot="id-meal", values=["vegan"], name="diet"),
        edits.MoveValues(slot="id-meal", values=["halal"], to="diet"),
        edits.Merge(slots=["id-origin", "id-destination"]),
        edits.Merge(slots=["id-origin", "id-day"]),
    ]


@pytest.mark.parametrize(
    ("title", "row", "cells", "message"),
    [
        ("Slots", 2, {"Kind": "colour"}, "Kind is 'colour'"),
        ("Slots", 1, {"Merge_into": "nowhere"}, "Merge into is 'nowhere'"),
        ("Slots", 12, {"Slot": "bags"}, "The new slot bags has no values"),
        ("Values", 1, {"Value": None}, "The value is empty"),
    ],
)
def test_a_mistake_is_named_by_its_row_and_spoils_no_other(trips, title, row, cells, message):
    sheet = Reviewer(trips).set(title, row, **cells).set("Slots", 4, Decision="reject")
    found = wishes(read_workbook(sheet.saved()), trips, {})
    (mistake,) = (wish for wish in found if wish.problem)
    assert (mistake.row.sheet.title, mistake.row.number) == (title, row + 1)
    assert mistake.problem.startswith(message)
    assert [edit for wish in found for edit in wish.edits] == [edits.Reject(slot="id-cabin")]


def test_other_files_are_refused(trips, tmp_path):
    Workbook().save(tmp_path / "other.xlsx")
    for source, message in [
        (tmp_path / "other.xlsx", "not one of"),
        (Reviewer(trips).set("Values", 0, Ref="Key").saved(), "Values: a column is missing"),
        (b"a,b", "not a workbook"),
        (tmp_path / "no", "be read"),
    ]:
        with pytest.raises(ExportError, match=message):
            read_review(source, trips)


def test_a_review_reaches_the_project_and_can_be_undone(project, tmp_path):
    before = project.ontology()
    sheet = (
        Reviewer(project.public_ontology())
        .set("Slots", 1, Slot="First thing")
        .set("Slots", 2, Decision="reject")
    )
    sheet.set("Slots", 400, Slot="Courtesy").set(
        "Values", 4000, Slot="courtesy", Value="please", Synonyms="pls"
    )
    (tmp_path / "review.xlsx").write_bytes(sheet.saved())
    project.review(tmp_path / "review.xlsx")
    slots = {slot.name: slot for slot in project.ontology().slots}
    assert slots["first_thing"].id == before.slots[0].id and before.slots[1].name not in slots
    assert slots["courtesy"].count > 0 and slots["courtesy"].values[0].synonyms == ("pls",)
    project.undo()
    assert project.ontology() == before


def test_what_still_holds_is_applied_once_and_the_rest_is_listed(project, tmp_path):
    view = project.public_ontology()
    first, second, third, fourth = view.slots[:4]
    sheet = Reviewer(view).set("Slots", 2, Decision="reject").set("Slots", 3, Slot=fourth.name)
    sheet.set("Slots", 4, Slot="fourth").set("Slots", 5, Slot=first.name)
    of_a_later_slot = sum(len(slot.values) for slot in view.slots[:5]) + 1
    sheet.set("Values", of_a_later_slot, Synonyms="zeppelin")
    (path := tmp_path / "review.xlsx").write_bytes(sheet.saved())
    project.edit(edits.Merge(slots=(first.id, second.id)))

    revision, review = project.revision, project.preview_review(path)
    assert project.revision == revision and not review.is_foreign
    assert [(change.sheet, change.row) for change in review.holding] == [
        ("Slots", 4),
        ("Slots", 5),
        ("Values", of_a_later_slot + 1),
    ]
    assert review.holding[0].description == f"Rename {third.name} to {fourth.name}"

    _, merged, in_use = project.review(path).splitlines()
    assert merged == (
        f"Not applied: Slots, row 3: {second.name}: Decision set to “reject”. "
        f"{second.name} has since been merged into {first.name}."
    )
    assert in_use.startswith("Not applied: Slots, row 6") and "already in use" in in_use
    names = {slot.id: slot.name for slot in project.ontology().slots}
    assert [names[slot.id] for slot in (first, third, fourth)] == [first.name, fourth.name, "fourth"]
    assert project.preview_review(path).holding == ()


def test_another_projects_sheet_is_applied_only_on_request(project, trips, tmp_path):
    path = tmp_path / "sheet.xlsx"
    for sheet, is_foreign in (project.export("xlsx").data, False), (Reviewer(trips).saved(), True):
        path.write_bytes(sheet)
        assert project.preview_review(path).is_foreign == is_foreign

    # Even if its slots have the same names and ids.
    path.write_bytes(Reviewer(project.public_ontology(), "another").set("Slots", 1, Slot="theirs").saved())
    with pytest.raises(ExportError, match="another project's"):
        project.review(path)
    assert project.ontology().slots[0].name != "theirs"
    project.review(path, foreign=True)
    assert project.ontology().slots[0].name == "theirs"
