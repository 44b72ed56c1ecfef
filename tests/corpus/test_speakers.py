import pytest

from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.preview import preview
from slotlab.corpus.speakers import role_of

from .forms import save, skipped, spoken


def script(*labels):
    return "".join(f"{label}: line {number}\n" if label else "---\n" for number, label in enumerate(labels))


def sides(corpus):
    return "".join(turn.speaker[0] for turn in corpus.turns)


@pytest.mark.parametrize(
    ("role", "labels"),
    [
        (
            "user",
            [
                "CUSTOMER",
                "EndUser",
                "user_message",
                "MessageToOperator",
                "end_user",
                "Caller 2",
                "Ann (Customer)",
                "Ai Tanaka (Guest)",
            ],
        ),
        (
            "agent",
            [
                "CSR",
                "MessageToVisitor",
                "Customer Service",
                "Customer Support Rep",
                "AUTOMATED_AGENT",
                "AI",
                "Human Agent",
            ],
        ),
        (None, ["spk_0", "ch_1", "Speaker 1", "Ann Lee", "Guest_family", "Christopher Guest", "Ai Tanaka"]),
    ],
)
def test_roles_named_by_labels(role, labels):
    assert [role_of(label) for label in labels] == [role] * len(labels)


@pytest.mark.parametrize(
    "labels",
    [("spk_0", "spk_1"), ("Ben", "Ann Lee"), ("Agent", "Ann"), ("Ben", "Customer"), ("Human", "Customer")],
)
def test_unknown_speakers_are_asked_about(read, labels):
    with pytest.raises(
        AmbiguousCorpus, match=r"call\.txt: Which speaker is the customer\? Choose with --customer"
    ):
        read("call.txt", script(*labels, *labels))
    assert sides(read("call.txt", script(*labels, *labels), customer=labels[1].upper())) == "auau"


def test_naming_the_agent_finds_each_customer(read):
    assert (
        sides(read("calls.txt", script("Ben", "Ann", "Ben", "", "Ben", "Raj", "Ben"), agent="Ben"))
        == "auaaua"
    )


def test_a_second_agent_is_not_taken_for_the_customer(read):
    with pytest.raises(AmbiguousCorpus):
        read("call.txt", script("Ben", "Ann", "Sue", "Ann", "Ben", "Sue"), agent="Ben")


def test_recognised_sides_can_be_swapped(read):
    assert sides(read("call.txt", script("Doctor", "Patient"), customer="Doctor", agent="Patient")) == "ua"


def test_a_misspelt_speaker_is_not_ignored(read):
    with pytest.raises(AmbiguousCorpus, match="No speaker is called 'Custmer'"):
        read("call.txt", script("Agent", "Customer"), customer="Custmer")


def test_a_rare_third_party_is_skipped_and_reported(read):
    corpus = read("call.txt", script(*["Agent", "Customer"] * 3, "Sue"))
    assert sides(corpus) == "auauau"
    assert skipped(corpus) == {
        "the speaker 'Sue', whose side is unknown: say it with --customer or --agent": 1
    }


def test_preview_shows_what_is_known_while_a_question_is_open(tmp_path):
    path = save(tmp_path, {"a.csv": "Chat ID,Who,Text,Mood\n7,Ben,Where to?,ok\n7,Ann,Leeds,ok"}) / "a.csv"
    asking = preview(path)
    assert (asking.corpus, asking.question.option, asking.question.choices) == (
        None,
        "customer",
        ("Ben", "Ann"),
    )
    assert asking.headers == ("Chat ID", "Who", "Text", "Mood")
    assert asking.columns == {"text_column": "Text", "dialogue_column": "Chat ID", "speaker_column": "Who"}
    assert asking.rows == (("7", "Ben", None, "Where to?"), ("7", "Ann", None, "Leeds"))

    answered = preview(path, options=ReadOptions(customer=("Ann",)))
    assert (answered.question, sides(answered.corpus)) == (None, "au")
    assert answered.speakers == (("Ben", "agent", 1, "Where to?"), ("Ann", "user", 1, "Leeds"))


def test_preview_lists_the_headers_when_the_text_column_is_unclear(tmp_path):
    unclear = preview(save(tmp_path, {"a.csv": "id,text,body\n1,a van,a car"}) / "a.csv")
    assert (unclear.question.option, unclear.headers) == ("text_column", ("id", "text", "body"))


def test_system_is_the_agent_only_in_dialogues_without_another(read):
    corpus = read("calls.txt", script("System", "User", "", "System", "Supervisor", "User"))
    assert (sides(corpus), skipped(corpus)) == ("auau", {"an automatic notice": 1})


def test_names_that_answer_the_customer_in_chat_after_chat_are_agents(read):
    chats = script("Ben", "Customer", "", "Ben", "Customer", "", "Sue", "Customer")
    assert sides(read("calls.txt", chats)) == "auauau"


def test_those_who_meet_many_people_are_proposed_as_agents(tmp_path):
    pairs = [("Ben", "Ann"), ("Ben", "Raj"), ("Ben", "Zoe"), ("Sue", "Ann"), ("Sue", "Tim"), ("Sue", "Kit")]
    save(tmp_path, {f"{at}.txt": script(*pair, *pair) for at, pair in enumerate(pairs)})
    asking = preview(tmp_path)
    assert (asking.question.option, asking.question.choices, asking.agents) == (
        "agent",
        *[("Ben", "Sue")] * 2,
    )
    assert sides(preview(tmp_path, options=ReadOptions(agent=asking.agents)).corpus) == "au" * 12


def test_named_customers_who_come_one_after_another_have_a_dialogue_each(read):
    chats = script("Ann", "Ben", "Raj", "Ben", "Raj", "Zoe", "Ben")
    corpus = read("a.txt", chats, customer=("Ann", "Raj", "Zoe"))
    assert list(map(len, spoken(corpus))) == [2, 3, 2]


def test_a_question_about_columns_comes_with_rows(tmp_path):
    unclear = preview(save(tmp_path, {"a.csv": "id,text,body\n1,a van,a car"}) / "a.csv")
    assert unclear.excerpt == (("id", "text", "body"), (("1", "a van", "a car"),))


@pytest.mark.parametrize(
    ("labels", "lengths"),
    [
        (["Agent", "Customer 1", "Agent", "Agent", "Customer 2"], [3, 2]),
        (["Customer 1", "Agent", "Customer 2", "Customer 1"], [4]),
        (["CUSTOMER", "Agent", "Customer"], [3]),
        (["Visitor 4471", "Agent", "Customer"], [3]),
    ],
)
def test_numbered_customers_who_come_one_after_another_have_a_dialogue_each(read, labels, lengths):
    assert list(map(len, spoken(read("a.txt", script(*labels))))) == lengths
