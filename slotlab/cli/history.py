"""Commands for a project's steps and sources."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import slotlab
from slotlab.cli import reports
from slotlab.cli.console import progress_bars, say, say_lines, table, warn
from slotlab.cli.reading import with_reading_flags
from slotlab.corpus.options import ReadOptions
from slotlab.errors import SlotlabError
from slotlab.text import counted

if TYPE_CHECKING:
    from slotlab.project import HistoryEntry, Project

app = typer.Typer()

Folder = Annotated[Path, Argument(metavar="PROJECT", help="A project's folder.")]
Number = Annotated[int | None, Argument(metavar="[STEP]", help="Its number in `slotlab history`.")]
_SOURCE_HELP = "Its name in `slotlab sources`, or its path."


@app.command()
def history(folder: Folder) -> None:
    """List a project's edits and its changes of settings and transcripts."""
    with progress_bars() as progress:
        entries = slotlab.Project.open(folder, progress).history()
    rows = [
        (one.number, f"{one.made.astimezone():%F %R}", _standing(one), one.description) for one in entries
    ]
    say(table(("step", "when", "standing", "what"), rows) if rows else "No steps yet.")


@app.command()
def undo(folder: Folder, number: Number = None) -> None:
    """Take back the latest step, or any one."""
    with progress_bars() as progress:
        done = slotlab.Project.open(folder).undo(number, progress)
    say(f"Undone: {done}" if done else "There is nothing to undo.")


@app.command()
def redo(folder: Folder, number: Number = None) -> None:
    """Put back a step that was taken back."""
    with progress_bars() as progress:
        done = slotlab.Project.open(folder).redo(number, progress)
    say(f"Redone: {done}" if done else "There is nothing to redo. Give a step's number to put it back.")


@app.command()
def sources(folder: Folder) -> None:
    """List the files and folders whose text a project holds."""
    rows = (
        (
            one.name,
            "in use" if one.in_use else "set aside",
            f"{one.dialogues:,}",
            f"{one.user_turns:,}",
            f"{one.read.astimezone():%F}",
            one.path or ("an upload, of which the project keeps a copy" if one.uploaded else "not known"),
        )
        for one in slotlab.Project.open(folder).sources()
    )
    say(table(("source", "standing", "dialogues", "user turns", "read", "from"), rows))


@app.command()
@with_reading_flags
def reread(
    folder: Folder,
    source: Annotated[str, Argument(help=_SOURCE_HELP)],
    options: ReadOptions,
    path: Annotated[Path | None, Option("--from", help="Where it is, if it has moved.")] = None,
) -> None:
    """Read a source again, with other choices. Those that you do not give stay."""
    project = slotlab.Project.open(folder)
    with progress_bars() as progress:
        project.reread(source, options, path, progress)
    say_lines(reports.update_report(project))


@app.command()
def remove(
    folder: Folder,
    names: Annotated[list[str], Argument(metavar="SOURCE...", help=_SOURCE_HELP)],
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase sources from a project and its caches. This cannot be undone."""
    project = slotlab.Project.open(folder)
    listed = ", ".join(project.source(name).name for name in names)
    if not yes:
        warning = f"This erases {listed} from the project for good; your own files are not touched."
        if not sys.stdin.isatty():
            raise SlotlabError(f"{warning} Pass --yes to go on.")
        warn(warning)
        typer.confirm("Erase?", abort=True, err=True)
    with progress_bars() as progress:
        project.remove(*names, progress=progress)
    say_lines(reports.project_report(project))
    warn(f"\nErased {listed}. Your edits stay, with any values that they name.")


def mention_set_aside(project: "Project") -> None:
    if count := sum(not source.in_use for source in project.sources()):
        warn(
            f"\nThe project still holds {counted(count, 'earlier source')}, which `slotlab undo` "
            "can bring back. `slotlab sources` lists them, and `slotlab remove` erases them."
        )


def _standing(entry: "HistoryEntry") -> str:
    standings = {
        "final": entry.final,
        "taken back": entry.undone,
        f"for {entry.waits_for}": entry.waits_for,
        "does not apply": entry.problems,
    }
    return next((standing for standing, holds in standings.items() if holds), "in force")
