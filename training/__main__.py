"""Rebuild every shipped weight and lexicon: `python -m training POOL FRAMENET`.

POOL is the folder of labelled corpora and FRAMENET the folder `framenet_v17`. docs/model-card.md has more.
"""

import argparse
import subprocess
import sys
from tempfile import TemporaryDirectory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pool")
    parser.add_argument("framenet")
    parser.add_argument(
        "--scale", default="1", help="train the two networks for this share of the usual time"
    )
    given = parser.parse_args()
    with TemporaryDirectory() as cache:
        network = [given.pool, "--scale", given.scale]
        steps = {"frames": [given.framenet, "--cache", cache], "tagger": network, "sentences": network}
        for name, arguments in steps.items():
            subprocess.run([sys.executable, "-m", f"training.{name}", *arguments], check=True)


if __name__ == "__main__":
    main()
