"""The dialogue's own links between mentions, which need no parse."""

import numpy as np
import pandas as pd

from slotlab.graphs.links import ANSWER, REQUEST, SAME_TURN, neighbours_within
from slotlab.induction.dependencies import NONE


def link_by_dialogue(mentions: pd.DataFrame, turns: pd.DataFrame, is_slot: np.ndarray) -> pd.DataFrame:
    """Rows as `link_mentions` gives them. `is_slot` is by node.

    An answer to an agent's question is linked to the slot that the user gave last, which led to the question,
    and to the first thing that their request named, which stands for its intent.
    """
    said = mentions[["turn", "node"]].drop_duplicates().reset_index(names="mention")
    said = said.sort_values("turn", kind="stable")
    at = said["turn"].to_numpy()
    said = said.assign(dialogue=turns["dialogue"].to_numpy()[at])
    is_answer = (turns["act"].eq("answer") & turns["prompt"].ne("")).to_numpy()[at]
    is_request, of_slot = turns["act"].eq("request").to_numpy()[at], is_slot[said["node"]]

    slots, answers = said[of_slot], said[of_slot & is_answer]
    first, second = neighbours_within(slots["turn"].to_numpy())
    mention = slots["mention"].to_numpy()
    parts = {
        SAME_TURN: pd.DataFrame({"head": mention[first], "dependent": mention[second]}),
        ANSWER: _to_latest(slots, answers),
        REQUEST: _to_latest(
            said[is_request].drop_duplicates("turn"), answers.drop_duplicates(["dialogue", "node"])
        ),
    }
    return pd.concat([part.assign(type=type, via=NONE) for type, part in parts.items()], ignore_index=True)


def _to_latest(heads: pd.DataFrame, dependents: pd.DataFrame) -> pd.DataFrame:
    """Each of `dependents`, with the last of `heads` in an earlier turn of its dialogue."""
    latest = np.searchsorted(heads["turn"], dependents["turn"]) - 1
    found = np.append(heads["dialogue"], -1)[latest] == dependents["dialogue"].to_numpy()
    return pd.DataFrame(
        {"head": heads["mention"].to_numpy()[latest[found]], "dependent": dependents["mention"][found].array}
    )
