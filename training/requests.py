"""Train the model that tells requests from other turns: `python -m training.requests [POOL]`."""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from slotlab.corpus.read import read_corpus
from slotlab.corpus.table import user_turns
from slotlab.induction.intents.requests import MODEL, features, stands_alone
from slotlab.induction.intents.words import Words

NOT_REQUESTS = {
    "",
    "contentonly",
    "confirmation",
    "rejection",
    "openinggreeting",
    "closinggreeting",
    "thankyou",
}
COMMANDS = ("slurp", "snips")
"""Collections without intent labels in which every turn is a request."""
MIN_DOMAINS = 6
"""A word that fewer domains use would teach the model a topic, rather than how requests are put."""


def labelled_turns(folder: Path) -> pd.DataFrame:
    turns = user_turns(read_corpus(folder / "train.jsonl"))
    lines = map(json.loads, (folder / "train.gold.jsonl").read_text("utf-8").splitlines())
    intents = turns["id"].map({line["id"]: line.get("intent") or "" for line in lines})
    turns = turns.assign(
        request=folder.name.startswith(COMMANDS) | ~intents.isin(NOT_REQUESTS),
        alone=stands_alone(turns),
        domain=folder.name.split("_")[0],
    )
    return turns[intents != "outofdomain"]


def common_words(turns: pd.DataFrame) -> pd.Index:
    domains: Counter[str] = Counter()
    for _, domain in turns.groupby("domain"):
        words = Words.of(pd.concat([domain["text"], domain["prompt"]]))
        domains.update(words.vocabulary[np.bincount(words.word) > 1])
    return pd.Index(sorted(word for word, count in domains.items() if count >= MIN_DOMAINS))


def with_less_context(turns: pd.DataFrame) -> pd.DataFrame:
    """Also as a log without the agent's side, and as a list of utterances, would give them."""
    no_agent = turns[turns["reply"] != ""].assign(prompt="", reply="")
    # A lone "what is the address" is a request, so only small talk and bare answers are shown alone.
    listed = turns[~turns["alone"] & turns["reply"].eq("")].drop_duplicates("text").assign(alone=True)
    return pd.concat([turns, no_agent, listed], ignore_index=True)


def main(pool: Path) -> None:
    folders = sorted(path for path in pool.iterdir() if path.name.startswith(("sgd", "multidogo", *COMMANDS)))
    turns = pd.concat(map(labelled_turns, folders), ignore_index=True)
    common = common_words(turns)
    turns = with_less_context(turns)
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=1000, class_weight="balanced")
    model.fit(features(turns, common), turns["request"])
    np.savez_compressed(MODEL, common=common.to_numpy(str), weights=model.coef_[0].astype(np.float16))
    print(f"{MODEL.name}: {len(turns)} turns, {len(common)} words, {MODEL.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/corpora/pool"))
