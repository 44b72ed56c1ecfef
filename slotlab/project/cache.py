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
_OWN_FOLDER = re.compile(r"(texts|analyses|learned)-[0-9a-f-]+")


@dataclass(frozen=True)
class Cache:
    """The folders under `cache/`, each named after what its contents depend on."""

    project: Path

    @property
    def texts(self) -> Path:
        """Work on single texts, which carries over when transcripts are added."""
        return self.project / CACHE / f"texts-{fingerprint(*_LANGUAGE)}"

    def analysis(self, digest: str, settings: Settings) -> Path:
        return self._of_corpus("analyses", _ANALYSIS, digest) / f"{settings.candidates}-{settings.max_frames}"

    def learned(self, digest: str) -> Path:
        """Embeddings, intents and decoders, which their makers file by content."""
        return self._of_corpus("learned", _LEARNED, digest)

    def prune(self, state: State) -> None:
        """Delete what belongs to another corpus or another slotlab."""
        digest = state.contents.digest
        current = {self.texts, self.analysis(digest, state.settings).parent, self.learned(digest)}
        for folder in (self.project / CACHE).glob("*"):
            if folder not in current and _OWN_FOLDER.fullmatch(folder.name):
                shutil.rmtree(folder, ignore_errors=True)

    def _of_corpus(self, name: str, code: tuple[str, ...], digest: str) -> Path:
        return self.project / CACHE / f"{name}-{fingerprint(*code)}-{digest}"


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
