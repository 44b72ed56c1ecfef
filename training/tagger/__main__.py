"""Train the tagger, its scorers and the bank of names: `python -m training.tagger POOL`.

The tagger trains in two rounds. The scorers learn in between, from domains that it has not met yet, so that
they see it err as it will on a user's corpus. Nothing is kept from an earlier run.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from slotlab.english import manifest
from slotlab.models.encoder import MiniLM
from slotlab.models.english import english_models
from slotlab.models.namer import NameBank
from slotlab.models.scorers import save_perceptrons
from slotlab.models.tagger import OnnxTagger
from training.scorers.cases import make_cases, read_domains
from training.scorers.lessons import train_scorers
from training.scorers.names import write_names
from training.tagger.examples import is_held_out, read_collections, read_for_scorers
from training.tagger.fit import fit
from training.tagger.loss import Loss
from training.tagger.network import Network

FIRST_DRAWS, SECOND_DRAWS = 120_000, 350_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pool", type=Path)
    parser.add_argument("--scale", type=float, default=1, help="train for this share of the usual time")
    parser.add_argument("--output", type=Path, default=manifest.TAGGER.parent)
    given = parser.parse_args()

    collections, encoder = read_collections(given.pool), MiniLM(manifest.ENCODER)
    domains = [domain for own in collections.values() for domain in own]
    firsts = {name: [one for one in own if not is_held_out(one)] for name, own in collections.items()}
    torch.manual_seed(0)
    network, loss = Network(), Loss()
    typical = fit(network, loss, firsts, encoder, int(given.scale * FIRST_DRAWS), seed=0)

    with TemporaryDirectory() as scratch:
        tagger, names = Path(scratch, "tagger.onnx"), Path(scratch, "names.npz")
        network.write_onnx(tagger, typical)
        write_names((one for one in domains if not is_held_out(one)), encoder, names)
        models = replace(english_models(), tagger=OnnxTagger(tagger, encoder), namer=NameBank(names))
        tables = read_domains(
            [*filter(is_held_out, domains), *read_for_scorers(given.pool)], models.tagger, seed=0
        )
        scorers = train_scorers(list(make_cases(tables, seed=0)), models, seed=0)

    typical = fit(network, loss, collections, encoder, int(given.scale * SECOND_DRAWS), seed=1)
    network.write_onnx(given.output / manifest.TAGGER.name, typical)
    save_perceptrons(scorers, given.output / manifest.SLOT_SCORERS.name)
    write_names(domains, encoder, given.output / manifest.SLOT_NAMES.name)


if __name__ == "__main__":
    main()
