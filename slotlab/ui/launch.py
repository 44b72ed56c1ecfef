"""Starts the dashboard's server, from a checkout or from an installed wheel."""

import os
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path

from slotlab.errors import SlotlabError

PROJECT_VARIABLE = "SLOTLAB_PROJECT"
"""Hands the project named on the command line to the pages."""

_HOST = "127.0.0.1"
_USUAL_PORTS = range(8501, 8601)


def app_script() -> Path:
    """`app.py`, beside which Streamlit finds `pages/` and `.streamlit/config.toml`."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "_app" / "app.py"
    return packaged if packaged.exists() else package.parent / "app.py"


def launch(project: Path | None = None, port: int | None = None) -> None:
    """Serve the dashboard on this machine alone, and show it in the browser. Runs until interrupted."""
    from streamlit.web import cli

    port = _free_port(port)
    if project:
        os.environ[PROJECT_VARIABLE] = str(project.resolve())
    threading.Thread(target=_show_when_ready, args=(port,), daemon=True).start()
    # Flags outrank any STREAMLIT_* variable that was set for other apps.
    flags = [f"--server.address={_HOST}", f"--server.port={port}", "--browser.gatherUsageStats=false"]
    cli.main(["run", str(app_script()), *flags, "--logger.hideWelcomeMessage=true"], prog_name="streamlit")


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
