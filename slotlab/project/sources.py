"""A project's sources: each file, folder or zip is kept by itself, so that it can be replaced or erased."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import NamedTuple

from slotlab.corpus.model import Corpus, Origin, Turn
from slotlab.corpus.options import ReadOptions
from slotlab.project.corpora import contents_of, joined
from slotlab.project.records import Setup, Version
from slotlab.project.tables import Tables, checksum_of, rows_of

_LARGEST_COPY = 200 * 2**20
"""Bytes. A larger upload has to be given again to be read again."""


class Arrival(NamedTuple):
    """A version of a source on its way into a project."""

    version: Version
    corpus: Corpus
    upload: bytes | None


def name_for(files: Sequence[str]) -> str:
    """For transcripts that do not say which file or folder they were read from."""
    if not files:
        return "transcripts"
    return Path(files[0]).name + (f" and {len(files) - 1:,} more" if len(files) > 1 else "")


def as_uploaded(corpus: Corpus) -> Corpus:
    """A corpus whose files are about to be deleted, with copies of them for its project to keep."""
    paths = (Path(origin.path) for origin in corpus.origins)
    origins = (
        replace(origin, path=path.name, data=path.read_bytes())
        for origin, path in zip(corpus.origins, paths, strict=True)
    )
    return replace(corpus, origins=tuple(origins))


def arrivals(corpus: Corpus, kept: Mapping[int, Version], name: str | None = None) -> dict[int, Arrival]:
    """A corpus as numbered versions: one for each of its origins, or a single one of the source `name`.

    What the project already keeps gets the number and name that it has, so that it is not kept twice.
    """
    numbers = {version.contents: number for number, version in kept.items() if name in (None, version.name)}
    names, fresh_numbers = {version.name for version in kept.values()}, count(max(kept, default=0) + 1)
    found = {}
    for origin, part in _parts(corpus, split=name is None):
        contents = contents_of(part)
        if number := numbers.pop(contents, None):
            own_name = kept[number].name
        else:
            wish = Path(origin.path).name if origin else name_for(part.files)
            number, own_name = next(fresh_numbers), name or _unused(wish or name_for(part.files), names)
            names.add(own_name)
        path, upload = (origin.path, origin.data) if origin else (None, None)
        if upload and len(upload) > _LARGEST_COPY:
            path = upload = None
        version = Version(
            name=own_name,
            read=datetime.now(UTC),
            contents=contents,
            checksum=checksum_of(rows_of(part.turns)),
            options=origin.options if origin else ReadOptions(),
            path=path,
            upload=None if upload is None else blake2b(upload, digest_size=16).hexdigest(),
        )
        found[number] = Arrival(version if origin or number not in kept else kept[number], part, upload)
    return found


def put_arrivals(tables: Tables, arrived: Mapping[int, Arrival]) -> None:
    for number, (version, corpus, upload) in arrived.items():
        if number not in tables.sources:
            tables.put_turns(number, corpus.turns)
        if version.upload and version.upload not in tables.uploads:
            tables.uploads.put(version.upload, upload)
        tables.sources.put(number, version)
    drop_unused_uploads(tables)


def drop_unused_uploads(tables: Tables) -> None:
    used = {version.upload for version in tables.versions().values()}
    for key in tables.uploads.checksums().keys() - used:
        tables.uploads.put(key, None)


def corpus_of(tables: Tables, setup: Setup, arrived: Mapping[int, Arrival] | None = None) -> Corpus:
    """The sources in use as one corpus. Those that have just `arrived` are not in the file yet."""
    new = arrived or {}
    numbers = setup.versions.values()
    return joined(*(new[number].corpus if number in new else tables.corpus(number) for number in numbers))


def _parts(corpus: Corpus, split: bool) -> Iterator[tuple[Origin | None, Corpus]]:
    if len(corpus.origins) < 2 or not split:
        origin = corpus.origins[0] if len(corpus.origins) == 1 else None
        yield origin, Corpus(corpus.turns, corpus.files, corpus.skipped)
        return
    dialogues: dict[str, list[Turn]] = {}
    for turn in corpus.turns:
        dialogues.setdefault(turn.dialogue, []).append(turn)
    # A path that gave no turns has no origin, so its reasons go with the first.
    accounted = {skipped.reason for origin in corpus.origins for skipped in origin.skipped}
    unaccounted = tuple(skipped for skipped in corpus.skipped if skipped.reason not in accounted)
    for origin in corpus.origins:
        lengths = dict(zip(origin.dialogues, origin.lengths, strict=False))
        if turns := tuple(
            turn for id in origin.dialogues for turn in dialogues.get(id, [])[: lengths.get(id)]
        ):
            yield origin, Corpus(turns, origin.files, origin.skipped + unaccounted)
            unaccounted = ()
    listed = {id for origin in corpus.origins for id in origin.dialogues}
    if rest := tuple(turn for turn in corpus.turns if turn.dialogue not in listed):
        yield None, Corpus(rest)


def _unused(name: str, taken: set[str]) -> str:
    return (
        name if name not in taken else next(free for n in count(2) if (free := f"{name} ({n})") not in taken)
    )
