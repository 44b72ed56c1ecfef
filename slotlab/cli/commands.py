"""One thin function a command."""

import json
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

import slotlab
from slotlab.choices import Baseline, Source, Walk, Weighting
from slotlab.cli import history, reports
from slotlab.cli.console import progress_bars, say, say_lines, warn
from slotlab.cli.history import Folder
from slotlab.cli.reading import read, with_reading_flags
from slotlab.corpus.options import ReadOptions
from slotlab.errors import ExportError, ProjectError
from slotlab.export.formats import FORMATS
from slotlab.export.model import Export
from slotlab.export.save import write

app = typer.Typer(
    help="From unlabelled transcripts to a draft dialogue design, on your own machine.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Rich's help takes longer to import than all the rest.
    pretty_exceptions_enable=False,  # They would print local variables, transcripts among them.
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(history.app)

Corpora = Annotated[list[Path], Argument(metavar="CORPUS...", help="Transcripts: files, folders or zips.")]
Output = Annotated[Path | None, Option("--output", "-o", help="Where to write. [default: standard output]")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that exist.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


@app.command()
@with_reading_flags
def induce(
    corpus: Corpora,
    folder: Annotated[Path, Option("--output", "-o", metavar="PROJECT", help="The project's folder.")],
    options: ReadOptions,
    preset: Annotated[Literal["default", "paper"] | None, Option(help="Settings to start from.")] = None,
    candidates: Annotated[Source | None, Option(help="Groups of values, or FrameNet frames.")] = None,
    walk: Annotated[Walk | None, Option(help="Over no graph, slots only, or slots and words.")] = None,
    weighting: Annotated[Weighting | None, Option(help="Weigh edges by counts, or embeddings too.")] = None,
    alpha: Annotated[float | None, Option(help="The share of a score that comes from neighbours.")] = None,
    top_n: Annotated[int | None, Option(help="How many of its strongest edges each node keeps.")] = None,
    baseline: Annotated[Baseline | None, Option(help="The scores that the walk starts from.")] = None,
    coherence_weight: Annotated[float | None, Option(help="How far coherence outweighs frequency.")] = None,
    max_frames: Annotated[int | None, Option(help="How many frames are candidates.")] = None,
    seed: Annotated[Path | None, Option(help="An ontology JSON or Rasa domain to start from.")] = None,
) -> None:
    """Find the intents, slots and flows in some transcripts.

    An existing project gets these transcripts in place of its own, and keeps its edits and other settings.
    """
    given = {name: value for name, value in locals().items() if value is not None}
    changes = {name: given[name] for name in slotlab.Settings.model_fields if name in given}
    start = {None: None, "default": slotlab.Settings(), "paper": slotlab.PAPER}[preset]
    if seed:
        from slotlab.importers.seeds import read_seed

        read_seed(seed)  # A bad seed should not cost a whole run.
    transcripts = read(corpus, options, _existing(folder))
    with progress_bars() as progress:
        project = slotlab.Project.induce(folder, transcripts, start, progress, prepare=True, **changes)
    changed, additions = project.changes(), project.seed(seed) if seed else None
    say_lines(reports.project_report(project))
    if changed:
        say_lines(reports.changes_report(changed))
    if additions:
        say_lines(reports.additions_report(additions))
    history.mention_set_aside(project)
    warn(f"\nSaved in {folder}. `slotlab show` lists its intents too; review it all with `slotlab app`.")


@app.command()
@with_reading_flags
def add(folder: Folder, corpus: Corpora, options: ReadOptions) -> None:
    """Add transcripts to a project. It remembers the columns and speakers of earlier ones."""
    project = slotlab.Project.open(folder)
    transcripts = read(corpus, options, project)
    with progress_bars() as progress:
        project.add(transcripts, progress)
    say_lines(reports.update_report(project))


@app.command()
def show(folder: Folder) -> None:
    """List a project's intents and slots."""
    project = _ready(folder)
    say_lines(reports.intents_report(project))
    say_lines(reports.project_report(project, everything=True))


@app.command()
def export(
    folder: Folder,
    format: Annotated[str, Option(metavar="FORMAT", help=f"One of: {', '.join(FORMATS)}.")] = "json",
    output: Output = None,
    overwrite: Overwrite = False,
) -> None:
    """Write the ontology, without personal data."""
    from slotlab.project.exporting import export_project

    def make_view() -> "slotlab.Ontology":
        with progress_bars() as progress:
            return slotlab.Project.open(folder, progress).public_ontology()

    result = export_project(folder.expanduser(), format, make_view)
    if output is None and sys.stdout.isatty() and result.data.startswith(b"PK"):
        raise ExportError(f"The format {format} is not text. Say where to write it with -o.")
    _deliver(result, output, overwrite)
    for note in result.notes:
        warn(note)
    if output:
        warn(f"\nSaved in {output}.")


@app.command()
@with_reading_flags
def decode(
    folder: Folder,
    corpus: Corpora,
    options: ReadOptions,
    all_turns: Annotated[bool, Option("--all-turns", help="Give agents' turns a line too.")] = False,
    output: Output = None,
    overwrite: Overwrite = False,
) -> None:
    """Find a project's intents and slots in new turns, as JSON Lines."""
    project = _ready(folder)
    transcripts = read(corpus, options, project, verbatim=True)
    with progress_bars() as progress:
        turns = project.decode(transcripts, progress, all_turns)
    lines = b"".join(turn.json() + b"\n" for turn in turns)
    _deliver(Export(lines, ".jsonl", "application/jsonl", preview=""), output, overwrite)


@app.command()
@with_reading_flags
def replay(folder: Folder, corpus: Corpora, options: ReadOptions) -> None:
    """Show where the design would lose the customers of some transcripts, and how many it covers."""
    project, transcripts = _ready(folder), read(corpus, options)
    with progress_bars() as progress:
        dialogues = project.replay(transcripts, progress)
    say_lines(reports.replay_report(dialogues))


@app.command()
@with_reading_flags
def inspect(corpus: Corpora, options: ReadOptions, as_json: AsJson = False) -> None:
    """Show how transcripts are read, and what is skipped."""
    from slotlab.corpus.read import summarise

    summary = summarise(read(corpus, options, mention_skipped=False))
    say_lines([json.dumps(summary, indent=2)] if as_json else reports.corpus_report(summary))


@app.command()
@with_reading_flags
def evaluate(
    folder: Folder,
    options: ReadOptions,
    labels: Annotated[Path | None, Option(help="JSON Lines of turn ids with their slots.")] = None,
    mapping: Annotated[Path | None, Option(help="Induced names with their reference slots.")] = None,
    corpus: Annotated[Path | None, Option(help="The labelled turns. [default: the project's]")] = None,
    as_json: AsJson = False,
) -> None:
    """Score rankings and decoders as the papers do."""
    project, transcripts = _ready(folder), read([corpus], options, verbatim=True) if corpus else None
    with progress_bars() as progress:
        evaluation = project.evaluate(labels, mapping, transcripts, progress)
    say_lines(
        [json.dumps(asdict(evaluation), indent=2)] if as_json else reports.evaluation_report(evaluation)
    )
    for note in evaluation.notes:
        warn(note)


@app.command()
def seed(folder: Folder, seed: Annotated[Path, Argument(help="An ontology JSON or a Rasa domain.")]) -> None:
    """Start from an existing bot, and see what is new."""
    say_lines(reports.additions_report(_ready(folder).seed(seed)))


@app.command()
def review(
    folder: Folder,
    sheet: Annotated[Path, Argument(help="A filled-in xlsx export.")],
    preview: Annotated[bool, Option("--preview", help="List its changes, and make none.")] = False,
    foreign: Annotated[bool, Option("--foreign", help="Use it even if it is another project's.")] = False,
) -> None:
    """Make those edits of a review sheet that still hold, and list the rest."""
    project = _ready(folder)
    found = project.preview_review(sheet)
    if not preview and (edits := found.edits_to_apply(foreign)):
        project.edit(*edits)
    say_lines(reports.review_report(found, preview))


@app.command()
def schema() -> None:
    """Print the JSON Schema of the ontology."""
    say(json.dumps(slotlab.Ontology.model_json_schema(), indent=2))


@app.command("app")
def dashboard(
    folder: Annotated[Path | None, Argument(metavar="[PROJECT]", help="A project to open.")] = None,
    port: Annotated[int | None, Option(min=1, max=65535, help="[default: 8501, or the next free]")] = None,
    sample: Annotated[bool, Option("--sample", help="Open the sample of support chats.")] = False,
) -> None:
    """Open the dashboard in the browser."""
    from slotlab.ui.launch import launch

    if folder:
        slotlab.Project.open(folder)
    elif sample:
        from slotlab.project.sample import sample_project

        with progress_bars() as progress:
            folder = sample_project(progress).folder
    launch(folder, port)


def _ready(folder: Path) -> "slotlab.Project":
    """Open a project, with progress shown if its cache has to be rebuilt."""
    with progress_bars() as progress:
        project = slotlab.Project.open(folder, progress)
        project.draft()
    return project


def _existing(folder: Path) -> "slotlab.Project | None":
    with suppress(ProjectError):
        return slotlab.Project.open(folder)
    return None


def _deliver(result: Export, output: Path | None, overwrite: bool) -> None:
    if output:
        write(result, output, overwrite)
    else:
        typer.echo(result.data, nl=False)
