"""A floor under the quality of both samples' ontologies, against the labels that they were composed from.

Only the ontology and `decode` are read, so any models can stand behind them. The samples are tidy: this
catches what breaks, and does not show how well slotlab does. `pytest -rP` prints the figures; when they rise,
raise the floors with them.
"""

import re
import runpy
from collections import Counter, defaultdict
from dataclasses import replace

import pandas as pd
import pytest
from rapidfuzz import fuzz
from scipy.optimize import linear_sum_assignment

import slotlab
from slotlab.corpus.samples import sample_paths

FLOORS = {
    "car_hire": {"slot F1": 85, "slot names": 78, "prompts": 72, "intent F1": 55, "intent names": 33},
    "clinic": {"slot F1": 83, "slot names": 63, "prompts": 69, "intent F1": 70, "intent names": 71},
}
"""In percent."""

SAME_WORDS = 80
"""The `partial_ratio` from which a mention is its label's value, give or take a typo or an article."""

_START, _END = "(pick_?up|collection|start|origin|departure|from)", "(drop_?off|return|end|destination|to)"
_PLACE, _CAR, _HIRE = "(city|location|place)", "(car|vehicle)", "(booking|reservation|rental|hire)"
_BOOK = "(book|make|schedule|get|request)"
SLOT_NAMES = {
    "name": "((full|customer|patient|driver)_)?name",
    "phone": "(phone|telephone|mobile)(_number)?|contact_number",
    "email": "email(_address)?",
    "hours": "(opening_)?hours?|opening_times?",
    "fee": "((cancellation|consultation)_)?fee",
    "address": "((branch|home|street)_)?address",
    "pickup_city": f"{_START}_{_PLACE}|origin",
    "dropoff_city": f"{_END}_{_PLACE}|destination",
    "pickup_date": f"{_START}_(date|day)",
    "return_date": f"{_END}_(date|day)",
    "pickup_time": f"({_START}_)?time",
    "car_type": f"{_CAR}(_(type|kind|class|category))?",
    "transmission": "(transmission|gearbox)(_type)?",
    "fuel": "fuel(_type)?",
    "passengers": "(number_of_)?(passengers?|people)|(passenger|party)_(count|size)",
    "driver_age": "(drivers?_)?age",
    "budget": "((daily|max)_)?(budget|price)",
    "extra": "extras?|add_on|accessory|equipment",
    "cover": "(insurance|cover|coverage)(_(cover|level|type))?",
    "reference": f"({_HIRE}_)?reference(_number)?|{_HIRE}_(number|id|code)",
    "problem": f"({_CAR}_)?(problem|issue|fault)(_type)?",
    "total": "total(_(price|cost))?|price|cost",
    "deposit": "deposit(_amount)?",
    "mileage": "mileage(_(limit|allowance))?",
    "specialist": "(specialist|practitioner|clinician|doctor|provider)(_type)?|special(i)?ty",
    "symptom": "symptoms?|condition|complaint",
    "duration": "(symptom_)?duration",
    "date": "((appointment|new|preferred)_)?(date|day)",
    "time": "((appointment|new|preferred)_)?time",
    "current_date": "(current|existing|original|old)_(appointment_)?date|current_appointment",
    "branch": "(branch|clinic)(_(name|location))?|location",
    "visit": "(appointment|visit|consultation)_(type|mode|format)",
    "medication": "(medication|medicine|drug)(_name)?",
    "dose": "dose|dosage|strength",
    "pharmacy": "pharmacy(_name)?",
    "test": "test(_(type|name))?",
    "vaccine": "(vaccine|vaccination)(_(type|name))?",
    "insurer": "insurer|insurance(_(company|provider))?",
    "patient_number": "patient_(number|id)",
    "birth_date": "birth_?date|date_of_birth",
    "parking": "parking",
    "directions": "directions?",
    "wait": "wait(ing)?_time",
}
INTENT_NAMES = {
    "book_car": f"(book|hire|rent|reserve)_(rental_)?{_CAR}(_{_HIRE})?",
    "get_quote": f"((get|request|check|ask)_)?(({_CAR}|{_HIRE}|price)_)?(quote|price|rate|cost)s?",
    "extend_hire": f"extend_({_CAR}_)?{_HIRE}",
    "cancel_booking": f"cancel_({_CAR}|({_CAR}_)?{_HIRE})",
    "add_extra": f"add_({_HIRE}_)?(extras?|equipment|accessory)(_to_{_HIRE})?",
    "report_problem": f"report_({_CAR}_)?(problem|issue|fault|breakdown|damage)",
    "book_appointment": f"{_BOOK}_appointment",
    "move_appointment": "(move|reschedule|change)_appointment",
    "cancel_appointment": "cancel_appointment",
    "repeat_prescription": "(repeat|renew|refill|order|get|request)_(repeat_)?(prescription|medication)",
    "test_results": "((get|check|request)_)?(test_)?results?",
    "book_vaccination": f"{_BOOK}_(vaccination|vaccine|jab)",
    "register": "register(_(as_)?(new_)?patient)?",
}
"""The names that a designer would leave as they are, for each label."""


def pair_off(agreements):
    """Each label's induced name, one to one, so that the most of the counted (label, name) pairs agree."""
    if not agreements:
        return {}
    table = pd.Series(agreements).unstack(fill_value=0)
    rows, columns = linear_sum_assignment(table, maximize=True)
    pairs = zip(table.index[rows], table.columns[columns], strict=True)
    return {label: name for label, name in pairs if agreements[label, name]}


def is_mention(found, value):
    if value is None or found.value is None:
        return value is None and found.value is None
    return fuzz.partial_ratio(found.text.lower(), value.lower()) >= SAME_WORDS


def score_slots(lines, decoded):
    """F1 over the slots of each turn, and each label's slot."""
    agreements = Counter(
        pair
        for turn in decoded
        for pair in {
            (label, found.slot)
            for label, value in lines[turn.id].slots.items()
            for found in turn.slots
            if is_mention(found, value)
        }
    )
    pairs = pair_off(agreements)
    found = sum(len({found.slot for found in turn.slots}) for turn in decoded)
    labelled = sum(len(line.slots) for line in lines.values())
    return 2 * sum(agreements[pair] for pair in pairs.items()) / (found + labelled), pairs


def score_intents(lines, intents):
    """F1 over intents, each worth the share of its examples that have its label; and each label's intent."""
    labels = {line.text: line.intent for line in lines.values() if line.intent}
    agreements = Counter()
    for intent in intents:
        for example in intent.examples:
            if example.text in labels:
                agreements[labels[example.text], intent.name] += 1 / len(intent.examples)
    pairs = pair_off(agreements)
    hits = sum(agreements[pair] for pair in pairs.items())
    return 2 * hits / (len(intents) + len(set(labels.values()))), pairs


def score_names(labels, pairs, acceptable):
    """The share of labels that are well named, and the names of the rest."""
    names = {label: pairs.get(label) for label in sorted(labels)}
    wrong = {label: name for label, name in names.items() if not re.fullmatch(acceptable[label], name or "")}
    return 1 - len(wrong) / len(labels), wrong


def score_prompts(lines, pairs, slots):
    """The share of the labels that agents ask for whose slot has one of their questions, and the rest."""
    asked = defaultdict(set)
    for line in lines.values():
        if line.asks_for:
            asked[line.asks_for].add(line.text.lower())
    questions = {slot.name: slot.question for slot in slots}
    prompts = {label: questions.get(pairs.get(label)) for label in asked}
    wrong = {
        label: prompt
        for label, prompt in prompts.items()
        if not (prompt and any(text.endswith(prompt.lower()) for text in asked[label]))
    }
    return 1 - len(wrong) / len(asked), wrong


def measure(lines, ontology, decoded):
    """Each figure as a share, with what explains it."""
    slot_f1, slots = score_slots(lines, decoded)
    intent_f1, intents = score_intents(lines, [one for one in ontology.intents if not one.general])
    slot_labels = {label for line in lines.values() for label in line.slots}
    intent_labels = {line.intent for line in lines.values() if line.intent}
    return {
        "slot F1": (slot_f1, slots),
        "slot names": score_names(slot_labels, slots, SLOT_NAMES),
        "prompts": score_prompts(lines, slots, ontology.slots),
        "intent F1": (intent_f1, [intent.name for intent in ontology.intents]),
        "intent names": score_names(intent_labels, intents, INTENT_NAMES),
    }


def under_the_floor(sample, lines, ontology, decoded):
    figures, floors = measure(lines, ontology, decoded), FLOORS[sample]
    for figure, (share, detail) in figures.items():
        print(f"{sample}: {figure} {100 * share:.1f} (floor {floors[figure]}) {detail}")
    return {figure for figure, (share, _) in figures.items() if 100 * share < floors[figure]}


@pytest.fixture(scope="module", params=FLOORS)
def result(request, tmp_path_factory):
    """A sample's name, labelled turns, ontology and decoded turns."""
    sample, path = request.param, sample_paths()[request.param]
    corpus = slotlab.read_corpus(path)
    if sample == "car_hire":
        project = slotlab.Project.open(request.getfixturevalue("induced_folder"))
    else:
        project = slotlab.Project.induce(tmp_path_factory.mktemp("floor") / sample, corpus)
    lines = runpy.run_path(str(path.with_name("compose.py")))["labelled"](sample)
    return sample, lines, project.ontology(intents=True), list(project.decode(corpus))


def test_no_figure_is_under_its_floor(result):
    assert under_the_floor(*result) == set()


def passed_on(records, field):
    """Each record with its neighbour's `field`."""
    neighbours = zip(records, records[1:] + records[:1], strict=True)
    return tuple(own.model_copy(update={field: getattr(other, field)}) for own, other in neighbours)


def test_the_floor_notices_slots_missed_in_half_of_the_turns(result):
    sample, lines, ontology, decoded = result
    spoilt = [turn if place % 2 else replace(turn, slots=()) for place, turn in enumerate(decoded)]
    assert "slot F1" in under_the_floor(sample, lines, ontology, spoilt)


def test_the_floor_notices_names_and_prompts_that_belong_to_a_neighbour(result):
    sample, lines, ontology, decoded = result
    slots = passed_on(ontology.slots, "name")
    names = {old.name: new.name for old, new in zip(ontology.slots, slots, strict=True)}
    renamed = [
        replace(turn, slots=[replace(found, slot=names[found.slot]) for found in turn.slots])
        for turn in decoded
    ]
    spoilt = {"slots": passed_on(slots, "question"), "intents": passed_on(ontology.intents, "name")}
    failed = under_the_floor(sample, lines, ontology.model_copy(update=spoilt), renamed)
    assert failed >= {"slot names", "prompts", "intent names"}


def test_the_floor_notices_that_all_intents_but_one_are_lost(result):
    sample, lines, ontology, decoded = result
    spoilt = ontology.model_copy(update={"intents": ontology.intents[:1]})
    assert "intent F1" in under_the_floor(sample, lines, spoilt, decoded)
