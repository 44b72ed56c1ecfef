"""Downloads, from a server on this machine that stands in for both hosts."""

import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from threading import Thread
from zipfile import ZipFile

import pytest

from slotlab.english.manifest import ENCODER
from slotlab.errors import ModelError
from slotlab.models.downloads import hub_file, parser_folder

PIPELINE = ("xx_tiny", "1.2.0")
WHEEL = "/xx_tiny-1.2.0/xx_tiny-1.2.0-py3-none-any.whl"


class Host(BaseHTTPRequestHandler):
    def do_HEAD(self):
        body = self.server.files.get(self.path)
        self.send_response(403 if body is None else 200)
        self.send_header("Content-Length", len(body or b""))
        self.send_header("ETag", '"1"')
        self.send_header("X-Repo-Commit", ENCODER.revision)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.files.get(self.path, b""))


@pytest.fixture
def files(tmp_path, monkeypatch):
    """What the hosts serve, by path, to a machine with no models, no micromamba and no pip."""
    with HTTPServer(("127.0.0.1", 0), Host) as server:
        server.files, url = {}, f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("spacy.about.__download_url__", url)
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", url)
        monkeypatch.setattr(
            "huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE",
            url + "/{repo_id}/resolve/{revision}/{filename}",
        )
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("SLOTLAB_HOME", str(tmp_path / "home"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
        monkeypatch.setitem(sys.modules, "pip", None)
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.files
        server.shutdown()


def wheel():
    with ZipFile(packed := BytesIO(), "w") as archive:
        archive.writestr("xx_tiny/xx_tiny-1.2.0/config.cfg", "[nlp]")
    return packed.getvalue()


def test_the_encoder_is_fetched_at_its_pinned_revision_and_only_once(files):
    files[f"/{ENCODER.repository}/resolve/main/tokenizer.json"] = b"newer"
    files[f"/{ENCODER.repository}/resolve/{ENCODER.revision}/tokenizer.json"] = b"pinned"
    assert hub_file(ENCODER, "tokenizer.json").read_bytes() == b"pinned"
    files.clear()
    assert hub_file(ENCODER, "tokenizer.json").read_bytes() == b"pinned"


def test_the_parser_is_fetched_without_pip_and_only_once(files):
    files[WHEEL] = wheel()
    assert (parser_folder(*PIPELINE) / "config.cfg").read_text() == "[nlp]"
    files.clear()
    assert (parser_folder(*PIPELINE) / "config.cfg").exists()


@pytest.mark.parametrize(("version", "is_used"), [("1.2.0", True), ("1.1.0", False)])
def test_an_installed_parser_is_used_if_it_is_the_right_version(
    files, tmp_path, monkeypatch, version, is_used
):
    files[WHEEL] = wheel()
    (installed := tmp_path / "site" / "xx_tiny" / f"xx_tiny-{version}").mkdir(parents=True)
    installed.with_name("__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert (parser_folder(*PIPELINE) == installed) == is_used


@pytest.mark.parametrize(
    ("fetch", "remedy"),
    [
        (lambda: hub_file(ENCODER, "tokenizer.json"), "copy the file to"),
        (lambda: parser_folder(*PIPELINE), "install it yourself"),
    ],
    ids=["encoder", "parser"],
)
def test_a_failed_download_gives_its_cause_and_a_remedy(files, tmp_path, monkeypatch, fetch, remedy):
    with pytest.raises(ModelError, match=f"403 Forbidden.*{remedy}"):
        fetch()
    (tmp_path / "a file").touch()
    monkeypatch.setenv("SLOTLAB_HOME", str(tmp_path / "a file"))
    with pytest.raises(ModelError, match=rf"\[(Errno|WinError).*a file.*{remedy}"):
        fetch()


def test_a_download_that_is_cut_short_leaves_nothing_in_the_way_of_the_next(files):
    files[WHEEL] = wheel()[:60]
    with pytest.raises(ModelError, match="not a zip file"):
        parser_folder(*PIPELINE)
    files[WHEEL] = wheel()
    assert (parser_folder(*PIPELINE) / "config.cfg").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_what_micromamba_complains_of_is_passed_on(files, tmp_path):
    (tmp_path / "micromamba").write_text("#!/bin/sh\necho 'No space left on device' >&2\nexit 1\n")
    (tmp_path / "micromamba").chmod(0o755)
    with pytest.raises(ModelError, match="micromamba failed: No space left on device"):
        parser_folder(*PIPELINE)
