import json
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import jsonschema
import pytest

from slotlab import PAPER, Project, ReadOptions, Settings, edits
from slotlab.corpus.options import flag
from slotlab.corpus.samples import sample_paths

SCHEMA = Path(__file__).parents[2] / "docs" / "ontology.schema.json"


def sample_lines(start, stop):
    return sample_paths()["car_hire"].read_text("utf-8").splitlines(keepends=True)[start:stop]


def decoded(run, project, turns):
    Path("new.jsonl").write_text("".join(json.dumps(turn) + "\n" for turn in turns))
    return [json.loads(line) for line in run("decode", project.folder, "new.jsonl").out.splitlines()]


def test_induce_prints_slots_and_an_existing_project_keeps_settings_that_are_not_given(run):
    Path("calls.jsonl").write_text("".join(sample_lines(0, 150)), "utf-8")
    printed = run("induce", "calls.jsonl", "-o", "out", "--preset", "paper", "--weighting", "frequency")
    project = Project.open("out")
    assert project.settings == PAPER.changed(weighting="frequency")
    assert project.ontology().slots[0].name in printed.out

    assert "Changed alpha from 0.9 to 0.0." in run("induce", "calls.jsonl", "-o", "out", "--alpha", "0").out
    assert project.settings == PAPER.changed(weighting="frequency", alpha=0)

    Path("more.jsonl").write_text("".join(sample_lines(150, 170)), "utf-8")
    assert "Changed the corpus" in run("add", "out", "more.jsonl").out
    assert project.summary().files == ("calls.jsonl", "more.jsonl")


def test_the_export_fits_the_published_schema_and_overwrites_only_when_told(run, project):
    printed = run("export", project.folder).out
    jsonschema.validate(json.loads(printed), json.loads(SCHEMA.read_text("utf-8")))
    Path("ontology.json").write_text("mine")
    assert "--overwrite" in run("export", project.folder, "-o", "ontology.json", status=2).err
    assert Path("ontology.json").read_text() == "mine"
    said = run("export", project.folder, "-o", "ontology.json", "--overwrite").err
    assert said.endswith("Saved in ontology.json.\n")
    assert Path("ontology.json").read_text("utf-8") == printed


def test_the_published_schema_is_current(run):
    assert run("schema").out == SCHEMA.read_text("utf-8"), "Run: slotlab schema > docs/ontology.schema.json"


def test_decode_gives_a_line_for_each_user_turn_in_the_order_of_the_input(run, project):
    project.edit(edits.AddSlot(name="winter_gear", examples=("ski bag",)))
    turns = [
        {"id": "z", "dialogue": "one", "speaker": "user", "text": "é  and a Ski  bag"},
        {"id": "y", "dialogue": "two", "speaker": "agent", "text": "A ski bag?"},
        {"id": "x", "dialogue": "two", "speaker": "user", "text": ""},
        {"id": "w", "dialogue": "one", "speaker": "user", "text": "thanks"},
    ]
    lines = decoded(run, project, turns)
    assert [line["id"] for line in lines] == ["z", "x", "w"]
    mention = {"slot": "winter_gear", "text": "Ski  bag", "value": "ski bag", "start": 9, "end": 17}
    assert mention | {"confidence": 1.0} in lines[0]["slots"]


def test_decode_shows_edits_and_names_only_exported_slots(run, project):
    turns = [json.loads(line) for line in sample_lines(0, 120)]

    def found():
        return [mention["slot"] for line in decoded(run, project, turns) for mention in line["slots"]]

    before = found()
    assert set(before) <= {slot.name for slot in project.public_ontology().slots}
    first, second, third = list(dict.fromkeys(before))[:3]
    project.edit(edits.Merge(slots=(first, second), name="both"), edits.Reject(slot=third))
    assert found() == ["both" if name in (first, second) else name for name in before if name != third]


def test_inspect_counts_turns_and_takes_the_reading_flags(run):
    Path("chat.txt").write_text(
        "Ann: I need a car for the weekend\nBob: Which city?\nAnn: In Leeds, please\n"
    )
    assert "--customer" in run("inspect", "chat.txt", status=2).err
    summary = json.loads(run("inspect", "chat.txt", "--customer", "Ann", "--json").out)
    assert [summary[name] for name in ("dialogues", "user_turns", "agent_turns", "skipped")] == [1, 2, 1, []]
    assert ["Bob", "agent", "1"] in map(
        str.split, run("inspect", "chat.txt", "--agent", "Bob").out.splitlines()
    )


def test_every_reading_option_and_setting_has_a_flag(run):
    words = run("induce", "--help").out.split()
    assert {
        flag(name) for name in (*(field.name for field in fields(ReadOptions)), *Settings.model_fields)
    } <= set(words)


def test_an_export_seeds_a_project_and_an_untouched_review_sheet_changes_nothing(run, project):
    project.edit(edits.AddSlot(name="winter_gear", examples=("ski rack", "snow chains")))
    run("export", project.folder, "-o", "seed.json")
    project.undo()
    run("export", project.folder, "--format", "xlsx", "-o", "sheet.xlsx")
    assert run("review", project.folder, "sheet.xlsx").out == "The sheet changes nothing.\n"
    assert "seed.json" in run("seed", project.folder, "seed.json").out
    assert "winter_gear" in run("show", project.folder).out.split()
    assert project.additions().source == "seed.json"


def test_evaluate_gives_full_marks_to_a_mapping_of_the_top_slot(run):
    Path("calls.jsonl").write_text("".join(sample_lines(0, 100)), "utf-8")
    run("induce", "calls.jsonl", "-o", "out", "--candidates", "frames", "--max-frames", "5")
    project = Project.open("out")
    top = project.ontology().slots[0].name
    Path("mapping.json").write_text(json.dumps({top: "wanted"}))
    found = {turn.id: {slot.slot for slot in turn.slots} for turn in project.decode(project.corpus())}
    labels = ({"id": id, "slots": ["wanted"] * (top in slots)} for id, slots in found.items())
    Path("labels.jsonl").write_text("\n".join(map(json.dumps, labels)))

    arguments = "evaluate", "out", "--mapping", "mapping.json", "--labels", "labels.jsonl"
    current = json.loads(run(*arguments, "--json").out)["rows"]["Current"]
    assert (current["ap"], current["slu_f1"]) == (1, 1)
    assert run(*arguments).out.splitlines()[1].split()[:2] == ["Current", "100.0"]


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        (b"", "induce in.jsonl -o out", "in.jsonl"),
        (bytes(range(256)), "induce in.jsonl -o out", "in.jsonl"),
        (b'{"text": "hello there"}\n', "induce in.jsonl -o out", "in.jsonl: only 1 user turns"),
        (b'{"text": "hello there"}\n', "induce in.jsonl -o out --alpha nan", "alpha cannot be nan"),
        (b'{"text": "hello there"}\n', "induce in.jsonl -o in.jsonl", "is a file"),
        (b'{"text": "hello there"}\n', "induce in.jsonl -o .", "is not a project"),
        (b"", "induce missing.jsonl -o out", "missing.jsonl"),
        (b"", "export out", "not a slotlab project"),
        (b"", "app out", "not a slotlab project"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing(run, tmp_path, content, arguments, message):
    Path("in.jsonl").write_bytes(content)
    printed = run(*arguments.split(), status=2)
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert message in printed.err
    assert [path.name for path in tmp_path.iterdir()] == ["in.jsonl"]


def test_help_imports_nothing_slow():
    command = [sys.executable, "-X", "importtime", "-m", "slotlab", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "induce" in done.stdout and "typer" in imported
    assert not imported & {"numpy", "pandas", "pydantic", "rich", "spacy", "streamlit"}
