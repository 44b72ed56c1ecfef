"""Rebuild the value tagger and the judges: `python -m training.values POOL FRAMENET`.

About 35 minutes on one core. Taggers that the work folder already holds are not trained again.
"""

import argparse
import shutil
from pathlib import Path

from slotlab.corpus.read import read_corpus
from slotlab.corpus.table import user_turns
from slotlab.induction.slots.judges import JUDGES
from slotlab.induction.slots.spans import tag_turns
from slotlab.models.value_tagger import WEIGHTS
from training.values.cases import cases_of
from training.values.examples import read_examples
from training.values.folds import HELD_OUT
from training.values.judges import lessons_of, train_judges
from training.values.tagger import train_tagger
from training.values.to_onnx import write_onnx

DRAWS, FOLD_DRAWS = 80_000, 36_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pool", type=Path, help="a folder of labelled corpora")
    parser.add_argument("framenet", type=Path, help="the folder framenet_v17")
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)

    def tagger(name: str, without: tuple[str, ...], draws: int) -> Path:
        path = arguments.work / f"tagger-{name}.onnx"
        if not path.exists():
            examples = [each for each in read_examples(arguments.pool) if not each.corpus.startswith(without)]
            write_onnx(train_tagger(examples, arguments.framenet, draws, arguments.seed), path)
        return path

    cases = {fold: [] for fold in HELD_OUT}
    for fold, held_out in HELD_OUT.items():
        weights = tagger(fold, held_out, FOLD_DRAWS)
        for folder in sorted(arguments.pool.iterdir()):
            if folder.name.startswith(held_out):
                turns = user_turns(read_corpus(folder / "train.jsonl"))
                cases[fold] += cases_of(folder, turns, tag_turns(turns, weights=weights))

    lessons = lessons_of([case for some in cases.values() for case in some], arguments.seed)
    train_judges(lessons, arguments.seed).save(JUDGES)
    for fold, held_out in HELD_OUT.items():  # For benchmarks/ablation.py.
        others = [lesson for lesson in lessons if not lesson.domain.startswith(held_out)]
        train_judges(others, arguments.seed).save(arguments.work / f"judges-{fold}.npz")
    shutil.copyfile(tagger("all", (), DRAWS), WEIGHTS)


if __name__ == "__main__":
    main()
