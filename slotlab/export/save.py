"""Exports onto disk, without loss of what is already there."""

from pathlib import Path

from slotlab.errors import ExportError
from slotlab.export.model import Export
from slotlab.files import replacing
from slotlab.layout import belongs_to_project


def write(export: Export, path: Path, overwrite: bool = False) -> list[Path]:
    """Save an export and return the files written.

    A format of several files is unpacked into the folder `path`, unless that ends in `.zip`.
    Unless `overwrite` is set, nothing at all is written if any of the files exists.
    A project's own files are never replaced.
    """
    if export.files and path.suffix.lower() != ".zip":
        targets = {path / name: data for name, data in export.files.items()}
    else:
        targets = {path: export.data}
    for target in targets:
        if belongs_to_project(target):
            raise ExportError(
                f"{target} is part of a project, and is never written over. Choose another path."
            )
        if target.is_dir():
            raise ExportError(f"{target} is a folder. Name a file, such as ontology{export.suffix}.")
        if not overwrite and (target.is_symlink() or target.exists()):
            raise ExportError(f"{target} already exists. Choose another path, or pass --overwrite.")
    try:
        for target, data in targets.items():
            with replacing(target) as partial:
                partial.write_bytes(data)
    except OSError as error:
        raise ExportError(f"{path}: cannot be written ({error.strerror}). Choose another path.") from error
    return list(targets)
