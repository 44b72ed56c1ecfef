"""A project's sources as its designer sees them, and the way back to their files."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from slotlab.corpus.model import Corpus, Skipped
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.read import read_corpus
from slotlab.errors import CorpusError
from slotlab.files import SCRATCH_PREFIX
from slotlab.progress import Progress
from slotlab.project.loader import Loader
from slotlab.project.recall import overridden
from slotlab.project.records import Version
from slotlab.project.sources import as_uploaded
from slotlab.project.store import transaction

_MOST_LISTED = 10


@dataclass(frozen=True)
class Source:
    """One file, folder or zip of transcripts in a project. Its counts include what other sources have too."""

    name: str
    in_use: bool
    """If not, a step of the history has set it aside, and its text is kept for taking that back."""
    read: datetime
    path: Path | None
    """Where it was read from, if that is known."""
    uploaded: bool
    """It has no place on disk, so the project keeps a copy of the file."""
    options: ReadOptions
    files: tuple[str, ...]
    dialogues: int
    user_turns: int
    agent_turns: int
    skipped: tuple[Skipped, ...]

    @property
    def at_hand(self) -> bool:
        """Whether it can be read again without being given anew."""
        return self.uploaded or bool(self.path and self.path.exists())


class Catalogue:
    """A source goes by its name, or by its path if no other has that too."""

    def __init__(self, loader: Loader) -> None:
        self._loader = loader

    def by_name(self) -> dict[str, Source]:
        """Oldest first."""
        return {version.name: _source(version, in_use) for version, in_use in self._versions()}

    def find(self, name: str) -> Source:
        sources = self.by_name()
        if name in sources:
            return sources[name]
        found = [source for source in sources.values() if source.path == Path(name).absolute()]
        if len(found) != 1:
            names = ", ".join(map(repr, list(sources)[:_MOST_LISTED])) + ", ..." * (
                len(sources) > _MOST_LISTED
            )
            raise CorpusError(f"The project has no one source called {name!r}. It has {names}.")
        return found[0]

    def in_use(self, name: str) -> Source:
        if not (source := self.find(name)).in_use:
            raise CorpusError(f"{source.name} is set aside. Bring it back from the history, or add it anew.")
        return source

    @contextmanager
    def on_disk(self, name: str) -> Iterator[Path]:
        source = self.find(name)
        version = next(version for version, _ in self._versions() if version.name == source.name)
        if version.upload and version.path:
            with TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
                path = Path(scratch, Path(version.path).name)
                with transaction(self._loader.folder) as tables:
                    path.write_bytes(tables.uploads.data(version.upload))
                yield path
        elif source.path and source.at_hand:
            yield source.path
        else:
            lost = f"is no longer at {source.path}" if source.path else "came without its place on disk"
            raise CorpusError(f"{source.name} {lost}. Say where it is to read it again.")

    def read_again(
        self, name: str, options: ReadOptions | None, moved: str | Path | None, progress: Progress
    ) -> Corpus:
        source = self.in_use(name)
        with nullcontext(moved) if moved else self.on_disk(name) as path:
            chosen = overridden(source.options, options or ReadOptions())
            corpus = read_corpus(path, options=chosen, progress=progress)
            return as_uploaded(corpus) if source.uploaded and not moved else corpus

    def _versions(self) -> list[tuple[Version, bool]]:
        """Of each source, the version that is in use or else its latest, and which of the two it is."""
        with transaction(self._loader.folder) as tables:
            versions, in_use = tables.versions(), self._loader.log(tables).setup.versions
        chosen = {version.name: number for number, version in versions.items()} | in_use
        return [(versions[number], name in in_use) for name, number in chosen.items()]


def _source(version: Version, in_use: bool) -> Source:
    counts = {name: value for name, value in version.contents if name != "digest"}
    path = Path(version.path) if version.path and not version.upload else None
    return Source(version.name, in_use, version.read, path, bool(version.upload), version.options, **counts)
