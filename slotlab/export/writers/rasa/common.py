"""What both kinds of Rasa project share: reserved names, responses, and Rasa's dialect of YAML."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from slotlab.english import bots as english
from slotlab.export.bot.model import Bot, BotIntent, BotSlot, Farewell

VERSION = {"version": "3.1"}
CONFIG = {"recipe": "default.v1", "assistant_id": "slotlab_draft", "language": "en"}
CONFIRMED = "confirmed"
"""The slot that holds the answer to a confirmation."""
RESERVED = (
    *("restart", "back", "out_of_scope", "session_start", "nlu_fallback", CONFIRMED),
    *("requested_slot", "session_started_metadata", "knowledge_base_listed_objects"),
    "knowledge_base_last_object",
)
MARKUP = re.compile(r"[\[\]{}]")
# Rasa reads a file that is all ASCII as if each \u in it were an escape, so the header is not ASCII.
_HEADER = "# Drafted by slotlab — edit freely.\n"
_HANDOVER = {"custom": {"handover": True}}
"""For the channel, which alone can bring in a person."""
_OPEN_QUESTION = {"metadata": {"open_question": True}}
"""So that a project which is seeded with the bot takes the reply for no slot."""


def responses(bot: Bot) -> dict[str, list[dict[str, Any]]]:
    """All that the bot says but its confirmations, which the two kinds of project name differently."""
    manners = bot.manners
    said: dict[str, str | Farewell | BotSlot] = {
        "utter_greet": manners.greeting,
        "utter_goodbye": manners.goodbye,
        "utter_handover": manners.handover,
        "utter_anything_else": manners.anything_else,
    }
    for intent in bot.requests:
        script = intent.script
        if script.opening:
            said[utterance("open", intent)] = script.opening
        said |= {f"utter_ask_{slot.name}": slot for slot in script.asked}
        if script.stages:
            said[utterance("refuse", intent)] = script.refusal
        if script.confirmation:
            said["utter_declined"] = english.DECLINED
        said[utterance("done", intent)] = script.closing
    return {name: [_response(line)] for name, line in said.items()}


def utterance(purpose: str, intent: BotIntent) -> str:
    return f"utter_{purpose}_{intent.name}"


def as_files(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {name: (_HEADER + text).encode() for name, text in texts.items()}


def dump(content: object) -> str:
    return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def _response(line: str | Farewell | BotSlot) -> dict[str, Any]:
    if isinstance(line, str):
        return {"text": line}
    if isinstance(line, BotSlot):
        return {"text": line.prompt} | (_OPEN_QUESTION if line.is_open_question else {})
    return {"text": line.text} | (_HANDOVER if line.hands_over else {})


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """All but plain names are quoted: Rasa reads YAML 1.2, and expands ${VARIABLES} outside quotes."""
        style = "|" if "\n" in text else None if re.fullmatch(r"[A-Za-z_]+(?:_\d+[a-z_]*)?", text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)
