"""What a writer hands back, and what the user gets."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Written:
    """One writer's work."""

    files: Mapping[str, bytes]
    """By relative path, the most telling first."""
    notes: tuple[str, ...] = ()
    preview: str | None = None
    """For files that are not text."""


@dataclass(frozen=True)
class Export:
    """An ontology in one format, ready to save or download."""

    data: bytes
    """The one file, or a zip of `files`."""
    suffix: str
    mime: str
    preview: str
    """The start of each main file, as plain text."""
    notes: tuple[str, ...] = ()
    """What was renamed, cut or left out, a sentence each, as plain text."""
    files: Mapping[str, bytes] | None = None
    """What the zip holds, for formats of several files."""
