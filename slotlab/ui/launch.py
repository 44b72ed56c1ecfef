"""Starts the dashboard's server, from a checkout or from an installed wheel."""

import os
import socket
import sys
import threading
import time
import webbrowser
from http import HTTPStatus
from pathlib import Path

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from slotlab.errors import SlotlabError

PROJECT_VARIABLE = "SLOTLAB_PROJECT"
"""Hands the project named on the command line to the pages."""

_HOST = "127.0.0.1"
_HOST_NAMES = (_HOST, "localhost")
_USUAL_PORTS = range(8501, 8601)


def app_script() -> Path:
    """`app.py`, beside which Streamlit finds `pages/` and `.streamlit/config.toml`."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "_app" / "app.py"
    return packaged if packaged.exists() else package.parent / "app.py"


def launch(project: Path | None = None, port: int | None = None) -> None:
    """Serve the dashboard on this machine alone, and show it in the browser. Runs until interrupted."""
    import streamlit as st

    from slotlab.ui.workspace import prepare_launched

    port, script = _free_port(port), app_script()
    if project:
        os.environ[PROJECT_VARIABLE] = str(project.resolve())
    _read_settings_only_from(script.with_name(".streamlit"))
    threading.Thread(target=_show_when_ready, args=(port,), daemon=True).start()
    threading.Thread(target=prepare_launched, daemon=True).start()
    sys.argv = [str(script)]  # Streamlit takes this for the app's own command line.
    st.App(script, middleware=[Middleware(_own_pages_only)]).run(
        config={"server.address": _HOST, "server.port": port, "logger.hideWelcomeMessage": True}
    )


def _read_settings_only_from(folder: Path) -> None:
    """Settings made for other apps could open the server to other sites, or fetch a theme from one.

    Overriding them one by one would miss whichever options Streamlit adds next.
    """
    from streamlit import config

    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
    config.get_config_files = lambda file_name: [str(folder / file_name)]


def _own_pages_only(app: ASGIApp) -> ASGIApp:
    """Refuse what another site's page asks for, before Streamlit sees it.

    Streamlit's own check covers only sessions, admits every port of this machine, and looks up the machine's
    public address before it refuses an origin.
    """

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_own(Headers(scope=scope)):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await Response(status_code=HTTPStatus.FORBIDDEN)(scope, receive, send)

    return guarded


def _is_own(headers: Headers) -> bool:
    host = headers.get("host", "")
    own_origin = f"http://{host}"
    return host.partition(":")[0] in _HOST_NAMES and headers.get("origin", own_origin) == own_origin


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((_HOST, port)) == 0


def _free_port(wanted: int | None) -> int:
    for port in [wanted] if wanted else _USUAL_PORTS:
        if not _listening(port):
            return port
    raise SlotlabError(f"Port {port} is in use. Choose another with --port.")


def _show_when_ready(port: int) -> None:
    while not _listening(port):
        time.sleep(0.1)
    url = f"http://{_HOST}:{port}"
    print(f"The dashboard is at {url} (Ctrl+C stops it).", file=sys.stderr)
    webbrowser.open(url)
