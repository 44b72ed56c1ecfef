"""From transcripts to a bot: the export is held to what induction really gives it."""

import slotlab
from slotlab import Corpus, Turn
from slotlab.english.bots import CLOSING
from slotlab.export.bot.model import Platform
from slotlab.export.bot.plan import plan_bot
from tests.parcel_desk import NAMES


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


def test_a_bot_says_no_loose_step(desk):
    view = desk.public_ontology()
    assert not any(one.loose for one in view.steps)
    steps = tuple(one.model_copy(update={"loose": True}) for one in view.steps)
    bot = plan_bot(view.model_copy(update={"steps": steps}), Platform())
    script = next(intent.script for intent in bot.requests if intent.name == "book_collection")
    assert script.closing.text == CLOSING.format(intent="book collection")


def chats(lines):
    """Each opens with one request, and goes on with what `lines` gives for its number."""
    return Corpus(
        tuple(
            Turn(f"{number}-{at}", str(number), ("user", "agent")[at % 2], text)
            for number in range(48)
            for at, text in enumerate(lines(number))
        )
    )


def test_a_slot_is_required_if_agents_name_it_among_others_and_most_customers_have_given_it(tmp_path):
    ask = "Please give me your full name, your email address and your order number."

    def lines(number):
        name, order = NAMES[number % len(NAMES)], f"order number {4471000 + 37 * number}"
        details = f"{name}, customer{number}@example.com"
        if number % 3:
            return [f"Where is my parcel? It is {order}", ask, details, "It is on its way."]
        return ["Where is my parcel?", ask, f"{details}, {order}", "It is on its way."]

    project = slotlab.Project.induce(tmp_path / "project", chats(lines))
    project.edit(slotlab.edits.Rename(slot="order_number", name="reference"))
    form = project.ontology(intents=True).intents[0].form
    assert "reference" in [field.slot for field in form if field.required]
