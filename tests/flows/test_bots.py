"""From transcripts to a bot: the export is held to what induction really gives it."""

from slotlab.export.bot.model import Platform
from slotlab.export.bot.plan import plan_bot


def test_the_bot_falls_back_and_refuses_as_the_agents_do(desk, slot):
    bot = plan_bot(desk.public_ontology(), Platform())
    script = next(intent.script for intent in bot.requests if intent.name == "redirect_parcel")
    first = next(stage for stage in script.stages if stage.otherwise)
    assert [one.name for one in (*first.slots, *first.otherwise.slots)] == [
        slot["tracking"],
        slot["postcode"],
    ]
    assert "unable to identify" in script.refusal.text and "redirected" in script.closing.text


def test_the_bot_confirms_what_agents_offer(desk, slot):
    bot = plan_bot(desk.public_ontology(), Platform())
    script = next(intent.script for intent in bot.requests if intent.name == "book_collection")
    assert f"{{{slot['day']}}}" in script.confirmation
    assert script.closing.text == "Your collection is now booked."
