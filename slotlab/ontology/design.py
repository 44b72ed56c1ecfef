"""The agents' side of a draft: its steps, and each intent's episodes, flow and form."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pandas as pd

from slotlab.curation.edits import FlowEdit
from slotlab.curation.flows.replay import FlowReplayer
from slotlab.curation.flows.state import Shaping
from slotlab.curation.flows.subjects import intents_of, slots_of
from slotlab.curation.intents.state import Steering
from slotlab.curation.state import Curation
from slotlab.curation.steps import Step as LoggedEdit
from slotlab.english.steps import verdict
from slotlab.induction.flows.episodes import Deed, Episode, Said, find_episodes
from slotlab.induction.flows.forms import in_working_order
from slotlab.induction.flows.losses import Loss, Plan, losses
from slotlab.induction.flows.steps import FOLLOWED_TURNS
from slotlab.induction.flows.transitions import END, START, Chart
from slotlab.induction.flows.turns import turns_before, values_given
from slotlab.ontology.conduct import Conduct
from slotlab.ontology.curated_intents import summaries
from slotlab.ontology.questions import open_questions
from slotlab.ontology.schema import (
    Aside,
    Ending,
    Flow,
    FormField,
    Gap,
    Ontology,
    Reach,
    Start,
    Step,
    Transition,
)
from slotlab.ontology.steps import Setting, describe_steps

if TYPE_CHECKING:
    from slotlab.ontology.draft import Draft

USER_COLUMNS = ["dialogue", "row", "text", "act"]
"""What episodes need of users' turns."""
_NO_AGENTS = (
    "The transcripts have no agents' turns, so there are no steps or flows. Forms go by what users say."
)
_NO_STEPS = "Nothing that agents say recurs often enough to be a step. Forms go by what users say."
_NO_REQUESTS = "Agents answer no request that has an intent."
_NO_SUCH_STEP = "The agent does something that is none of the steps."
_SETBACKS = {"no": "says no", "cannot_answer": "cannot answer"}


@dataclass(frozen=True, eq=False)
class Design:
    """Steps, intents and slots go by id here, and by name in the records that it gives."""

    draft: "Draft"
    _plans: dict[str, Plan] = field(default_factory=dict)

    @cached_property
    def intents(self) -> dict[str, str]:
        """The names of those that have a form and a flow, by id, the commonest first."""
        curated = self.draft.curated_intents
        return {
            id: intent.name
            for id, intent in summaries(curated).items()
            if not intent.general and not curated.steering.intents[id].rejected
        }

    @property
    def shaping(self) -> Shaping:
        return self._played[0]

    @property
    def problems(self) -> dict[int, tuple[str, ...]]:
        return self._played[1]

    @cached_property
    def all_steps(self) -> dict[str, Step]:
        """By id, the commonest first, with the rejected ones."""
        setting = Setting(self.draft.workbench.wordings, self._given, self.draft.kept)
        return describe_steps(self.shaping, setting)

    @cached_property
    def steps(self) -> dict[str, Step]:
        return {id: step for id, step in self.all_steps.items() if not self.shaping.steps[id].rejected}

    def lines_of(self, step: str) -> list[tuple[str, int]]:
        """What agents say when they take a step, with counts, the commonest and most typical first."""
        lines = self.draft.workbench.repertoire.lines
        own = lines[lines["group"].isin(self.shaping.steps[step].groups)].sort_values(
            ["count", "fit"], ascending=False
        )
        return list(zip(own["text"].tolist(), own["count"].tolist(), strict=True))

    def record(
        self, edit: FlowEdit, shaping: Shaping, curation: Curation, steering: Steering | None
    ) -> LoggedEdit:
        """Carry out a new edit on `shaping`. Others of its batch may have changed the slots and intents."""
        intents = self.intents
        if steering:
            general = self.draft.curated_intents.steering.intents.keys() - intents.keys()
            intents = {
                id: one.name for id, one in steering.intents.items() if id not in general and not one.rejected
            }
        names = {id: step.name for id, step in self.all_steps.items()}
        return self._replayer(curation, intents).record(shaping, edit, names, self.conduct.form)

    def added_to(self, ontology: Ontology) -> Ontology:
        intents = tuple(one.model_copy(update={"form": self.form(one.id)}) for one in ontology.intents)
        parts = {"intents": intents, "steps": tuple(self.steps.values()), "flows": self.flows}
        limits = {"why_no_flows": self.why_no_flows, "coverage": self.coverage, "gaps": tuple(self.gaps)}
        return ontology.model_copy(update=parts | limits)

    def deeds(self, agents: pd.DataFrame) -> list[Deed]:
        """What each of any agents' turns does, given its `row` and `text`. A rejected step counts as none."""
        lines = self.draft.workbench.repertoire.classify(agents["text"].tolist())
        doings = self._doings_by_group
        columns = agents["row"].tolist(), lines["group"].tolist(), lines["act"].tolist()
        return [
            Deed(row, *doings[group][1:]) if group in doings else Deed(row, act=act)
            for row, group, act in zip(*columns, strict=True)
        ]

    def episodes_of(self, users: pd.DataFrame, given: pd.DataFrame, agents: pd.DataFrame) -> list[Episode]:
        """Of any turns: the users', joined to their intents' `assign`; their mentions; the agents'."""
        gives = defaultdict(set)
        for turn, slot in zip(given["turn"].tolist(), given["candidate"].tolist(), strict=True):
            gives[turn].add(slot)
        dialogues: dict[int, list[Said | Deed]] = defaultdict(list)
        columns = (users[name].tolist() for name in (*USER_COLUMNS, "intent", "is_request"))
        for turn, dialogue, row, text, act, id, is_request in zip(
            users.index.tolist(), *columns, strict=True
        ):
            intent = id if id in self.intents else "" if is_request else None
            dialogues[dialogue].append(Said(row, act, frozenset(gives.get(turn, ())), intent, verdict(text)))
        for dialogue, deed in zip(agents["dialogue"].tolist(), self.deeds(agents), strict=True):
            dialogues[dialogue].append(deed)
        return find_episodes(dialogues)

    @cached_property
    def conduct(self) -> Conduct:
        bench, users, given = self.draft.workbench, self._users, self._given[["turn", "candidate"]]

        def follow() -> Conduct:
            return Conduct(self.episodes_of(users, given, bench.repertoire.turns))

        return bench.conduct.get(follow, users, given, set(self.intents), self._doings_by_group)

    @property
    def episodes(self) -> list[Episode]:
        """Of the dialogues that are followed."""
        return self.conduct.episodes

    def episodes_with(self, intent: str) -> list[Episode]:
        return self.conduct.episodes_with(intent)

    def chart(self, intent: str, detail: int = 0) -> Chart:
        return self.conduct.chart(intent, detail)

    def plan(self, intent: str) -> Plan:
        if intent not in self._plans:
            form = self.shaping.form(intent, self.conduct.form(intent))
            kept = in_working_order([field for field in form if field.slot in self.draft.kept])
            self._plans[intent] = Plan(self.chart(intent), kept)
        return self._plans[intent]

    def losses(self, episode: Episode) -> list[Loss]:
        return list(losses(episode, self.plan(episode.intent) if episode.intent else None))

    @cached_property
    def first_losses(self) -> dict[Episode, Loss]:
        """Where the design first fails each episode that it does not cover."""
        return {episode: found[0] for episode in self.episodes if (found := self.losses(episode))}

    def explain(self, loss: Loss) -> str:
        step = self.steps[loss.step].name if loss.step in self.steps else None
        match loss.cause:
            case "no_intent":
                return "No intent has this request."
            case "no_step":
                return f"The flow lacks the step {step}." if step else _NO_SUCH_STEP
            case "no_slot":
                return f"The form has no place for {self.draft.kept[loss.detail]}."
        return (
            f"Nothing follows {step or 'this'} when the customer {_SETBACKS.get(loss.detail, 'says this')}."
        )

    @cached_property
    def gaps(self) -> dict[Gap, list[Episode]]:
        """With the episodes that each is the first to lose, the commonest first."""
        found = defaultdict(list)
        for episode, loss in self.first_losses.items():
            found[self.intents.get(episode.intent), self.explain(loss)].append(episode)
        return {
            Gap(intent=intent, reason=reason, dialogues=len(own)): own
            for (intent, reason), own in sorted(found.items(), key=lambda item: -len(item[1]))
        }

    @cached_property
    def coverage(self) -> Reach:
        dialogues = {episode.dialogue for episode in self.episodes if episode.request}
        lost = {episode.dialogue for episode in self.first_losses}
        return Reach(dialogues=len(dialogues), covered=len(dialogues - lost))

    def form(self, intent: str) -> tuple[FormField, ...]:
        names = self.draft.kept
        return tuple(
            FormField(slot=names[slot], required=required, instead_of=tuple(names[id] for id in instead_of))
            for slot, required, instead_of in (self.plan(intent).form if intent in self.intents else ())
        )

    def flow(self, intent: str, detail: int = 0) -> Flow:
        chart, episodes = self.chart(intent, detail), self.episodes_with(intent)
        parts: dict[str, list[Any]] = {"starts": [], "transitions": [], "endings": []}
        for edge, count in chart.counts.most_common():
            source, target = (self.steps[id].name if id in self.steps else id for id in edge[:2])
            common = {"count": count, "main": edge in chart.main}
            if source == START:
                parts["starts"].append(Start.model_validate({"step": target, **common}))
            elif target == END:
                parts["endings"].append(
                    Ending.model_validate({"step": source, "outcome": edge.when, **common})
                )
            else:
                fields = {"source": source, "target": target, "when": edge.when, **common}
                parts["transitions"].append(Transition.model_validate(fields))
        parts["asides"] = [
            Aside(step=self.steps[id].name, dialogues=n) for id, n in chart.asides.most_common()
        ]
        dialogues = {episode.dialogue for episode in episodes}
        covered = dialogues - {episode.dialogue for episode in episodes if episode in self.first_losses}
        counts = {"dialogues": len(dialogues), "covered": len(covered)}
        return Flow.model_validate({"intent": self.intents[intent], **counts, **parts})

    def open_questions(self, intent: str) -> list[Step]:
        """Those that a bot puts after the form."""
        return list(open_questions(self.flow(intent), {step.name: step for step in self.steps.values()}))

    @cached_property
    def flows(self) -> tuple[Flow, ...]:
        return tuple(self.flow(intent) for intent in self.intents if self.chart(intent).counts)

    @property
    def why_no_flows(self) -> str | None:
        if self.draft.analysis.agent_turns.empty:
            return _NO_AGENTS
        if not self.steps:
            return _NO_STEPS
        return None if any(self.chart(intent).counts for intent in self.intents) else _NO_REQUESTS

    def _replayer(self, curation: Curation, intents: Mapping[str, str]) -> FlowReplayer:
        bench, curated = self.draft.workbench, self.draft.curated_intents
        return FlowReplayer(
            bench.wordings, intents_of(curated, intents, bench.ground), slots_of(curation, bench.ground)
        )

    @cached_property
    def _played(self) -> tuple[Shaping, dict[int, tuple[str, ...]]]:
        return self._replayer(self.draft.curation, self.intents).play(
            self.draft.log, self.draft.workbench.origin
        )

    @cached_property
    def _users(self) -> pd.DataFrame:
        turns, agents = self.draft.analysis.turns, self.draft.workbench.repertoire.turns
        is_cut_short = len(agents) < len(self.draft.analysis.agent_turns)
        followed = turns[turns["dialogue"] <= agents["dialogue"].max()] if is_cut_short else turns
        followed = followed if len(agents) else turns.head(FOLLOWED_TURNS)
        return followed[USER_COLUMNS].join(self.draft.curated_intents.assignment)

    @cached_property
    def _given(self) -> pd.DataFrame:
        mentions, agents = self.draft.curation.mentions, self.draft.workbench.repertoire.turns
        given = values_given(mentions[mentions["turn"] < len(self._users)], self.draft.kept)
        places = self._users.loc[given["turn"], ["dialogue", "row"]].set_axis(given.index)
        return given.assign(dialogue=places["dialogue"], after=turns_before(places, agents))

    @cached_property
    def doings(self) -> dict[str, Deed]:
        """What each step does."""
        ids = {name: id for id, name in self.draft.kept.items()}
        return {
            id: Deed(0, id, step.act, tuple(ids[slot] for slot in step.slots if step.act == "ask"))
            for id, step in self.steps.items()
        }

    @property
    def _doings_by_group(self) -> dict[int, Deed]:
        return {group: self.doings[id] for group, id in self.shaping.owners.items() if id in self.doings}
