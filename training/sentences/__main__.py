"""Train the sentence encoder and its bank of names: `python -m training.sentences POOL`."""

import argparse
from pathlib import Path

import torch

from slotlab.english import manifest
from slotlab.models.encoder import MiniLM
from slotlab.models.sentences import OnnxSentences
from training.pool import read_all
from training.sentences.examples import read_collections
from training.sentences.fit import fit, temper
from training.sentences.imitation import distilled, texts_to_imitate
from training.sentences.network import Network
from training.sentences.tables import write_tables
from training.written import read_written

ROUNDS = (2200, 600)
"""Steps. Each round warms up and cools down afresh."""
IMITATED = 80_000
"""The texts on which the quicker copy learns."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pool", type=Path)
    parser.add_argument("--scale", type=float, default=1, help="train for this share of the usual time")
    parser.add_argument("--output", type=Path, default=manifest.SENTENCES.parent)
    given = parser.parse_args()

    written, encoder = read_written(), MiniLM(manifest.ENCODER)
    torch.manual_seed(0)
    network, collections = Network(), read_collections(given.pool, written)
    for seed, steps in enumerate(ROUNDS):
        fit(network, collections, encoder.word_pieces, int(given.scale * steps), seed)
    temper(network)

    weights, tables = (given.output / path.name for path in (manifest.SENTENCES, manifest.SENTENCE_TABLES))
    typical = texts_to_imitate(
        written, read_all(given.pool), encoder.word_pieces, int(given.scale * IMITATED)
    )
    distilled(network, typical).write_onnx(weights, typical)
    write_tables(network.act_head(), written, OnnxSentences(weights, tables, encoder), tables)


if __name__ == "__main__":
    main()
