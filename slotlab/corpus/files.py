"""The files behind the paths given. Zips are read in memory, so nothing is ever unpacked to disk."""

import io
import os
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from slotlab.corpus import limits
from slotlab.corpus.limits import LimitError, megabytes
from slotlab.errors import CorpusError

_UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
_NOTES = {"readme", "license", "licence", "notice", "changelog", "thumbs", "desktop"}
_REFUSED = {
    suffix: reason
    for suffixes, reason in {
        "wav mp3 m4a flac ogg opus wma mp4 mov webm mkv": "a recording. Transcribe it first.",
        "png jpg jpeg gif svg": "a picture, not a transcript.",
        "pdf doc docx rtf odt pptx": "not a format that slotlab reads. Save it as text or CSV.",
        "xls xlsb ods numbers parquet": "not a format that slotlab reads. Save it as XLSX or CSV.",
        "gz bz2 xz tar tgz 7z rar": "an archive other than zip. Unpack it first.",
    }.items()
    for suffix in suffixes.split()
}


class File(NamedTuple):
    """A file to read, or one that is passed over because of `problem`."""

    name: str
    named: bool = False
    size: int = 0
    open: Callable[[], IO[bytes]] = io.BytesIO
    problem: str | None = None

    def read(self) -> bytes:
        if self.problem:
            raise CorpusError(f"{self.name}: {self.problem}")
        try:
            with self.open() as stream:
                # A pipe has no size.
                return stream.read(self.size or (limits.FILE_BYTES if self.named else 0))
        except _UNREADABLE as error:
            raise CorpusError(f"{self.name}: {_cause(error)}") from None


def list_files(paths: Sequence[Path], stack: ExitStack) -> dict[Path, list[File]]:
    """The files in or under each path, named from its last part. Zips stay open in `stack`."""
    lister = _Lister(stack)
    repeats = Counter(path.name for path in set(paths))
    seen: set[str] = set()
    listed: dict[Path, list[File]] = {}
    for path in dict.fromkeys(paths):
        before = len(lister.files)
        name = path.name if path.name and repeats[path.name] == 1 else path.as_posix()
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
            raise CorpusError(f"{path}: no such file or folder.")
        for found, file in _walk(path, name) if path.is_dir() else [(path, _on_disk(path, name, named=True))]:
            if (real := os.path.realpath(found)) not in seen:
                seen.add(real)
                lister.add(file)
        listed[path] = lister.files[before:]
    return listed


def check_unpacked_size(name: str, entries: Iterable[zipfile.ZipInfo]) -> None:
    size = sum(entry.file_size for entry in entries)
    if size > limits.FILE_BYTES:
        limit = megabytes(limits.FILE_BYTES)
        raise LimitError(
            f"{name}: unpacks to {megabytes(size)}, past the limit of {limit}. Use a part of it."
        )


class _Lister:
    """Opens zips and holds everything listed to the limits, before any transcript is read."""

    def __init__(self, stack: ExitStack) -> None:
        self.stack = stack
        self.files: list[File] = []
        self.size = 0

    def add(self, file: File, depth: int = 0) -> None:
        file = file._replace(problem=file.problem or _refusal(file.name) or _aside(file))
        is_zip = file.name.lower().endswith(".zip")
        if not file.problem and (depth or not is_zip):
            self._count(file)
        if is_zip and not file.problem:
            self._add_zip(file, depth)
        else:
            self.files.append(file)
        if len(self.files) > limits.FILES:
            raise LimitError(f"{file.name}: past the limit of {limits.FILES:,} files. Use some of them.")

    def _count(self, file: File) -> None:
        self.size += file.size
        for size, limit, scope in (
            (file.size, limits.FILE_BYTES, "for one file"),
            (self.size, limits.TOTAL_BYTES, "in all"),
        ):
            if size > limit:
                raise LimitError(f"{file.name}: past the limit of {megabytes(limit)} {scope}. Use a sample.")

    def _add_zip(self, file: File, depth: int) -> None:
        if depth == limits.ZIP_DEPTH:
            too_deep = f"zips are nested past the limit of {limits.ZIP_DEPTH} levels. Unpack them."
            self.files.append(file._replace(problem=too_deep))
            return
        try:
            stream = self.stack.enter_context(file.open())
            # Seeking inside a compressed member would unpack it again for every entry.
            archive = zipfile.ZipFile(io.BytesIO(stream.read(file.size)) if depth else stream)
        except _UNREADABLE as error:
            self.files.append(file._replace(problem=_cause(error)))
            return
        check_unpacked_size(
            file.name, (entry for entry in archive.infolist() if not _refusal(entry.filename))
        )
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            if not entry.filename.endswith("/"):
                name, problem = f"{file.name}/{entry.filename}", _packing_problem(entry)
                self.add(File(name, False, entry.file_size, partial(archive.open, entry), problem), depth + 1)


def _walk(top: Path, name: str) -> Iterator[tuple[Path, File]]:
    waiting = [(top, name)]
    while waiting:
        folder, folder_name = waiting.pop()
        try:
            children = sorted(folder.iterdir())
        except OSError as error:
            yield folder, File(folder_name, problem=_cause(error))
            continue
        folders = []
        for child in children:
            child_name = f"{folder_name}/{child.name}"
            if not os.path.isdir(child):  # noqa: PTH112 - Path.is_dir raises without permission
                yield child, _on_disk(child, child_name, named=False)
            elif child.name.startswith(".") or child.is_symlink():
                yield child, File(child_name, problem="a hidden or linked folder.")
            else:
                folders.append((child, child_name))
        waiting.extend(reversed(folders))


def _on_disk(path: Path, name: str, named: bool) -> File:
    name = name.encode(errors="replace").decode()
    try:
        size = path.stat().st_size
    except OSError as error:
        return File(name, named, problem=_cause(error))
    problem = None if named or path.is_file() else "not an ordinary file."
    return File(name, named, size, lambda: path.open("rb"), problem)


def _packing_problem(entry: zipfile.ZipInfo) -> str | None:
    if entry.flag_bits & 1:
        return "protected by a password. Unpack it first."
    # Python cannot unpack the other methods a bounded amount at a time.
    is_usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return None if is_usual else "compressed in an unusual way. Unpack it first."


def _refusal(name: str) -> str | None:
    return _REFUSED.get(PurePosixPath(name).suffix[1:].lower())


def _aside(file: File) -> str | None:
    """Why a file that was merely found beside the transcripts is not one."""
    path = PurePosixPath(file.name)
    if file.named:
        return None
    if path.name.startswith((".", "~$")) or "__MACOSX" in path.parts:
        return "a hidden file."
    return "notes, not a transcript." if path.stem.lower() in _NOTES else None


def _cause(error: Exception) -> str:
    return f"cannot be read: {getattr(error, 'strerror', None) or error}."
