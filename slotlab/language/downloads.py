"""Pretrained models, fetched once into `SLOTLAB_HOME` and read from there ever after."""

import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from slotlab.errors import ModelError
from slotlab.home import slotlab_home

PARSER, PARSER_VERSION = "en_core_web_sm", "3.8.0"
ENCODER = "Xenova/all-MiniLM-L6-v2"


def parser_folder() -> Path:
    """The spaCy pipeline: the installed package if there is one, else slotlab's own copy."""
    installed = find_spec(PARSER)
    package = Path(installed.origin).parent if installed and installed.origin else _models() / PARSER
    if not package.exists():
        _fetch_parser(package)
    return max(package.glob(f"{PARSER}-*"))


def encoder_file(name: str) -> Path:
    """One file of the sentence encoder's repository."""
    folder = _models() / ENCODER
    if not (folder / name).exists():
        from huggingface_hub import hf_hub_download

        try:
            hf_hub_download(ENCODER, name, local_dir=folder)
        except Exception as error:  # The hub client lets its HTTP library's many errors through.
            raise ModelError(
                f"Could not download {name} of {ENCODER} from huggingface.co ({type(error).__name__}). "
                f"Connect to the internet once and try again, or copy the file to {folder / name}."
            ) from error
    return folder / name


def _models() -> Path:
    return slotlab_home() / "models"


def _fetch_parser(package: Path) -> None:
    package.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=package.parent) as scratch:
        target = Path(scratch) / "parser"
        if shutil.which("micromamba"):
            command = ["micromamba", "create", "-y", "-q", "-p", str(target), "-c", "conda-forge"]
            command += ["--no-deps", f"spacy-model-{PARSER}={PARSER_VERSION}"]
        else:
            command = [sys.executable, "-m", "spacy", "download", f"{PARSER}-{PARSER_VERSION}", "--direct"]
            command += ["--no-deps", "--target", str(target)]
        subprocess.run(command, capture_output=True, check=False)
        if not (target / PARSER).is_dir():
            raise ModelError(
                f"Could not download spaCy's English pipeline {PARSER}. Connect to the internet once and "
                f"try again, or install it yourself: python -m spacy download {PARSER}"
            )
        if not package.exists():  # Another process may have fetched it meanwhile.
            (target / PARSER).rename(package)
