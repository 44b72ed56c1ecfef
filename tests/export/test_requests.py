"""The examples that bots train on."""

from slotlab.export.bot.model import Platform
from slotlab.export.bot.plan import plan_bot
from slotlab.ontology.examples import Part, example_of
from slotlab.ontology.schema import Example, Intent, Ontology

STORY = "My aunt came to stay last winter and we talked for hours about her years at sea. It rained all week."
SHORT = ["Renew my loan", "Can I renew a book?", "I want to keep it longer", "Please renew them all"]


def trained_on(slot, *examples):
    examples = [Example(text=one) if isinstance(one, str) else one for one in examples]
    fines = [Example(text=text) for text in ("How do I pay a fine?", "I want to pay my fine")]
    intents = [
        Intent(id="1", name="renew_loan", examples=examples),
        Intent(id="2", name="pay_fine", examples=fines),
    ]
    return plan_bot(Ontology(slots=[slot("branch")], intents=intents), Platform()).requests[0].examples


def test_a_story_is_cut_to_its_request_and_keeps_its_values(slot):
    branch = Part("St. Giles", "branch", "St. Giles")
    told = example_of([Part(f"{STORY} Could you renew my loan at "), branch, Part("? Many thanks.")])
    cut = trained_on(slot, *SHORT, told)[-1]
    assert cut.text == "Could you renew my loan at St. Giles?"
    assert [cut.text[span.start : span.end] for span in cut.spans] == ["St. Giles"]


def test_a_request_is_not_cut_between_an_abbreviation_and_its_number(slot):
    request = "Could you renew my loan (card no. 4417) for a week?"
    assert trained_on(slot, *SHORT, f"{STORY} {request} Many thanks.")[-1].text == request


def test_gaps_bare_stories_and_other_intents_requests_are_left_out(slot):
    unfit = ["Renew my [...] please", f"{STORY} {STORY}", f"{STORY} Where can I pay the fine for that?"]
    assert [one.text for one in trained_on(slot, *SHORT, *unfit)] == SHORT


def test_long_speech_without_full_stops_stays_where_there_is_little_else(slot):
    speech = f"{STORY} so um I would like to renew my loan".replace(".", "")
    assert [one.text for one in trained_on(slot, SHORT[0], speech)] == [SHORT[0], speech]
