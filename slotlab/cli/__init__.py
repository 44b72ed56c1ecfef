"""The command line. Commands import what they need when they run, so that help comes at once."""

import sys

from slotlab.cli.commands import app
from slotlab.cli.console import warn
from slotlab.cli.startup import tuned_interpreter
from slotlab.errors import SlotlabError


def main() -> None:
    """Results go to standard output; what a user can put right is one message and exit status 2."""
    try:
        with tuned_interpreter():
            app(prog_name="slotlab")
    except SlotlabError as error:
        warn(f"Error: {error}")
        sys.exit(2)
    except OSError as error:
        warn(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}.")
        sys.exit(2)
