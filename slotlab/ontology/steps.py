"""Steps as the ontology shows them: each with its act, its slots, a wording and a name."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pandas as pd

from slotlab.curation.flows.state import PLACEHOLDER, Shaping
from slotlab.english.steps import BLANK, FORMULA_NAMES, VERBS
from slotlab.english.words import plain, says
from slotlab.induction.flows.turns import were_asked_for
from slotlab.induction.flows.wording import Wordings
from slotlab.names import unused
from slotlab.ontology.schema import Step

_ANSWER_SHARE, _COMPANY_SHARE, _MIN_ANSWERS = 0.15, 0.45, 2
"""A step asks for a slot that this share of its turns draw, and for others that come with it this often."""
_SLOTS_IN_A_NAME, _TOPICS_TRIED = 2, 4
_ECHOES_SOUGHT = 5
"""The dialogues in which the values that a wording repeats are looked for."""


class Setting(NamedTuple):
    """What steps are described against."""

    wordings: Wordings
    given: pd.DataFrame
    """The mentions that give values, with their `dialogue` and the agent's turn that they come `after`."""
    slots: Mapping[str, str]
    """Names, by id."""


def describe_steps(shaping: Shaping, setting: Setting) -> dict[str, Step]:
    """By id, rejected ones too, the commonest first."""
    repertoire = setting.wordings.repertoire
    turns = repertoire.turns.assign(
        step=repertoire.turns["line"].map(repertoire.lines["group"]).map(shaping.owners)
    )
    sizes, dialogues = turns["step"].value_counts(), turns.groupby("step")["dialogue"].nunique()
    answers = setting.given[were_asked_for(setting.given, repertoire.analysis.readings)]
    drawn: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for step, slot, turn in answers.assign(step=answers["after"].map(turns["step"]))[
        ["step", "candidate", "after"]
    ].to_numpy():
        drawn[step][slot].add(turn)
    said = _values_near(shaping, turns, setting)
    # By their induced names, so that no rename changes a form.
    induced = {item.id: item.name for item in repertoire.analysis.candidates.items}

    taken, steps = {step.name for step in shaping.steps.values()}, {}
    for id in sorted(shaping.steps, key=lambda id: (-sizes[id], id)):
        shaped = shaping.steps[id]
        wording = setting.wordings.by_group[shaped.groups[0]]
        act, text = wording.act, _with_names(shaped.text, setting.slots) or wording.written(said[id])
        asked = _asked(drawn[id], sizes[id], wording.text, induced) if act == "ask" else []
        slots = [setting.slots[slot] for slot in asked]
        options = list(_names(act, slots, setting.wordings.topics[shaped.groups[0]]))
        name = shaped.name or next((name for name in options if name not in taken), unused(options[0], taken))
        taken.add(name)
        steps[id] = Step(
            id=id,
            name=name,
            act=act,
            slots=tuple(slots if act == "ask" else dict.fromkeys(PLACEHOLDER.findall(text))),
            text=text,
            reworded=bool(shaped.text),
            loose=wording.is_loose and not shaped.text,
            count=sizes[id],
            dialogues=dialogues[id],
        )
    return steps


def _asked(drawn: Mapping[str, set[int]], size: int, wording: str, names: Mapping[str, str]) -> list[str]:
    """`drawn` has the turns of a step after which users give each slot. `names` are the slots', by id."""
    slots = sorted(drawn, key=lambda slot: -len(drawn[slot]))
    if not slots or len(first := drawn[slots[0]]) < max(_MIN_ANSWERS, _ANSWER_SHARE * size):
        return []
    said = plain(wording)
    named = {slot for slot in slots if says(said, names.get(slot, slot))}
    # Of several things that are asked for at once, customers have often given one already.
    return [
        slot
        for slot in slots
        if len(drawn[slot] & first) >= (_ANSWER_SHARE if slot in named else _COMPANY_SHARE) * len(first)
    ]


def _values_near(shaping: Shaping, turns: pd.DataFrame, setting: Setting) -> dict[str, dict[str, str]]:
    """For each step: the slots' names, by the words in which users had given them before its wording."""
    lines = {setting.wordings.by_group[step.groups[0]].line: id for id, step in shaping.steps.items()}
    places = turns[turns["line"].isin(list(lines))].groupby("line").head(_ECHOES_SOUGHT)
    near = places[["line", "dialogue"]].reset_index(names="place").merge(setting.given, on="dialogue")
    said: dict[str, dict[str, str]] = defaultdict(dict)
    for line, text, slot in near.loc[near["after"] < near["place"], ["line", "text", "candidate"]].to_numpy():
        said[lines[line]][text] = setting.slots[slot]
    return said


def _with_names(text: str, slots: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda id: f"{{{slots[id[1]]}}}" if id[1] in slots else BLANK, text)


def _names(act: str, slots: list[str], topics: list[str]) -> Iterator[str]:
    """The best first."""
    verb = VERBS.get(act, act)
    if slots:
        yield from (f"{verb}_{'_and_'.join(slots[:count])}" for count in range(_SLOTS_IN_A_NAME, 0, -1))
    if act in FORMULA_NAMES:
        yield (verb := FORMULA_NAMES[act])
    yield from (f"{verb}_{topic}" for topic in topics[:_TOPICS_TRIED] if not topic.startswith(verb))
    yield verb
