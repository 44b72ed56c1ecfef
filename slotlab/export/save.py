"""Exports onto disk, without loss of what is already there."""

from pathlib import Path
from uuid import uuid4

from slotlab.errors import ExportError
from slotlab.export.model import Export


def write(export: Export, path: Path, overwrite: bool = False) -> list[Path]:
    """Save an export and return the files written.

    A format of several files is unpacked into the folder `path`, unless that ends in `.zip`.
    Unless `overwrite` is set, nothing at all is written if any of the files exists.
    """
    if export.files and path.suffix.lower() != ".zip":
        targets = {path / name: data for name, data in export.files.items()}
    else:
        targets = {path: export.data}
    for target in targets:
        if target.is_dir():
            raise ExportError(f"{target} is a folder. Name a file, such as ontology{export.suffix}.")
        if not overwrite and (target.is_symlink() or target.exists()):
            raise ExportError(f"{target} already exists. Choose another path, or pass --overwrite.")
    try:
        for target, data in targets.items():
            replace_file(target, data)
    except OSError as error:
        raise ExportError(f"{path}: cannot be written ({error.strerror}). Choose another path.") from error
    return list(targets)


def replace_file(target: Path, data: bytes) -> None:
    """A full disk or an interruption leaves the earlier file whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{uuid4().hex}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
