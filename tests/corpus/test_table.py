from slotlab import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.project.corpora import joined


def test_a_question_reaches_its_answer_across_other_messages():
    said = [
        ("agent", "Which day?"),
        ("agent", "No rush."),
        ("user", "sure"),
        ("user", "Friday"),
        ("agent", "Ok."),
    ]
    table = user_turns(Corpus(tuple(Turn(str(at), "d", *turn) for at, turn in enumerate(said))))
    assert table[["text", "prompt", "reply"]].to_numpy().tolist() == [
        ["sure", "Which day? No rush.", ""],
        ["Friday", "Which day? No rush.", "Ok."],
    ]


def test_any_stretch_of_the_table_is_a_fair_sample_of_repeated_turns():
    table = user_turns(Corpus(tuple(Turn(str(at), str(at), "user", "ab"[at % 2]) for at in range(2000))))
    assert 70 < (table["text"].head(200) == "a").sum() < 130


def test_a_file_whose_ids_were_made_unique_is_known_when_it_is_added_again():
    old = Corpus((Turn("x", "1", "user", "hello"), Turn("y", "b.csv:1", "user", "good morning")))
    assert joined(old, Corpus((Turn("y", "1", "user", "good morning"),))).turns == old.turns
