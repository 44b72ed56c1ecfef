"""The server keeps to this machine, however it is started."""

import json
import os
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from slotlab.errors import SlotlabError
from slotlab.ui.launch import app_script, launch


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_launcher_takes_one_address_only(server):
    with socket.socket() as other, socket.socket() as same:
        other.bind(("127.0.0.2", server.port))  # This fails if the server listens on every address.
        with pytest.raises(OSError, match="in use"):
            same.bind(("127.0.0.1", server.port))


@pytest.mark.parametrize(("host", "status"), [("localhost", 101), ("rebound.example", 403)])
def test_a_session_opens_only_under_this_machines_names(server, host, status):
    connection = HTTPConnection("127.0.0.1", server.port)
    headers = {
        "Host": f"{host}:{server.port}",
        "Origin": f"http://{host}:{server.port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    connection.request("GET", "/_stcore/stream", headers=headers)
    assert connection.getresponse().status == status
    connection.close()


def test_plain_streamlit_run_is_private_too():
    options = ["server.address", "server.headless", "browser.gatherUsageStats"]
    script = f"import json, streamlit; print(json.dumps(list(map(streamlit.get_option, {options}))))"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("STREAMLIT_")}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=app_script().parent, env=environment)
    assert json.loads(output) == ["127.0.0.1", True, False]


def test_a_port_in_use_is_refused_with_a_remedy(server):
    with pytest.raises(SlotlabError, match=f"Port {server.port} is in use.*--port"):
        launch(port=server.port)
