"""Edits of steps and forms do what they say, and outlive other changes."""

import pytest

from slotlab.curation import edits
from slotlab.errors import EditError
from tests.parcel_desk import NO_POSTCODE, NO_TRACKING, parcel_desk
from tests.reviewer import Reviewer

REDIRECT = "redirect_parcel"


def steps_of(project):
    return {step.name: step for step in project.ontology(intents=True).steps}


def form_of(project, name=REDIRECT):
    (intent,) = (intent for intent in project.ontology(intents=True).intents if intent.name == name)
    return {field.slot: (field.required, field.instead_of) for field in intent.form}


def traffic(project, source, target):
    transitions = (one for flow in project.ontology(intents=True).flows for one in flow.transitions)
    return sum(one.count for one in transitions if (one.source, one.target) == (source, target))


def test_a_renamed_step_has_its_name_in_flows_and_decoding(desk, step):
    desk.edit(edits.RenameStep(step=step["refuse"], name="Turn away"))
    assert traffic(desk, step["postcode"], "turn_away") == NO_POSTCODE
    decoded = [turn.step for turn in desk.decode(parcel_desk()[0], all_turns=True)]
    assert decoded.count("turn_away") == NO_POSTCODE


def test_merged_steps_pool_their_turns(desk, step):
    before = steps_of(desk)
    desk.edit(edits.MergeSteps(steps=(step["booked"], step["redirected"])))
    after = steps_of(desk)
    assert step["redirected"] not in after
    assert after[step["booked"]].count == before[step["booked"]].count + before[step["redirected"]].count


def test_flows_pass_over_a_rejected_step_until_it_is_restored(desk, step):
    desk.edit(edits.RejectStep(step=step["refuse"]))
    assert step["refuse"] not in steps_of(desk)
    assert traffic(desk, step["postcode"], step["bye"]) == NO_POSTCODE
    desk.edit(edits.RestoreStep(step=step["refuse"]))
    assert traffic(desk, step["postcode"], step["refuse"]) == NO_POSTCODE


def test_a_wording_follows_the_slot_that_it_repeats(desk, step, slot):
    desk.edit(edits.RewordStep(step=step["booked"], text=f"See you on {{{slot['day']}}}!"))
    desk.edit(edits.Rename(slot=slot["day"], name="pickup_day"))
    (booked,) = (one for one in desk.public_ontology().steps if one.name == step["booked"])
    assert (booked.text, booked.slots) == ("See you on {pickup_day}!", ("pickup_day",))


def test_a_form_can_be_changed_and_changed_back(desk, slot):
    tracking, postcode, day = slot["tracking"], slot["postcode"], slot["day"]
    before = form_of(desk)
    desk.edit(
        edits.SetFormSlot(intent=REDIRECT, slot=postcode),
        edits.SetFormSlot(intent=REDIRECT, slot=day, required=False),
        edits.OrderForm(intent=REDIRECT, slots=(day, tracking, postcode)),
        edits.SetFormSlot(intent=REDIRECT, slot=tracking, instead_of=(postcode,)),
    )
    own = [(name, need) for name, need in form_of(desk).items() if name in slot.values()]
    assert own == [(day, (False, ())), (postcode, (True, ())), (tracking, (False, (postcode,)))]
    desk.edit(edits.RemoveFormSlot(intent=REDIRECT, slot=postcode))
    assert postcode not in form_of(desk)
    assert form_of(desk)[tracking] == (False, ())
    desk.undo()
    desk.undo()
    assert form_of(desk) == before


def test_a_reviewer_changes_forms_in_the_sheet(desk, slot, tmp_path):
    tracking, postcode, day = slot["tracking"], slot["postcode"], slot["day"]
    sheet = Reviewer(desk.public_ontology())
    rows = {(intent, name): at for at, (intent, _, name, *_) in enumerate(sheet.book["Forms"].values)}
    sheet.set("Forms", rows[REDIRECT, postcode], Instead_of=f"{tracking}, {day}")
    sheet.set("Forms", len(rows), Intent=REDIRECT, Order=0, Slot=day, Required="no")
    sheet.set("Forms", rows["book_collection", day], Decision="remove")
    (path := tmp_path / "review.xlsx").write_bytes(sheet.saved())
    desk.review(path)
    own = [(name, need) for name, need in form_of(desk).items() if name in slot.values()]
    assert own == [(day, (False, ())), (tracking, (True, ())), (postcode, (False, (tracking, day)))]
    assert day not in form_of(desk, "book_collection")


def test_edits_that_make_no_sense_are_refused(desk, step, slot):
    wishes = {
        "already in use": edits.RenameStep(step=step["bye"], name=step["refuse"]),
        "at least two": edits.MergeSteps(steps=(step["bye"],)),
        "no step 'dance'": edits.RejectStep(step="dance"),
        "no slot 'colour'": edits.RewordStep(step=step["bye"], text="Bye {colour}"),
        "in pairs": edits.RewordStep(step=step["bye"], text="Bye {"),
        "not in this form": edits.RemoveFormSlot(intent=REDIRECT, slot=slot["day"]),
        "its own stand-ins": edits.SetFormSlot(
            intent=REDIRECT, slot=slot["tracking"], instead_of=(slot["postcode"],)
        ),
    }
    revision = desk.revision
    for message, edit in wishes.items():
        with pytest.raises(EditError, match=message):
            desk.edit(edit)
    assert desk.revision == revision


def test_edits_outlive_renames_and_more_transcripts(desk, step, slot):
    desk.edit(
        edits.RenameStep(step=step["postcode"], name="fall_back"),
        edits.RenameStep(step=step["tracking"], name="identify"),
        edits.SetFormSlot(intent=REDIRECT, slot=slot["day"]),
    )
    desk.edit(
        edits.Rename(slot=slot["day"], name="pickup_day"), edits.RenameIntent(intent=REDIRECT, name="reroute")
    )
    desk.add(parcel_desk(seed=1)[0])
    assert traffic(desk, "identify", "fall_back") >= 2 * NO_TRACKING - NO_POSTCODE
    assert form_of(desk, "reroute")["pickup_day"] == (True, ())
    assert not desk.stale_edits()
