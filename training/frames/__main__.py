"""Rebuild the frame lexicon and the frame tagger from FrameNet 1.7, and print their accuracy.

FrameNet is part of conda-forge's `nltk_data`. With slotlab's `training` extra installed:

    micromamba create -y -p nltk -c conda-forge --no-deps nltk_data
    python -m training.frames nltk/lib/nltk_data/corpora/framenet_v17
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.english.manifest import ENCODER, FRAME_LEXICON, FRAME_MODEL
from slotlab.models.encoder import WIDTH, MiniLM
from slotlab.models.frames.choice import FrameChooser
from slotlab.models.frames.lexicon import Lexicon
from slotlab.models.frames.model import FrameModel
from training.frames import examples
from training.frames.accuracy import Documents, measure
from training.frames.framenet import read_targets, read_units
from training.frames.head import fit_head, fit_mixture
from training.frames.lexicon import build_lexicon

LEMMA_WIDTH = 192


class Material:
    """FrameNet, read and encoded once: both are slow, so they are kept in a cache folder."""

    def __init__(self, framenet: Path, split: Path, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self.cache, self.units = cache, read_units(framenet)
        if not (cache / "targets.parquet").exists():
            read_targets(framenet, split).to_parquet(cache / "targets.parquet")
        self.targets = pd.read_parquet(cache / "targets.parquet")
        self.entries = build_lexicon(self.units, self.targets)

    def vectors(self, name: str, encode: Callable[[], np.ndarray]) -> np.ndarray:
        path = self.cache / f"{name}.npy"
        if not path.exists():
            np.save(path, encode())
        return np.load(path)

    def documents(self, part: str, as_speech: bool) -> Documents:
        rows = self.targets[self.targets["part"] == part]
        targets = examples.parse_targets(rows, as_speech)
        contexts = self.vectors(part + "-speech" * as_speech, lambda: examples.target_contexts(targets))
        return Documents(targets, contexts, [self.entries[unit] for unit in rows["unit"]])


def train(material: Material, lexicon: Lexicon, dev: list[Documents]) -> FrameModel:
    units, targets = material.units, material.targets
    text, exemplars = targets[targets["part"] == "train"], examples.sample_exemplars(units, targets)
    definitions = material.vectors("definitions", lambda: examples.definition_contexts(units))
    contexts = [
        material.vectors("train", lambda: examples.target_contexts(examples.parse_targets(text))),
        material.vectors("exemplars", lambda: examples.exemplar_contexts(exemplars)),
        definitions,
    ]
    labels = units.index.get_indexer(np.concatenate([text["unit"], exemplars["unit"], units.index]))
    head = fit_head(lexicon, definitions[:, -WIDTH:], np.concatenate(contexts), labels)

    vectors = material.vectors("lemmas", lambda: MiniLM(ENCODER).embed(lexicon.single_words))
    axes = np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -LEMMA_WIDTH:]
    lemmas = vectors @ axes
    lemmas /= np.linalg.norm(lemmas, axis=1, keepdims=True)
    model = FrameModel(**head, mixture=np.empty(0), lemmas=lemmas, lemma_axes=axes)
    return replace(model, mixture=fit_mixture(lexicon, model, dev))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("framenet", type=Path, help="the folder framenet_v17")
    parser.add_argument("--split", type=Path, default=Path("../shared/bench/framenet_split.json"))
    parser.add_argument(
        "--cache", type=Path, default=Path("build/frames"), help="empty it after changing code"
    )
    parser.add_argument("--measure-only", action="store_true", help="measure the shipped weights")
    arguments = parser.parse_args()

    material = Material(arguments.framenet, arguments.split, arguments.cache)
    lexicon = Lexicon(material.entries.values())
    held_out = {
        (part, form): material.documents(part, as_speech=form == "speech")
        for part in ("dev", "test")
        for form in ("written", "speech")
    }
    if not arguments.measure_only:
        model = train(material, lexicon, [held_out["dev", "written"], held_out["dev", "speech"]])
        model.save(FRAME_MODEL)
        lexicon.save(FRAME_LEXICON)
    chooser = FrameChooser(lexicon, FrameModel.load(FRAME_MODEL), MiniLM(ENCODER))
    print(pd.DataFrame({name: measure(chooser, documents) for name, documents in held_out.items()}).round(1))


if __name__ == "__main__":
    main()
