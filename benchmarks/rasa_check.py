"""Run real Rasa 3.6 on an export: validate it strictly, train it, and talk to it.

    python3.10 -m venv rasa-env && rasa-env/bin/pip install rasa==3.6.21
    python benchmarks/rasa_check.py rasa-env [--project PROJECT] [--epochs N]

Without --project it induces one from the corpus's training part. The sentences that the trained model is
tried on come from the test part, and none is in the export. Exits with 1 if a step fails.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import slotlab
from slotlab.export.save import write

FLIGHTS = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "dev" / "sgd-flights"
SENTENCES = 100
# Runs in Rasa's environment. Each sentence opens a conversation of its own.
TALK = """
import asyncio, json, sys
from rasa.core.agent import Agent

async def talk(agent, texts):
    for number, text in enumerate(texts):
        replies = await agent.handle_text(text, sender_id=str(number))
        tracker = await agent.tracker_store.retrieve(str(number))
        slots = {name: str(value) for name, value in tracker.current_slot_values().items() if value}
        intent = tracker.latest_message.intent["name"]
        print(json.dumps({"intent": intent, "slots": slots, "replies": [reply["text"] for reply in replies]}))

asyncio.run(talk(Agent.load("models"), json.load(sys.stdin)))
"""


def run(title: str, command: list[str | Path], bot: Path, stdin: str = "") -> str:
    quiet = {"RASA_TELEMETRY_ENABLED": "false", "SQLALCHEMY_SILENCE_UBER_WARNING": "1"}
    done = subprocess.run(
        command, cwd=bot, env=os.environ | quiet, input=stdin, capture_output=True, text=True
    )
    print(f"{title}: {'failed' if done.returncode else 'passed'}", flush=True)
    for line in done.stderr.splitlines():
        # Rasa 3.6 calls every prompt of a form unused, and passes all the same.
        if "UserWarning" in line and "'utter_ask_" not in line:
            print("  ", line.partition("UserWarning: ")[2])
    if done.returncode:
        sys.exit(done.stdout[-3000:] + done.stderr[-3000:])
    return done.stdout


def new_sentences(project: slotlab.Project, corpus: Path, exported: str) -> dict[str, dict[str, set[str]]]:
    """Test turns that open a dialogue and were never said in training, with what slotlab finds in them."""
    known = {turn.text for turn in project.corpus().turns}
    users = [turn for turn in slotlab.read_corpus(corpus / "test.jsonl").turns if turn.speaker == "user"]
    openers = {turn.dialogue: turn for turn in reversed(users)}.values()
    fresh = sorted(turn for turn in openers if turn.text not in known and turn.text not in exported)
    decoded = project.decode(slotlab.Corpus(tuple(fresh)))
    found = {
        turn.text: {one.slot: {one.text.lower(), one.value.lower()} for one in line.slots if one.value}
        for turn, line in zip(fresh, decoded, strict=True)
    }
    return dict([item for item in found.items() if item[1]][:SENTENCES])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("environment", type=Path, help="a virtual environment with Rasa 3.6")
    parser.add_argument("--corpus", type=Path, default=FLIGHTS)
    parser.add_argument("--project", type=Path)
    parser.add_argument("--epochs", type=int, default=100, help="of the classifier; the export has 100")
    arguments = parser.parse_args()
    python = arguments.environment.absolute() / "bin" / "python"
    with tempfile.TemporaryDirectory() as scratch:
        bot, train = Path(scratch) / "bot", arguments.corpus / "train.jsonl"
        if arguments.project:
            project = slotlab.Project.open(arguments.project)
        else:
            project = slotlab.Project.induce(Path(scratch) / "project", slotlab.read_corpus(train))
        export = project.export("rasa")
        write(export, bot)
        expected = new_sentences(project, arguments.corpus, (bot / "data" / "nlu.yml").read_text("utf-8"))

        run("validate", [python, "-m", "rasa", "data", "validate", "--fail-on-warnings"], bot)
        config = (bot / "config.yml").read_text("utf-8").replace("epochs: 100", f"epochs: {arguments.epochs}")
        (bot / "config.yml").write_text(config, "utf-8")
        run("train", [python, "-m", "rasa", "train"], bot)
        output = run("talk", [python, "-c", TALK], bot, json.dumps(list(expected)))

    talks = [json.loads(line) for line in output.splitlines() if line.startswith('{"intent"')]
    filled = [
        talk["slots"].get(slot, "").lower() in wordings
        for slots, talk in zip(expected.values(), talks, strict=True)
        for slot, wordings in slots.items()
    ]
    for text, talk in list(zip(expected, talks, strict=True))[:3]:
        print(f"  {text}\n    {talk['intent']} {talk['slots']}\n    {' '.join(talk['replies'])}")
    print(f"In {len(talks)} new sentences Rasa filled {sum(filled)} of {len(filled)} slots as slotlab does.")
    sys.exit(0 if any(filled) and all(talk["replies"] for talk in talks) else 1)


if __name__ == "__main__":
    main()
