import json
from math import log

import pytest

from slotlab.corpus.options import AmbiguousCorpus
from slotlab.corpus.read import read_corpus
from slotlab.errors import CorpusError

from .forms import json_lines, save, skipped, spoken

CALL = [[("agent", "Where to?"), ("user", "To Leeds.")]]


def messages(speaker, agent, customer, text):
    return [{speaker: agent, text: "Where to?"}, {speaker: customer, text: "To Leeds."}]


@pytest.mark.parametrize(
    "content",
    [
        {"conversation": {"messages": messages("role", "assistant", "user", "content")}},
        {"conversations": messages("from", "gpt", "human", "value")},
        {"conversationItems": messages("participantId", "Agent_1", "Customer_1", "text")},
        {"data": [{"conversation_id": "a", "utterances": messages("speaker", "ASSISTANT", "USER", "text")}]},
        {
            "train": [
                {"original": [["agent", "Where to?"], ["action", "Searched"], ["customer", "To Leeds."]]}
            ]
        },
        {"call_transcript": ["CSR: Where to?", "Customer: To Leeds."]},
        {"Content": "Agent (Ben): Where to?\n\nCustomer (Ann): To Leeds."},
        {"chat": messages("author", {"role": "bot"}, {"role": "user"}, "body")},
        messages("speaker_role", "agent", "caller", "transcript"),
        [messages("role", "assistant", "user", "content")],
        ["Agent: Where to?", "Customer: To Leeds."],
    ],
)
def test_shapes_of_json(read, content):
    assert spoken(read("call.json", content)) == CALL


def test_prompts_and_tool_calls_are_not_turns(read):
    record = {
        "messages": [
            {"role": "system", "content": "Be brief."},
            {"role": "assistant", "content": "Where to?"},
            {"role": "user", "content": [{"type": "text", "text": "To Leeds."}, {"type": "image_url"}]},
            {"role": "assistant", "content": None, "tool_calls": []},
            {"role": "tool", "content": "{}"},
        ]
    }
    corpus = read("chats.jsonl", json_lines([record]))
    assert (spoken(corpus), skipped(corpus)) == (
        CALL,
        {"a system prompt, tool call or action": 2, "no text": 1},
    )


def connect_chat(text, output):
    return {
        "ContactId": "c-1",
        "ContentMetadata": {"Output": output},
        "Transcript": [
            {"Type": "EVENT", "ParticipantRole": "CUSTOMER", "ContentType": "application/vnd.joined"},
            {
                "Type": "MESSAGE",
                "ParticipantRole": "SYSTEM",
                "ContentType": "text/plain",
                "Content": "Hold on",
            },
            {
                "Type": "MESSAGE",
                "ParticipantRole": "CUSTOMER",
                "ContentType": "text/markdown",
                "Content": text,
            },
        ],
    }


def test_only_the_redacted_copy_of_a_contact_is_read(tmp_path):
    files = {"a.json": connect_chat("I am Ann", "Raw"), "b.json": connect_chat("I am [PII]", "Redacted")}
    corpus = read_corpus(save(tmp_path, {name: json.dumps(chat) for name, chat in files.items()}))
    assert [(turn.dialogue, turn.text) for turn in corpus.turns] == [("c-1", "I am [PII]")]
    assert list(skipped(corpus)) == [
        "its redacted copy is read instead",
        "an event, attachment or interactive message",
        "an automatic notice",
    ]


def items(*timed):
    return [
        {"type": "pronunciation", "start_time": time, "alternatives": [{"content": word}]}
        if time
        else {"type": "punctuation", "alternatives": [{"content": word}]}
        for time, word in timed
    ]


def test_transcribe_words_are_joined_by_speaker_or_channel(read):
    asked = items(("8.0", "Where"), ("9.0", "to"), (None, "?"))
    answered = items(("10.0", "To"), ("11.0", "Leeds"), (None, "."))
    segments = [
        {"speaker_label": "spk_0", "items": asked[:2]},
        {"speaker_label": "spk_1", "items": answered[:2]},
    ]
    by_speaker = {"transcripts": [], "items": asked + answered, "speaker_labels": {"segments": segments}}
    channels = [{"channel_label": "ch_0", "items": answered}, {"channel_label": "ch_1", "items": asked}]
    by_channel = {"transcripts": [], "channel_labels": {"channels": channels}}
    assert spoken(read("job.json", {"results": by_speaker}, customer="spk_1")) == CALL
    assert spoken(read("job.json", {"results": by_channel}, customer="ch_0")) == CALL


def test_whisper_without_speakers_is_asked_about(read):
    segments = [
        {"start": 0, "text": " A van"},
        {"start": 1, "text": " to Leeds."},
        {"start": 2, "text": " Today."},
        {"start": 3, "text": " Thanks for watching!", "no_speech_prob": 0.9, "avg_logprob": -1.4},
    ]
    with pytest.raises(AmbiguousCorpus, match=r"no speaker.*--customer: 'unlabelled'"):
        read("a.json", {"segments": segments})
    corpus = read("a.json", {"segments": segments}, customer="unlabelled")
    assert spoken(corpus) == [[("user", "A van to Leeds."), ("user", "Today.")]]


def test_ccai_entries_are_ordered_by_time(read):
    entries = messages("role", "AUTOMATED_AGENT", "END_USER", "text")
    timed = [entry | {"start_timestamp_usec": time} for entry, time in zip(entries, (900, 1000), strict=True)]
    assert spoken(read("a.json", {"entries": timed[::-1]})) == CALL


def test_a_tracker_is_split_at_sessions_and_loses_its_payloads(read):
    session = [
        {"event": "session_started"},
        {"event": "user", "text": "/greet"},
        *messages("event", "bot", "user", "text"),
    ]
    corpus = read(
        "tracker.json", {"sender_id": "s", "events": session * 2, "latest_message": {"text": "To Leeds."}}
    )
    assert spoken(corpus) == CALL * 2
    assert skipped(corpus)["a button's payload"] == 2


def test_rasa_examples_lose_their_annotations_and_keep_their_intent(read):
    content = """nlu:
- intent: book
  examples: |
    - a [van](car) to [Leeds]{"entity": "city", "role": "to"}
    - from [York][{"entity": "city"}, {"entity": "stop"}] in a [4x4](car:suv)
- intent: yes
  examples:
  - text: 007
- synonym: suv
  examples: |
    - 4x4
"""
    assert [(turn.text, turn.intent) for turn in read("nlu.yml", content).turns] == [
        ("a van to Leeds", "book"),
        ("from York in a 4x4", "book"),
        ("007", "yes"),
    ]


def test_dstc2_scores_become_probabilities(read):
    def arcs(**scores):
        return {"arcs": [{"word": word, "score": score} for word, score in scores.items()]}

    heard = {
        "live": {
            "asr-hyps": [{"asr-hyp": "leads", "score": log(0.01)}, {"asr-hyp": "leeds", "score": log(0.03)}]
        },
        "batch": {
            "cnet": [
                arcs(**{"<s>": 0.0}),
                arcs(leads=log(0.2), leeds=log(0.5), lids=-5e9, **{"!null": log(0.3)}),
            ]
        },
    }
    _, turn = read(
        "log.json", {"session-id": "s", "turns": [{"output": {"transcript": "Where?"}, "input": heard}]}
    ).turns
    assert turn.text == "leeds"
    assert turn.nbest == (("leeds", pytest.approx(0.75)), ("leads", pytest.approx(0.25)))
    assert turn.cnet == ((("leeds", pytest.approx(0.5)), ("leads", pytest.approx(0.2))),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            [{"service_name": "hotel", "description": "rooms to stay in", "slots": []}],
            "a schema, not dialogues",
        ),
        ({"session-id": "s", "turns": [{"transcription": "leeds"}]}, "labels of a DSTC2 call"),
        (
            [{"dialogue_id": "1", "services": [], "turns": [{"speaker": "USER"}]}],
            "malformed SGD: 'utterance' is missing",
        ),
    ],
)
def test_files_that_only_look_like_transcripts_are_refused(read, content, message):
    with pytest.raises(CorpusError, match=message):
        read("a.json", content)


def test_a_connect_bot_is_the_agent_though_its_role_is_the_notices(read):
    chat = connect_chat("To Leeds.", "Raw")
    chat["Transcript"].insert(2, {"ParticipantRole": "SYSTEM", "DisplayName": "BOT", "Content": "Where to?"})
    assert spoken(read("a.json", chat)) == CALL


def test_a_lex_session_is_gathered_from_its_streams_and_envelopes(tmp_path):
    def exchange(second, said, reply):
        time = f"2026-05-04T09:00:0{second}Z"
        return {
            "sessionId": "s",
            "timestamp": time,
            "inputTranscript": said,
            "messages": [{"content": reply}],
        }

    first, second, third = (
        exchange(1, "A van", "Where?"),
        exchange(2, "Leeds", "When?"),
        exchange(3, "Now", ""),
    )
    events = {"events": [{"message": json.dumps(record)} for record in (third, second)]}
    corpus = read_corpus(
        save(tmp_path, {"a.jsonl": json_lines([first, third]), "b.json": json.dumps(events)})
    )
    assert [[text for _, text in turns] for turns in spoken(corpus)] == [
        ["A van", "Where?", "Leeds", "When?", "Now"]
    ]


@pytest.mark.parametrize("path", ["said.en", "chat.lines.said.en", "chat.lines[].said.en"])
def test_dotted_paths_choose_among_nested_keys(read, path):
    lines = [
        {"by": {"desk": "B"}, "said": {"de": "Wohin denn?", "en": "Where to?"}},
        {"by": {"desk": "A"}, "said": {"de": "Nach Leeds bitte.", "en": "To Leeds."}},
    ]
    corpus = read(
        "a.json", {"chat": {"lines": lines}}, text_column=path, speaker_column="by.desk", customer="A"
    )
    assert (spoken(corpus), dict(corpus.columns)["text_column"]) == (CALL, "said.en")


@pytest.mark.parametrize("verbatim", [False, True])
def test_a_rasa_example_that_is_commented_out_is_no_turn(read, verbatim):
    content = "nlu:\n- intent: book\n  examples: |\n    - a table for two\n    # - a chair for one\n"
    assert [turn.text for turn in read("nlu.yml", content, verbatim).turns] == ["a table for two"]
