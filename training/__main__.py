"""Rebuild every shipped weight and lexicon: `python -m training POOL FRAMENET`.

POOL is the folder of labelled corpora and FRAMENET the folder `framenet_v17`. docs/model-card.md has more.
"""

import argparse
import subprocess
import sys


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pool")
    parser.add_argument("framenet")
    given = parser.parse_args()
    steps = {"frames": [given.framenet], "tagger": [given.pool], "sentences": [given.pool]}
    for name, arguments in steps.items():
        subprocess.run([sys.executable, "-m", f"training.{name}", *arguments], check=True)


if __name__ == "__main__":
    main()
