"""Writers of the same dialogues in every form that is read. A dialogue is a list of (speaker, text)."""

import csv
import html
import io
import json
from itertools import groupby, zip_longest

import openpyxl

LABELS = {"user": "Customer", "agent": "Agent"}


def turn_rows(dialogues):
    yield ["Conversation ID", "Turn", "Speaker", "Message"]
    for number, turns in enumerate(dialogues):
        for position, (speaker, text) in enumerate(turns):
            yield [f"c{number}", str(position), LABELS[speaker], text]


def labelled(turns):
    return "\n".join(f"{LABELS[speaker]}: {text}" for speaker, text in turns)


def exchanges(turns):
    """Pairs of the customer's words and the agent's reply, either of which may be empty."""
    pairs = []
    for speaker, text in turns:
        if speaker == "user":
            pairs.append([text, ""])
        elif pairs and not pairs[-1][1]:
            pairs[-1][1] = text
        else:
            pairs.append(["", text])
    return pairs


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def json_lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def native(dialogues):
    return {
        "calls.jsonl": json_lines(
            {"id": f"{dialogue}-{position}", "dialogue": dialogue, "speaker": speaker, "text": text}
            for number, turns in enumerate(dialogues)
            for dialogue in [f"c{number}"]
            for position, (speaker, text) in enumerate(turns)
        )
    }


def turn_a_row(dialogues):
    return {"calls.csv": delimited(turn_rows(dialogues))}


def excel_export(dialogues):
    """Semicolons, a title, capitals, and every dialogue's last turn first."""
    header, *rows = turn_rows(dialogues)
    mixed = sorted(rows, key=lambda row: -int(row[1]))
    rows = [[dialogue, turn, speaker.upper(), text] for dialogue, turn, speaker, text in mixed]
    table = [["Chat transcript"], [], [name.upper() for name in header], *rows, ["", "", "", ""]]
    return {"calls.csv": delimited(table, delimiter=";").encode("utf-8-sig")}


def unicode_text(dialogues):
    return {"calls.txt": delimited(turn_rows(dialogues), delimiter="\t").encode("utf-16")}


def transcript_a_cell(dialogues):
    return {"calls.csv": delimited([["ID", "Transcript"], *enumerate(map(labelled, dialogues))])}


def exchange_a_row(dialogues):
    rows = ([number, *pair] for number, turns in enumerate(dialogues) for pair in exchanges(turns))
    return {"calls.csv": delimited([["session_id", "user_message", "bot_response"], *rows])}


def xlsx(dialogues):
    return {"calls.xlsx": workbook(Chats=turn_rows(dialogues))}


def text_file(dialogues):
    return {"calls.txt": "\n-----\n".join(map(labelled, dialogues))}


def timed_log(dialogues):
    def lines(turns):
        for at, (who, text) in enumerate(turns):
            yield f"[04/05/2026, 09:{at % 60:02}:00] {LABELS[who]}: {text}\n"

    return {"chats.txt": "-----\n".join("".join(lines(turns)) for turns in dialogues)}


def headers_above(dialogues):
    chats = ("".join(f"{LABELS[who]}  [9:10 AM]\n{text}\n\n" for who, text in turns) for turns in dialogues)
    return {"chats.txt": "-----\n".join(chats)}


def html_mail(dialogues):
    header, *rows = turn_rows(dialogues)
    below = "<p>Kind regards,<br>Ann Lee</p><blockquote>On Monday, Ben wrote: Hello</blockquote>"
    mails = ([*row, f"<p>{html.escape(text)}</p>{below}"] for *row, text in rows)
    return {"mails.csv": delimited([header, *mails])}


def json_a_cell(dialogues):
    cells = (
        json.dumps({"items": [{"from": {"role": who}, "body": {"text": text}} for who, text in turns]})
        for turns in dialogues
    )
    return {"calls.csv": delimited([["ID", "Content"], *enumerate(cells)])}


def json_records(dialogues):
    header, *rows = turn_rows(dialogues)
    return {"calls.json": json.dumps([dict(zip(header, row, strict=True)) for row in rows])}


def chat_messages(dialogues):
    roles = {"user": "user", "agent": "assistant"}
    records = (
        {"messages": [{"role": roles[who], "content": text} for who, text in turns]} for turns in dialogues
    )
    return {"calls.jsonl": json_lines(records)}


def sgd(dialogues):
    roles = {"user": "USER", "agent": "SYSTEM"}
    records = [
        {
            "dialogue_id": f"1_{number}",
            "services": [],
            "turns": [{"speaker": roles[who], "utterance": text, "frames": []} for who, text in turns],
        }
        for number, turns in enumerate(dialogues)
    ]
    return {"dialogues_001.json": json.dumps(records)}


def rasa_trackers(dialogues):
    events = {"user": "user", "agent": "bot"}
    records = (
        {"sender_id": f"c{number}", "events": [{"event": events[who], "text": text} for who, text in turns]}
        for number, turns in enumerate(dialogues)
    )
    return {"trackers.jsonl": json_lines(records)}


def lex_logs(dialogues):
    records = (
        {"sessionId": f"c{number}", "inputTranscript": said, "messages": [{"content": reply}]}
        for number, turns in enumerate(dialogues)
        for said, reply in exchanges(turns)
    )
    return {"lex.jsonl": json_lines(records)}


def file_a_dialogue(suffix):
    def form(write):
        def files(dialogues):
            contents = (write(turns, f"c{number}") for number, turns in enumerate(dialogues))
            return {
                f"c{number}.{suffix}": json.dumps(content) if suffix == "json" else content
                for number, content in enumerate(contents)
            }

        return files

    return form


@file_a_dialogue("json")
def contact_lens(turns, name):
    return {
        "CustomerMetadata": {"ContactId": name},
        "Participants": [
            {"ParticipantId": f"p-{len(who)}", "ParticipantRole": role.upper()}
            for who, role in LABELS.items()
        ],
        "Transcript": [{"ParticipantId": f"p-{len(who)}", "Content": text} for who, text in turns],
    }


@file_a_dialogue("json")
def ccai(turns, name):
    return {
        "entries": [
            {"start_timestamp_usec": 1000 * at, "role": LABELS[who].upper(), "text": text}
            for at, (who, text) in enumerate(turns)
        ]
    }


@file_a_dialogue("json")
def transcribe(turns, name):
    segments = [{"speaker_label": LABELS[who], "transcript": text} for who, text in turns]
    return {"jobName": name, "results": {"transcripts": [], "audio_segments": segments}}


@file_a_dialogue("json")
def whisper(turns, name):
    return {
        "segments": [
            {"start": at, "speaker": LABELS[who], "text": f" {text}"} for at, (who, text) in enumerate(turns)
        ]
    }


@file_a_dialogue("json")
def dstc2(turns, name):
    rows = exchanges(turns)
    prompts, answers = ["", *(reply for _, reply in rows)], [said for said, _ in rows]
    return {
        "session-id": name,
        "turns": [
            {
                "output": {"transcript": prompt},
                "input": {"live": {"asr-hyps": [{"asr-hyp": said, "score": -0.1}] if said else []}},
            }
            for prompt, said in zip_longest(prompts, answers)
        ],
    }


def cue_times(at, point):
    return " --> ".join(f"00:{second // 60:02}:{second % 60:02}{point}000" for second in (at, at + 1))


@file_a_dialogue("vtt")
def webvtt(turns, name):
    cues = (
        f"{cue_times(at, '.')}\n<v {LABELS[who]}>{html.escape(text)}</v>"
        for at, (who, text) in enumerate(turns)
    )
    return "\n\n".join(["WEBVTT", *cues]) + "\n"


@file_a_dialogue("srt")
def srt(turns, name):
    return "".join(
        f"{at + 1}\n{cue_times(at, ',')}\n{LABELS[who]}: {text}\n\n" for at, (who, text) in enumerate(turns)
    )


def utterances(dialogues):
    return {"utterances.txt": "".join(f"{text}\n" for turns in dialogues for _, text in turns)}


def rasa_nlu(dialogues):
    examples = "".join(f"    - {text}\n" for turns in dialogues for _, text in turns)
    return {"nlu.yml": f'version: "3.1"\nnlu:\n- intent: inform\n  examples: |\n{examples}'}


DIALOGUE_FORMS = {
    "native JSON Lines": native,
    "CSV, a turn a row": turn_a_row,
    "CSV, untidy and out of order": excel_export,
    "TSV in UTF-16": unicode_text,
    "CSV, a transcript a cell": transcript_a_cell,
    "CSV, user and bot columns": exchange_a_row,
    "XLSX": xlsx,
    "Speaker: text": text_file,
    "a log with times": timed_log,
    "a log with headers above": headers_above,
    "CSV of HTML mail": html_mail,
    "CSV, nested JSON a cell": json_a_cell,
    "JSON records": json_records,
    "chat messages": chat_messages,
    "SGD": sgd,
    "Rasa trackers": rasa_trackers,
    "Amazon Lex": lex_logs,
    "Contact Lens": contact_lens,
    "Google CCAI": ccai,
    "Amazon Transcribe": transcribe,
    "Whisper": whisper,
    "DSTC2": dstc2,
    "WebVTT": webvtt,
    "SRT": srt,
}
UTTERANCE_FORMS = {"an utterance a line": utterances, "Rasa NLU": rasa_nlu}


def save(folder, files):
    """Write {name: text or bytes} into a folder, and return the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def spoken(corpus):
    """A corpus as dialogues, the way the writers take them."""
    return [
        [(turn.speaker, turn.text) for turn in turns]
        for _, turns in groupby(corpus.turns, lambda turn: turn.dialogue)
    ]


def skipped(corpus):
    return {item.reason: item.count for item in corpus.skipped}
