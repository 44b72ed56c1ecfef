"""Pretrained models, fetched once into `SLOTLAB_HOME` and read from there ever after."""

import shutil
import subprocess
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from filelock import FileLock

from slotlab.english.manifest import HubModel
from slotlab.errors import ModelError
from slotlab.home import slotlab_home

_PATIENCE = 60
"""Seconds of silence after which a download has failed."""


def parser_folder(name: str, version: str) -> Path:
    """The spaCy pipeline: the installed package if it is of this version, else slotlab's own copy."""
    own = _models() / name / f"{name}-{version}"
    package = find_spec(name)
    if package and package.origin and (installed := Path(package.origin).with_name(own.name)).is_dir():
        return installed
    if not own.is_dir():
        try:
            _fetch_parser(own, name, version)
        except Exception as error:  # Of the network, the disk, the archive or micromamba.
            remedy = f"install it yourself: python -m spacy download {name}-{version} --direct"
            raise _failure(f"spaCy's pipeline {name}", error, remedy) from error
    return own


def hub_file(model: HubModel, name: str) -> Path:
    """One file of a model on huggingface.co."""
    folder = _models() / model.repository
    if not (folder / name).exists():
        from huggingface_hub import hf_hub_download

        try:
            hf_hub_download(model.repository, name, revision=model.revision, local_dir=folder)
        except Exception as error:  # The hub client lets its HTTP library's many errors through.
            what = f"{name} of {model.repository} from huggingface.co"
            raise _failure(what, error, f"copy the file to {folder / name}") from error
    return folder / name


def _models() -> Path:
    return slotlab_home() / "models"


def _failure(what: str, error: BaseException, remedy: str) -> ModelError:
    """Reports the first error of the chain: those that wrap it blame the connection for everything."""
    while error.__cause__:
        error = error.__cause__
    cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
    return ModelError(f"Could not download {what}: {cause}. Try again once that is put right, or {remedy}")


def _fetch_parser(pipeline: Path, name: str, version: str) -> None:
    """A pipeline is only data, so it is unpacked and not installed, and needs no pip."""
    unpack = _unpack_conda_package if shutil.which("micromamba") else _unpack_wheel
    pipeline.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(pipeline.parent / ".lock"), TemporaryDirectory(dir=pipeline.parent) as scratch:
        if not pipeline.is_dir():  # Another process may have fetched it meanwhile.
            target = Path(scratch) / "package"
            unpack(name, version, target)
            (target / name / pipeline.name).rename(pipeline)


def _unpack_wheel(name: str, version: str, target: Path) -> None:
    from huggingface_hub import get_session  # So that both downloads trust the same proxies and certificates.
    from spacy.about import __download_url__
    from spacy.cli.download import get_model_filename

    url = f"{__download_url__}/{get_model_filename(name, version)}"
    response = get_session().get(url, follow_redirects=True, timeout=_PATIENCE)
    response.raise_for_status()
    with ZipFile(BytesIO(response.content)) as wheel:
        wheel.extractall(target)


def _unpack_conda_package(name: str, version: str, target: Path) -> None:
    command = ["micromamba", "create", "-y", "-q", "-p", str(target), "-c", "conda-forge", "--no-deps"]
    run = subprocess.run([*command, f"spacy-model-{name}={version}"], capture_output=True, text=True)
    if run.returncode:
        raise OSError(f"micromamba failed: {run.stderr or run.stdout}")
