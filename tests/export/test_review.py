from io import BytesIO

import pytest
from openpyxl import Workbook, load_workbook

from slotlab.curation import edits
from slotlab.errors import ExportError
from slotlab.export.formats import render
from slotlab.importers.review import read_review


class Reviewer:
    def __init__(self, view):
        self.book = load_workbook(BytesIO(render(view, "xlsx").data))

    def set(self, title, row, **cells):
        """Row 1 is the first under the headings."""
        page = self.book[title]
        headings = [cell.value for cell in page[1]]
        for heading, content in cells.items():
            page.cell(row + 1, headings.index(heading.replace("_", " ")) + 1).value = content
        return self

    def saved(self):
        file = BytesIO()
        self.book.save(file)
        return file.getvalue()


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
        edits.SetSynonyms(slot="id-cabin", value="economy", synonyms=["coach", "main cabin"]),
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
        edits.SetSynonyms(slot="id-cabin", value="economy", synonyms=["coach", "withheld"])
    ]


@pytest.mark.parametrize(
    ("title", "row", "cells", "message"),
    [
        ("Slots", 2, {"Kind": "colour"}, "Slots, row 3: Kind is 'colour'"),
        ("Slots", 1, {"Merge_into": "nowhere"}, "Slots, row 2: Merge into is 'nowhere'"),
        ("Slots", 12, {"Slot": "bags"}, "row 13: the new slot bags has no values"),
        ("Values", 1, {"Value": None}, "Values, row 2: the value is empty"),
        ("Values", 0, {"Ref": "Key"}, "Values: a column is missing"),
    ],
)
def test_a_mistake_is_named_by_its_row(trips, title, row, cells, message):
    with pytest.raises(ExportError, match=message):
        read_review(Reviewer(trips).set(title, row, **cells).saved(), trips)


def test_other_files_are_refused(trips, tmp_path):
    Workbook().save(tmp_path / "other.xlsx")
    for source, message in [
        (tmp_path / "other.xlsx", "not one of"),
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
