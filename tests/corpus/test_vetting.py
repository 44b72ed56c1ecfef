"""What does not look like English dialogue is asked about, or skipped and reported."""

import json

import pytest

from slotlab.corpus.options import AmbiguousCorpus, NotDialogue, ReadOptions
from slotlab.corpus.read import read_corpus

from .forms import delimited, labelled, save, skipped, spoken
from .shapes import TALK

SPANISH = ["Quiero alquilar un coche", "¿Cuánto cuesta por día?", "Para el lunes por la mañana"]
NAMES = ["Ann Lee", "Raj Patel", "Zoë van Dam"]
CALL = [
    ("user", "Hello, my parcel has not come"),
    ("agent", "Sorry to hear that. What is your tracking number?"),
    ("user", "It is PX-20417, and I need it by Friday"),
    ("agent", "Would you like it left at the door?"),
    ("user", "Yes please"),
    ("agent", "That is done. Goodbye."),
]
OTHER = {"user": "agent", "agent": "user"}


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        (NAMES, "are names, such as 'Ann Lee'"),
        (['{"intent": "hire"}', '{"intent": "pay"}', "yes"], "are JSON"),
        (["hi 09:00:01 Ann", "a van 09:00:07 Ann", "thanks"], "have a time stamp inside"),
        (["Subject: van", "To: Ben", "From: Ann", "a van please"], "begin with a speaker or a header"),
        (["<turn>hi</turn>", "<turn>a van</turn>", "</call>", "<call>"], "are markup"),
        ([f"{number};open;user;I need a van" for number in range(6)], "are rows of a table"),
        ([f"AC-{number}" for number in range(10)], "have no words"),
        (["my", "van", "is", "late", "again"] * 6, "are single words"),
    ],
)
def test_what_is_not_dialogue_is_read_only_on_request(read, texts, fault):
    content = [{"text": text} for text in texts]
    with pytest.raises(
        NotDialogue, match=rf"a\.json: .* not look like dialogue\. \w+ turns {fault}.*--as-is"
    ):
        read("a.json", content)
    assert [turn.text for turn in read("a.json", content, as_is=True).turns] == texts


def test_a_wrong_column_is_asked_about_with_the_others(read):
    content = "Who,What\n" + "".join(f"{name},I need a van\n" for name in NAMES)
    with pytest.raises(NotDialogue, match="--text-column: 'What'"):
        read("a.csv", content, text_column="Who")


def test_a_corpus_without_customers_is_asked_about(read):
    with pytest.raises(AmbiguousCorpus, match="No turn is a customer's"):
        read("a.txt", "Agent: Where to?\nSupervisor: Hold on")


def test_a_column_that_no_list_of_messages_has_is_not_ignored(read):
    with pytest.raises(AmbiguousCorpus, match=r"no column 'body\.txt'"):
        read("a.json", {"log": [{"role": who, "text": text} for who, text in TALK]}, text_column="body.txt")


def test_a_small_file_that_is_not_dialogue_is_skipped(tmp_path):
    staff = json.dumps([{"text": name} for name in NAMES])
    corpus = read_corpus(save(tmp_path, {"a.txt": labelled(TALK * 4), "staff.json": staff}))
    (entry,) = corpus.skipped
    assert (spoken(corpus), entry.source) == ([TALK * 4], f"{tmp_path.name}/staff.json")
    assert "are names" in entry.reason


@pytest.mark.parametrize("turns_a_file", [3, 1])
def test_language_is_judged_for_each_file_and_for_brief_ones_together(tmp_path, turns_a_file):
    turns = [("user", text) for text in SPANISH]
    foreign = {f"es{at}.txt": labelled(turns[at : at + turns_a_file]) for at in range(0, 3, turns_a_file)}
    corpus = read_corpus(save(tmp_path, {"en.txt": labelled(TALK)} | foreign))
    assert spoken(corpus) == [TALK]
    assert ["not in English" in entry.reason for entry in corpus.skipped] == [True] * len(foreign)


def table(header, rows):
    return delimited([header.split(","), *rows])


def calls(change=list, copies=3):
    """Rows of a dialogue's number, a side and a text."""
    return [(at, side, f"{text} ({at})") for at in range(copies) for side, text in change(CALL)]


MISREAD = {
    "many are an agent's": ("speaker_column", table("chat,x,text", [(at, "", t) for at, _, t in calls()])),
    "sides seem swapped": ("as_is", table("chat,role,text", [(at, OTHER[s], t) for at, s, t in calls()])),
    "never meet": ("dialogue_column", table("chat,role,text", [(f"{at}{s}", s, t) for at, s, t in calls()])),
    "rounded": ("dialogue_column", table("chat,role,text", [("1.8E+18", s, t) for _, s, t in calls()])),
    "run together": ("dialogue_column", table("no,role,text", calls(copies=20))),
    "come before all": ("order_column", table("chat,role,text", calls(sorted))),
    "end with their greeting": ("order_column", table("chat,role,text", calls(reversed))),
    "twice in a row": (
        "text_column",
        table("chat,role,text", [(at, side, text) for at, _, text in calls() for side in OTHER]),
    ),
    "run on into the next": (
        "text_column",
        table("chat,role,text", [(at, side, f"{text} agent: Right") for at, side, text in calls()]),
    ),
    "left out, such as .* under 'then'": (
        "agent_column",
        table(
            "question,then", [(CALL[0][1], "I paid for it in May"), (CALL[2][1], "My address has changed")]
        ),
    ),
}


@pytest.mark.parametrize("sign", MISREAD)
def test_a_misreading_is_told_by_what_is_said(read, sign):
    option, content = MISREAD[sign]
    with pytest.raises(NotDialogue, match=sign) as asked:
        read("a.csv", content)
    assert asked.value.option == option
    assert read("a.csv", content, as_is=True).turns


@pytest.mark.parametrize(
    ("sign", "answer", "dialogues"),
    [
        ("run together", {"dialogue_column": "no"}, 20),
        ("run together", {"dialogue_column": ""}, 1),
        ("many are an agent's", {"speaker_column": ""}, 3),
        ("sides seem swapped", {"customer": "agent", "agent": "user"}, 3),
        ("left out, such as .* under 'then'", {"text_column": "question"}, 2),
    ],
)
def test_an_answer_settles_the_question(read, sign, answer, dialogues):
    assert len(spoken(read("a.csv", MISREAD[sign][1], **answer))) == dialogues


def test_talk_that_was_left_out_is_only_reported_beside_a_column_called_text(read):
    corpus = read("a.csv", MISREAD["left out, such as .* under 'then'"][1].replace("question", "text"))
    assert skipped(corpus) == {"the column 'then', which seems to hold talk too": 1}


def test_subjects_prompts_and_copies_are_not_taken_for_lost_talk(read):
    records = [
        {
            "subject": f"My {thing} is late",
            "survey": {"comment": f"I hated the {thing}"},
            "messages": [
                {"role": "system", "content": f"I sell the {thing}. I am brief. My shop is in Bath."},
                *({"role": side, "content": text, "html": f"<p>{text}</p>"} for side, text in CALL),
            ],
        }
        for thing in ("sofa", "lamp", "desk")
    ]
    corpus = read("a.json", records)
    assert (spoken(corpus), list(skipped(corpus))) == ([CALL] * 3, ["a system prompt, tool call or action"])


def test_files_too_short_to_show_a_sign_are_judged_together(tmp_path):
    save(tmp_path, {f"{at}.txt": labelled(CALL[::-1]) for at in range(3)})
    with pytest.raises(NotDialogue, match="end with their greeting"):
        read_corpus(tmp_path)


def test_a_label_that_changes_sides_between_files_is_noticed(tmp_path):
    def call(customer):
        return "".join(f"spk_{int((side == 'user') == customer)}: {text}\n" for side, text in CALL)

    save(tmp_path, {"a.txt": call(customer=1), "b.txt": call(customer=0)})
    with pytest.raises(NotDialogue, match=r"b\.txt: .* sides seem swapped"):
        read_corpus(tmp_path, options=ReadOptions(customer="spk_1"))


def test_an_exchange_beside_its_history_comes_last(read):
    said = [text for _, text in CALL]
    record = {"instruction": said[4], "input": "", "output": said[5], "history": [said[:2], said[2:4]]}
    assert spoken(read("a.json", [record])) == [CALL]


def test_a_ticket_that_nobody_answered_keeps_its_request(read):
    replies = [{"incoming": side == "user", "body": text} for side, text in CALL[1:]]
    tickets = [
        {"id": 1, "subject": "Parcel", "description": CALL[0][1], "replies": replies},
        {"id": 2, "subject": "Lamp", "description": "My lamp is broken", "replies": []},
    ]
    assert spoken(read("a.json", {"tickets": tickets})) == [CALL, [("user", "My lamp is broken")]]


def test_an_answer_that_recurs_is_not_taken_for_the_programs_own_line(read):
    turns = [("agent", "Is that right?"), ("user", "Yes")] * 4
    log = "".join(f"{side.title()}, 9:1{at} AM\n{text}\nDelivered\n" for at, (side, text) in enumerate(turns))
    assert spoken(read("a.txt", log)) == [turns]


def test_a_dialogue_saved_again_at_each_turn_counts_once(read):
    messages = [{"role": side, "content": text} for side, text in CALL]
    log = [
        {"request": {"messages": messages[:at]}, "response": {"choices": [{"message": messages[at]}]}}
        for at in (1, 3, 5)
    ]
    corpus = read("a.json", log)
    assert (spoken(corpus), skipped(corpus)) == ([CALL], {"turns that a later record has too": 6})


def test_chats_that_were_given_up_are_not_taken_for_earlier_copies(read):
    rows = [(at, *turn) for at in range(6) for turn in CALL[: 2 if at % 2 else 6]]
    assert len(spoken(read("a.csv", table("chat,role,text", rows)))) == 6
