"""Run real Rasa 3.6 on an export: validate it strictly, train it, and talk to it.

    python3.10 -m venv rasa-env && rasa-env/bin/pip install rasa==3.6.21
    python benchmarks/rasa_check.py rasa-env [--corpus FOLDER] [--project PROJECT] [--epochs N] [--keep BOT]

Without --project it induces one from the corpus's training part. The bot is played each request's sample
dialogues from the report, one after another in one conversation, so a slot that is not cleared shows as a
question not asked. Then it hears sentences from the test part, none of which is in the export.
Exits with 1 if a step fails, or the bot strays from a sample.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import slotlab
from slotlab.export.bot.model import Platform
from slotlab.export.bot.plan import plan_bot
from slotlab.export.save import write
from slotlab.export.writers.report.samples import samples_of

BANK = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "wild" / "star-bank"
TALK = Path(__file__).resolve().with_name("rasa_talk.py")
SENTENCES = 100
UNUSED = ("'utter_ask_", "'utter_default'")
"""Rasa 3.6 calls these unused, though its forms and its fallback say them, and passes all the same."""


def run(title: str, command: list[str | Path], bot: Path, stdin: str = "") -> str:
    quiet = {"RASA_TELEMETRY_ENABLED": "false", "SQLALCHEMY_SILENCE_UBER_WARNING": "1"}
    done = subprocess.run(
        command, cwd=bot, env=os.environ | quiet, input=stdin, capture_output=True, text=True
    )
    print(f"{title}: {'failed' if done.returncode else 'passed'}", flush=True)
    for line in done.stderr.splitlines():
        if "UserWarning" in line and not any(name in line for name in UNUSED):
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


def samples(project: slotlab.Project) -> dict[str, list[tuple[str, list[str]]]]:
    """For each request, what the user says in all its samples, each turn with the bot's replies."""
    view = project.public_ontology()
    bot, slots = plan_bot(view, Platform(trains=False)), {slot.id: slot for slot in view.slots}
    talks: dict[str, list[tuple[str, list[str]]]] = {}
    for intent in bot.requests:
        for line in (line for sample in samples_of(intent, bot, slots) for line in sample.lines):
            if line.is_bot:
                talks[intent.name][-1][1].append(line.said.text)
            else:
                talks.setdefault(intent.name, []).append((line.said.text, []))
    return talks


def keeps_to(name: str, sample: list[tuple[str, list[str]]], talk: list[dict]) -> bool:
    """Prints the conversation, as far as the first reply that differs."""
    print(name)
    for (text, expected), turn in zip(sample, talk, strict=True):
        print(f"  > {text}  [{turn['intent']}]\n    {' '.join(turn['replies'])}")
        if turn["replies"] != expected:
            print(f"    STRAYED from: {' '.join(expected)}")
            return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("environment", type=Path, help="a virtual environment with Rasa 3.6")
    parser.add_argument("--corpus", type=Path, default=BANK)
    parser.add_argument("--project", type=Path)
    parser.add_argument("--epochs", type=int, default=100, help="of the classifier; the export has 100")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the trained bot")
    arguments = parser.parse_args()
    python = arguments.environment.absolute() / "bin" / "python"
    with tempfile.TemporaryDirectory() as scratch:
        bot, train = arguments.keep or Path(scratch) / "bot", arguments.corpus / "train.jsonl"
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
        scripts = samples(project)
        said = [
            *([text for text, _ in script] for script in scripts.values()),
            *([text] for text in expected),
        ]
        heard = json.loads(run("talk", [python, TALK], bot, json.dumps(said)).splitlines()[-1])

    kept = [keeps_to(name, scripts[name], talk) for name, talk in zip(scripts, heard, strict=False)]
    print(f"Rasa kept to the samples of {sum(kept)} of {len(kept)} requests.")
    talks = [talk for (talk,) in heard[len(scripts) :]]
    filled = [
        talk["slots"].get(slot, "").lower() in wordings
        for slots, talk in zip(expected.values(), talks, strict=True)
        for slot, wordings in slots.items()
    ]
    for text, talk in list(zip(expected, talks, strict=True))[:3]:
        print(f"  {text}\n    {talk['intent']} {talk['slots']}\n    {' '.join(talk['replies'])}")
    print(f"In {len(talks)} new sentences Rasa filled {sum(filled)} of {len(filled)} slots as slotlab does.")
    sys.exit(0 if all(kept) and (any(filled) or not filled) and all(talk["replies"] for talk in talks) else 1)


if __name__ == "__main__":
    main()
