"""`asked_before` and `instead_of`: what the order of agents' questions shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import pandas as pd

from slotlab.induction.flows.episodes import Episode
from slotlab.relations.findings import CASE_COLUMNS, Finding, beats_chance

_IN_ORDER, _EITHER_WAY = 0.8, 0.5
_MOSTLY_BETWEEN = 0.5
"""An order goes without saying if a third slot is asked for between the two in this share of its cases."""

_Case = tuple[int, ...]


class _Question(NamedTuple):
    row: int
    """Slots that are asked for at once share it."""
    gets: frozenset[str]
    """The slots that the reply gives."""
    failed: bool
    is_ignored: bool


def find_orders(episodes: Sequence[Episode], ranges: Sequence[tuple[str, str]] = ()) -> Iterator[Finding]:
    """The occasions are the episodes that ask for both, and by chance either would come first.

    One question that gets both ends of one of `ranges` ("When are you arriving?") counts for its start.
    """
    cases: dict[tuple[str, str], list[_Case]] = defaultdict(list)
    between = Counter[tuple[str, str, str]]()
    for episode in episodes:
        asked = _questions(episode)
        unasked = {
            end
            for start, end in ranges
            if start in asked and end in asked and asked[start].row == asked[end].row
        }
        questions = [(slot, own) for slot, own in asked.items() if slot not in unasked]
        for (one, first), (other, last) in combinations(questions, 2):
            if first.row < last.row and other not in first.gets:  # Else it is only asked for again.
                inside = [slot for slot, own in questions if first.row < own.row < last.row]
                cases[one, other].append(_case(episode, first, last, is_indirect=bool(inside)))
                between.update((one, slot, other) for slot in inside)
    occasions = {pair: len(own) + len(cases.get(pair[::-1], ())) for pair, own in cases.items()}
    usual = [
        pair for pair in cases if beats_chance(len(cases[pair]), occasions[pair], _EITHER_WAY, _IN_ORDER)
    ]
    implied = {
        (one, other)
        for (one, slot, other), count in between.items()
        if count >= _MOSTLY_BETWEEN * len(cases[one, other]) and {(one, slot), (slot, other)}.issubset(usual)
    }
    for pair in usual:
        if pair not in implied:
            yield Finding(pair[0], "asked_before", pair[1], _table(cases[pair]), occasions[pair], _EITHER_WAY)


def find_fallbacks(episodes: Sequence[Episode], stand_ins: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    """The `stand_ins` of forms. The occasions are the episodes in which the head cannot be given and
    the dependent is wanting. Chance is how often it is asked for in those in which nothing fails."""
    asked = {episode: _questions(episode) for episode in episodes}
    smooth = [own for one, own in asked.items() if all(move.reply != "cannot_answer" for move in one.moves)]
    for dependent, heads in stand_ins.items():
        for head in heads:
            failures = {
                episode: own
                for episode, own in asked.items()
                if head in own and own[head].failed and _is_wanting(episode, dependent, own[head], own)
            }
            cases = [
                _case(episode, own[head], own[dependent])
                for episode, own in failures.items()
                if dependent in own
            ]
            anyway = [dependent in own for own in smooth if head in own]
            chance = (sum(anyway) + 1) / (len(anyway) + 2)
            if beats_chance(len(cases), len(failures), chance, min_share=0):
                yield Finding(head, "instead_of", dependent, _table(cases), len(failures), chance)


def _questions(episode: Episode) -> dict[str, _Question]:
    """The first question for each slot, in the order of asking. An open one asks for what it gets."""
    questions: dict[str, _Question] = {}
    for move in episode.moves:
        for slot in move.deed.asks or sorted(move.gives if move.deed.act == "ask" else ()):
            answered = slot in move.gives
            failed = move.reply == "cannot_answer" and not answered
            questions.setdefault(slot, _Question(move.deed.row, move.gives, failed, not (answered or failed)))
    return questions


def _is_wanting(episode: Episode, slot: str, after: _Question, questions: dict[str, _Question]) -> bool:
    """Whether a slot is still to be asked for: it has not been before, and the user does not offer it."""
    if slot in questions:
        return questions[slot].row > after.row
    return slot not in episode.given


def _case(episode: Episode, first: _Question, second: _Question, is_indirect: bool = False) -> _Case:
    doubts = first.is_ignored + second.is_ignored + is_indirect
    return episode.dialogue, first.row, 0, 0, second.row, 0, 0, doubts


def _table(cases: list[_Case]) -> pd.DataFrame:
    return pd.DataFrame(cases, columns=CASE_COLUMNS, dtype="int64")
