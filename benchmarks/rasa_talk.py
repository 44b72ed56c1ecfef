"""Runs in Rasa's environment for rasa_check.py: conversations in, and the bot's side of each out, as JSON."""

import asyncio
import json
import sys

from rasa.core.agent import Agent


async def answer(agent: Agent, sender: str, text: str) -> dict:
    replies = await agent.handle_text(text, sender_id=sender)
    tracker = await agent.tracker_store.retrieve_full_tracker(sender)
    events = [event.as_dict() for event in tracker.events]
    turn = events[max(at for at, event in enumerate(events) if event["event"] == "user") :]
    return {
        "text": text,
        "intent": turn[0]["parse_data"]["intent"]["name"],
        # A request that ends has cleared its slots, so they are read from the turn's events.
        "slots": {one["name"]: str(one["value"]) for one in turn if one["event"] == "slot" and one["value"]},
        "replies": [reply["text"] for reply in replies if "text" in reply],
    }


async def main() -> None:
    agent = Agent.load("models")
    talks = []
    for number, texts in enumerate(json.load(sys.stdin)):
        talks.append([await answer(agent, str(number), text) for text in texts])
    print(json.dumps(talks))


asyncio.run(main())
