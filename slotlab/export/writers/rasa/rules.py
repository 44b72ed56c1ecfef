"""Scripts as Rasa 3 rules. Stages and confirmations are forms, so the bot needs no action server."""

from collections.abc import Iterator
from typing import Any

from slotlab.export.bot.model import Bot, BotIntent, Farewell, Stage
from slotlab.export.writers.rasa.common import utterance

Steps = list[dict[str, Any]]

_LEAVE: Steps = [{"action": "action_deactivate_loop"}, {"active_loop": None}]
_FORGET = {"action": "action_restart"}
"""The one action of Rasa's own that clears slots. Without it, a second request would reuse the first's."""


def form_name(stage: Stage) -> str:
    return f"{stage.name}_form"


def confirmation_form(intent: BotIntent) -> str:
    """No intent's name has a digit, so no other form can have this one."""
    return f"{intent.name}_{len(intent.script.stages) + 1}_confirm_form"


def rules(bot: Bot) -> Iterator[dict[str, Any]]:
    for intent in bot.requests:
        yield from _request_rules(intent, bot)
    person = bot.general["human"].name
    yield {"rule": f"answer {person}", "steps": [{"intent": person}, {"action": "utter_handover"}, _FORGET]}
    replies = {
        "greet": "greet",
        "thanks": "goodbye",
        "no": "goodbye",
        "yes": "invite",
        "cannot_answer": "invite",
    }
    idle = [(bot.general[act], reply) for act, reply in replies.items()]
    for intent, reply in (*idle, *((intent, "invite") for intent in bot.answers)):
        yield _rule(f"answer {intent.name}", None, [{"intent": intent.name}, {"action": f"utter_{reply}"}])


def _request_rules(intent: BotIntent, bot: Bot) -> Iterator[dict[str, Any]]:
    script, no, cannot_answer = intent.script, bot.general["no"].name, bot.general["cannot_answer"].name
    opening = [{"action": utterance("open", intent)}] if script.opening else []
    first = _go_on(intent, script.start)
    yield {"rule": f"start {intent.name}", "steps": [{"intent": intent.name}, *opening, *first]}
    for stage in script.stages:
        form = form_name(stage)
        yield _submit(form, _go_on(intent, stage.then))
        if stage.otherwise:
            # "No" answers "Do you have your PIN?", and the stand-ins do no harm if it meant something else.
            for reply in (*(excuse.name for excuse in bot.excuses(stage)), no):
                steps = [{"intent": reply}, *_LEAVE, *_go_on(intent, stage.otherwise)]
                yield _rule(f"fall back from {form} on {reply}", form, steps)
        else:
            refusal = _end(utterance("refuse", intent), script.refusal)
            yield _rule(f"give up {form}", form, [{"intent": cannot_answer}, *_LEAVE, *refusal])
    if script.confirmation:
        form = confirmation_form(intent)
        yield _submit(form, _end(utterance("done", intent), script.closing))
        yield _rule(f"decline {form}", form, [{"intent": no}, *_LEAVE, *_end("utter_declined")])


def _go_on(intent: BotIntent, stage: Stage | None) -> Steps:
    if not stage and not intent.script.confirmation:
        return _end(utterance("done", intent), intent.script.closing)
    form = form_name(stage) if stage else confirmation_form(intent)
    return [{"action": form}, {"active_loop": form}]


def _end(response: str, farewell: Farewell | None = None) -> Steps:
    offer = [] if farewell and farewell.hands_over else [{"action": "utter_anything_else"}]
    return [{"action": response}, *offer, _FORGET]


def _submit(form: str, steps: Steps) -> dict[str, Any]:
    done: Steps = [{"action": form}, {"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
    return _rule(f"submit {form}", form, [*done, *steps])


def _rule(title: str, form: str | None, steps: Steps) -> dict[str, Any]:
    return {"rule": title, "condition": [{"active_loop": form}], "steps": steps}
