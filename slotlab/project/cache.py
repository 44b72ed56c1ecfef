"""The part of a project that can be rebuilt. Whatever is missing, damaged or stale there reads as absent."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from slotlab.project.fingerprint import fingerprint
from slotlab.project.folders import CACHE
from slotlab.project.store import State
from slotlab.settings import Settings

_LANGUAGE = ("language",)
_ANALYSIS = (*_LANGUAGE, "candidates", "corpus/table.py", "corpus/masks.py", "kinds.py")
_LEARNED = (*_ANALYSIS, "graphs", "ranking", "ontology", "decoding", "export/privacy")
_PUBLIC = (*_LEARNED, "curation", "export", "settings.py")
_OWN_FOLDER = re.compile(r"(texts|analyses|learned|public)-[0-9a-f-]+")


@dataclass(frozen=True)
class Cache:
    """The folders under `cache/`, each named after what its contents depend on."""

    project: Path

    @property
    def texts(self) -> Path:
        """Work on single texts, which carries over when transcripts are added."""
        return self.project / CACHE / f"texts-{fingerprint(*_LANGUAGE)}"

    def analysis(self, digest: str, settings: Settings) -> Path:
        return self._folder("analyses", _ANALYSIS, digest) / f"{settings.candidates}-{settings.max_frames}"

    def learned(self, digest: str) -> Path:
        """Embeddings, intents and decoders, which their makers file by content."""
        return self._folder("learned", _LEARNED, digest)

    def public(self, state: State) -> Path:
        """The ontology as it is exported."""
        return self._folder("public", _PUBLIC, f"{state.modified:%Y%m%d%H%M%S%f}-{state.revision}")

    def prune(self, state: State) -> None:
        """Delete what belongs to another corpus, revision or slotlab."""
        digest = state.contents.digest
        current = {
            self.texts,
            self.analysis(digest, state.settings).parent,
            self.learned(digest),
            self.public(state),
        }
        for folder in (self.project / CACHE).glob("*"):
            if folder not in current and _OWN_FOLDER.fullmatch(folder.name):
                shutil.rmtree(folder, ignore_errors=True)

    def _folder(self, name: str, code: tuple[str, ...], data: str) -> Path:
        return self.project / CACHE / f"{name}-{fingerprint(*code)}-{data}"


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """A scratch folder that becomes `folder` once complete. A cache that cannot be written is skipped."""
    partial = folder.with_name(f"{uuid4().hex}.partial")
    with suppress(OSError):
        partial.mkdir(parents=True)
    try:
        with suppress(OSError):
            yield partial
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
