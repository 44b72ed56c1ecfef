"""Dialogues as the exported bot would hold them, put together from turns and values of the public view."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from slotlab.english import bots as english
from slotlab.export.bot.model import PLACEHOLDER, Bot, BotIntent, BotSlot, Stage
from slotlab.export.bot.wording import GAP
from slotlab.names import spoken
from slotlab.ontology.examples import Part, example_of
from slotlab.ontology.schema import Example, Slot

SHORT = 200
"""Characters, of a turn that reads well in the report."""


class Line(NamedTuple):
    is_bot: bool
    said: Example


class Sample(NamedTuple):
    title: str
    lines: list[Line]


def samples_of(intent: BotIntent, bot: Bot, slots: Mapping[str, Slot]) -> Iterator[Sample]:
    """The usual course; with stand-ins, also the way through them, and the refusal. `slots` are by id."""
    cases: dict[str, list[BotSlot]] = {"When all goes well": []}
    if stage := next((stage for stage in intent.script.stages if stage.otherwise), None):
        missing = [stage.slots[-1]]
        cases[f"Without the {spoken(missing[0].name)}"] = missing
        while stage.otherwise:
            stage = stage.otherwise
            missing = [*missing, stage.slots[0]]
        cases["When nothing can stand in"] = missing
    short = [example for example in intent.examples if len(example.text) <= SHORT] or intent.examples
    for at, (title, missing) in enumerate(cases.items()):
        # An opening that gave the slots in question would not lead where the case does.
        openings = [example for example in short if not missing or not example.spans]
        if openings:
            yield Sample(title, _Talk(intent, bot, slots, missing).lines(openings[at % len(openings)]))


class _Talk:
    def __init__(
        self, intent: BotIntent, bot: Bot, slots: Mapping[str, Slot], missing: list[BotSlot]
    ) -> None:
        self._script, self._bot, self._slots, self._missing = intent.script, bot, slots, missing
        self._values: dict[str, str] = {}
        self._lines: list[Line] = []

    def lines(self, opening: Example) -> list[Line]:
        script = self._script
        self._hear(opening)
        if script.opening:
            self._say(script.opening)
        is_complete = self._collect(script.start)
        if is_complete and script.confirmation:
            self._say(script.confirmation)
            self._hear(Example(text=english.SAMPLE_YES))
        farewell = script.closing if is_complete else script.refusal
        self._say(farewell.text)
        if not farewell.hands_over:
            self._say(self._bot.manners.anything_else)
        return self._lines

    def _collect(self, stage: Stage | None) -> bool:
        while stage:
            if all(self._ask(slot) for slot in stage.slots if slot.name not in self._values):
                stage = stage.then
            elif not (stage := stage.otherwise):
                return False
        return True

    def _ask(self, slot: BotSlot) -> bool:
        self._say(slot.prompt)
        is_known = slot not in self._missing
        self._hear(self._answer(slot) if is_known else Example(text=english.SAMPLE_CANNOT_ANSWER))
        return is_known

    def _answer(self, slot: BotSlot) -> Example:
        """A value of usual length, from a turn that gives only this slot if there is one."""
        if slot.is_open_question:
            return example_of([Part(english.SAMPLE_REPLY, slot.name)])
        alone = (answer for answer in self._slots[slot.id].answers if len(answer.spans) == 1)
        said = sorted((one.text[one.spans[0].start : one.spans[0].end] for one in alone), key=len)
        values = [*said[len(said) // 2 :], *slot.type.entries, *slot.type.samples, GAP]
        return example_of([Part(values[0], slot.name)])

    def _hear(self, turn: Example) -> None:
        self._values |= {span.slot: turn.text[span.start : span.end] for span in turn.spans}
        self._lines.append(Line(False, turn))

    def _say(self, text: str) -> None:
        self._lines.append(Line(True, Example(text=PLACEHOLDER.sub(lambda at: self._values[at[1]], text))))
