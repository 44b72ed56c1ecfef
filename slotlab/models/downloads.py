"""Pretrained models, fetched once into `SLOTLAB_HOME` and read from there ever after."""

import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from slotlab.errors import ModelError
from slotlab.home import slotlab_home


def parser_folder(name: str, version: str) -> Path:
    """The spaCy pipeline: the installed package if there is one, else slotlab's own copy."""
    installed = find_spec(name)
    package = Path(installed.origin).parent if installed and installed.origin else _models() / name
    if not package.exists():
        _fetch_parser(package, name, version)
    return max(package.glob(f"{name}-*"))


def hub_file(repository: str, name: str) -> Path:
    """One file of a repository on huggingface.co."""
    folder = _models() / repository
    if not (folder / name).exists():
        from huggingface_hub import hf_hub_download

        try:
            hf_hub_download(repository, name, local_dir=folder)
        except Exception as error:  # The hub client lets its HTTP library's many errors through.
            raise ModelError(
                f"Could not download {name} of {repository} from huggingface.co ({type(error).__name__}). "
                f"Connect to the internet once and try again, or copy the file to {folder / name}."
            ) from error
    return folder / name


def _models() -> Path:
    return slotlab_home() / "models"


def _fetch_parser(package: Path, name: str, version: str) -> None:
    package.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=package.parent) as scratch:
        target = Path(scratch) / "parser"
        if shutil.which("micromamba"):
            command = ["micromamba", "create", "-y", "-q", "-p", str(target), "-c", "conda-forge"]
            command += ["--no-deps", f"spacy-model-{name}={version}"]
        else:
            command = [sys.executable, "-m", "spacy", "download", f"{name}-{version}", "--direct"]
            command += ["--no-deps", "--target", str(target)]
        subprocess.run(command, capture_output=True, check=False)
        if not (target / name).is_dir():
            raise ModelError(
                f"Could not download spaCy's English pipeline {name}. Connect to the internet once and "
                f"try again, or install it yourself: python -m spacy download {name}"
            )
        if not package.exists():  # Another process may have fetched it meanwhile.
            (target / name).rename(package)
