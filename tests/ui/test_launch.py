"""The server keeps to this machine, however it is started."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from slotlab.errors import SlotlabError
from slotlab.ui.launch import app_script, launch

from .driver import Server

FOREIGN = "http://foreign.example"
LAX_SETTINGS = f"""
[global]
developmentMode = true
[server]
enableCORS = false
enableXsrfProtection = false
corsAllowedOrigins = ["{FOREIGN}"]
allowedHosts = ["*"]
baseUrlPath = "another-app"
[client]
allowedOrigins = ["{FOREIGN}"]
[browser]
gatherUsageStats = true
"""
LAX_VARIABLES = {
    "STREAMLIT_SERVER_ADDRESS": "127.0.0.3",
    "STREAMLIT_SERVER_ENABLE_CORS": "false",
    "STREAMLIT_SERVER_ALLOWED_HOSTS": "*",
    "STREAMLIT_CLIENT_ALLOWED_ORIGINS": FOREIGN,
    "STREAMLIT_THEME_BASE": "no-such-theme.toml",
}
NOTE_LOOK_UPS = """
from pathlib import Path
from streamlit import net_util

notes = Path(__file__).with_name("look-ups")
notes.write_text("none")
net_util.get_external_ip = net_util.get_internal_ip = lambda: notes.write_text("some") and None
"""


@pytest.fixture(scope="module")
def user_folder(tmp_path_factory):
    """The home and working folder of someone who has opened Streamlit up for other apps."""
    folder = tmp_path_factory.mktemp("user")
    (folder / ".streamlit").mkdir()
    (folder / ".streamlit" / "config.toml").write_text(LAX_SETTINGS)
    (folder / "sitecustomize.py").write_text(NOTE_LOOK_UPS)
    return folder


@pytest.fixture(scope="module")
def server(user_folder):
    """Started by that user. Its look-ups of the machine's addresses are noted, and not made."""
    path = os.pathsep.join([str(user_folder), str(app_script().parent)])
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(user_folder))
    with ExitStack() as running:
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(user_folder)
            for name, value in (LAX_VARIABLES | home | {"PYTHONPATH": path}).items():
                patch.setenv(name, value)
            server = running.enter_context(Server())
        yield server


def get(server, path, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def open_session(server, host, origin):
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    return get(server, "/_stcore/stream", Host=host, Origin=origin, **handshake)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_launcher_takes_one_address_only(server):
    with socket.socket() as other, socket.socket() as same:
        other.bind(("127.0.0.2", server.port))  # This fails if the server listens on every address.
        with pytest.raises(OSError, match="in use"):
            same.bind(("127.0.0.1", server.port))


@pytest.mark.parametrize(
    ("name", "is_served"), [("localhost", True), ("127.0.0.1", True), ("rebound.example", False)]
)
def test_the_dashboard_answers_only_under_this_machines_names(server, name, is_served):
    host = f"{name}:{server.port}"
    assert open_session(server, host, f"http://{host}") == (101 if is_served else 403)
    assert get(server, "/", Host=host)[0] == (200 if is_served else 403)


@pytest.mark.parametrize("origin", [FOREIGN, "http://unlisted.example", "http://127.0.0.1:3000", "null"])
def test_another_sites_page_is_refused_without_a_look_up(server, user_folder, origin):
    assert open_session(server, f"127.0.0.1:{server.port}", origin) == 403
    assert get(server, "/_stcore/host-config", Origin=origin)[0] == 403
    assert (user_folder / "look-ups").read_text() == "none"


def test_no_site_that_frames_the_dashboard_may_command_it(server):
    assert json.loads(get(server, "/_stcore/host-config")[1])["allowedOrigins"] == []


def test_under_plain_streamlit_run_the_apps_settings_outrank_the_users_files(user_folder):
    expected = {
        "server.address": "127.0.0.1",
        "server.headless": True,
        "server.enableCORS": True,
        "server.enableXsrfProtection": True,
        "server.corsAllowedOrigins": [],
        "global.developmentMode": False,
        "browser.gatherUsageStats": False,
    }
    script = f"import json, streamlit; print(json.dumps(list(map(streamlit.get_option, {list(expected)}))))"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("STREAMLIT_")}
    environment["HOME"] = str(user_folder)
    output = subprocess.check_output([sys.executable, "-c", script], cwd=app_script().parent, env=environment)
    assert json.loads(output) == list(expected.values())


def test_a_port_in_use_is_refused_with_a_remedy(server):
    with pytest.raises(SlotlabError, match=f"Port {server.port} is in use.*--port"):
        launch(port=server.port)
