"""A Rasa 3 project: domain, annotated NLU data, rules for the forms, and a configuration."""

from collections.abc import Iterator
from typing import Any

from slotlab.english import bots as english
from slotlab.export.bot.model import Bot, BotSlot, Platform
from slotlab.export.bot.plan import plan_bot
from slotlab.export.model import Written
from slotlab.export.writers.rasa import common
from slotlab.export.writers.rasa.common import CONFIRMED, VERSION, dump
from slotlab.export.writers.rasa.nlu import Nlu, fit
from slotlab.export.writers.rasa.rules import confirmation_form, form_name, rules
from slotlab.ontology.schema import Ontology
from slotlab.text import counted, listed

_RASA = Platform(reserved=common.RESERVED, markup=common.MARKUP, fit=fit, trains_on_answers=True)
_DUCKLING = {
    "date": "time",
    "time": "time",
    "number": "number",
    "money": "amount-of-money",
    "phone": "phone-number",
    "email": "email",
}
_LOOKS = {"pattern": "digits", "number": "digits", "phone": "digits", "person": "words", "text": "words"}
"""Kinds of which a bare value does not show whose it is: a PIN or an account, a surname or a pet."""
_PIPELINE = (
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer", "case_sensitive": False},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 1},
    {"name": "EntitySynonymMapper"},
)


def write(view: Ontology) -> Written:
    bot = plan_bot(view, _RASA)
    nlu, notes = Nlu(bot), list(bot.notes)
    dimensions = sorted({_DUCKLING[entity.kind] for entity in bot.types if entity.kind in _DUCKLING})
    texts = (example.text for intent in view.intents for example in intent.examples)
    if changed := sum(bool(common.MARKUP.search(text)) for text in texts):
        notes.append(f"Wrote brackets as parentheses in {counted(changed, 'example')}.")
    if ambiguous := nlu.ambiguous_synonyms():
        notes.append(f"Left out synonyms that would apply to more than one entity: {listed(ambiguous)}.")
    if dimensions:
        notes.append(
            "Duckling can read dates and numbers too: start its server and uncomment it in config.yml."
        )
    files = {
        "domain.yml": dump(_Domain(bot, nlu).content(dimensions)),
        "data/nlu.yml": dump(VERSION | {"nlu": list(nlu.items())}),
        "data/rules.yml": dump(VERSION | {"rules": list(rules(bot))}),
        "config.yml": _config(dimensions),
    }
    return Written(common.as_files(files), tuple(notes))


def _config(dimensions: list[str]) -> str:
    text = dump(common.CONFIG | {"policies": [{"name": "RulePolicy"}], "pipeline": list(_PIPELINE)})
    if dimensions:
        duckling = {"name": "DucklingEntityExtractor", "url": "http://localhost:8000"}
        lines = dump([duckling | {"dimensions": dimensions}]).splitlines(keepends=True)
        text += "".join(f"# {line}" for line in lines)
    return text


def _asking(form: str, slot: str) -> dict[str, str]:
    return {"active_loop": form, "requested_slot": slot}


class _Domain:
    def __init__(self, bot: Bot, nlu: Nlu) -> None:
        self._bot, self._nlu = bot, nlu
        self._forms = {
            form_name(stage): [slot.name for slot in stage.slots]
            for intent in bot.requests
            for stage in intent.script.stages
        }
        self._confirmations = {
            confirmation_form(intent): intent.script.confirmation
            for intent in bot.requests
            if intent.script.confirmation
        }

    def content(self, dimensions: list[str]) -> dict[str, Any]:
        bot = self._bot
        entities = {dimension: dimension for dimension in dimensions} | {
            entity.name: self._entity(entity.name) for entity in bot.types
        }
        slots = {slot.name: self._slot(slot) for slot in bot.slots}
        if self._confirmations:
            slots[CONFIRMED] = self._confirmed()
        forms = self._forms | {form: [CONFIRMED] for form in self._confirmations}
        said = {f"utter_ask_{form}_{CONFIRMED}": text for form, text in self._confirmations.items()}
        said |= {"utter_invite": english.INVITATION, "utter_default": english.NOT_UNDERSTOOD}
        return VERSION | {
            "intents": [intent.name for intent in bot.intents],
            "entities": list(entities.values()),
            "slots": slots,
            "forms": {form: {"required_slots": names} for form, names in forms.items()},
            "responses": common.responses(bot) | {name: [{"text": text}] for name, text in said.items()},
            "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": False},
        }

    def _entity(self, name: str) -> str | dict[str, Any]:
        slots = self._bot.slots
        roles = [slot.name for slot in slots if slot.type.name == name and slot.name in self._nlu.roles]
        return {name: {"roles": roles}} if roles else name

    def _slot(self, slot: BotSlot) -> dict[str, Any]:
        entity = slot.type
        holds: dict[str, Any] = {"type": "float" if entity.kind == "number" else "text"}
        if entity.entries:
            holds = {"type": "categorical", "values": list(entity.entries)}
        forms = [form for form, names in self._forms.items() if slot.name in names]
        asked = [_asking(form, slot.name) for form in forms]
        volunteered: dict[str, Any] = {"type": "from_entity", "entity": entity.name}
        if slot.name in self._nlu.roles:
            volunteered["role"] = slot.name
        elif alike := self._look_alikes(slot):
            safe = [_asking(form, name) for form in forms for name in self._forms[form] if name not in alike]
            volunteered["conditions"] = [{"active_loop": None}, *safe]
        # A form that is given any value does not give way, so a turn that should end it gives none.
        mappings = [volunteered | {"not_intent": self._names("cannot_answer", "human")}]
        if asked:
            mappings += (mapping | {"conditions": asked} for mapping in self._when_asked(slot))
        return holds | {"influence_conversation": False, "mappings": mappings}

    def _look_alikes(self, slot: BotSlot) -> set[str]:
        """The slots whose bare answers could be taken for this one's."""
        look = _LOOKS.get(slot.type.kind)
        return {one.name for one in self._bot.slots if look and _LOOKS.get(one.type.kind) == look} - {
            slot.name
        }

    def _when_asked(self, slot: BotSlot) -> Iterator[dict[str, Any]]:
        """A bare answer has no role, and may be a value never seen: the open question decides."""
        entity = slot.type
        if slot.name in self._nlu.roles:
            yield {"type": "from_entity", "entity": entity.name}
        if entity.kind in _DUCKLING and _DUCKLING[entity.kind] != entity.name:
            yield {"type": "from_entity", "entity": _DUCKLING[entity.kind]}
        for value in entity.entries:
            if value.lower() in ("yes", "no"):
                yield {"type": "from_intent", "intent": self._names(value.lower()), "value": value}
        if entity.kind == "text" or slot.name not in self._nlu.taught:
            yield {"type": "from_text", "not_intent": self._names("cannot_answer", "human")}
        elif not entity.complete:
            # A bare name that it has never seen looks to the classifier like any other short turn.
            short = self._names("greet", "thanks", "yes") if entity.kind in ("person", "place") else []
            yield {"type": "from_text", "intent": [*(intent.name for intent in self._bot.answers), *short]}

    def _confirmed(self) -> dict[str, Any]:
        asked = [_asking(form, CONFIRMED) for form in self._confirmations]
        mapping = {"type": "from_intent", "intent": self._names("yes"), "value": True, "conditions": asked}
        return {"type": "bool", "influence_conversation": False, "mappings": [mapping]}

    def _names(self, *acts: str) -> list[str]:
        return [self._bot.general[act].name for act in acts]
