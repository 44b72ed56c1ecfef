import pytest

from .forms import skipped, spoken

CALL = [("agent", "Where to?"), ("user", "To Leeds at 10:30")]


@pytest.mark.parametrize(
    ("agent", "customer"),
    [
        ("CSR: ", " customer:"),
        ("Agent (Ben): ", "Ann Lee (Customer): "),
        ("**Ben (Agent)**: ", "**Caller:** "),
        ("[00:00:01] Support Agent: ", "[00:00:05] Customer 1: "),
        ("03/05/2026, 10:31 - Bot: ", "03/05/2026, 10:32 - User: "),
        ("Agent (10:31 AM): ", "Visitor (10:32 AM): "),
        ("[Agent] ", "[Customer] "),
        ("AGENT\t", "CUSTOMER\t"),
        ("\x1b[32mAgent:\x1b[0m ", "\u200eCustomer:\u00a0"),
        ("Agent - ", "Customer - "),
        ("Agent:\n", "Customer:\n"),
        ("Agent  0:01\n", "Customer  0:05\n"),
    ],
)
def test_ways_of_writing_a_label(read, agent, customer):
    assert spoken(read("call.txt", f"{agent}Where to?\n{customer}To Leeds at 10:30\n")) == [CALL]


def test_lines_that_nobody_said_are_counted(read):
    lines = ["Kestrel support", "Date: 3 May", "Customer ID: 7", "00:00:01", "Agent: Where to?", "[typing]"]
    corpus = read("call.txt", "\n\n".join([*lines, "Customer: To Leeds", "at 10:30"]))
    assert spoken(corpus) == [CALL]
    assert skipped(corpus) == {
        "a title or a detail such as the date": 3,
        "a time stamp": 1,
        "a stage direction": 1,
    }


def test_a_colon_in_a_sentence_is_not_a_label(read):
    corpus = read(
        "call.txt", "Agent: Yes?\nCustomer: Two things.\nhere is the first: a van\nName: Ann Lee\nAgent: OK"
    )
    assert corpus.turns[1].text == "Two things. here is the first: a van Name: Ann Lee"


@pytest.mark.parametrize(
    ("between", "separator"),
    [
        ("", None),
        ("-----", None),
        ("=== Call 2 ===", None),
        ("\nConversation ID: x-2\n", None),
        ("%% next", "%%"),
    ],
)
def test_dialogues_in_one_file(read, between, separator):
    call = "Agent: Where to?\nCustomer: To Leeds at 10:30\n"
    assert spoken(read("calls.txt", f"{call}{between}\n{call}", separator=separator)) == [CALL, CALL]


def test_blank_lines_between_all_turns_divide_nothing_unless_told_to(read):
    content = "Agent: Where to?\n\nCustomer: To Leeds at 10:30\n"
    assert spoken(read("call.txt", content)) == [CALL]
    assert spoken(read("call.txt", content, separator="")) == [CALL[:1], CALL[1:]]


def test_lines_without_labels_are_utterances(read):
    lines = ["a van please", "Question: is it manual", "[PII] is my name", "10:30", "thanks"]
    assert spoken(read("lines.txt", "\n".join(lines))) == [[("user", line)] for line in lines]


def test_webvtt_cues_of_one_voice_are_joined(read):
    content = (
        "WEBVTT - call\n\nNOTE made by a recogniser\n\nid-1\n00:01.000 --> 00:02.000 align:start\n"
        "<v.loud Agent>Where <c.x>to?</c>\n\n00:02.000 --> 00:03.000\n<v Caller>To Leeds\n\n"
        "00:03.000 --> 00:04.000\n<v Caller>at\n10:30</v>\n\n00:04 --> soon\n<v Caller>lost\n"
    )
    corpus = read("call.vtt", content)
    assert (spoken(corpus), skipped(corpus)) == ([CALL], {"a cue whose times cannot be read": 1})


def test_rolling_captions_are_read_once(read):
    content = (
        "WEBVTT\n\n00:01.000 --> 00:02.000\nbed<00:01.500><c> &amp;</c>\n\n"
        "00:02.000 --> 00:03.000\nbed &amp;\nbreakfast<00:02.500><c> please</c>\n"
    )
    assert spoken(read("a.vtt", content, customer="unlabelled")) == [[("user", "bed & breakfast please")]]


def test_an_srt_name_holds_until_the_next(read):
    cues = ["Ben: Where to?", "Ann: <i>To Leeds</i>", "at 10:30"]
    content = "".join(
        f"{n}\r\n00:00:0{n},000 --> 00:00:0{n},900\r\n{cue}\r\n\r\n" for n, cue in enumerate(cues, 1)
    )
    assert spoken(read("call.srt", content, customer="ann")) == [CALL]


def test_utterances_with_times_in_them_are_not_headers(read):
    timed = ["10:30 please", "11:00 thanks", "9:15 please", "Leeds, 10:30", "York, 11:00", "Leeds, 12:00"]
    lines = [*timed, *(f"a van for {days} days" for days in range(20))]
    assert spoken(read("lines.txt", "\n".join(lines))) == [[("user", line)] for line in lines]


def test_in_a_log_with_times_only_a_header_starts_a_turn(read):
    said = "Two things\nDriver: Ann Lee\n10:30 would be best"
    content = f"4/5/26, 09:00 - Agent: Yes?\n4/5/26, 09:01 - Customer: {said}\n4/5/26, 09:02 - Agent: OK"
    assert spoken(read("a.txt", content)) == [
        [("agent", "Yes?"), ("user", " ".join(said.split())), ("agent", "OK")]
    ]
