import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotlab.errors import ExportError
from slotlab.export.formats import FORMATS, render
from slotlab.export.names import Namespace
from slotlab.export.save import write
from slotlab.ontology.schema import Ontology

DIGESTS = """
import hashlib, sys, time
from slotlab.export.formats import FORMATS, render
from slotlab.ontology.schema import Ontology
time.time = lambda: 2e9
view = Ontology.model_validate_json(sys.stdin.buffer.read())
print(*(hashlib.sha256(render(view, name).data).hexdigest() for name in FORMATS))
"""


def test_another_process_at_another_time_writes_the_same_bytes(trips, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    run = subprocess.run(
        [sys.executable, "-c", DIGESTS], input=render(trips).data, capture_output=True, check=True
    )
    assert run.stdout.decode().split() == [sha256(render(trips, name).data).hexdigest() for name in FORMATS]


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_has_a_preview_and_passes_on_what_was_withheld(trips, format):
    export = render(trips.model_copy(update={"omissions": ("Withheld 2 values.",)}), format)
    assert export.preview.strip()
    assert export.notes[0] == "Withheld 2 values."


@pytest.mark.parametrize("format", FORMATS)
def test_an_ontology_with_no_slots_still_exports(format):
    assert render(Ontology(slots=[]), format).data


@pytest.mark.parametrize("format", ["rasa", "dialogflow-cx", "lex"])
def test_no_name_leads_out_of_the_folder(hostile, format):
    export = render(hostile, format)
    paths = [PurePosixPath(name) for name in ZipFile(BytesIO(export.data)).namelist()]
    assert not any(path.is_absolute() or {"..", "con"} & set(path.parts) for path in paths)
    assert "Renamed the slot ../a/b to a_b." in export.notes
    assert "Renamed the intent faq/../ask to faq_ask." in export.notes


@given(st.lists(st.text(max_size=40) | st.sampled_from(["a", "a_b", "A", "x" * 50]), max_size=30))
def test_names_are_portable_and_distinct(wanted):
    namespace = Namespace()
    names = [namespace.claim(name) for name in wanted]
    assert len(set(names)) == len(wanted)
    assert all(
        len(name) <= 30 and all(map(str.isalpha, name.split("_"))) and name.isascii() for name in names
    )


def test_an_unknown_format_is_refused_with_the_choices(trips):
    with pytest.raises(ExportError, match="json, rasa"):
        render(trips, "alexa")


def test_a_file_is_replaced_only_when_told_to(trips, tmp_path):
    target = tmp_path / "ontology.json"
    target.write_text("mine")
    with pytest.raises(ExportError, match="--overwrite"):
        write(render(trips), target)
    assert target.read_text() == "mine"
    write(render(trips), target, overwrite=True)
    assert Ontology.model_validate_json(target.read_bytes()) == trips


def test_one_file_in_the_way_stops_a_whole_folder(trips, tmp_path):
    (tmp_path / "config.yml").write_text("mine")
    with pytest.raises(ExportError, match=r"config\.yml"):
        write(render(trips, "rasa"), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["config.yml"]


def test_the_path_decides_between_a_zip_and_a_folder(trips, tmp_path):
    export = render(trips, "rasa")
    write(export, tmp_path / "bot.zip")
    write(export, tmp_path / "bot")
    assert ZipFile(tmp_path / "bot.zip").read("data/nlu.yml") == (tmp_path / "bot/data/nlu.yml").read_bytes()


def test_a_path_that_cannot_be_written_gets_a_message(trips, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ExportError, match="cannot be written"):
        write(render(trips), tmp_path / "file" / "ontology.json")
