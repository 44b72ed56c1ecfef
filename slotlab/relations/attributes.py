"""`attribute_of`: the thing that a slot describes, from users' syntax and from agents' questions."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from slotlab.english.function_words import VAGUE_NOUNS
from slotlab.graphs.build import Graphs
from slotlab.induction.dependencies import NONE
from slotlab.induction.flows.turns import turns_before
from slotlab.induction.model import Candidate, Candidates
from slotlab.induction.syntax import Syntax
from slotlab.kinds import WORDED_KINDS
from slotlab.relations.findings import Finding, as_cases, beats_chance
from slotlab.relations.given import Given, cases_between

_MODIFIERS = ("amod", "compound", "nummod", "nmod")
_OF_A_SLOT = (*_MODIFIERS, "prep_with")
"""A city in "an SUV in Leeds" belongs to the whole request, and not to the type of car."""
_OWNED = ("prep_of", "prep_for")
_OF_AN_ACTION = ("date", "time")
"""Kinds. In "When will you return the car?" and "return the car on Friday", Friday is not the car's."""
_STEPS_UP = 3
_PART_OF_A_PHRASE = 0.5
"""A noun that one slot modifies this often only completes its values: "four people", "the north side"."""
_MIN_SAID, _MIN_ASKED = 0.1, 0.4


def find_attributes(
    graphs: Graphs, candidates: Candidates, given: Given, agents: pd.DataFrame
) -> Iterator[Finding]:
    parsed = _parsed(graphs, candidates)
    things = _things(graphs, candidates, parsed)
    # In "order number", nothing is said of an order.
    standing = parsed["node"].isin(things) & ~parsed["type"].isin(_MODIFIERS)
    yield from _as_said(graphs, parsed, parsed[standing])
    concepts = [candidates.items[node] for node in things if candidates.items[node].role == "concept"]
    yield from _as_asked(concepts, graphs, given, agents)


def _parsed(graphs: Graphs, candidates: Candidates) -> pd.DataFrame:
    """The parsed mentions of concepts and kept slots, with some columns of their candidates and heads."""
    kept = {node: (one.role, one.kind) for node, one in enumerate(candidates.items) if not one.cut_reason}
    items = pd.DataFrame(kept.values(), pd.Index(kept, dtype="int64"), ["role", "kind"])
    heads = graphs.syntax.tokens[["governor", "type", "is_noun"]].reset_index(drop=True)
    mentions = graphs.mentions.reset_index(names="mention")
    return mentions.join(items, on="node", how="inner").join(heads, on="token", how="inner")


def _things(graphs: Graphs, candidates: Candidates, parsed: pd.DataFrame) -> list[int]:
    """The nodes that stand for something of their own. A slot may: a dish has a size."""
    modifiers = parsed[parsed["type"].isin(_MODIFIERS)]
    modified = _under(modifiers, modifiers["governor"], parsed).value_counts(["node_above", "node"])
    most_by_one = modified.groupby("node_above").max()

    def is_thing(node: int, uses: pd.DataFrame) -> bool:
        item = candidates.items[node]
        if item.role == "slot":
            return item.kind in WORDED_KINDS and uses["type"].isin(_MODIFIERS).mean() < 0.5
        is_unit = most_by_one.get(node, 0) >= _PART_OF_A_PHRASE * len(uses)
        return uses["is_noun"].mean() > 0.5 and not is_unit and _noun_of(graphs, item) not in VAGUE_NOUNS

    return [node for node in np.unique(parsed["node"]) if is_thing(node, parsed[parsed["node"] == node])]


def _under(below: pd.DataFrame, tokens: pd.Series | np.ndarray, above: pd.DataFrame) -> pd.DataFrame:
    """Each mention of `below`, with the one of `above` that is headed by its token among `tokens`."""
    pairs = below.assign(token=tokens).merge(above, on=["turn", "token"], suffixes=("", "_above"))
    return pairs[pairs["node"] != pairs["node_above"]]


def _as_said(graphs: Graphs, parsed: pd.DataFrame, things: pd.DataFrame) -> Iterator[Finding]:
    """The occasions are a slot's mentions in a sentence, where a bare answer describes nothing either way.
    Chance is the thing's share of all the words that others hang on."""
    slots = parsed[parsed["role"] == "slot"]
    ties = _ties(graphs.syntax, slots, things)
    in_sentence = slots["governor"].ne(NONE) | slots["mention"].isin(ties["mention"])
    occasions = slots["node"][in_sentence].value_counts()
    chances = things["node"].value_counts() / _governors_said(graphs.syntax)
    for _, own in ties.groupby(["node_above", "node"]):
        thing, slot = own[["node_above", "node"]].to_numpy()[0]
        if beats_chance(len(own), occasions[slot], chances[thing], _MIN_SAID):
            cases = cases_between(graphs, *own[["mention_above", "mention"]].to_numpy().T)
            head, dependent = graphs.semantic.nodes[[thing, slot]]
            yield Finding(head, "attribute_of", dependent, cases, int(occasions[slot]), chances[thing])


def _ties(syntax: Syntax, slots: pd.DataFrame, things: pd.DataFrame) -> pd.DataFrame:
    """Each slot's `mention`, with the nearest thing that has it in its noun phrase as `mention_above`.

    "A cheap hotel", "a hotel in the north part" and "the price of the hotel" all count.
    """
    owners = things[things["type"].isin(_OWNED)]
    reversed_ties = slots.merge(
        owners, left_on=["turn", "token"], right_on=["turn", "governor"], suffixes=("", "_above")
    )
    found = [reversed_ties[reversed_ties["node"] != reversed_ties["node_above"]]]
    types, governor = syntax.tokens["type"], syntax.column("governor")
    fits_a_slot = types.isin(_OF_A_SLOT).to_numpy()
    fits = (fits_a_slot | types.str.startswith("prep_").to_numpy(bool)) & (governor != NONE)
    at, low = slots["token"].to_numpy(), _attached_low(syntax)
    for _ in range(_STEPS_UP):
        slots, below = slots[fits[at]], at[fits[at]]
        at = np.where(slots["kind"].isin(_OF_AN_ACTION), governor[below], low[below])
        pairs = _under(slots.assign(fits_a_slot=fits_a_slot[below]), at, things)
        found.append(pairs[pairs["fits_a_slot"] | (pairs["role_above"] == "concept")])
    return pd.concat(found)[["mention", "node", "mention_above", "node_above"]].drop_duplicates("mention")


def _attached_low(syntax: Syntax) -> np.ndarray:
    """Governors, but with "in the north" on "hotel" where the parser hangs both on "find"."""
    governor, rows = syntax.column("governor"), np.arange(len(syntax.tokens))
    before = np.maximum.accumulate(np.where(syntax.column("absorbed"), rows, 0)) - 1
    is_phrase = syntax.tokens["type"].str.startswith("prep_").to_numpy(bool)
    follows_a_noun = syntax.column("is_noun")[before] & (governor[before] == governor)
    return np.where(is_phrase & follows_a_noun, before, governor)


def _governors_said(syntax: Syntax) -> int:
    governors = np.setdiff1d(syntax.column("governor"), [NONE])
    return max(np.bincount(syntax.texts)[syntax.column("text")[governors]].sum(), 1)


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
        if given.slots[slot].kind in _OF_AN_ACTION:
            continue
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
