"""The part of a project that can be rebuilt. Whatever is missing, damaged or stale there reads as absent."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from slotlab.errors import ProjectError
from slotlab.layout import CACHE
from slotlab.project.fingerprint import LIBRARY, fingerprint
from slotlab.project.records import State
from slotlab.settings import Settings

_STORAGE = ("batches.py", "cache.py", "files.py", "induction/vectors.py")
_MODELS = (*_STORAGE, "models", "english", "corpus/masks.py", "acts.py", "kinds.py")
_ANALYSIS = (*_MODELS, "induction", "corpus/table.py", "names.py")
_OWN_FOLDER = re.compile(r"(texts|analyses|learned|public)-[0-9a-f-]+")


@dataclass(frozen=True)
class CacheFolders:
    """The folders under `cache/`, each named after what its contents depend on."""

    project: Path

    @property
    def texts(self) -> Path:
        """Work on single texts, which carries over when transcripts are added."""
        return self.project / CACHE / f"texts-{fingerprint(*_MODELS)}"

    def analysis(self, digest: str, settings: Settings) -> Path:
        return self._folder("analyses", _ANALYSIS, digest) / f"{settings.candidates}-{settings.max_frames}"

    def learned(self, digest: str) -> Path:
        """Embeddings, intents and decoders, which their makers file by content."""
        return self._folder("learned", LIBRARY, digest)

    def public(self, state: State) -> Path:
        """The ontology as it is exported."""
        version = f"{state.modified:%Y%m%d%H%M%S%f}-{state.revision}"
        return self._folder("public", LIBRARY, version) / "ontology.json"

    def prune(self, state: State) -> None:
        """Delete what belongs to another corpus, revision or slotlab."""
        for folder in self._others(
            state, self.texts, self.learned(state.contents.digest), self.public(state).parent
        ):
            shutil.rmtree(folder, ignore_errors=True)

    def purge(self, state: State) -> None:
        """Delete, without fail, all that may hold text from outside the state's corpus."""
        try:
            for folder in self._others(state):
                shutil.rmtree(folder)
        except OSError as error:
            raise ProjectError(f"{error.filename} cannot be deleted, so nothing was erased.") from error

    def _others(self, state: State, *spared: Path) -> list[Path]:
        current = {self.analysis(state.contents.digest, state.settings).parent, *spared}
        folders = (self.project / CACHE).glob("*")
        return [folder for folder in folders if folder not in current and _OWN_FOLDER.fullmatch(folder.name)]

    def _folder(self, name: str, code: tuple[str, ...], data: str) -> Path:
        return self.project / CACHE / f"{name}-{fingerprint(*code)}-{data}"
