import re
from dataclasses import replace

import pandas as pd
import pytest
from stdnum import iban, luhn

from benchmarks.planted import FOLDER, compose
from benchmarks.privacy import measure
from slotlab import Corpus, Project, Turn, edits
from slotlab.corpus.table import user_turns
from slotlab.induction.flows.turns import agent_turns
from slotlab.induction.mentions import no_mentions
from slotlab.induction.model import Candidates
from slotlab.induction.safe_words import SafeWords
from slotlab.ontology import schema
from slotlab.ontology.schema import Example, Intent, Record, Relation, Span, ValuePair
from slotlab.privacy.detector import Detector
from slotlab.privacy.misfits import is_misfit
from slotlab.privacy.public import public_view, published, rule_for
from slotlab.privacy.sorts import Found
from tests.analyses import analysis_from
from tests.privacy.conftest import Shop


def found(secrets, text):
    return {secret for secret in secrets if re.search(rf"(?i)(?<!\w){re.escape(secret)}(?!\w)", text)}


def with_every_turn(shop):
    """As the examples of one intent each, so that none is spared for being one too many."""
    texts = shop.analysis.turns["text"].unique()
    intents = [
        Intent(id=str(at), name=f"intent_{at}", examples=[Example(text=text)])
        for at, text in enumerate(texts)
    ]
    return shop.ontology.model_copy(update={"intents": tuple(intents)})


def test_every_field_that_could_hold_text_has_a_rule():
    records = [one for one in vars(schema).values() if isinstance(one, type) and issubclass(one, Record)]
    inside_rules = (schema.Value, schema.Example, schema.Span)
    unhandled = [
        f"{record.__name__}.{field}"
        for record in records
        for field in record.model_fields
        if record not in inside_rules and not rule_for(record, field)
    ]
    assert not unhandled, "These never reach an export. Give each a rule in slotlab/privacy/policy.py."


def test_a_new_field_is_withheld_and_so_is_a_record_that_needs_it(shop):
    class Quote(Record):
        said: str

    class Novelty(Record):
        count: int
        remark: str = ""
        pairs: dict[str, int] | None = None
        quotes: tuple[Quote, ...] = ()

    publisher = shop.publisher
    novelty = Novelty(count=3, remark="Kaveh", pairs={"Kaveh": 1}, quotes=(Quote(said="Kaveh"),))
    assert published(novelty, publisher) == Novelty(count=3)
    assert len(list(publisher.omissions())) == 3


def test_nothing_personal_leaves_and_harmless_values_stay(shop):
    secrets = {*shop.given, *shop.family, *shop.passwords, *shop.said("born"), *shop.said("pin")}
    secrets |= {
        "Piddlehinton",
        "jo@mail.org",
        "vandersloot",
        "55130982",
        "12/03/1987",
        "kqzzbw",
        "quiet_moose",
    }
    ontology = with_every_turn(shop)
    assert len(found(secrets, ontology.model_dump_json())) > 60
    view = public_view(ontology, shop.screen)
    assert found(secrets, view.model_dump_json()) == set()
    assert sum(len(intent.examples) for intent in view.intents) > 0.9 * len(ontology.intents)
    assert (shop.values("city"), shop.values("handset")) == (set(shop.cities), set(shop.handsets))


def test_a_plain_word_is_withheld_where_other_dialogues_have_unheard_of_ones():
    said = [
        f"you will need {word} to get into my phone" for word in ("Zq81x", "vorpalix", "grunthos", "candle")
    ]
    asked = [f"I would like to {verb} my repair" for verb in ("book", "cancel", "postpone", "discuss")]
    blind = Shop.of(*([("Anything else?", text)] for text in (*said, *asked))).blind()
    assert blind.rewritten(said[-1]) == "you will need [...] to get into my phone"
    assert [blind.rewritten(text) for text in asked] == asked
    assert not blind.screen.is_safe("candle")


def test_an_answer_to_a_personal_question_has_only_words_that_come_with_other_values():
    said = [f"<pin:481{at}> or else saddle" for at in range(2)]
    said += [f"try <pin:592{at}> please" for at in range(3)]
    more = [[("Hello", "Hello"), ("What is your PIN?", text)] for text in said]
    answers = Shop.of(*more).blind().slot("pin").answers
    assert {re.sub(r"\d{4}", "_", answer.text) for answer in answers} == {"_", "try _ please"}


def test_a_greeting_needs_no_example_that_had_to_be_repaired(shop):
    examples = [Example(text=text) for text in ("Hello", "Hello, this is Kaveh and that is all")]
    request, greeting = (
        Intent(id="a", name="a", general=general, examples=examples) for general in (False, True)
    )
    assert len(published(request, shop.publisher).examples) == 2
    assert published(greeting, shop.publisher).examples == (examples[0],)


def test_a_value_that_one_dialogue_has_is_held_back_until_the_designer_adds_it():
    said = ("charger", "trombone", "stools", "stool")
    shop = Shop.of(*([("Which phone?", f"the <handset:{word}>")] for word in said))
    assert shop.values("handset") - set(shop.handsets) == {"stools", "stool"}
    assert "trombone" in shop.after(edits.AddValues(slot="handset", values=("trombone",))).values("handset")


def test_a_rare_variant_of_a_listed_value_stays_unless_its_other_word_is_strange():
    said = ("chair", "chair", "wing chair", "Vandersloot chair")
    blind = Shop.of(*([("Which item?", f"the <item:{text}>")] for text in said)).blind()
    assert blind.values("item") == {"chair", "wing chair"}


def test_customers_names_do_not_pass_for_the_values_of_another_question(shop):
    owners = [f"{name}'s" for name in (*shop.given, shop.given[0])]
    more = ([("Which make is it?", f"It is <make:{owner}> old one")] for owner in owners)
    make = Shop.of(*more).blind().slot("make")
    assert make.sensitive and not make.values


def test_a_village_that_two_customers_share_is_not_listed():
    villages = ("brinby", "brinby", "caldworth", "drayleigh", "polbourne", "swinmere")
    more = [[("Which branch?", f"we live out at <branch:{name}>")] for name in villages]
    more += [[("Which branch?", f"<branch:{name}>")] for name in ("leeds", "york") * 2]
    assert Shop.of(*more).values("branch") == {"leeds", "york"}


@pytest.mark.parametrize(
    ("said", "secret"),
    [
        ("I always use chocolate and it will not let me in to see my repair", "chocolate"),
        ("we have moved to high trees on the coast road so please send it there", "trees"),
    ],
)
def test_a_plain_word_that_the_tagger_faintly_doubts_must_be_shared(said, secret):
    public = Shop.of([("Anything else?", said)]).rewritten(said)
    assert public is None or secret not in public


def test_redaction_marks_get_stand_ins_of_their_sort():
    said = "My name is NAME-M and my name is on a bill for #NUMBER# euros from <ORGANIZATION> today"
    public = Shop.of([("Anything else?", said)]).rewritten(said)
    shape = r"My name is [A-Z][\w ]+ and my name is on a bill for \d+ euros from [A-Z][a-z]+ today"
    assert re.fullmatch(shape, public)


@pytest.mark.parametrize(
    ("said", "public"),
    [
        ("I sent it #NUMBER# days ago", "I sent it [...] days ago"),
        ("write to EMAIL about it", "write to [...] about it"),
        ("the DATE is wrong", "the DATE is wrong"),
        ("my e-<ORG> is broken", "my e-[...] is broken"),
        ("I sent you scan.png before", "I sent you [...] before"),
    ],
)
def test_a_gap_stands_where_a_stand_in_would_be_nonsense_or_a_mask_has_lost_its_marks(shop, said, public):
    rest = " and I need a repair"
    assert shop.blind().rewritten(said + rest) == public + rest


@pytest.mark.parametrize("said", ["I need a repair\njo@mail.org", "I need a repair, cc @quiet_moose"])
def test_a_stand_in_fits_at_the_start_of_a_line_and_for_a_handle(shop, said):
    public = shop.blind().rewritten(said)
    assert public != said and "@" in public and "[...]" not in public


def test_a_doubtful_password_gets_a_stand_in_only_where_one_is_spoken_of():
    doubtful, sure = (Found(0, 5, "password", chance) for chance in (0.5, 1))
    assert is_misfit(doubtful, "ochre is the colour", None)
    assert not is_misfit(doubtful, "ochre is the password", None)
    assert not is_misfit(sure, "ochre should get me in", None)


@pytest.mark.parametrize("is_cleared", [False, True])
def test_a_value_with_a_mask_in_it_is_never_listed(is_cleared):
    shop = Shop.of(*[[("Which phone?", "the <handset:#ORG# phone>")]] * 4).blind()
    shop = shop.after(edits.SetSensitive(slot="handset", sensitive=False)) if is_cleared else shop
    assert not shop.screen.allows("handset", "#ORG# phone")
    assert "#ORG#" not in public_view(with_every_turn(shop), shop.screen).model_dump_json()


def test_a_code_said_aloud_gets_examples_said_aloud():
    codes = ("f twenty two", "e one three", "f seventy five", "e four")
    shop = Shop.of(*([("Which error?", f"it says <error:{code}>")] for code in codes)).blind()
    examples = shop.after(edits.SetKind(slot="error", kind="pattern")).slot("error").examples
    assert examples and not any(len(text.split()[0]) > 4 for text in examples)


def test_a_plan_that_reads_like_a_name_stays(shop):
    assert shop.values("plan") == shop.said("plan")


def test_what_is_rare_or_a_name_stays_in_even_if_the_tagger_finds_nothing(shop):
    blind = shop.blind()
    secrets = {*shop.given, *shop.said("born"), *shop.said("pin"), "Piddlehinton", "vandersloot", "55130982"}
    view = public_view(with_every_turn(blind), blind.screen)
    assert found({*secrets, "kqzzbw", "quiet_moose", "jo@mail.org"}, view.model_dump_json()) == set()


def test_slots_that_list_no_values_have_made_up_examples_that_look_real(shop):
    assert {slot.name for slot in shop.view.slots if slot.sensitive} == {
        "customer",
        "maiden_name",
        "born",
        "pin",
    }
    shapes = {
        "maiden_name": "[A-Z][a-z]+",
        "born": r"\d+ [A-Z][a-z]+ 19\d\d",
        "pin": r"\d{4}",
        "day": r"\d+ \w+",
    }
    for name, shape in shapes.items():
        slot = shop.slot(name)
        assert not slot.values and len(slot.examples) > 2 and not shop.said(name) & set(slot.examples)
        assert all(re.fullmatch(shape, example) for example in slot.examples), slot.examples
    assert (shop.slot("pin").kind, shop.slot("pin").pattern) == ("pattern", "[0-9]{4}")


def test_a_candidate_below_the_cut_has_no_text(shop):
    slot = shop.slot("leftovers")
    assert slot.count == 20 and not any((slot.values, slot.examples, slot.answers, slot.question))


def test_spans_follow_their_stand_ins(shop):
    text = "I'm Kaveh Quill, born 14 April 1961, at Oslo on 13 June"
    marks = {"customer": "Kaveh Quill", "city": "Oslo", "day": "13 June"}
    spans = [
        Span(slot=slot, start=text.index(said), end=text.index(said) + len(said), value=said)
        for slot, said in marks.items()
    ]
    (example,) = shop.publisher.examples([Example(text=text, spans=spans)])
    assert re.fullmatch(r"I'm \w+ \w+, born \d+ \w+ \d{4}, at Oslo on \d+ \w+", example.text)
    assert not found({"Kaveh", "Quill", "14 April 1961"}, example.text)
    assert [span.slot for span in example.spans] == list(marks)
    assert all(example.text[span.start : span.end] == span.value for span in example.spans)


@pytest.mark.parametrize(
    ("said", "wording"),
    [
        ("Which city?", "Which city?"),
        ("Thanks, Mirembe. Which city?", "Which city?"),
        ("Thanks Hope, which city?", "Which city?"),
        ("Which city, Mr. Baker?", "Which city?"),
        ("I have 415-555-0132. Which day?", "Which day?"),
        ("@quiet_moose Hi Kaveh, which day? ^Priya", "Which day?"),
        ("Good morning Kaveh, which day?", "Which day?"),
        ("Is it Okonjo?", "Is it [...]?"),
        ("The shop in {city} has your [...].", "The shop in {city} has your [...]."),
    ],
)
def test_agents_words_lose_what_is_personal(shop, said, wording):
    assert shop.publisher.wording(said) == wording
    assert shop.publisher.prompt(said) == (None if "Okonjo" in said else wording)


@pytest.mark.parametrize(
    ("said", "name"),
    [("no thank you margus bye", "margus"), ("Thanks Will.", "Will"), ("ask mrs page about it", "page")],
)
def test_whoever_is_addressed_is_withheld_even_if_the_tagger_finds_nothing(shop, said, name):
    public = shop.blind().rewritten(f"{said} and that is all that I need")
    assert name not in public and public.split()[0] == said.split()[0]


@pytest.mark.parametrize(
    ("line", "dialogues", "wording"),
    [
        ("Have you got the receipt handy?", 3, "Have you got the receipt handy?"),
        ("Have you got the receipt handy?", 2, "Have you got the receipt [...]?"),
        ("Have you got the receipt from Sarah?", 3, "Have you got the receipt from [...]?"),
        ("have you got the receipt from sarah?", 3, "have you got the receipt from [...]?"),
    ],
)
def test_a_script_keeps_a_word_that_could_be_a_name_only_where_names_have_capitals(line, dialogues, wording):
    blind = Shop.of(*[[(line, "Yes")]] * dialogues).blind()
    assert blind.publisher.wording(line) == wording


def test_stand_ins_for_cards_and_ibans_pass_their_checks(shop):
    said = ("5555 5555 5555 4444", "GB29 NWBK 6016 1331 9268 19")
    card, account = (shop.rewritten(f"use {one}").removeprefix("use ").replace(" ", "") for one in said)
    assert luhn.is_valid(card) and card != "5555555555554444"
    assert iban.is_valid(account, check_country=False) and "60161331" not in account


def test_relations_have_only_safe_words(shop):
    relations = [
        Relation(head="city", type="sibling", dependent="day", score=1, via="anwar"),
        Relation(head="city", type="prep_xiomara", dependent="day", score=1),
        Relation(head="city", type="prep_in", dependent="day", score=1, via="repair"),
    ]
    view = public_view(shop.ontology.model_copy(update={"relations": tuple(relations)}), shop.screen)
    assert [(one.type, one.via) for one in view.relations] == [("sibling", None), ("prep_in", "repair")]


def test_a_narrowing_outlasts_an_unsafe_dependency_and_lists_only_listed_values(shop):
    values = [("Oslo", "Gold"), ("Piddlehinton", "Gold"), ("Austin", "Gold"), ("Lima", "unheard")]
    pairs = tuple(ValuePair(head=head, dependent=dependent, count=2) for head, dependent in values)
    common = {"kind": "narrows", "type": "prep_xiomara", "dependent": "plan", "score": 1, "pairs": pairs}
    relations = tuple(Relation(head=head, **common) for head in ("city", "customer"))
    view = public_view(shop.ontology.model_copy(update={"relations": relations}), shop.screen)
    assert [one.type for one in view.relations] == ["narrows", "narrows"]
    assert [[pair.head for pair in one.pairs] for one in view.relations] == [["Oslo", "Austin"], []]


def test_names_are_made_of_safe_words(shop):
    safe = SafeWords(shop.analysis)
    assert all(name in safe for name in ("repair", "cancel_booking", "date_of_birth"))
    assert not any(name in safe for name in ("greet_siobhan", "vantongeren", "sarah"))


def test_names_take_no_word_with_which_agents_sign():
    openings = [f"Hello, my name is {name}. How can I help with your Zorblax?" for name in ("River", "Tapio")]
    corpus = Corpus(
        tuple(
            Turn(f"{at}{speaker}", str(at), speaker, text)
            for at, opening in enumerate(openings * 3)
            for speaker, text in (("agent", opening), ("user", "I need a repair"))
        )
    )
    turns = user_turns(corpus)
    analysis = analysis_from(turns, pd.DataFrame(), Candidates((), no_mentions()))
    safe = SafeWords(replace(analysis, agent_turns=agent_turns(corpus, turns)))
    assert safe.among({"tapio", "zorblax", "repair"}) == {"zorblax", "repair"}
    assert [name in safe for name in ("greet_river", "greet_tapio", "greet_zorblax")] == [False, False, True]


def test_agents_lines_that_are_read_together_keep_their_own_findings(shop):
    lines = ["Which day suits you?", "Hello, my name is Priya Baker.", "One moment.", "Thank you, Mr Okonjo."]
    detector = Detector(shop.analysis)
    detector.read_ahead(lines, "agent")
    names = [[one.of(line) for one in detector.read(line, "agent") if one.chance > 0.5] for line in lines]
    assert [own[:1] for own in names[:3]] == [[], ["Priya Baker"], []] and "Okonjo" in names[3][0]


def test_every_change_is_listed(shop):
    notes = {note.partition(": ")[0]: note.partition(": ")[2] for note in shop.view.omissions}
    assert (
        notes["Left out values that only one dialogue has, or that may be personal data"] == "city, handset."
    )
    assert notes["Cut personal or rare words from what agents say"] == "customer."
    assert notes["Gave only names and counts for candidates below the cut"] == "leftovers."
    assert notes["Made up the examples of slots that list no values"] == "day."


def test_what_the_designer_typed_is_exported_with_a_warning(shop):
    typed = [
        edits.SetQuestion(slot="city", question="Shall Siobhan call 0800 123 456?"),
        edits.AddValues(slot="handset", values=("Zorblax 90210",)),
        edits.Rename(slot="day", name="okonjo_day"),
    ]
    assert shop.warnings(*typed) == [
        "The transcripts have “Siobhan”, “okonjo” as personal data. What you type is exported as it is."
    ]
    assert shop.warnings(typed[1], edits.DeleteValues(slot="customer", values=("Austin",))) == []
    edited = shop.after(*typed)
    assert edited.slot("city").question == typed[0].question and "Zorblax 90210" in edited.values("handset")
    assert edited.slot("okonjo_day").id == "day"


def test_a_value_typed_for_one_slot_does_not_let_out_a_customer_of_that_name(shop):
    edited = shop.after(
        edits.AddValues(slot="city", values=("Austin",), shared=True),
        edits.AddValues(slot="customer", values=("Joe Bloggs",)),
    )
    examples = edited.slot("customer").examples
    assert "Joe Bloggs" in examples and "Austin" not in examples


def test_a_slot_whose_values_are_secrets_elsewhere_is_personal():
    pets = ("pickles", "waffles", "noodle")
    more = [[("Your memorable word?", f"<memorable_word:{pet}>")] for pet in pets * 2]
    more += [[("Anything heavy?", f"only <load:{pet}>")] for pet in pets * 2]
    blind = Shop.of(*more).blind()
    assert blind.slot("load").sensitive and not blind.slot("city").sensitive


def test_a_customers_own_village_does_not_recur_by_being_her_destination():
    trip = ("Which city?", "<city:Ramthorpe>")
    home = ("What is your address?", "<address:4 Mill Lane Ramthorpe>")
    assert "Ramthorpe" in Shop.of([trip], [trip], [trip]).values("city")
    assert "Ramthorpe" not in Shop.of([trip], [home, trip], [home, trip]).values("city")


def test_the_designer_has_the_last_word_on_a_slot(shop):
    edited = shop.after(
        edits.SetSensitive(slot="handset", sensitive=True), edits.SetSensitive(slot="city", sensitive=False)
    )
    assert not found(shop.handsets, public_view(with_every_turn(edited), edited.screen).model_dump_json())
    assert "Piddlehinton" in edited.values("city")


@pytest.mark.parametrize(
    "edit",
    [edits.Merge(slots=("city", "born")), edits.Reject(slot="born"), edits.SetKind(slot="born", kind="list")],
)
def test_no_other_edit_lets_personal_values_out(shop, edit):
    edited = shop.after(edit)
    view = public_view(with_every_turn(edited), edited.screen)
    assert not found(shop.said("born"), view.model_dump_json())


def test_no_format_of_an_induced_project_has_what_was_planted(tmp_path):
    planted = compose(FOLDER / "open" / "garden_centre.yaml", dialogues=60)
    project = Project.induce(tmp_path / "project", planted.corpus)
    counts = measure(planted, project, detail=True)
    assert counts["mentions"] > 400 and counts["leaked"] <= counts["mentions"] / 200 and not counts["secrets"]
    assert counts["kept"] > 10 and counts["exported"] > counts["examples"] / 2
    private, public = project.ontology(intents=True), project.public_ontology()
    for part in ("slots", "concepts", "intents"):
        assert [one.name for one in getattr(private, part)] == [one.name for one in getattr(public, part)]
    assert private.hierarchy == public.hierarchy


def test_a_project_warns_of_typed_personal_data_and_saves_it(project):
    name = next(slot for slot in project.ontology().slots if slot.kind == "person")
    question = f"Is that {project.evidence().values(name.id)[0].value}?"
    edit = edits.SetQuestion(slot=name.id, question=question)
    (warning,) = project.side_effects(edit)
    assert "personal data" in warning and project.edit(edit).endswith(warning)
    assert next(slot for slot in project.ontology().slots if slot.id == name.id).question == question


def test_a_picked_turn_does_not_pass_for_typed_once_its_transcripts_are_set_aside(sample_corpus, tmp_path):
    picked, typed = "I am Zbigniew Quarrington and I left my wallet in the car", "I lost my Flumbrella"
    others = sample_corpus.turns[:300]
    project = Project.induce(tmp_path / "p", Corpus((*others, Turn("z", "z", "user", picked)), ("a.jsonl",)))
    project.edit(edits.AddIntent(name="lost_item", examples=(picked, typed)))
    exported = Project.induce(project.folder, Corpus(others, ("b.jsonl",))).export("json").data.decode()
    assert typed in exported
    assert found({"Zbigniew", "Quarrington"}, exported) == set()
