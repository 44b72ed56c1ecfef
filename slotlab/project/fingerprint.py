"""Names for the code and weights that results are made by, so that no cache outlives them."""

from functools import cache
from hashlib import file_digest, sha256
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_LIBRARIES = ("spacy", "onnxruntime", "numpy", "pandas", "scipy", "scikit-learn", "gensim")
_CALLERS = ("cli", "ui", "_app", "__pycache__")

LIBRARY = tuple(sorted(path.name for path in _PACKAGE.iterdir() if path.name not in _CALLERS))
"""All the parts that a result can depend on."""


@cache
def fingerprint(*parts: str) -> str:
    """A hash of some modules and folders of the package, and of the versions of its main libraries."""
    return sha256(" ".join([_versions(), *map(_digest, parts)]).encode()).hexdigest()[:12]


@cache
def _versions() -> str:
    return " ".join(map(version, _LIBRARIES))


@cache
def _digest(part: str) -> str:
    root, digest = _PACKAGE / part, sha256()
    for path in sorted([root, *root.rglob("*")]):
        if path.is_file() and "__pycache__" not in path.parts:
            with path.open("rb") as file:
                digest.update(file_digest(file, "sha256").digest())
    return digest.hexdigest()
