"""The flags that say how to read transcripts, shared by every command that reads some."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from slotlab.cli.console import progress_bars, warn
from slotlab.corpus.options import ReadOptions, flag

if TYPE_CHECKING:
    from slotlab.corpus.model import Corpus
    from slotlab.project import Project

_FLAGS: dict[str, tuple[Any, str | None, str]] = {
    "text_column": (str | None, "NAME", "The column or key that holds what was said."),
    "speaker_column": (str | None, "NAME", "The column or key that names the speaker."),
    "dialogue_column": (str | None, "NAME", "The column or key that tells dialogues apart."),
    "order_column": (str | None, "NAME", "The column or key that puts turns in order."),
    "intent_column": (str | None, "NAME", "The column or key that holds your own intents."),
    "agent_column": (str | None, "NAME", "The agent's words, where a row has both sides."),
    "customer": (list[str] | None, "LABEL", "A speaker who is the customer. May be repeated."),
    "agent": (list[str] | None, "LABEL", "A speaker who is an agent. May be repeated."),
    "separator": (str | None, "TEXT", "How the line between two dialogues of a text file begins."),
    "encoding": (str | None, "NAME", "The files' encoding, if it is not recognised."),
    "any_language": (bool, None, "Read transcripts that do not seem to be in English."),
    "as_is": (bool, None, "Read files even if they do not look like dialogue."),
}


def with_reading_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Show a command's parameter `options` to Typer as one flag for each field of `ReadOptions`."""

    @wraps(command)
    def with_flags(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _FLAGS}
        fields: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in given.items()
            if value is not None
        }
        command(**arguments, options=ReadOptions(**fields))

    own = [
        parameter for name, parameter in inspect.signature(command).parameters.items() if name != "options"
    ]
    flags = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=False if type is bool else None,
            annotation=Annotated[type, typer.Option(flag(name), metavar=metavar, help=help)],
        )
        for name, (type, metavar, help) in _FLAGS.items()
    ]
    with_flags.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *flags)}
    return with_flags


def read(
    paths: list[Path],
    options: ReadOptions,
    like: "Project | None" = None,
    *,
    verbatim: bool = False,
    mention_skipped: bool = True,
) -> "Corpus":
    from slotlab.corpus.read import read_corpus

    with progress_bars() as progress:
        reader = like.read if like else read_corpus
        corpus = reader(*paths, options=options, progress=progress, verbatim=verbatim)
    used = corpus.origins[0].options if corpus.origins else options
    for side in ("customer", "agent"):
        if labels := [label for label in getattr(used, side) if not getattr(options, side)]:
            warn(f"Remembered from earlier transcripts as the {side}: {', '.join(labels)}.")
    if corpus.skipped and mention_skipped:
        first, more = corpus.skipped[0], len(corpus.skipped) - 1
        rest = f" `slotlab inspect` lists this and {more:,} more." if more else ""
        warn(f"Skipped {first.count:,} in {first.source}: {first.reason.rstrip('.')}.{rest}")
    return corpus
