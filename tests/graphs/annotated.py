"""Analyses of turns whose mentions are marked by hand: `a [cheap](price) [restaurant](VENUE)`.

A candidate in capitals is a concept, and a mention that ends in `?` is asked for.
"""

import re
from dataclasses import replace

import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.corpus.model import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.induction.flows.turns import agent_turns
from slotlab.induction.model import Candidate, Candidates
from tests.analyses import MODELS, analysis_from

MARK = re.compile(r"\[(.+?)\]\((\w+)(\??)\)")


def annotated(*dialogues, intents=None):
    """Each dialogue is one user turn, or a list of turns in which the agent's begin with `>`."""
    lines = [
        (str(number), line)
        for number, dialogue in enumerate(dialogues)
        for line in ([dialogue] if isinstance(dialogue, str) else dialogue)
    ]
    corpus = Corpus(
        tuple(
            Turn(str(row), dialogue, "agent", line[1:].strip())
            if line.startswith(">")
            else Turn(str(row), dialogue, "user", MARK.sub(r"\1", line), intent=(intents or {}).get(line))
            for row, (dialogue, line) in enumerate(lines)
        )
    )
    turns = user_turns(corpus)
    rows, roles = [], {}
    for turn, row in enumerate(turns["row"]):
        line = lines[row][1]
        for mark in MARK.finditer(line):
            text, name, asked = mark.groups()
            start = len(MARK.sub(r"\1", line[: mark.start()]))
            rows.append((turn, start, start + len(text), text, None if asked else text, 1.0, name.lower()))
            roles[name.lower()] = "concept" if name.isupper() else "slot"
    columns = ["turn", "start", "end", "text", "value", "confidence", "candidate"]
    items = tuple(Candidate(name, name, role) for name, role in sorted(roles.items()))
    texts = turns.drop_duplicates("key").set_index("key")[["text"]]
    (tokens,) = run_jobs([Job("parse", MODELS.parser.parse, texts)], "Parsing")
    analysis = analysis_from(turns, tokens, Candidates(items, pd.DataFrame(rows, columns=columns)))
    return replace(analysis, agent_turns=agent_turns(corpus, turns))
