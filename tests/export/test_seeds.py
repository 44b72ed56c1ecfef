import json

import pytest

from slotlab.curation import edits
from slotlab.errors import ExportError
from slotlab.export.formats import render
from slotlab.export.save import write
from slotlab.importers.seeds import additions, read_seed, seed_edits

DOMAIN = """\
version: "3.1"
entities: [airline, {city: {roles: [from, to]}}]
slots:
  toCity: {type: text, mappings: [{type: from_entity, entity: city, role: to}]}
  from_city: {type: text, mappings: [{type: from_entity, entity: city, role: from}]}
  travel_class: {type: categorical, values: [coach, business, first]}
  pets: {type: categorical, values: [no, 007]}
  requested_slot: {type: text}
responses:
  utter_ask_travel_class: [{text: "Which class, señor?"}]
"""
NLU = """\
nlu:
- intent: book
  examples: |
    - to [Oslo]{"entity": "city", "role": "to"} with [Condor](airline)
    - from [the big apple](city)
- synonym: New York
  examples: |
    - the big apple
- lookup: city
  examples: |
    - Lima
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "domain.yml").write_text(DOMAIN, "utf-8")
    (tmp_path / "data" / "nlu.yml").write_text(NLU)
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rasa_domain_is_read_as_text(tmp_path, encoding):
    (tmp_path / "domain.yml").write_bytes(DOMAIN.replace("\n", "\r\n").encode(encoding))
    slots = {slot.name: slot for slot in read_seed(tmp_path / "domain.yml").slots}
    assert list(slots) == ["toCity", "from_city", "travel_class", "pets", "airline"]
    assert [value.value for value in slots["pets"].values] == ["no", "007"]
    assert slots["travel_class"].question == "Which class, señor?"


def test_words_that_are_annotated_as_several_entities_are_a_value_of_each(bot):
    several = '[Brussels][{"entity": "city"}, {"entity": "airline", "value": "SN"}]'
    (bot / "data" / "nlu.yml").write_text(f"nlu:\n- intent: book\n  examples: |\n    - fly {several}\n")
    seed = read_seed(bot)
    values = {slot.name: [value.value for value in slot.values] for slot in seed.slots}
    assert (values["from_city"], values["airline"]) == (["Brussels"], ["SN"])
    assert [example.text for example in seed.intents[0].examples] == ["fly Brussels"]


def test_the_transcripts_additions_are_shown(bot, trips):
    found = additions(read_seed(bot), trips)
    known = {slot.seed_name: slot for slot in found.known_slots}
    assert {name: slot.name for name, slot in known.items()} == {
        "toCity": "destination",
        "from_city": "origin",
        "travel_class": "cabin",
    }
    assert [slot.name for slot in found.new_slots] == ["day", "reference", "meal", "fare"]
    assert found.unseen_slots == ("pets", "airline")
    assert known["travel_class"].unseen_values == ("first",)
    assert known["from_city"].new_synonyms == {"New York": ("nyc",)}


def test_seeding_takes_the_seeds_names_prompts_and_values(bot, trips):
    made = seed_edits(read_seed(bot), trips)
    assert edits.Rename(slot="id-destination", name="to_city") in made
    assert edits.AddSlot(name="airline", examples=["Condor"]) in made
    assert [edit for edit in made if getattr(edit, "slot", "") == "id-cabin"] == [
        edits.Accept(slot="id-cabin"),
        edits.Rename(slot="id-cabin", name="travel_class"),
        edits.SetQuestion(slot="id-cabin", question="Which class, señor?"),
        edits.AddValues(slot="id-cabin", values=["coach", "first"]),
        edits.SetSynonyms(slot="id-cabin", value="coach", synonyms=["economy", "standard"]),
    ]


def test_roles_are_not_guessed(tmp_path, trips):
    (tmp_path / "domain.yml").write_text("slots: {a: {values: [Oslo]}, b: {values: [Oslo]}}")
    assert additions(read_seed(tmp_path / "domain.yml"), trips).known_slots == ()


def test_an_earlier_export_shows_only_what_came_since(trips, slot, tmp_path):
    write(render(trips), tmp_path / "ontology.json")
    more = slot("meal", ["vegan"], ["halal"], ["kosher"], id="other")
    later = trips.model_copy(update={"slots": (*trips.slots[:5], more, slot("bags", ["one"]))})
    found = additions(read_seed(tmp_path / "ontology.json"), later)
    assert [slot.name for slot in found.new_slots] == ["bags"] and found.unseen_slots == ("fare",)
    assert [value.value for slot in found.known_slots for value in slot.new_values] == ["kosher"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yml", b"", "declares no slots"),
        ("a.yml", b"slots:\n  a: [\n", r"a\.yml:3: not valid YAML"),
        ("a.yml", b"- just\n- a list\n", "not laid out as a seed"),
        ("a.yml", bytes(range(256)), "neither JSON nor YAML"),
        ("a.json", b'{"slots": [{"name": "a", "kind": "colour"}]}', r"slots\.0\.kind"),
        ("a.json", b'{"slots": ', "neither JSON nor YAML"),
    ],
)
def test_a_bad_seed_gets_one_message(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ExportError, match=message):
        read_seed(tmp_path / name)


def test_a_seed_reaches_the_project(project, tmp_path):
    slot = next(
        slot for slot in project.public_ontology().slots if len(slot.values) > 3 and slot.kind == "list"
    )
    values = [value.value for value in slot.values]
    (tmp_path / "domain.yml").write_text(
        f"slots: {{my_{slot.name}: {{values: {[*values[:2], 'unheard of']}}}}}"
    )
    (known,) = project.seed(tmp_path / "domain.yml").known_slots
    assert known.name == f"my_{slot.name}" and known.unseen_values == ("unheard of",)
    assert set(values[2:]) <= {value.value for value in known.new_values}
    assert project.additions().known_slots == (known,)


def test_a_value_that_another_slot_lists_is_not_reported_as_never_said(tmp_path, trips):
    (tmp_path / "domain.yml").write_text("slots: {origin: {values: [Oslo, Lima, Perth]}}")
    (known,) = additions(read_seed(tmp_path / "domain.yml"), trips).known_slots
    assert known.unseen_values == ("Perth",)


@pytest.mark.parametrize("format", ["json", "rasa"])
def test_the_projects_own_export_matches_each_slot_to_itself(project, tmp_path, format):
    before = {slot.id: slot for slot in project.ontology().slots}
    write(project.export(format), tmp_path / "seed")
    found = project.seed(tmp_path / "seed")
    assert (found.new_slots, found.unseen_slots) == ((), ())
    assert not any(slot.unseen_values for slot in found.known_slots)
    after = {slot.id: (slot.name, slot.kind) for slot in project.ontology().slots}
    assert after == {id: (slot.name, slot.kind) for id, slot in before.items()}


def test_an_export_finds_its_slots_by_its_quotes_and_undoes_no_merge_or_rejection(project, tmp_path):
    export = json.loads(project.export().data)
    one, two, kept, merged, rejected = [slot for slot in export["slots"] if len(slot["values"]) > 1][:5]
    one["id"], two["id"] = two["id"], one["id"]  # As if a new analysis had dealt them out otherwise.
    (tmp_path / "seed.json").write_text(json.dumps(export))
    project.edit(
        edits.Merge(slots=(kept["id"], merged["id"])), edits.Rename(slot=rejected["id"], name="gone")
    )
    project.edit(edits.Reject(slot="gone"))
    before = {slot.id: (slot.name, slot.count) for slot in project.ontology().slots}

    found = project.seed(tmp_path / "seed.json")
    assert {slot.id: (slot.name, slot.count) for slot in project.ontology().slots} == before
    assert (found.new_slots, found.unseen_slots) == ((), ())
