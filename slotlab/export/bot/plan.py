"""From a public view to a bot that starts: every slot can be reached, and every intent trained."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, cycle

from slotlab.export.bot.model import Bot, BotIntent, BotSlot, Platform
from slotlab.export.bot.slots import plan_slots, required_slots
from slotlab.export.names import Namespace
from slotlab.export.notes import no_place_for
from slotlab.names import spoken
from slotlab.ontology.examples import Part, example_of, parts_of
from slotlab.ontology.schema import Example, Intent, Ontology, Slot, Value
from slotlab.text import counted, listed, one_line

MIN_EXAMPLES = 2
_SAMPLES = 8
_OFTEN = 0.2
_DETAIL = "requested_detail"
_GIVING = ("{value}", "the {slot} is {value}", "{value} please", "my {slot} is {value}")
_ASKING = ("what is the {value}", "can I have the {value} please", "tell me the {value}")


def plan_bot(view: Ontology, platform: Platform) -> Bot:
    notes = no_place_for(view, "below_cut", "concepts", "relations", "hierarchy")
    given = [slot for slot in view.slots if slot.count > slot.asked or not slot.asked or slot.values]
    intents = list(view.intents)
    if asked := [slot for slot in view.slots if slot.asked_as and slot.asked >= _OFTEN * slot.count]:
        detail = _requested_detail(asked, Namespace(slot.name for slot in view.slots).claim(_DETAIL))
        given.append(detail)
        intents.append(Intent(id=_DETAIL, name="request_detail", examples=_composed(detail, _ASKING)))
        notes.append(
            f"Added the intent request_detail for what users ask for: {listed(slot.name for slot in asked)}."
        )
    if unused := [slot.name for slot in view.slots if slot not in given[: platform.slots] + asked]:
        notes.append(f"Left out slots that take no value or exceed the platform's limit: {listed(unused)}.")
    given = given[: platform.slots]
    if over := intents[platform.intents :]:
        notes.append(f"Left out intents past the platform's limit: {listed(item.name for item in over)}.")

    # Lex keeps entity types and intents in one namespace, and the intents' names matter more.
    names = Namespace(platform.reserved)
    named = [(names.claim(intent.name), intent) for intent in intents[: platform.intents]]
    slots = plan_slots(given, platform, names, notes)
    insisted = required_slots(given)
    planner = _Planner(slots, platform, platform.characters // (len(named) + 2), notes)
    for name, intent in named:
        if name != intent.name:
            notes.append(f"Renamed the intent {intent.name} to {name}.")
        planner.add(intent, name, insisted)
    if lost := planner.lost.total():
        where = listed(f"{name} ({count})" for name, count in (+planner.lost).most_common())
        notes.append(f"Left out {counted(lost, 'example')}, as repeats or not allowed here: {where}.")

    reached = {slot.name for intent in planner.intents for slot in intent.slots}
    loose = [slot for slot in given if platform.trains_on_answers or slots[slot.name].name not in reached]
    for first in range(0, len(loose), platform.slots_an_intent):
        batch, name = loose[first : first + platform.slots_an_intent], names.claim("inform")
        examples = tuple(example for slot in batch for example in (*slot.answers, *_composed(slot, _GIVING)))
        planner.add(
            Intent(id=name, name=name, slots=tuple(slot.name for slot in batch), examples=examples), name
        )
        notes.append(
            f"Added the intent {name} for turns that only give {listed(slot.name for slot in batch)}."
        )
    return Bot(tuple(slots.values()), tuple(planner.intents), tuple(notes))


class _Planner:
    """Collects intents, and gives each example to the first that has it. Each has a `share` of characters."""

    def __init__(
        self, slots: Mapping[str, BotSlot], platform: Platform, share: int, notes: list[str]
    ) -> None:
        self._slots, self._platform, self._notes = slots, platform, notes
        self._seen: set[str] = set()
        self._share = share
        self.intents: list[BotIntent] = []
        self.lost: Counter[str] = Counter()
        """Examples left out, by intent."""

    def add(self, intent: Intent, name: str, insisted: Iterable[str] = ()) -> None:
        spanned = (span.slot for example in intent.examples for span in example.spans)
        wanted = [slot for slot in dict.fromkeys((*intent.slots, *spanned)) if slot in self._slots]
        if over := wanted[self._platform.slots_an_intent :]:
            self._notes.append(f"Left out slots of {name} past the platform's limit: {listed(over)}.")
        slots = {slot: self._slots[slot] for slot in wanted[: self._platform.slots_an_intent]}

        examples = list(self._fitted(intent.examples, slots))[: self._platform.examples_an_intent]
        del examples[bisect(list(accumulate(len(example.text) for example in examples)), self._share) :]
        self.lost[name] = len(intent.examples) - len(examples)
        if len(examples) < MIN_EXAMPLES:
            phrases = (spoken(name), f"{spoken(name)} please", f"I need help with {spoken(name)}")
            examples += self._fitted((Example(text=phrase) for phrase in phrases), slots)
            self._notes.append(f"Made up examples of {name} from its name, as it had too few to train on.")

        asked = set(intent.slots).intersection(insisted)
        required = tuple(slots[slot] for slot in slots if slot in asked)
        optional = tuple(slots[slot] for slot in slots if slot not in asked)
        self.intents.append(BotIntent(intent.id, name, required, optional, tuple(examples)))

    def _fitted(self, examples: Iterable[Example], slots: Mapping[str, BotSlot]) -> Iterator[Example]:
        by_new_name = {slot.name: slot for slot in slots.values()}
        for example in examples:
            parts = (
                Part(one_line(text), slots[slot].name if slot and slot in slots else None, value)
                for text, slot, value in parts_of(example)
            )
            fitted = self._platform.fit(example_of(parts), by_new_name)
            if fitted and len(fitted.text) <= self._platform.example_characters:
                key = fitted.text.strip().lower()
                if key and key not in self._seen:
                    self._seen.add(key)
                    yield fitted


def _requested_detail(asked: Sequence[Slot], name: str) -> Slot:
    """Platforms have no slots that users ask for, so these become the values of one that they give."""
    values = tuple(Value(value=spoken(slot.name), count=slot.asked, synonyms=slot.asked_as) for slot in asked)
    return Slot(id=_DETAIL, name=name, score=0, count=0, values=values)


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
