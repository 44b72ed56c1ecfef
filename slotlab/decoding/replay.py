"""Trying the design: on transcripts that it has not seen, or on what a designer types."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field

from slotlab.corpus.model import Corpus, Turn
from slotlab.curation.flows.state import PLACEHOLDER
from slotlab.decoding.decode import decoded_mentions
from slotlab.english import bots as english
from slotlab.english.steps import BLANK
from slotlab.induction.flows.episodes import COURTESIES, Deed, Move, Said
from slotlab.induction.flows.losses import Loss
from slotlab.induction.flows.turns import agent_turns
from slotlab.induction.flows.walk import Walk
from slotlab.induction.tagging import tag_corpus
from slotlab.names import spoken
from slotlab.ontology.design import USER_COLUMNS
from slotlab.ontology.dialogues import Dialogue, Dialogues, MarkedTurn
from slotlab.ontology.draft import Draft
from slotlab.ontology.questions import bots_words, is_whole, plain_question, prompt_for
from slotlab.progress import Progress, silent

_FORMALITIES = {
    "greet": ("greet", english.GREETING),
    "thanks": ("bye", english.GOODBYE),
    "yes": (None, english.INVITATION),
    "no": ("bye", english.GOODBYE),
    "human": ("handoff", english.HANDOVER),
}
"""By a user's act when no request is at hand: the agent's that answers it, and words if agents have none."""


def replay(
    draft: Draft, corpus: Corpus, trained_on: Callable[[], Corpus], progress: Progress = silent
) -> list[Dialogue]:
    """Each dialogue of `corpus` in which a user speaks, in order."""
    new = tag_corpus(corpus, draft.analysis.models.tagger, progress, draft.workbench.readings)
    if new.turns.empty:
        return []
    mentions = decoded_mentions(draft, new, draft.kept, trained_on, progress)
    assignment, agents = draft.curated_intents.classify(new.turns), agent_turns(corpus, new.turns)
    return list(Dialogues(draft.design).marked(new.turns, assignment, mentions, agents))


@dataclass(eq=False)
class Conversation:
    """The design plays the agent. A turn at which it is lost changes nothing, so the user can try again."""

    draft: Draft
    trained_on: Callable[[], Corpus]
    sensitive: Callable[[], Container[str]]
    """Gives the ids of the personal slots."""
    turns: list[MarkedTurn] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)
    """What the user has given, by the slot's name."""
    _walk: Walk | None = None
    _intent: str = ""
    """The id of the request at hand."""

    def say(self, text: str) -> list[MarkedTurn]:
        """The user's turn as it is understood, and the turns that answer it."""
        said, turn = self._understand(text)
        walk = self._walk = self._walk if self._walk and _holds_on(self._walk, said) else None
        answer = self._carry_on(walk, said) if walk else self._take_up(said)
        self.values |= {slot: text[start:end] for start, end, slot in turn.spans}
        heard = turn._replace(label=None) if walk else turn
        if isinstance(answer, Loss):
            new = [heard._replace(loss=self.draft.design.explain(answer))]
        else:
            new = [heard, *map(self._spoken, answer)]
        self.turns += new
        return new

    def _take_up(self, said: Said) -> Sequence[Deed | str] | Loss:
        """A turn that comes when no request is at hand."""
        design = self.draft.design
        if said.intent:
            questions = [step.id for step in design.open_questions(said.intent)]
            self._walk, self.values = Walk(design.plan(said.intent), design.doings, questions), {}
            self._intent = said.intent
            deeds = self._walk.answer(None, said.gives) or []
            return self._worded(self._walk, deeds, self._closing) or [self._closing]
        if said.intent is None and said.act in _FORMALITIES:
            act, stock = _FORMALITIES[said.act]
            whole = (design.doings[id] for id, step in design.steps.items() if is_whole(step))
            return [next((deed for deed in whole if deed.act == act), stock)]
        return Loss(said.row, "no_intent")

    def _carry_on(self, walk: Walk, said: Said) -> Sequence[Deed | str] | Loss:
        last, reply = walk.last, Move(walk.last, [said]).reply
        is_understood = said.gives or not last.asks or reply == "cannot_answer"
        deeds = walk.answer(reply, said.gives) if is_understood else None
        if deeds is None:
            return Loss(said.row, "no_branch", last.step, reply or "")
        if not deeds and last.act == "ask":
            return [self._closing, english.ANYTHING_ELSE]
        stock = english.ANYTHING_ELSE if last.act != "anything_else" else english.GOODBYE
        ending = english.CANNOT_GO_ON if reply == "cannot_answer" else self._closing
        return self._worded(walk, deeds, ending) or [stock]

    def _worded(self, walk: Walk, deeds: list[Deed], ending: str) -> list[Deed | str]:
        """Without the steps that no bot says, or waits on. If no other answers the user, `ending` does."""
        steps = self.draft.design.steps

        def is_silent(deed: Deed) -> bool:
            return not deed.asks and not bots_words(steps[deed.step])

        while (
            deeds and is_silent(deeds[-1]) and not walk.is_over and (more := walk.answer(None, frozenset()))
        ):
            deeds = deeds + more
        if any(not is_silent(deed) and deed.act not in COURTESIES for deed in deeds):
            return [deed for deed in deeds if not is_silent(deed)]
        return list(dict.fromkeys(ending if is_silent(deed) else deed for deed in deeds))

    @property
    def _closing(self) -> str:
        return english.CLOSING.format(intent=spoken(self.draft.design.intents[self._intent]))

    def _understand(self, text: str) -> tuple[Said, MarkedTurn]:
        draft = self.draft
        prompt = next((turn.text for turn in reversed(self.turns) if turn.speaker == "agent"), "")
        corpus = Corpus((Turn("prompt", "", "agent", prompt), Turn("text", "", "user", text)))
        new = tag_corpus(corpus, draft.analysis.models.tagger)
        mentions = decoded_mentions(draft, new, draft.kept, self.trained_on, silent).dropna(subset="value")
        users = new.turns[USER_COLUMNS].join(draft.curated_intents.classify(new.turns))
        (episode,) = draft.design.episodes_of(users, mentions, agent_turns(corpus, new.turns).head(0))
        spans = tuple(
            (start, end, draft.kept[id])
            for start, end, id in mentions[["start", "end", "candidate"]].to_numpy()
        )
        return episode.opening[0], MarkedTurn("user", text, draft.design.intents.get(episode.intent), spans)

    def _spoken(self, deed: Deed | str) -> MarkedTurn:
        """Text is what an exported bot says where agents have no step."""
        if isinstance(deed, str):
            return MarkedTurn("agent", deed)
        steps = self.draft.design.steps
        step = steps.get(deed.step)
        text = step.text if step else ""
        if deed.asks:
            slot = self.draft.curation.items[deed.asks[0]]
            prompt = prompt_for(slot, steps.values())
            text = prompt or plain_question(slot.name, slot.id in self.sensitive())
            step = step if step and slot.name in step.slots else None
        said = PLACEHOLDER.sub(lambda slot: self.values.get(slot[1], BLANK), text)
        return MarkedTurn("agent", said, step.name if step else None)


def _holds_on(walk: Walk, said: Said) -> bool:
    """Whether a turn belongs to the request at hand."""
    is_new = said.intent is not None and walk.last.act == "anything_else"
    return not (walk.is_over or is_new or said.act == "human")
