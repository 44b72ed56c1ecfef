"""From files to a corpus."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from slotlab.corpus.model import Corpus, Hypothesis, Turn
from slotlab.corpus.options import ReadOptions
from slotlab.errors import CorpusError
from slotlab.progress import Progress, silent


def read_corpus(
    *paths: str | Path, options: ReadOptions | None = None, progress: Progress = silent
) -> Corpus:
    """Read native JSON Lines and plain text."""
    dialogues: dict[str, list[Turn]] = {}
    for done, path in enumerate(map(Path, paths)):
        progress("Reading", done, len(paths))
        try:
            lines = path.read_text(encoding="utf-8-sig").split("\n")
        except (OSError, UnicodeDecodeError) as error:
            raise CorpusError(f"{path}: cannot be read as text: {error}") from error
        if not any(map(str.strip, lines)):
            raise CorpusError(f"{path}: the file is empty.")
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            place = f"{path.name}:{number}"
            try:
                record = json.loads(line) if path.suffix == ".jsonl" else {"text": line.strip()}
                turn = Turn(
                    record.get("id", place),
                    record.get("dialogue", place),
                    record.get("speaker", "user"),
                    record["text"],
                    tuple(Hypothesis(entry["text"], entry["p"]) for entry in record.get("nbest", ())),
                    tuple(tuple(map(tuple, arcs)) for arcs in record.get("cnet", ())),
                    record.get("intent"),
                )
            except (ValueError, KeyError, AttributeError) as error:
                raise CorpusError(f"{path}:{number}: not a JSON object with a 'text' field.") from error
            dialogues.setdefault(turn.dialogue, []).append(turn)
    return Corpus(tuple(turn for turns in dialogues.values() for turn in turns), tuple(map(str, paths)))


def summarise(corpus: Corpus) -> dict[str, Any]:
    """What was read and what was skipped, as `slotlab inspect --json` prints it."""
    users = sum(turn.speaker == "user" for turn in corpus.turns)
    return {
        "files": len(corpus.files),
        "dialogues": len({turn.dialogue for turn in corpus.turns}),
        "user_turns": users,
        "agent_turns": len(corpus.turns) - users,
        "skipped": [asdict(skipped) for skipped in corpus.skipped],
    }
