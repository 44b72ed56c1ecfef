"""Many files, folders, zips and limits."""

import io
import zipfile

import pytest

from slotlab.corpus import limits
from slotlab.corpus.read import read_corpus, summarise
from slotlab.errors import CorpusError

from .forms import save, skipped, workbook

CALL = "Agent: Where to?\nCustomer: To Leeds\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_broken_and_stray_files_are_named_and_cost_nothing(tmp_path):
    files = {f"may/{number}.txt": CALL for number in range(3)} | {
        "broken.json": '{\n"messages": [',
        "cut.zip": zipped({"a.txt": CALL})[:40],
        "empty.csv": "",
        "README.txt": CALL,
        "todo.txt": "listen to these again",
        "0.wav": "RIFF",
        ".DS_Store": "x",
    }
    summary = summarise(read_corpus(save(tmp_path / "calls", files)))
    assert [summary[key] for key in ("files", "dialogues", "user_turns", "agent_turns")] == [3, 3, 3, 3]
    reasons = {item["source"].removeprefix("calls/"): item["reason"] for item in summary["skipped"]}
    assert reasons.keys() == {name for name in files if "/" not in name}
    assert reasons["broken.json"].startswith("line 2: not valid JSON")


def test_dialogues_with_one_id_in_two_files_stay_apart(tmp_path):
    save(tmp_path, {f"{name}/calls.csv": f"chat_id,text\n1,hello\n1,van {name}" for name in "ab"})
    corpus = read_corpus(tmp_path / "a/calls.csv", tmp_path / "b/calls.csv")
    assert (len({turn.dialogue for turn in corpus.turns}), len({turn.id for turn in corpus.turns})) == (2, 4)


def test_a_file_reached_twice_is_read_once(tmp_path):
    save(tmp_path, {"a.txt": CALL})
    assert len(read_corpus(tmp_path / "a.txt", tmp_path, tmp_path / "a.txt").turns) == 2


def test_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(CorpusError, match="no files in it"):
        read_corpus(tmp_path)
    save(tmp_path, {"a.txt": "", "b.pdf": "%PDF", "c.txt": CALL})
    with pytest.raises(
        CorpusError, match=r"None of the 2 files .* a\.txt: the file is empty\. b\.pdf: not a format"
    ):
        read_corpus(tmp_path / "a.txt", tmp_path / "b.pdf")
    with pytest.raises(CorpusError, match=r"d\.txt: no such file"):
        read_corpus(tmp_path / "c.txt", tmp_path / "d.txt")


def test_a_zip_is_read_without_writing_anything(tmp_path):
    inner = zipped({"b.txt": CALL})
    members = {
        "../out.txt": CALL,
        "__MACOSX/._a.txt": "x",
        "in.zip": inner,
        "c.xlsx": workbook(A=[["text"], ["hi"]]),
    }
    path = save(tmp_path / "inner", {"calls.zip": zipped(members)}) / "calls.zip"
    assert read_corpus(path).files == ("calls.zip/../out.txt", "calls.zip/c.xlsx", "calls.zip/in.zip/b.txt")
    assert [found for found in tmp_path.rglob("*") if found.is_file()] == [path]


def test_zips_nested_too_deeply_are_refused(read):
    data = zipped({"a.txt": CALL})
    for _ in range(limits.ZIP_DEPTH - 1):
        data = zipped({"in.zip": data})
    assert len(read("deep.zip", data).turns) == 2
    with pytest.raises(CorpusError, match="nested past the limit of 3"):
        read("deeper.zip", zipped({"in.zip": data}))


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.json", '{"a":' * 100_000), ("a.yml", "nlu: " + "[" * 60 + "]" * 60)],
    ids=["JSON", "YAML"],
)
def test_deep_nesting_is_refused(read, name, content):
    with pytest.raises(CorpusError, match=r"nested .*limit"):
        read(name, content)


@pytest.mark.parametrize(
    ("limit", "size", "files", "message"),
    [
        ("FILE_BYTES", 5000, {"a.txt": CALL * 200}, "for one file"),
        ("FILE_BYTES", 5000, {"a.zip": zipped({"a.txt": CALL * 100, "b.txt": CALL * 100})}, "unpacks to"),
        ("FILE_BYTES", 9000, {"a.xlsx": workbook(A=[["text"], *[["hello"]] * 500])}, "unpacks to"),
        ("TOTAL_BYTES", 5000, {"a.txt": CALL * 100, "b.txt": CALL * 100}, "in all"),
        ("DOCUMENT_BYTES", 800, {"a.txt": "a" * 1000}, "a line is past the limit"),
        ("DOCUMENT_BYTES", 800, {"a.json": "[\n" + '"hello",\n' * 200 + '""]'}, "parsed whole"),
        ("DOCUMENT_VALUES", 100, {"a.json": "[" + "[]," * 100 + "[]]"}, "100 values"),
        ("COLUMNS", 2, {"a.csv": "id,role,text\n1,user,hi"}, "2 columns"),
        ("FILES", 1, {"a.txt": CALL, "b.txt": CALL}, "1 files"),
        ("TURNS", 5, {"a.txt": CALL * 3}, "5 turns"),
        ("TURNS", 5, {"a.txt": CALL * 2, "b.txt": CALL}, "5 turns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_past_a_limit_is_refused(tmp_path, monkeypatch, limit, size, files, message):
    monkeypatch.setattr(limits, limit, size)
    with pytest.raises(CorpusError, match=message):
        read_corpus(save(tmp_path, files))


def test_input_at_the_limit_of_turns_is_read(read, monkeypatch):
    monkeypatch.setattr(limits, "TURNS", 6)
    assert len(read("a.txt", (CALL + "\n") * 3).turns) == 6


def test_a_turn_that_is_too_long_is_left_out(read):
    corpus = read("a.txt", "a" * 10_000 + "\n" + "a" * 10_001)
    assert (len(corpus.turns), skipped(corpus)) == (1, {"a turn past the limit of 10,000 characters": 1})


def test_a_small_unclear_file_among_many_named_ones_is_skipped(tmp_path):
    save(tmp_path, {"a.txt": CALL, "b.txt": CALL, "index.json": '{"calls": 2}'})
    corpus = read_corpus(*tmp_path.iterdir())
    assert (len(corpus.turns), [item.source for item in corpus.skipped]) == (4, ["index.json"])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", "<chat><line>", "not valid XML"),
        ("a.html", "<p>Our shop opens at nine.</p><p>Come and see us.</p>", "no chat can be made out"),
        ("a.eml", "Only a note", "a mail without a sender"),
    ],
)
def test_markup_and_mail_without_a_chat_are_refused(read, name, content, cause):
    with pytest.raises(CorpusError, match=cause):
        read(name, content)
