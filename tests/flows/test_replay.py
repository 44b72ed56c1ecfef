"""The design is tried on its own dialogues, on new ones, and by typing to it."""

from typer.testing import CliRunner

from slotlab.cli.commands import app
from slotlab.curation import edits
from slotlab.english.bots import CLOSING, HANDOVER, INVITATION
from tests.parcel_desk import COLLECTIONS, NO_POSTCODE, NO_TRACKING, REDIRECTS

NEW = """dialogue,speaker,text
fine,user,I want to redirect my parcel
fine,agent,What is the tracking number?
fine,user,It is PD123456789
fine,agent,"Done, Ana, the parcel has been redirected to the locker."
stuck,user,I need to book a collection
stuck,agent,Which day should the driver come?
stuck,user,I don't know.
strange,user,I would like to adopt a giraffe
"""


def steps_after(conversation, text):
    heard, *answers = conversation.say(text)
    return heard.loss or [turn.label for turn in answers]


def test_coverage_falls_by_the_dialogues_that_need_what_is_taken_out(desk, slot):
    assert dict(desk.public_ontology().coverage) == dict.fromkeys(
        ("dialogues", "covered"), REDIRECTS + COLLECTIONS
    )
    desk.edit(edits.RemoveFormSlot(intent="redirect_parcel", slot=slot["postcode"]))
    (gap,) = desk.public_ontology().gaps
    assert (gap.intent, gap.reason) == ("redirect_parcel", f"The form has no place for {slot['postcode']}.")
    assert gap.dialogues == len(desk.dialogues().lost_to(gap)) == NO_TRACKING - NO_POSTCODE
    assert desk.public_ontology().coverage.covered == REDIRECTS + COLLECTIONS - gap.dialogues


def test_a_whole_dialogue_has_its_intent_steps_and_slots(desk, step, slot):
    dialogues = desk.dialogues()
    turns = dialogues.whole(dialogues.sighting("Yes please.").dialogue).turns
    steps = [step[key] for key in ("day", "price", "booked", "bye")]
    assert [turn.label for turn in turns if turn.label] == ["book_collection", *steps]
    assert [(start, name) for start, _, name in turns[2].spans] == [(0, slot["day"])]


def test_new_transcripts_are_replayed(desk, step, tmp_path):
    (path := tmp_path / "new.csv").write_text(NEW)
    result = CliRunner().invoke(app, ["replay", str(desk.folder), str(path)])
    assert set(result.stdout.splitlines()) == {
        f"stuck, turn 3: Nothing follows {step['day']} when the customer cannot answer.",
        "strange, turn 1: No intent has this request.",
        "The design covers 1 of 3 dialogues with a request (33%).",
    }


def test_typing_takes_the_fallback_and_then_the_refusal(desk, step):
    conversation = desk.converse()
    assert steps_after(conversation, "I want to redirect my parcel") == [step["tracking"]]
    assert steps_after(conversation, "I don't have it, sorry.") == [step["postcode"]]
    assert steps_after(conversation, "I don't know that either.") == [step["refuse"], step["bye"]]
    assert steps_after(conversation, "I want to redirect my parcel") == [step["tracking"]]
    assert steps_after(conversation, "It is PD123456789") == [step["redirected"], step["bye"]]


def test_typing_hands_over_on_request_although_these_agents_never_do(desk, step):
    conversation = desk.converse()
    conversation.say("I want to redirect my parcel")
    assert conversation.say("Can I speak to a human please?")[1].text == HANDOVER
    assert steps_after(conversation, "I need to book a collection") == [step["day"]]


def test_typing_fills_wordings_follows_answers_and_shows_where_it_is_lost(desk, step):
    conversation = desk.converse()
    assert steps_after(conversation, "I would like to adopt a giraffe") == "No intent has this request."
    assert steps_after(conversation, "I need to book a collection") == [step["day"]]
    assert "cannot answer" in steps_after(conversation, "I don't know.")
    assert conversation.say("Friday please")[1].text.startswith("A collection on Friday costs")
    assert steps_after(conversation, "No, thanks.") == [step["bye"]]


def test_a_yes_with_no_request_at_hand_is_invited_to_state_one(desk):
    assert desk.converse().say("yes please")[1].text == INVITATION


def test_typing_passes_over_loose_steps_as_a_bot_does(desk, step):
    conversation = desk.converse()
    steps = conversation.draft.design.steps
    for id, one in steps.items():
        steps[id] = one.model_copy(update={"loose": one.name in (step["price"], step["booked"])})
    conversation.say("I need to book a collection")
    _, closing, *rest = conversation.say("Friday please")
    assert closing.text == CLOSING.format(intent="book collection")
    assert [turn.label for turn in rest] == [step["bye"]]


def test_typing_asks_for_a_personal_slot_without_a_prompt_as_a_bot_does(desk, slot, monkeypatch):
    monkeypatch.setattr("slotlab.decoding.replay.prompt_for", lambda *_: None)
    desk.edit(edits.SetSensitive(slot=slot["tracking"], sensitive=True))
    conversation = desk.converse()
    assert conversation.say("I want to redirect my parcel")[1].text.startswith("What is your ")
