"""`attribute_of`: the thing that a slot describes, from users' syntax and from agents' questions."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from slotlab.english.function_words import VAGUE_NOUNS
from slotlab.english.words import sentences
from slotlab.graphs.build import Graphs
from slotlab.induction.dependencies import NONE
from slotlab.induction.flows.turns import turns_before
from slotlab.induction.model import Candidate, Candidates
from slotlab.induction.syntax import Syntax
from slotlab.kinds import WORDED_KINDS
from slotlab.relations.findings import Finding, as_cases, beats_chance
from slotlab.relations.given import Given, cases_between

_MODIFIERS = ["amod", "compound", "nummod", "nmod"]
_PART_OF_A_PHRASE = 0.5
"""A noun that one slot modifies this often only completes its values: "four people", "the north side"."""
_MIN_SAID, _MIN_ASKED = 0.2, 0.4
_FURTHEST = 50
"""In characters."""


def find_attributes(
    graphs: Graphs, candidates: Candidates, given: Given, agents: pd.DataFrame
) -> Iterator[Finding]:
    things = _things(graphs, candidates)
    yield from _as_said(graphs, candidates, things)
    concepts = [item for item, is_thing in zip(candidates.items, things, strict=True) if is_thing]
    yield from _as_asked([item for item in concepts if item.role == "concept"], graphs, given, agents)


def _things(graphs: Graphs, candidates: Candidates) -> np.ndarray:
    """Which candidates are nouns that stand for something of their own. A slot may be: a dish has a size."""
    mentions, links, nodes = graphs.mentions, graphs.links, range(len(candidates.items))
    parsed = mentions[mentions["word"] != NONE].groupby("node")["is_noun"]
    uses, nouns = (column.reindex(nodes, fill_value=0).to_numpy() for column in (parsed.size(), parsed.sum()))
    modified = links[links["type"].isin(_MODIFIERS)]
    node = mentions["node"].to_numpy()
    by_slot = pd.DataFrame({end: node[modified[end]] for end in ("head", "dependent")}).value_counts()
    most = by_slot.groupby("head").max().reindex(nodes, fill_value=0).to_numpy()
    can_be = [
        most[at] < _PART_OF_A_PHRASE * uses[at] and _noun_of(graphs, item) not in VAGUE_NOUNS
        if item.role == "concept"
        else item.kind in WORDED_KINDS and not item.cut_reason
        for at, item in enumerate(candidates.items)
    ]
    return np.array(can_be, dtype=bool) & (2 * nouns > uses)


def _as_said(graphs: Graphs, candidates: Candidates, things: np.ndarray) -> Iterator[Finding]:
    """The occasions are a slot's mentions in a parsed sentence; chance is the thing's share of all
    nouns. "A cheap hotel" and "the price of the hotel" both count."""
    items, mentions, links = candidates.items, graphs.mentions, graphs.links
    node, types = mentions["node"].to_numpy(), links["type"].cat.categories
    is_slot = np.array([item.role == "slot" and not item.cut_reason for item in items], dtype=bool)
    links = links[links["type"].isin([*_MODIFIERS, *types[types.str.startswith("prep_")]])]
    is_of = (links["type"] == "prep_of").to_numpy()
    owner, part = np.where(is_of, (links["dependent"], links["head"]), (links["head"], links["dependent"]))
    ties = pd.DataFrame({"owner": owner, "part": part, "head": node[owner], "dependent": node[part]})
    ties = ties[things[node[owner]] & is_slot[node[part]] & (node[owner] != node[part])]
    ties = ties[_in_one_clause(graphs, ties["owner"].to_numpy(), ties["part"].to_numpy())]
    ties = ties.drop_duplicates(["head", "part"])

    # A bare answer describes nothing, one way or the other.
    in_sentence = mentions["has_governor"].to_numpy() | mentions.index.isin(ties["part"])
    occasions = np.bincount(node[in_sentence], minlength=len(items))
    chances = graphs.fillers.sum(axis=0) / max(_nouns_said(graphs.syntax), 1)
    for (head, dependent), rows in ties.groupby(["head", "dependent"]).indices.items():
        if beats_chance(len(rows), occasions[dependent], chances[head], _MIN_SAID):
            cases = cases_between(graphs, *(ties[end].to_numpy()[rows] for end in ("owner", "part")))
            thing, slot = items[head].id, items[dependent].id
            yield Finding(thing, "attribute_of", slot, cases, int(occasions[dependent]), chances[head])


def _nouns_said(syntax: Syntax) -> int:
    return np.bincount(syntax.texts)[syntax.column("text")[syntax.column("is_noun")]].sum()


def _in_one_clause(graphs: Graphs, owners: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """A slot is linked to its dialogue's topic from any distance, which is too much of a guess here."""
    turn, start = (graphs.mentions[name].to_numpy() for name in ("turn", "start"))
    firsts, lasts = np.sort([start[owners], start[parts]], axis=0)
    texts = graphs.turns["text"].take(turn[owners]).tolist()
    # With the first letter of the later end, a full stop just before it counts too.
    is_unbroken = [
        len(sentences(text[a : b + 1])) <= 1 for text, a, b in zip(texts, firsts, lasts, strict=True)
    ]
    return (turn[owners] == turn[parts]) & (lasts - firsts <= _FURTHEST) & np.array(is_unbroken, dtype=bool)


def _as_asked(
    things: list[Candidate], graphs: Graphs, given: Given, agents: pd.DataFrame
) -> Iterator[Finding]:
    """The occasions are answers that give one slot alone; chance is how often questions name the thing."""
    asked = turns_before(given.turns, agents)
    gives = sum(given.nearest(slot, reach=0) >= 0 for slot in given.slots)
    is_answer = (asked >= 0) & given.turns["act"].eq("answer").to_numpy() & (gives == 1)
    questions = agents.iloc[np.unique(asked[is_answer])]
    questions = questions[questions["text"].str.contains("?", regex=False)]
    answers = {}
    for slot, own in given.mentions.items():
        own = own.assign(question=asked[own["turn"]])[is_answer[own["turn"]]]
        answers[slot] = own[own["question"].isin(questions.index)].drop_duplicates("question")
    for thing in things:
        naming = _naming(questions, _noun_of(graphs, thing))
        chance = len(naming) / max(len(questions), 1)
        for slot, own in answers.items():
            about = own["question"].isin(naming.index).to_numpy()
            if beats_chance(about.sum(), len(own), chance, _MIN_ASKED):
                cases = as_cases(naming.loc[own["question"][about]], own[about])
                yield Finding(thing.id, "attribute_of", slot, cases, len(own), chance)


def _noun_of(graphs: Graphs, concept: Candidate) -> str:
    """Its commonest word, which a rename leaves as it is."""
    return graphs.lexical.nodes[graphs.fillers[:, graphs.semantic.nodes.get_loc(concept.id)].argmax()]


def _naming(questions: pd.DataFrame, noun: str) -> pd.DataFrame:
    """The questions about a noun, with its `start` and `end`. One for "your order number" is not."""
    vague = "|".join(VAGUE_NOUNS)
    pattern = re.compile(rf"\b{re.escape(noun)}s?\b(?! (?:{vague})\b)(?=[^.!]*\?)", re.IGNORECASE)
    likely = questions[questions["text"].str.contains(noun, case=False, regex=False)]
    found = {at: word.span() for at, text in likely["text"].items() if (word := pattern.search(text))}
    return likely.join(pd.DataFrame.from_dict(found, "index", columns=["start", "end"]), how="inner")
