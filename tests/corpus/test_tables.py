from datetime import datetime

import pytest

from slotlab.corpus.options import AmbiguousCorpus
from slotlab.errors import CorpusError

from .forms import delimited, skipped, spoken, workbook

CALL = [[("agent", "Where to?"), ("user", "To Leeds")]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_separators_and_line_ends(read, encoding, separator, line_end):
    rows = [["speaker", "text"], ["agent", "€ or £, Zoë;\nwhich?"], ["user", "007"], ["user", "NA"]]
    data = delimited(rows, delimiter=separator, lineterminator="\n").replace("\n", line_end).encode(encoding)
    assert spoken(read("a.csv", data)) == [
        [("agent", "€ or £, Zoë; which?"), ("user", "007"), ("user", "NA")]
    ]


def test_another_encoding_can_be_named(read):
    assert read("a.csv", "text\nto Łódź".encode("cp1250"), encoding="cp1250").turns[0].text == "to Łódź"
    with pytest.raises(CorpusError, match="no encoding 'klingon'"):
        read("a.csv", "text\nhello", encoding="klingon")


@pytest.mark.parametrize(
    "content",
    [
        "sep=;\nRole;Body\nBOT;Where to?\nEnd User;To Leeds",
        "Chat transcript,,\n# Exported: today\n\nticket_id,From,Message Text\n"
        "7,CSR,Where to?\n,,\n7,Visitor,To Leeds",
        'call_id, speaker, text\n7, agent, "Where to?"\n, caller, To Leeds',
        "Sender Name,Type,Content\nBen,agent,Where to?\nAnn,customer,To Leeds",
        "to,from,text\ncustomer,agent,Where to?\nagent,customer,To Leeds",
        "author_id,inbound,text\nAcme,False,Where to?\n115,True,To Leeds",
        "is_agent,text\n1,Where to?\n0,To Leeds",
        "7,agent,Where to?\n7,customer,To Leeds",
        "Agent,Customer\nWhere to?,To Leeds",
        "user_response,agent_prompt\nTo Leeds,Where to?",
        "Agent Name,Customer Name,Transcript\nBen Ash,Ann Lee,Agent: Where to? Customer: To Leeds",
        "chat_id,text\n7,Agent: Where to?\n7,Customer: To Leeds",
        "speaker,text\nagent,<p>Where&nbsp;to?</p>\ncustomer,To<br>Leeds",
        "speaker,text\nagent,Where to?\nspeaker,text\ncustomer,To Leeds",
        "speaker,text\nSystem,Ben has joined\nAgent,Where to?\nCustomer,To Leeds",
        "speaker,text\nSystem,Where to?\nUser,To Leeds",
    ],
)
def test_layouts_of_one_call(read, content):
    assert spoken(read("a.csv", content)) == CALL


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Turn", "9", "10"),
        ("created_at", "2026-01-31T23:59:00Z", "2026-02-01T00:01:00Z"),
        ("Timestamp", "01/02/2026 11:59 AM", "01/02/2026 12:01 PM"),
        ("Time", "9:59:58", "10:00:03"),
    ],
)
def test_rows_are_put_in_order(read, header, first, second):
    rows = [
        ["chat_id", header, "role", "text"],
        ["a", second, "user", "To Leeds"],
        ["a", first, "bot", "Where to?"],
    ]
    assert spoken(read("a.csv", delimited(rows))) == CALL


@pytest.mark.parametrize("times", [("23:59", "00:01"), ("31/01/2026 23:59", "01/02/2026 00:01"), ("2", "")])
def test_times_that_cannot_be_compared_leave_the_order_alone(read, times):
    content = "chat_id,time,role,text\na,{},bot,Where to?\na,{},user,To Leeds".format(*times)
    assert spoken(read("a.csv", content)) == CALL


@pytest.mark.parametrize("header", ["", "Utterance\n"])
def test_a_list_of_utterances_keeps_its_commas_and_its_first_line(read, header):
    lines = ["Hi, I need a van", "Thanks, got your message", '"Big" one, please']
    assert spoken(read("a.csv", header + "\n".join(lines))) == [[("user", line)] for line in lines]


def test_two_likely_text_columns_are_asked_about(read):
    content = "text,message\nI need a van,a van is needed"
    with pytest.raises(AmbiguousCorpus, match=r"a\.csv: Which column .* --text-column") as raised:
        read("a.csv", content)
    assert (raised.value.option, raised.value.choices) == ("text_column", ("text", "message"))
    assert read("a.csv", content, text_column="MESSAGE").turns[0].text == "a van is needed"


def test_columns_can_be_named_and_unset(read):
    content = "grp,wer,was,why,role\n1,bot,Where to?,,x\n1,user,To Leeds,travel,y"
    corpus = read(
        "a.csv", content, text_column="was", speaker_column="wer", dialogue_column="grp", intent_column="why"
    )
    assert (spoken(corpus), corpus.turns[1].intent) == (CALL, "travel")
    assert len(spoken(read("b.csv", "chat_id,text\n1,one\n1,two", dialogue_column=""))) == 2
    with pytest.raises(AmbiguousCorpus, match=r"no column 'nope'.*--speaker-column: 'grp'"):
        read("a.csv", content, text_column="was", speaker_column="nope")


def test_a_column_that_takes_turns_is_not_overlooked(read):
    with pytest.raises(AmbiguousCorpus, match="--customer: 'L', 'R'"):
        read("a.csv", "leg,text\nL,Where to?\nR,To Leeds\nL,When?\nR,On Monday")


def test_what_is_not_a_turn_is_counted(read):
    corpus = read("a.csv", "May report\nspeaker,text\nuser,fine\nuser,\nuser,one, two\nuser,also fine")
    assert sorted((item.source, item.reason.split(":")[0]) for item in corpus.skipped) == [
        ("a.csv:1", "a title or note above the table"),
        ("a.csv:4", "no text"),
        ("a.csv:5", "a row with more cells than the header"),
    ]


def test_an_unclosed_quote_is_an_error_but_tabs_need_no_quoting(read):
    with pytest.raises(CorpusError, match=r"a\.csv:3: not valid CSV"):
        read("a.csv", 'speaker,text\nuser,fine\nuser,"oops\nuser,lost')
    assert spoken(read("a.tsv", 'speaker\ttext\nuser\t"oops\nuser\tkept')) == [
        [("user", '"oops'), ("user", "kept")]
    ]


def test_a_tag_that_was_typed_stays(read):
    assert read("a.csv", "text\nmy <name> broke <img src=x>").turns[0].text == "my <name> broke <img src=x>"


def test_workbook_cells_are_read_as_they_look(read):
    cells = ["007", 7, 2.5, datetime(2026, 5, 3), datetime(2026, 5, 3, 9, 30).time()]
    corpus = read("a.xlsx", workbook(Chats=[[], [None, "Text"], *([None, cell] for cell in cells)]))
    assert [turn.text for turn in corpus.turns] == ["007", "7", "2.5", "2026-05-03", "09:30"]
    assert corpus.turns[0].id == "a.xlsx:3"


def test_each_sheet_of_transcripts_is_read(read):
    rows = [["Chat ID", "Role", "Text"], [1, "Agent", "Where to?"], [1, "Customer", "To Leeds"]]
    corpus = read("a.xlsx", workbook(About=[["Exported for the May review"]], May=rows, June=rows))
    assert spoken(corpus) == CALL * 2
    assert skipped(corpus) == {"a sheet without the header of a transcript": 1}


def test_a_bots_column_alone_is_not_taken_for_the_customers(read):
    with pytest.raises(AmbiguousCorpus, match="--text-column"):
        read("a.csv", "bot_response\nWhere to?\nFor when?")


def test_a_column_of_names_is_not_the_text_or_the_reply(read):
    content = (
        "Ticket,Customer,Agent,Subject,Description,Resolution\n"
        "1,Ann Lee,Ben,Late van,My van has not come,We sent another\n"
        "2,Raj Patel,Ben,Extra day,Can I keep it a day longer?,We added a day"
    )
    assert spoken(read("a.csv", content)) == [
        [("user", "My van has not come")],
        [("user", "Can I keep it a day longer?")],
    ]


@pytest.mark.parametrize(
    "days", [("2026-05-03", "2026-05-04"), ("31/05/2026", "01/06/2026"), ("46083", "46084")]
)
def test_a_date_and_a_time_order_together(read, days):
    content = "chat_id,Time,Date,role,text\na,09:00,{1},user,To Leeds\na,17:00,{0},bot,Where to?".format(
        *days
    )
    assert spoken(read("a.csv", content)) == CALL


def test_dates_that_read_in_two_orders_leave_the_files_order(read):
    content = "chat_id,time,role,text\na,{} 09:00,bot,Where to?\na,{} 09:00,user,To Leeds"
    days = ["01/02/2026", "02/01/2026"]
    assert [spoken(read("a.csv", content.format(*days[::step]))) for step in (1, -1)] == [CALL, CALL]
