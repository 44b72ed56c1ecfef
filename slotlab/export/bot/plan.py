"""From a public view to a bot that follows the design, reaches every slot and trains every intent."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, cycle

from slotlab.english import bots as english
from slotlab.english.words import plain
from slotlab.export.bot.general import general_intents
from slotlab.export.bot.model import Bot, BotIntent, BotSlot, Platform
from slotlab.export.bot.questions import with_open_questions
from slotlab.export.bot.requests import with_brief_examples
from slotlab.export.bot.script import Scripts
from slotlab.export.bot.slots import plan_slots
from slotlab.export.bot.wording import GAP, sayable
from slotlab.export.names import Namespace
from slotlab.export.notes import no_place_for
from slotlab.names import spoken
from slotlab.ontology.examples import Part, example_of, parts_of
from slotlab.ontology.questions import prompt_for
from slotlab.ontology.schema import Example, FormField, Intent, Ontology, Slot, Value
from slotlab.text import counted, listed, one_line

MIN_EXAMPLES = 2
_SAMPLES = 8
_OFTEN = 0.2
_DETAIL = "requested_detail"


def plan_bot(view: Ontology, platform: Platform) -> Bot:
    notes = no_place_for(view, "below_cut", "concepts", "relations", "hierarchy")
    view = with_open_questions(view, notes)
    general = general_intents(view, notes)
    given, requests = _slots_and_requests(view, general.values(), notes)
    requests = with_brief_examples(requests, notes) if platform.trains else requests
    room = platform.intents - len(general)
    if over := requests[room:]:
        notes.append(f"Left out intents past the platform's limit: {listed(item.name for item in over)}.")
    del requests[room:]

    # Lex keeps entity types and intents in one namespace, and the intents' names matter more.
    names = Namespace(platform.reserved)
    new_names = {intent.id: names.claim(intent.name) for intent in (*requests, *general.values())}
    notes += (
        f"Renamed the intent {intent.name} to {new_names[intent.id]}."
        for intent in (*requests, *general.values())
        if new_names[intent.id] != intent.name
    )
    slots = plan_slots(given, platform, names, notes)
    scripts = Scripts(view, platform.prompt_characters)
    planner = _Planner(slots, scripts, platform, platform.characters // (len(new_names) + 2), notes)
    # General intents choose first: a bare "yes" among a request's examples is a stray.
    moves = {act: planner.plan(intent, new_names[intent.id]) for act, intent in general.items()}
    planned = tuple(planner.plan(intent, new_names[intent.id]) for intent in requests)
    if platform.trains and (lost := planner.lost.total()):
        where = listed(f"{name} ({count})" for name, count in (+planner.lost).most_common())
        notes.append(f"Left out {counted(lost, 'example')}, as repeats or not allowed here: {where}.")

    reached = {slot.name for intent in planned for slot in intent.slots}
    loose = [slot for slot in given if platform.trains_on_answers or slots[slot.name].name not in reached]
    answers = []
    spare = room - len(planned) if platform.trains else 0
    for first in range(0, len(loose), platform.slots_an_intent)[:spare]:
        batch, name = loose[first : first + platform.slots_an_intent], names.claim("inform")
        answers.append(planner.plan(_answers(batch, name), name))
        notes.append(
            f"Added the intent {name} for turns that only give {listed(slot.name for slot in batch)}."
        )
    if gaps := [intent.name for intent in planned if GAP in intent.script.closing.text]:
        notes.append(f"Wrote {GAP} for details that your own systems must fill in to close {listed(gaps)}.")
    return Bot(tuple(slots.values()), planned, tuple(answers), moves, scripts.manners(), tuple(notes))


def _slots_and_requests(
    view: Ontology, general: Iterable[Intent], notes: list[str]
) -> tuple[list[Slot], list[Intent]]:
    """The slots that users give, and the intents that are not general."""
    moves = {intent.id for intent in general}
    requests = [intent for intent in view.intents if intent.id not in moves]
    in_forms = {field.slot for intent in view.intents for field in intent.form}
    given = [
        slot.model_copy(update={"question": prompt_for(slot, view.steps)})
        for slot in view.slots
        if slot.count > slot.asked or not slot.asked or slot.values or slot.name in in_forms
    ]
    if asked := [slot for slot in view.slots if slot.asked_as and slot.asked >= _OFTEN * slot.count]:
        detail = _requested_detail(asked, Namespace(slot.name for slot in view.slots).claim(_DETAIL))
        given.append(detail)
        requests.append(Intent(id=_DETAIL, name="request_detail", examples=_composed(detail, english.ASKING)))
        notes.append(
            f"Added the intent request_detail for what users ask for: {listed(slot.name for slot in asked)}."
        )
    used = {slot.name for slot in (*given, *asked)}
    if unused := [slot.name for slot in view.slots if slot.name not in used]:
        notes.append(f"Left out slots that take no value: {listed(unused)}.")
    return given, requests


class _Planner:
    """Plans intents, and gives each example to the first that has it. Each has a `share` of characters."""

    def __init__(
        self, slots: Mapping[str, BotSlot], scripts: Scripts, platform: Platform, share: int, notes: list[str]
    ) -> None:
        self._slots, self._scripts, self._platform, self._notes = slots, scripts, platform, notes
        self._seen: set[str] = set()
        self._share, self._room = share, platform.slots
        self.lost: Counter[str] = Counter()
        """Examples left out, by intent."""

    def plan(self, intent: Intent, name: str) -> BotIntent:
        slots = self._slots_of(intent, name)
        examples = list(self._fitted(intent.examples, slots))[: self._platform.examples_an_intent]
        del examples[bisect(list(accumulate(len(example.text) for example in examples)), self._share) :]
        self.lost[name] = len(intent.examples) - len(examples)
        if self._platform.trains and len(examples) < MIN_EXAMPLES:
            phrases = (phrase.format(intent=spoken(name)) for phrase in english.REQUESTING)
            examples += self._fitted((Example(text=phrase) for phrase in phrases), slots)
            self._notes.append(f"Made up examples of {name} from its name, as it had too few to train on.")

        script = self._scripts.write(intent.name, name, intent.form, slots)
        asked = script.asked
        ordered = (*asked, *(slot for slot in slots.values() if slot not in asked))
        description = sayable(intent.description, {}, self._platform.prompt_characters)
        return BotIntent(intent.id, name, description, ordered, tuple(examples), script)

    def _slots_of(self, intent: Intent, name: str) -> dict[str, BotSlot]:
        """Where there is no room for all, those that it asks for come first."""
        fields = sorted(intent.form, key=lambda field: not (field.required or field.instead_of))
        spanned = (span.slot for example in intent.examples for span in example.spans)
        wanted = [
            slot for slot in dict.fromkeys((*(f.slot for f in fields), *spanned)) if slot in self._slots
        ]
        room = min(self._room, self._platform.slots_an_intent)
        if over := wanted[room:]:
            self._notes.append(f"Left out slots of {name} past the platform's limit: {listed(over)}.")
        self._room -= len(wanted[:room])
        return {slot: self._slots[slot] for slot in wanted[:room]}

    def _fitted(self, examples: Iterable[Example], slots: Mapping[str, BotSlot]) -> Iterator[Example]:
        by_new_name = {slot.name: slot for slot in slots.values()}
        for example in examples:
            parts = (
                Part(one_line(text), slots[slot].name if slot and slot in slots else None, value)
                for text, slot, value in parts_of(example)
            )
            fitted = self._platform.fit(example_of(parts), by_new_name)
            if fitted and len(fitted.text) <= self._platform.example_characters:
                key = plain(fitted.text)
                if key and key not in self._seen:
                    self._seen.add(key)
                    yield fitted


def _requested_detail(asked: Sequence[Slot], name: str) -> Slot:
    """Platforms have no slots that users ask for, so these become the values of one that they give."""
    values = tuple(Value(value=spoken(slot.name), count=slot.asked, synonyms=slot.asked_as) for slot in asked)
    return Slot(id=_DETAIL, name=name, score=0, count=0, values=values)


def _answers(slots: Sequence[Slot], name: str) -> Intent:
    examples = (example for slot in slots for example in (*slot.answers, *_composed(slot, english.GIVING)))
    form = tuple(FormField(slot=slot.name, required=False) for slot in slots)
    return Intent(id=name, name=name, form=form, examples=tuple(examples))


def _composed(slot: Slot, templates: Sequence[str]) -> tuple[Example, ...]:
    """Short turns around a slot's commonest values, so that no slot goes without examples."""
    samples = ([value.value for value in slot.values] or list(slot.examples))[:_SAMPLES]
    examples = []
    for _, sample, template in zip(
        range(max(len(samples), len(templates))), cycle(samples), cycle(templates)
    ):
        before, after = template.split("{value}")
        opening = Part(before.format(slot=spoken(slot.name)))
        examples.append(example_of([opening, Part(sample, slot.name, sample), Part(after)]))
    return tuple(examples)
