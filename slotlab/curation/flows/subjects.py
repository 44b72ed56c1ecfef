"""What edits of flows refer to: steps, intents and slots, each with its way of being found again."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slotlab.corpus.table import content_key
from slotlab.curation.anchors import MIN_PRECISION, MIN_RECALL, SAMPLE_SIZE, Ground, Heir
from slotlab.curation.flows.state import Shaping
from slotlab.curation.intents.curated import Curated
from slotlab.curation.state import Curation, NotFoundError
from slotlab.curation.steps import Anchor, Spot
from slotlab.induction.flows.steps import Repertoire


@dataclass(frozen=True, eq=False)
class Subjects:
    """Those of one sort."""

    noun: str
    names: Mapping[str, str]
    """By id."""
    anchor: Callable[[str], Anchor]
    heir: Callable[[str, Anchor, int], Heir | None]
    """Of what had an id and an anchor at some revision."""

    def find(self, reference: str) -> str:
        """The id of the one with this id or name."""
        found = [id for id, name in self.names.items() if reference in (id, name)]
        if not found:
            raise NotFoundError(
                f"There is no {self.noun} {reference!r}. It may have been merged, renamed or rejected."
            )
        return found[0]


def slots_of(curation: Curation, ground: Ground) -> Subjects:
    names = {id: item.name for id, item in curation.items.items() if curation.is_kept(id)}
    return _mentioned("slot", names, lambda: curation.mentions, ground)


def intents_of(curated: Curated, names: Mapping[str, str], ground: Ground) -> Subjects:
    def mentions() -> pd.DataFrame:
        requests = curated.assignment[curated.assignment["is_request"]]
        texts = ground.turns["text"][requests.index]
        columns = {
            "turn": requests.index,
            "start": 0,
            "end": 1,
            "text": texts,
            "candidate": requests["intent"],
        }
        return pd.DataFrame(columns).reset_index(drop=True)

    return _mentioned("intent", names, mentions, ground)


def steps_of(shaping: Shaping, names: Mapping[str, str], repertoire: Repertoire) -> Subjects:
    """A step is known by the hashes of some of its turns, so the log holds nothing that an agent said."""
    lines, total = repertoire.lines, len(repertoire.turns)

    def own(id: str) -> pd.DataFrame:
        return lines[lines["group"].isin(shaping.steps[id].groups)]

    def anchor(id: str) -> Anchor:
        keys = np.repeat([content_key(text) for text in own(id)["text"].tolist()], own(id)["count"])
        chosen = np.sort(keys)[np.linspace(0, len(keys) - 1, min(SAMPLE_SIZE, len(keys)), dtype=int)]
        sample = tuple(Spot(key, 0, 0, "", "") for key in chosen.tolist())
        return Anchor(name=names[id], size=len(keys), corpus_size=total, sample=sample)

    def heir(id: str, anchor: Anchor, revision: int) -> Heir | None:
        groups, owners = repertoire.groups_by_key, shaping.owners
        votes = Counter(owners.get(groups[spot.turn]) for spot in anchor.sample if spot.turn in groups)
        best, count = next((vote for vote in votes.most_common() if vote[0]), (None, 0))
        if not best or count < MIN_RECALL * votes.total():
            return None
        expected = count / votes.total() * anchor.size / anchor.corpus_size * total
        return Heir(best, best == id or bool(expected >= MIN_PRECISION * own(best)["count"].sum()))

    return Subjects("step", {id: names.get(id, id) for id in shaping.steps}, anchor, heir)


def _mentioned(
    noun: str, names: Mapping[str, str], mentions: Callable[[], pd.DataFrame], ground: Ground
) -> Subjects:
    def heir(id: str, anchor: Anchor, revision: int) -> Heir | None:
        if anchor.sample:
            return ground.heir(mentions(), id, anchor, revision)
        return Heir(id, faithful=True)

    return Subjects(noun, names, lambda id: ground.anchor(mentions(), id, names[id]), heir)
