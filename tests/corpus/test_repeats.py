"""A dialogue counts once, whether files are read together or added one by one."""

from functools import reduce

import pytest

from slotlab.corpus.options import ReadOptions
from slotlab.corpus.read import read_corpus
from slotlab.project.corpora import joined

from .forms import DIALOGUE_FORMS, save, skipped, spoken, text_file, turn_a_row, utterances

HELLO = [("user", "hi"), ("agent", "Hello! How can I help you today?"), ("user", "never mind, thanks")]


def call(number):
    return [
        ("user", f"I would like to hire a van for {number} days from the branch in Leeds"),
        ("agent", "What is your name?"),
        ("user", f"It is Ann Lee and my account is AC-{number}"),
    ]


def brief(number):
    return [("user", f"Where is order {number}?"), ("agent", "On its way.")]


@pytest.fixture(params=["together", "added"])
def combine(request, tmp_path):
    """Read several sets of files, each in a folder of its own."""

    def combine(*sets):
        folders = [save(tmp_path / f"week{number}", files) for number, files in enumerate(sets)]
        return (
            read_corpus(*folders)
            if request.param == "together"
            else reduce(joined, map(read_corpus, folders))
        )

    return combine


@pytest.mark.parametrize("form", ["CSV, a transcript a cell", "Speaker: text", "chat messages", "WebVTT"])
def test_an_overlap_counts_once_in_any_layout(combine, form):
    first, second = [call(1), call(2), HELLO, call(3)], [call(2), HELLO, call(3), call(4)]
    assert spoken(combine(text_file(first), DIALOGUE_FORMS[form](second))) == [*first, call(4)]


@pytest.mark.parametrize("step", [1, -1])
def test_a_copy_of_short_chats_counts_once(combine, step):
    chats = [brief(1), HELLO, HELLO, brief(2)]
    assert spoken(combine(text_file(chats), text_file(chats[::step]))) == chats


def test_short_chats_with_the_same_words_are_two(combine):
    first, second = [call(1), HELLO], [HELLO, call(2)]
    assert spoken(combine(turn_a_row(first), turn_a_row(second))) == first + second


def test_ids_that_agree_elsewhere_keep_short_chats_apart(combine):
    def table(short_id):
        return {"calls.csv": f"chat_id,text\n1,{call(1)[0][1]} please\n{short_id},hi"}

    assert [turn.dialogue for turn in combine(table(2), table(3)).turns] == ["1", "2", "3"]


def test_lists_of_utterances_share_only_their_overlap(combine):
    def said(numbers):
        return [[("user", "yes" if number % 3 == 0 else f"where is order {number}")] for number in numbers]

    assert spoken(combine(utterances(said(range(40))), utterances(said(range(20, 70))))) == said(range(70))


@pytest.mark.parametrize("step", [1, -1])
def test_the_longer_version_of_a_dialogue_is_kept(combine, step):
    finished = [*call(1), ("agent", "Booked."), ("user", "Thanks")]
    assert spoken(combine(*[text_file([call(1)]), turn_a_row([finished])][::step])) == [finished]


def test_copies_in_one_folder_are_counted_and_reported_but_all_are_decoded(tmp_path):
    (content,) = text_file([call(1), call(2)]).values()
    save(tmp_path, {"a.txt": content, "copy of a.txt": content})
    corpus = read_corpus(tmp_path)
    assert (spoken(corpus), skipped(corpus)) == ([call(1), call(2)], {"turns that another file has too": 6})
    assert len(read_corpus(tmp_path, verbatim=True).turns) == 12


def test_each_origin_lists_its_dialogues_and_how_it_was_read(combine, tmp_path):
    corpus = combine(turn_a_row([call(1), call(2)]), text_file([call(2), call(3)]))
    table, text = corpus.origins
    assert (table.path, table.files) == (str(tmp_path / "week0"), ("week0/calls.csv",))
    assert (table.dialogues, text.dialogues) == (("c0", "c1"), ("c1", "week1/calls.txt:4"))
    assert text.options == ReadOptions()
    assert table.options == ReadOptions("Message", "Speaker", "Conversation ID", "Turn")
