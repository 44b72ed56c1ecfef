"""What every bot platform is given: the stages of a form, and the words around them."""

import pytest

from slotlab.english import bots as english
from slotlab.export.bot.model import Farewell, Platform
from slotlab.export.bot.plan import plan_bot
from slotlab.export.bot.slots import is_complete
from slotlab.export.formats import render
from slotlab.export.save import write
from slotlab.importers.seeds import read_seed
from slotlab.ontology.schema import (
    Ending,
    Example,
    Flow,
    FormField,
    Intent,
    Ontology,
    Slot,
    Start,
    Step,
    Transition,
    Value,
)


def script_of(view, at=0):
    return plan_bot(view, Platform()).requests[at].script


def reworded(view, **texts):
    steps = [step.model_copy(update={"text": texts.get(step.name, step.text)}) for step in view.steps]
    return view.model_copy(update={"steps": tuple(steps)})


def questions(form, missing, slot):
    """The slots asked for when those in `missing` cannot be given, and "!" for a refusal."""
    fields = [
        FormField(slot=name, required=not instead, instead_of=list(instead)) for name, instead in form.items()
    ]
    view = Ontology(slots=[slot(name) for name in form], intents=[Intent(id="1", name="go", form=fields)])
    stage, asked = script_of(view).stages[0], ""
    while stage:
        for one in stage.slots:
            asked += one.name
            if one.name in missing:
                if not (stage := stage.otherwise):
                    return asked + "!"
                break
        else:
            stage = stage.then
    return asked


@pytest.mark.parametrize(
    ("form", "missing", "asked"),
    [
        ({"a": "", "b": "", "c": "", "x": "ab", "y": "ab"}, "", "abc"),
        ({"a": "", "b": "", "c": "", "x": "ab", "y": "ab"}, "a", "axyc"),
        ({"a": "", "b": "", "c": "", "x": "ab", "y": "ab"}, "bx", "abx!"),
        ({"a": "", "b": "", "c": "", "x": "ab", "y": "ab"}, "c", "abc!"),
        ({"a": "", "b": "", "x": "a", "y": "b"}, "ab", "axby"),
        ({"a": "", "b": "", "x": "a", "y": "x"}, "a", "axb"),
        ({"a": "", "b": "", "x": "a", "y": "ax"}, "ax", "axyb"),
        ({"a": "", "b": "", "c": "", "x": "ac"}, "a", "axb"),
        ({"a": "", "x": "ay", "y": "ax"}, "", "a"),
    ],
)
def test_stand_ins_are_asked_for_in_place_of_what_is_missing(form, missing, asked, slot):
    assert questions(form, missing, slot) == asked


def test_the_script_takes_agents_words_from_the_course_that_succeeds(library):
    script = script_of(library)
    assert script.confirmation == "Renew at {branch}, then?"
    assert script.closing == Farewell("Renewed until …")
    assert script.refusal == Farewell("I cannot tell that the card is yours.")


def test_a_request_that_agents_pass_on_ends_in_a_handover(library):
    script = script_of(library, 1)
    assert (script.opening, script.confirmation) == ("Sorry to hear that.", None)
    assert script.closing == Farewell("The front desk will take it from here.", hands_over=True)
    assert script.refusal == Farewell(english.CANNOT_GO_ON, hands_over=True)


@pytest.mark.parametrize(
    "text", ["Renew for {weeks} weeks?", "Is {card} your card?", "That costs [...], all right?"]
)
def test_a_confirmation_never_names_what_the_bot_may_not_have(library, text):
    assert (
        script_of(reworded(library, confirm=text)).confirmation
        == "To confirm: branch {branch}. Is that right?"
    )


def asking(dialogues, answered):
    """A request that agents settle after asking "What happened?" in some of its dialogues."""
    steps = [
        Step(name="ask_story", act="ask", text="What happened?"),
        Step(name="report_filed", act="done", text="It is filed."),
    ]
    ways = [Transition(source="ask_story", target="report_filed", when="other", count=answered)]
    flow = Flow(intent="claim", dialogues=dialogues, transitions=ways)
    return Ontology(slots=[], intents=[Intent(id="1", name="claim")], steps=steps, flows=[flow])


def test_a_usual_question_that_no_slot_answers_is_asked_for_free_text():
    script = script_of(asking(dialogues=10, answered=6))
    ((slot,),) = (stage.slots for stage in script.stages)
    assert (slot.name, slot.type.kind, slot.prompt) == ("story", "text", "What happened?")
    assert script.closing.text == "It is filed."


@pytest.mark.parametrize("format", ["rasa", "rasa-calm", "dialogflow-cx", "lex", "html"])
def test_every_bot_and_the_report_put_an_open_question(format):
    export = render(asking(dialogues=10, answered=6), format)
    assert any(b"What happened?" in content for content in (export.files or {"": export.data}).values())


@pytest.mark.parametrize("format", ["rasa", "rasa-calm"])
def test_a_bot_that_seeds_a_project_brings_no_slot_for_an_open_question(format, tmp_path):
    view = asking(dialogues=10, answered=6)
    colour = Slot(id="2", name="colour", score=0, count=1)
    claim = view.intents[0].model_copy(update={"form": (FormField(slot="colour"),)})
    write(render(view.model_copy(update={"slots": (colour,), "intents": (claim,)}), format), tmp_path)
    assert [slot.name for slot in read_seed(tmp_path).slots] == ["colour"]


@pytest.mark.parametrize(("told", "dialogues", "is_said"), [(4, 8, False), (40, 80, True)])
def test_what_agents_tell_half_of_a_handful_is_not_said_to_all(told, dialogues, is_said):
    step = Step(name="inform", act="inform", text="The deposit comes back next week.")
    flow = Flow(intent="hire", dialogues=dialogues, starts=[Start(step="inform", count=told, main=True)])
    view = Ontology(slots=[], intents=[Intent(id="1", name="hire")], steps=[step], flows=[flow])
    assert (script_of(view).closing.text == step.text) == is_said


def test_what_agents_say_to_few_customers_is_not_said_to_all():
    script = script_of(asking(dialogues=100, answered=6))
    assert (script.stages, script.closing.text) == ((), english.CLOSING.format(intent="claim"))


@pytest.mark.parametrize(("refused", "is_refused"), [(9, True), (5, False)])
def test_a_bot_turns_away_a_request_that_agents_nearly_always_do(refused, is_refused):
    step = Step(name="refuse", act="refuse", text="We sell no boats.")
    flow = Flow(
        intent="boat",
        dialogues=10,
        starts=[Start(step="refuse", count=refused, main=True)],
        endings=[Ending(step="refuse", outcome="refused", count=refused)],
    )
    view = Ontology(slots=[], intents=[Intent(id="1", name="boat")], steps=[step], flows=[flow])
    assert (script_of(view).closing.text == step.text) == is_refused


def test_agents_words_are_no_platforms_markup(library):
    closing = script_of(reworded(library, renewed="Done [ok] at {branch} for $session.x\n{a{b}")).closing
    assert closing.text == "Done (ok) at {branch} for $ session.x (a…"


def test_manners_are_the_agents_own_unless_they_have_gaps(library):
    manners = plan_bot(library, Platform()).manners
    assert (manners.greeting, manners.goodbye) == (english.GREETING, "Happy reading!")


@pytest.mark.parametrize(
    ("counts", "mentions", "complete"),
    [
        ([40, 30, 1], 71, True),
        ([6, 5, 1, 1], 13, False),
        ([40, 30], 90, False),
        ([0, 0], 0, True),
        ([9], 9, False),
    ],
)
def test_a_list_is_complete_when_few_of_its_mentions_were_new_or_withheld(counts, mentions, complete):
    values = [Value(value=str(at), count=count) for at, count in enumerate(counts)]
    assert is_complete(Slot(id="1", name="size", score=0, count=mentions, values=values)) == complete


def test_a_step_becomes_a_prompt_when_it_is_reworded_or_the_slot_has_no_question(library):
    def changed(items, name, **fields):
        return tuple(one.model_copy(update=fields) if one.name == name else one for one in items)

    steps = changed(library.steps, "ask_card", text="Card, please.", reworded=True)
    steps = changed(steps, "ask_branch", text="Where?")
    view = library.model_copy(update={"steps": steps, "slots": changed(library.slots, "code", question=None)})
    prompts = {slot.name: slot.prompt for slot in plan_bot(view, Platform()).slots}
    assert [prompts[name] for name in ("card", "code", "branch")] == [
        "Card, please.",
        "And its code?",
        "Which branch?",
    ]


def test_a_question_for_several_slots_is_not_put_for_each(slot):
    both = "Your town and your shoe size?"
    slots = [slot(name).model_copy(update={"question": both}) for name in ("town", "shoe_size")]
    steps = [
        Step(name=str(own), act="ask", slots=own, text=both) for own in (["town", "shoe_size"], ["town"])
    ]
    view = Ontology(slots=slots, steps=steps)
    prompts = [one.prompt for one in plan_bot(view, Platform()).slots]
    assert prompts == ["What is the town?", "What is the shoe size?"]


@pytest.mark.parametrize(
    ("question", "reworded"), [("Your email address?", False), ("Which address shall we email?", True)]
)
def test_a_question_stays_if_it_was_typed_or_only_seems_to_name_another_slot(slot, question, reworded):
    email = slot("email").model_copy(update={"question": question, "reworded": reworded})
    both = Step(name="ask_both", act="ask", slots=["email", "address"], text="Your email and address?")
    view = Ontology(slots=[email, slot("address")], steps=[both])
    assert plan_bot(view, Platform()).slots[0].prompt == question


def test_a_general_intent_is_known_by_its_act_and_takes_no_other_ones_words(library):
    examples = [Example(text="No."), Example(text="it escapes me")]
    lacking = Intent(id="x", name="stuck", general=True, acts=["cannot_answer"], examples=examples)
    bot = plan_bot(library.model_copy(update={"intents": (*library.intents, lacking)}), Platform())
    said = [example.text for example in bot.general["cannot_answer"].examples]
    assert bot.general["cannot_answer"].name == "stuck" and len(bot.requests) == 2
    assert "it escapes me" in said and "I forgot my code" in said and "No." not in said


def test_a_request_about_a_slot_leads_to_its_stand_ins_when_the_slot_is_asked_for(library):
    examples = [Example(text=text) for text in ("I need a new code", "Reset my code", "I am locked out")]
    reset = Intent(id="x", name="reset", examples=examples)
    bot = plan_bot(library.model_copy(update={"intents": (*library.intents, reset)}), Platform())
    first, *_, last = bot.requests[0].script.stages
    assert [[one.name for one in bot.excuses(stage)[1:]] for stage in (first, last)] == [["reset"], []]


def test_a_request_with_no_refusal_of_its_own_takes_that_of_another_which_asks_the_same(library):
    reserve = Intent(id="x", name="reserve", form=[FormField(slot="postcode")])
    view = library.model_copy(update={"intents": (reserve, *library.intents)})
    assert script_of(view).refusal == Farewell("I cannot tell that the card is yours.")
