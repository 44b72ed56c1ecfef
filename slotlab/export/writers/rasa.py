"""A Rasa 3 project: domain, annotated NLU data, rules for the forms, and a configuration."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import yaml

from slotlab.export.bot.model import Bot, BotIntent, BotSlot, Platform
from slotlab.export.bot.plan import MIN_EXAMPLES, plan_bot
from slotlab.export.model import Written
from slotlab.names import spoken
from slotlab.ontology.examples import parts_of
from slotlab.ontology.schema import Example, Ontology
from slotlab.text import counted, listed

_DUCKLING = {
    "date": "time",
    "time": "time",
    "number": "number",
    "money": "amount-of-money",
    "phone": "phone-number",
    "email": "email",
}
_GREETINGS = ("hello", "hi", "hello there", "hey", "good morning", "good afternoon", "good evening")
_RESERVED = (
    *("restart", "back", "out_of_scope", "session_start", "nlu_fallback", "greet"),
    *("requested_slot", "session_started_metadata", "knowledge_base_listed_objects"),
    "knowledge_base_last_object",
)
# Rasa reads a file that is all ASCII as if each \u in it were an escape, so the header is not ASCII.
_HEADER = "# Drafted by slotlab — edit freely.\n"
_BRACKETS = str.maketrans("[]{}", "()()")
_TOKEN_START, _TOKEN_END = re.compile(r"(?:^|\s)[(\"']*$"), re.compile(r"[^\w\s#@&]*(?:\s|$)")


def _fit(example: Example, _: Mapping[str, BotSlot]) -> Example | None:
    """Rasa has no escape for brackets, and cannot learn an entity that is part of a token."""
    text = example.text.translate(_BRACKETS)
    aligned = all(
        _TOKEN_START.search(text[: span.start]) and _TOKEN_END.match(text, span.end) for span in example.spans
    )
    return Example(text=text, spans=example.spans) if aligned and not text.lstrip().startswith("/") else None


_RASA = Platform(reserved=_RESERVED, markup=re.compile(r"[\[\]{}]"), fit=_fit, trains_on_answers=True)


def write(view: Ontology) -> Written:
    bot = plan_bot(view, _RASA)
    project, notes = _Project(bot), list(bot.notes)
    texts = (example.text for intent in view.intents for example in intent.examples)
    if changed := sum(text != text.translate(_BRACKETS) for text in texts):
        notes.append(f"Wrote brackets as parentheses in {counted(changed, 'example')}.")
    if ambiguous := project.ambiguous_synonyms():
        notes.append(f"Left out synonyms that would apply to more than one entity: {listed(ambiguous)}.")
    if project.dimensions:
        notes.append(
            "Duckling can read dates and numbers too: start its server and uncomment it in config.yml."
        )
    files = {
        "domain.yml": _dump(project.domain()),
        "data/nlu.yml": _dump({"version": "3.1", "nlu": list(project.nlu())}),
        "data/rules.yml": _dump({"version": "3.1", "rules": list(project.rules())}),
        "config.yml": project.config(),
    }
    return Written({name: (_HEADER + text).encode() for name, text in files.items()}, tuple(notes))


class _Project:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._slots = {slot.name: slot for slot in bot.slots}
        self._forms = {f"{intent.name}_form": intent for intent in bot.intents if intent.required}
        self.dimensions = sorted({_DUCKLING[entity.kind] for entity in bot.types if entity.kind in _DUCKLING})
        sharers = Counter(slot.type.name for slot in bot.slots)
        uses = Counter(span.slot for example in self._examples() for span in example.spans)
        self._taught = {name for name, count in uses.items() if count >= MIN_EXAMPLES}
        self._roles = {slot.name for slot in bot.slots if sharers[slot.type.name] > 1}
        self._meanings = Counter(
            text.lower()
            for entity in bot.types
            for value, synonyms in entity.entries.items()
            for text in (value, *synonyms)
        )

    def domain(self) -> dict[str, Any]:
        entities = {dimension: dimension for dimension in self.dimensions} | {
            entity.name: self._entity(entity.name) for entity in self._bot.types
        }
        responses = {"utter_greet": "Hello! How can I help?"}
        for intent in self._bot.intents:
            responses[_reply(intent)] = f"Noted: {spoken(intent.name)}. Is there anything else?"
            responses |= {f"utter_ask_{slot.name}": slot.prompt for slot in intent.required}
        return {
            "version": "3.1",
            "intents": ["greet", *(intent.name for intent in self._bot.intents)],
            "entities": list(entities.values()),
            "slots": {slot.name: self._slot(slot) for slot in self._bot.slots},
            "forms": {
                form: {"required_slots": [slot.name for slot in intent.required]}
                for form, intent in self._forms.items()
            },
            "responses": {name: [{"text": text}] for name, text in responses.items()},
            "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": True},
        }

    def nlu(self) -> Iterator[dict[str, str]]:
        taken = {example.text.strip().lower() for example in self._examples()}
        greetings = [text for text in _GREETINGS if text not in taken]
        yield {"intent": "greet", "examples": _block([*greetings, "hello bot", "hi bot"])}
        for intent in self._bot.intents:
            yield {"intent": intent.name, "examples": _block(map(self._annotated, intent.examples))}
        for entity in self._bot.types:
            for value, synonyms in entity.entries.items():
                if own := [text for text in synonyms if self._meanings[text.lower()] == 1]:
                    yield {"synonym": value, "examples": _block(own)}
        for entity in self._bot.types:
            wordings = [text for value, synonyms in entity.entries.items() for text in (value, *synonyms)]
            if wordings:
                yield {"lookup": entity.name, "examples": _block(wordings)}
            elif entity.pattern and entity.kind in ("pattern", "phone", "email"):
                yield {"regex": entity.name, "examples": _block([rf"\b(?:{entity.pattern})\b"])}

    def ambiguous_synonyms(self) -> list[str]:
        """Rasa maps a synonym whichever entity it was found as."""
        synonyms = {text for entity in self._bot.types for texts in entity.entries.values() for text in texts}
        return sorted(text for text in synonyms if self._meanings[text.lower()] > 1)

    def rules(self) -> Iterator[dict[str, Any]]:
        yield {"rule": "say hello", "steps": [{"intent": "greet"}, {"action": "utter_greet"}]}
        for intent in self._bot.intents:
            if not intent.required:
                steps = [{"intent": intent.name}, {"action": _reply(intent)}]
                yield {"rule": f"answer {intent.name}", "steps": steps}
        for form, intent in self._forms.items():
            steps = [{"intent": intent.name}, {"action": form}, {"active_loop": form}]
            yield {"rule": f"start {form}", "steps": steps}
            done = [{"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
            yield {
                "rule": f"submit {form}",
                "condition": [{"active_loop": form}],
                "steps": [{"action": form}, *done, {"action": _reply(intent)}],
            }

    def config(self) -> str:
        pipeline = [
            {"name": "WhitespaceTokenizer"},
            {"name": "RegexFeaturizer", "case_sensitive": False},
            {"name": "LexicalSyntacticFeaturizer"},
            {"name": "CountVectorsFeaturizer"},
            {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
            {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 1},
            {"name": "EntitySynonymMapper"},
        ]
        head = {"recipe": "default.v1", "assistant_id": "slotlab_draft", "language": "en"}
        text = _dump(head | {"policies": [{"name": "RulePolicy"}], "pipeline": pipeline})
        if self.dimensions:
            duckling = {"name": "DucklingEntityExtractor", "url": "http://localhost:8000"}
            lines = _dump([duckling | {"dimensions": self.dimensions}]).splitlines(keepends=True)
            text += "".join(f"# {line}" for line in lines)
        return text

    def _examples(self) -> Iterator[Example]:
        return (example for intent in self._bot.intents for example in intent.examples)

    def _entity(self, name: str) -> str | dict[str, Any]:
        roles = [slot.name for slot in self._bot.slots if slot.type.name == name and slot.name in self._roles]
        return {name: {"roles": roles}} if roles else name

    def _slot(self, slot: BotSlot) -> dict[str, Any]:
        entity, shared = slot.type, slot.name in self._roles
        by_entity = {"type": "from_entity", "entity": entity.name}
        mappings: list[dict[str, Any]] = [by_entity | {"role": slot.name} if shared else by_entity]
        # A bare answer has no role, and Duckling knows of none: the open question decides.
        when_asked = [by_entity] if shared else []
        if entity.kind in _DUCKLING and _DUCKLING[entity.kind] != entity.name:
            when_asked.append({"type": "from_entity", "entity": _DUCKLING[entity.kind]})
        if entity.kind == "text" or slot.name not in self._taught:
            when_asked = [{"type": "from_text"}]
        forms = [form for form, intent in self._forms.items() if slot in intent.required]
        if conditions := [{"active_loop": form, "requested_slot": slot.name} for form in forms]:
            mappings += [mapping | {"conditions": conditions} for mapping in when_asked]
        holds: dict[str, Any] = {"type": "float" if entity.kind == "number" else "text"}
        if entity.entries:
            holds = {"type": "categorical", "values": list(entity.entries)}
        return holds | {"influence_conversation": False, "mappings": mappings}

    def _annotated(self, example: Example) -> str:
        parts, written = parts_of(example), []
        for text, name, _ in parts:
            if name is None or name not in self._taught:
                written.append(text)
            elif name in self._roles and len(parts) > 1:
                written.append(
                    f"[{text}]" + json.dumps({"entity": self._slots[name].type.name, "role": name})
                )
            else:
                written.append(f"[{text}]({self._slots[name].type.name})")
        return "".join(written).strip()


def _reply(intent: BotIntent) -> str:
    return f"utter_done_{intent.name}"


def _block(lines: Iterable[str]) -> str:
    return "".join(f"- {line}\n" for line in dict.fromkeys(lines))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """All but plain names are quoted: Rasa reads YAML 1.2, and expands ${VARIABLES} outside quotes."""
        style = "|" if "\n" in text else None if re.fullmatch(r"[A-Za-z_]+", text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def _dump(content: object) -> str:
    return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
