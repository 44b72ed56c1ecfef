"""The designer's word wins, and generalises: through a real project and its decoder."""

import random
import re
from contextlib import suppress

import slotlab
from slotlab.corpus.model import Corpus, Turn
from slotlab.curation import edits as e
from slotlab.errors import EditError

VEHICLES = r"\b(?:suv|4x4|hatch|estate|wagon|saloon|sedan|minivan|carrier|convertible|cabrio|van|truck|coupe)"
"""The sample's car types, as its stock of phrases has them."""


def owner(project, value):
    """The slot that has the most of a value."""
    counts = {
        slot.id: own.count
        for slot in project.ontology().slots
        for own in project.evidence().values(slot.id)
        if value in (own.value.lower(), *own.synonyms)
    }
    return project.draft().kept[max(counts, key=counts.get)]


def decoded(project, *texts):
    """For each text, or pair of a prompt and a text: its slots and values."""
    pairs = [text if isinstance(text, tuple) else ("", text) for text in texts]
    turns = [
        Turn(f"{speaker}{at}", str(at), speaker, text)
        for at, pair in enumerate(pairs)
        for speaker, text in zip(("agent", "user"), pair, strict=True)
    ]
    return [{(one.slot, one.value) for one in turn.slots} for turn in project.decode(Corpus(tuple(turns)))]


def assert_own_turns_decode_as_shown(project):
    draft = project.draft()
    shown = draft.curation.mentions[draft.curation.mentions["candidate"].isin(list(draft.kept))]
    ids, names = draft.analysis.turns["id"].tolist(), draft.kept
    rows = shown[["turn", "start", "candidate", "value"]].fillna("").to_numpy().tolist()
    found = {
        (turn.id, one.start, one.slot, one.value or "")
        for turn in project.decode(project.corpus())
        for one in turn.slots
    }
    assert found == {(ids[turn], start, names[id], value) for turn, start, id, value in rows}


def test_a_new_synonym_and_a_new_name_decode_to_their_slot(project):
    fuel, car = owner(project, "electric"), owner(project, "minivan")
    project.edit(
        e.AddSynonyms(slot=fuel, value="electric", synonyms=("EV",)),
        e.RenameValue(slot=car, value="minivan", name="MPV"),
    )
    ev, mpv, minivan = decoded(project, "I'd like to hire an EV", "Do you have an MPV?", "A minivan would do")
    assert {(slot, value.lower()) for slot, value in ev} == {(fuel, "electric")}
    assert mpv == minivan == {(car, "MPV")}


def random_edit(chooser, project, words):
    slot, other = chooser.sample([slot for slot in project.ontology().slots if len(slot.values) > 1], 2)
    value, second = chooser.sample(slot.values, 2)
    return chooser.choice(
        [
            e.AddValues(slot=slot.id, values=(words.pop(),)),
            e.AddSynonyms(slot=slot.id, value=value.value, synonyms=(words.pop(), second.value)),
            e.RemoveSynonyms(slot=slot.id, value=value.value, synonyms=value.synonyms[-1:]),
            e.RenameValue(slot=slot.id, value=value.value, name=words.pop()),
            e.MoveValues(slot=slot.id, values=(value.value,), to=other.id),
            e.DeleteValues(slot=slot.id, values=(value.value,)),
            e.Split(slot=slot.id, name=words.pop(), values=(value.value,)),
            e.AddSlot(name=words.pop(), examples=(words.pop(), value.value)),
        ]
    )


def listing(project):
    return {
        (slot.name, slot.question or "", text, value.value)
        for slot in project.ontology().slots
        for value in slot.values
        for text in (value.value, *value.synonyms)
    }


def test_after_any_edits_all_that_is_listed_decodes_to_its_slot_and_nothing_that_was_removed(project):
    chooser, once_listed = random.Random(0), listing(project)
    words = [f"{start}{end}" for start in ("ZX-1", "Bol", "qua ", "Mem", "tri", "dov") for end in range(30)]
    chooser.shuffle(words)
    for _ in range(12):
        with suppress(EditError):
            project.edit(random_edit(chooser, project, words))
        once_listed |= listing(project)

    listed = sorted(listing(project))
    asked = decoded(project, *((question, f"{text}, please") for _, question, text, _ in listed))
    for (slot, question, text, value), found in zip(listed, asked, strict=True):
        # Where several slots list a wording and ask for it alike, any of them is right.
        rivals = {
            (one, its)
            for one, ask, said, its in listed
            if said.lower() == text.lower() and question in ("", ask)
        }
        assert found and found <= rivals, (slot, text, value)

    # "manual van" may go and "van" stay.
    removed = sorted(
        (slot, question, text)
        for slot, question, text, _ in once_listed
        if not any(one == slot and f" {said.lower()} " in f" {text.lower()} " for one, _, said, _ in listed)
    )
    assert removed
    asked = decoded(project, *((question, f"{text}, please") for _, question, text in removed))
    assert [
        (slot, text) for (slot, _, text), found in zip(removed, asked, strict=True) if slot in dict(found)
    ] == []
    assert_own_turns_decode_as_shown(project)


def test_values_that_the_project_never_met_follow_a_split_and_a_new_slot(project):
    fuel, gears = owner(project, "diesel"), owner(project, "automatic")
    if fuel != gears:
        project.edit(e.Merge(slots=(fuel, gears)))
    values = [value.value for value in project.evidence().values(fuel)]
    gearboxes = [value for value in values if re.search("auto|manual|shift", value, re.IGNORECASE)]
    project.edit(e.Split(slot=fuel, name="gearbox", values=gearboxes))
    project.edit(e.AddSlot(name="instrument", examples=("violin", "trumpet", "guitar")))
    semi, hydrogen, cello = decoded(
        project,
        ("Manual or automatic?", "A semi-auto transmission, please"),
        ("Which fuel would you like?", "Hydrogen, please"),
        "A cello",
    )
    assert [set(dict(found)) for found in (semi, hydrogen, cello)] == [{"gearbox"}, {fuel}, {"instrument"}]


def test_one_round_of_answers_finds_a_slots_other_mentions(project):
    def said():
        quotes = project.evidence().quotes("vehicle", page_size=1000).quotes
        return [quote.text[start:end] for quote in quotes for start, end in quote.spans]

    vehicle = re.compile(VEHICLES, re.IGNORECASE)
    total = sum(len(vehicle.findall(text)) for text in project.draft().analysis.turns["text"])
    project.edit(e.AddSlot(name="vehicle", examples=("SUV", "hatchback", "van")))
    assert len(said()) < 0.5 * total

    offered = project.evidence().proposals("vehicle")
    proposals = [one.place for one in offered]
    accepted = [one.place for one in offered if vehicle.search(one.text)]
    assert len(offered) == 20
    project.edit(e.Teach(slot="vehicle", accepted=accepted, refused=sorted({*proposals} - {*accepted})))
    assert 2 * sum(map(bool, map(vehicle.search, said()))) / (len(said()) + total) > 0.8
    assert not {one.place for one in project.evidence().proposals("vehicle")} & {*proposals}
    assert_own_turns_decode_as_shown(project)
    assert (
        slotlab.Project.open(project.folder)
        .draft()
        .curation.mentions.equals(project.draft().curation.mentions)
    )
