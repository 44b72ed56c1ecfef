"""One model-written conversation in the shapes of exports that have no reader of their own."""

import json
from typing import NamedTuple

from .forms import delimited, json_lines

TALK = [
    ("user", "My parcel has not come and it was due on Monday"),
    ("agent", "Sorry about that. What is the tracking number?"),
    ("user", "It is PX-20417, sent to Bath"),
    ("agent", "Thank you. Would 10:30 tomorrow suit you?"),
    ("user", "Yes please, leave it at the side door"),
]
INES, TOM = "Ines Varga", "Tom Reed"
PAIRS = [[TALK[0][1], TALK[1][1]], [TALK[2][1], TALK[3][1]], [TALK[4][1], None]]


class Shape(NamedTuple):
    content: str
    customer: str | None = None
    """The label to give, where the file does not say who is who."""
    copies: int = 1


def each(make, user=INES, agent=TOM):
    """`make(number, who, text)` for every turn."""
    return [make(at, user if side == "user" else agent, text) for at, (side, text) in enumerate(TALK)]


def log(line, user=INES, agent=TOM, above="", below=""):
    return (
        above + "".join(each(lambda n, who, text: line.format(n=n, who=who, text=text), user, agent)) + below
    )


def iso(n):
    return f"2026-05-04T09:1{n}:00Z"


def dumps(value):
    return json.dumps(value, indent=1)


TEXT_LOGS = {
    "line.txt": Shape(
        log(
            "09:1{n}\t{who}\t{text}\n",
            above=f"[LINE] Chat history with {INES}\nSaved on: 04/05/2026, 12:00\n\nMon, 04/05/2026\n",
            below=f"09:20\t{INES}\t[Sticker]\n09:21\t\t{INES} unsent a message.\n",
        ),
        INES,
    ),
    "kakao.txt": Shape(
        log(
            "[{who}] [9:1{n} AM] {text}\n",
            above="Date Saved : 2026-05-04 12:00:00\n\n--------------- Monday, May 4, 2026 ---------------\n",
        ),
        INES,
    ),
    "kakao_phone.txt": Shape(log("May 4, 2026 at 9:1{n} AM, {who} : {text}\n"), INES),
    "discord.txt": Shape(
        log(
            "[04-May-26 09:1{n} AM] {who}\n{text}\n\n",
            "ines_v#4410",
            "tom.reed",
            above=f"{'=' * 30}\nGuild: Parcels\nChannel: help\n{'=' * 30}\n\n",
            below=f"{'=' * 30}\nExported 5 message(s)\n{'=' * 30}\n",
        ),
        "ines_v#4410",
    ),
    "slack.txt": Shape(log("{who}  [9:1{n} AM]\n{text}\n\n"), INES),
    "slack_below.txt": Shape(log("{who}\n  9:1{n} AM\n{text}\n"), INES),
    "teams.txt": Shape(log("[5/4 9:1{n} AM] {who}\n    {text}\n"), INES),
    "teams_meeting.txt": Shape(log("0:0:{n}.120 --> 0:0:{n}.980\n{who}\n{text}\n"), INES),
    "telegram.txt": Shape(log("{who}, [04.05.2026 09:1{n}]\n{text}\n\n", "Ines 🌸"), "Ines 🌸"),
    "skype.txt": Shape(log("[04/05/2026 09:1{n}:07] {who}: {text}\n", "live:ines.v_88"), "live:ines.v_88"),
    "irc.log": Shape(
        log(
            "09:1{n} <{who}> {text}\n",
            "ines88",
            "tom",
            above="09:09 -!- ines88 [~i@host] has joined #help\n",
            below="09:20 -!- ines88 [~i@host] has quit [Leaving]\n",
        ),
        "ines88",
    ),
    "webex.txt": Shape(log("May 4, 2026    9:1{n} AM    from {who} to everyone:    {text}\n"), INES),
    "zoom_old.txt": Shape(log("09:1{n}:00\t From  {who} : {text}\n"), INES),
    "goto.txt": Shape(log("{who} (to Everyone): 9:1{n} AM: {text}\n"), INES),
    "meet.txt": Shape(log("00:00:0{n}.000,00:00:0{n}.900\n{who}: {text}\n\n"), INES),
    "livechat.txt": Shape(
        log(
            "{who} (Mon, 5/4/2026, 09:1{n}:00 am Europe/London)\n{text}\n\n",
            above="Chat transcript\n----------\n",
        ),
        INES,
    ),
    "tawk.txt": Shape(
        log(
            "[09:1{n}] {who}: {text}\n",
            "V1714813800",
            above="Conversation started on Monday, May 4, 2026 at 09:10 (GMT+0)\n\n",
            below="[09:19] V1714813800 has left the conversation\n",
        ),
        "V1714813800",
    ),
    "whatsapp_finnish.txt": Shape(
        log(
            "[4.5.2026 klo 9.1{n}.18] {who}: {text}\n",
            "🙂",
            below=f"\u200e[4.5.2026 klo 9.20.00] {TOM}: \u200eimage omitted\n"
            "[4.5.2026 klo 9.21.00] 🙂: \u200e<attached: 00000012-PHOTO-2026-05-04.jpg>\n",
        ),
        "🙂",
    ),
    "whatsapp_spanish_phone.txt": Shape(
        log(
            "4/5/26, 9:1{n}\u202fa.\u00a0m. - {who}: {text}\n",
            "\u202a+1 (555) 010-4477\u202c",
            below=f"4/5/26, 9:30\u202fa.\u00a0m. - {TOM}: IMG-20260504-WA0001.jpg (file attached)\n",
        ),
        "+1 (555) 010-4477",
    ),
    "bot.log": Shape(log("2026-05-04 09:1{n}:00,123 INFO [{who}] {text}\n", "user", "bot")),
    "pipes.txt": Shape(log("2026-05-04T09:1{n}:00+01:00 | {who} | {text}\n", "Customer", "Agent")),
    "otter.txt": Shape(log("{who}  0:0{n}  \n{text}\n\n", below="Transcribed by https://otter.ai\n"), INES),
    "rev.txt": Shape(log("{who} (00:0{n}):\n{text}\n\n", "Speaker 1", "Speaker 2"), "Speaker 1"),
    "forum.txt": Shape(log("On 4 May 2026 at 09:1{n}, {who} wrote:\n{text}\n\n"), INES),
    "servicenow.txt": Shape(log("2026-05-04 09:1{n}:00 - {who} (Additional comments)\n{text}\n\n"), INES),
    "epoch.txt": Shape(
        log("177788580{n} {who}: {text}\n", "ines@example.org", "Support"), "ines@example.org"
    ),
    "untimed.txt": Shape(log("{who}: {text}\n", "+44 7700 900555", "Support 🎧"), "+44 7700 900555"),
    "mails.txt": Shape(log("From: {who}\nDate: 4 May 2026 09:1{n}\nSubject: Re: parcel\n\n{text}\n\n"), INES),
    "notes.md": Shape(log("### {who}\n\n{text}\n\n", "User", "Assistant")),
    "javascript_dates.txt": Shape(
        log("[Mon May 04 2026 09:1{n}:00 GMT+0100 (Summer Time)] {who}: {text}\n"), INES
    ),
    "japanese_dates.txt": Shape(log("2026年5月4日 09:1{n} {who}: {text}\n"), INES),
    "german_dates.txt": Shape(log("4. Mai 2026, 09:1{n} Uhr - {who}: {text}\n"), INES),
    "syslog.log": Shape(log("May  4 09:1{n}:00 web1 chatbot[221]: {who}: {text}\n", "USER", "BOT")),
    "sessions.log": Shape(
        log("09:1{n}:00 [s-1] {who}: {text}\n09:1{n}:01 [s-2] {who}: {text}\n", "USER", "BOT"), copies=2
    ),
    "no_marks.txt": Shape(log("09:1{n} {who} {text}\n", "Customer", "Agent")),
    "time_last.txt": Shape(log("{who}: {text} (09:1{n})\n", "Customer", "Agent")),
    "time_below.txt": Shape(log("{who}\n{text}\n9:1{n} AM\n\n"), INES),
    "lower_case.txt": Shape(
        log("04/05/2026, 09:1{n} - {who}: {text}\n", "ines from flat 2"), "ines from flat 2"
    ),
    "relative.txt": Shape(log("{who} · {n} minutes ago\n{text}\n\n"), INES),
    "newest_first.txt": Shape("".join(each(lambda n, who, text: f"{iso(n)} {who}: {text}\n")[::-1]), INES),
    "two_chats.txt": Shape(
        2
        * log(
            "( {n}s ) {who}: {text}\n", "Visitor", above="Chat Started: May 04, 2026, 09:00:00\nAgent Tom R\n"
        ),
        copies=2,
    ),
    "receipts.txt": Shape(
        log("May 04, 2026  9:1{n}:42 AM (Read after {n} seconds)\n{who}\n{text}\n\n"), INES
    ),
    "ruled.txt": Shape(log("--- {who} | 2026-05-04 09:1{n} ---\n{text}\n"), INES),
    "aligned.txt": Shape(log("{who}\t[9:1{n} AM]\t: {text}\n"), INES),
    "calls.txt": Shape(
        log("04/05/2026, 09:1{n} - {who}: {text}\n", below=f"04/05/2026, 09:20 - {INES}: null\n"), INES
    ),
    "marked_notices.txt": Shape(
        log(
            "[04/05/2026, 09:1{n}:00] {who}: {text}\n",
            below=f"[04/05/2026, 09:21:00] {INES}: \u200eYour security code changed.\n",
        ),
        INES,
    ),
    "arrows.log": Shape(
        log("2026-05-04 09:1{n}:00\t{who}\t{text}\n", below="2026-05-04 09:30:00\t<--\tines has quit\n"), INES
    ),
    "numbered.txt": Shape("".join(log("{who}: {text}\n", f"Customer {k}") for k in (1, 2, 3)), copies=3),
    "logged_json.log": Shape(
        log(
            '2026-05-04 09:1{n}:00 INFO {who}: {{"text": "{text}"}}\n', "USER", "BOT", below="shutting down\n"
        )
    ),
    "page.html": Shape(
        log(
            "<div><div>\n09:1{n}</div><div>{who}</div><div>{text}</div></div>",
            above=f"<html><body><h1>{INES}</h1><div>4 May 2026</div>",
        ),
        INES,
    ),
    "elements.xml": Shape(
        log('<line by="{who}"><time>{n}</time><msg>{text}</msg></line>', above="<chat>", below="</chat>"),
        INES,
    ),
    "key_value.log": Shape(log('time=09:1{n}:00 level=info role={who} msg="{text}"\n', "user", "bot")),
    "modules.log": Shape(
        log("09:1{n}:00 - chat - INFO - {who} said: {text}\n09:1{n}:01 - nlu - DEBUG - done\n", "User", "Bot")
    ),
    "details_above.txt": Shape(
        3 * log("{who} [09:1{n}] : {text}\n", "Visitor", above="Chat 7\nTeam : Sales\nSite : shop.example\n"),
        copies=3,
    ),
    "buttons.txt": Shape(log("{who}, 9:1{n} AM\n{text}\nLike Reply\n"), INES),
    "reactions.txt": Shape(log("{who}\n{text}\n:+1:\n{n}\n9:1{n} AM \u00b7 Seen\n"), INES),
    "table.html": Shape(
        log(
            "<tr><td><b>{who}</b></td><td>{text}</td><td>09:1{n}</td></tr>", above="<h1>Your chat</h1><table>"
        ),
        INES,
    ),
    "messages.txt": Shape(
        log("May 04, 2026  9:1{n}:42 AM\n{who}\n{text}\n\n", "+15550104477", "Me"), "+15550104477"
    ),
}


def activities():
    said = each(
        lambda n, who, text: {"type": "message", "timestamp": n, "from": {"role": who}, "text": text}, 1, 0
    )
    return {"activities": [{"type": "trace", "from": {"role": 0}, "value": {"outcome": "open"}}, *said]}


def exchanges():
    return [(TALK[at][1], TALK[at + 1][1] if at < 4 else "") for at in (0, 2, 4)]


NESTED_JSON = {
    "liveperson.json": {
        "_metadata": {"count": 1},
        "conversationHistoryRecords": [
            {
                "info": {"conversationId": "c1"},
                "messageRecords": each(
                    lambda n, who, text: {"messageData": {"msg": {"text": text}}, "seq": n, "sentBy": who},
                    "Consumer",
                    "Agent",
                ),
                "transfers": [{"reason": "Back to the queue", "by": "Agent"}],
            }
        ],
    },
    "freshchat.json": {
        "messages": each(
            lambda n, who, text: {
                "message_parts": [{"text": {"content": text}}],
                "actor_id": f"{len(who)}a",
                "actor_type": who,
                "conversation_id": "c1",
                "message_type": "normal",
                "created_time": iso(n),
            },
            "user",
            "agent",
        )[::-1]
    },
    "livechat.json": {
        "chats": [
            {
                "id": "c1",
                "users": [{"id": "b7", "name": INES, "type": "customer"}, {"id": "t@x.org", "type": "agent"}],
                "thread": {
                    "events": [
                        {"type": "system_message", "text": "Chat routed to the parcels group"},
                        *each(
                            lambda n, who, text: {"type": "message", "author_id": who, "text": text},
                            "b7",
                            "t@x.org",
                        ),
                    ]
                },
            }
        ]
    },
    "zendesk_comments.json": {
        "comments": [
            *each(
                lambda n, who, text: {
                    "author_id": who,
                    "body": text,
                    "html_body": f"<div>{text}</div>",
                    "plain_body": text,
                    "public": True,
                    "created_at": iso(n),
                },
                11,
                12,
            ),
            {"author_id": 12, "body": "Chased the depot again", "public": False, "created_at": iso(6)},
        ],
        "users": [{"id": 11, "name": INES, "role": "end-user"}, {"id": 12, "name": TOM, "role": "admin"}],
    },
    "zendesk_chat.json": {
        "id": "c1",
        "history": [
            {"type": "chat.memberjoin", "name": INES, "nick": "visitor:17"},
            *each(
                lambda n, who, text: {
                    "type": "chat.msg",
                    "sender_type": who,
                    "msg": text,
                    "timestamp": iso(n),
                },
                "Visitor",
                "Agent",
            ),
        ],
    },
    "sunshine.json": {
        "messages": each(
            lambda n, who, text: {
                "received": iso(n),
                "author": {"type": who},
                "content": {"type": "text", "text": text},
                "source": {"type": "web"},
            },
            "user",
            "business",
        )
    },
    "freshdesk.json": {
        "id": 7,
        "subject": "Late parcel",
        "description": f"<div>{TALK[0][1]}</div>",
        "description_text": TALK[0][1],
        "conversations": each(
            lambda n, who, text: {
                "body": f"<div>{text}</div>",
                "body_text": text,
                "incoming": who,
                "private": False,
            },
            True,
            False,
        )[1:],
    },
    "helpscout.json": {
        "_embedded": {
            "threads": each(
                lambda n, who, text: {
                    "type": "customer" if who == "customer" else "message",
                    "body": text,
                    "createdBy": {"id": len(who), "type": who},
                    "createdAt": iso(n),
                },
                "customer",
                "user",
            )[::-1]
        }
    },
    "gorgias.json": {
        "data": each(
            lambda n, who, text: {
                "ticket_id": 7,
                "from_agent": who == TOM,
                "sender": {"name": who},
                "receiver": {"name": INES if who == TOM else TOM},
                "subject": "About my late parcel",
                "body_text": text,
                "created_datetime": iso(n),
            }
        )
    },
    "chatwoot.json": {
        "payload": each(
            lambda n, who, text: {
                "content": text,
                "conversation_id": 3,
                "sender": {"type": who},
                "created_at": n,
            },
            "contact",
            "user",
        )
    },
    "twilio.json": {
        "messages": each(
            lambda n, who, text: {
                "body": text,
                "direction": who,
                "from": "+15550104477" if who == "inbound" else "+15550100001",
                "date_sent": f"Mon, 04 May 2026 09:1{n}:00 +0000",
            },
            "inbound",
            "outbound-api",
        )[::-1]
    },
    "kore.json": {
        "messages": each(
            lambda n, who, text: {
                "type": who,
                "sessionId": "s",
                "createdBy": "u-1",
                "components": [{"cT": "text", "data": {"text": text}}],
            },
            "incoming",
            "outgoing",
        )
    },
    "assistant_export.json": [
        {
            "uuid": "c1",
            "name": "A late parcel",
            "chat_messages": each(
                lambda n, who, text: {
                    "text": text,
                    "content": [{"type": "text", "text": text}],
                    "sender": who,
                },
                "human",
                "assistant",
            ),
        }
    ],
    "watson.json": {
        "logs": [
            {
                "request": {"input": {"text": said}},
                "response": {
                    "input": {"text": said},
                    "output": {"text": [reply]},
                    "context": {"conversation_id": "c1"},
                },
                "request_timestamp": iso(n),
            }
            for n, (said, reply) in enumerate(exchanges())
        ]
    },
    "by_column.json": {
        "turns": {"speaker": [side for side, _ in TALK], "utterance": [text for _, text in TALK]}
    },
    "pairs.json": PAIRS,
    "pairs_twice.json": {"internal": PAIRS, "visible": PAIRS},
    "events.json": {
        "events": [
            {"type": "debug", "payload": {"message": "the flow has begun"}},
            *each(
                lambda n, who, text: {"type": who, "payload": {"message" if n % 2 else "query": text}},
                "request",
                "text",
            ),
        ]
    },
    "addressed.json": {
        "items": each(
            lambda n, who, text: {"kind": who, "body": text}, "MessageToOperator", "MessageToVisitor"
        )
    },
    "words.json": each(
        lambda n, who, text: {"participant": {"name": who}, "words": [{"text": w} for w in text.split()]},
        "Caller",
        "Agent",
    ),
    "by_side.json": {"dialogue": each(lambda n, who, text: {who: text}, "customer", "agent")},
    "twice.json": {
        "id": "c1",
        "messages": each(lambda n, who, text: {"role": who, "message": text}, "user", "bot"),
        "artifact": {"messages": each(lambda n, who, text: {"role": who, "message": text}, "user", "bot")},
    },
    "regenerated.json": {
        "current_node": "n4",
        "mapping": {"n9": {"parent": "n0", "message": {"role": "assistant", "content": "A first try"}}}
        | dict(
            each(
                lambda n, who, text: (
                    f"n{n}",
                    {"parent": f"n{n - 1}", "message": {"role": who, "content": text}},
                ),
                "user",
                "assistant",
            )
        ),
    },
    "opening_apart.json": {
        "id": 1,
        "source": {"body": f"<p>{TALK[0][1]}</p>", "author": {"type": "lead"}},
        "parts": {
            "list": each(lambda n, who, text: {"body": text, "author": {"type": who}}, "lead", "admin")[1:]
        },
    },
    "in_and_out.json": {
        "data": each(
            lambda n, who, text: {"clientTimestamp": n, "direction": who, "preview": text}, "in", "out"
        )[::-1]
    },
    "requester.json": {
        "requester": {"id": len(INES), "name": INES},
        "assignee_id": len(TOM),
        "comments": each(lambda n, who, text: {"author_id": len(who), "body": text}),
    },
    "traces.json": [
        event
        for said in each(lambda n, who, text: {"from": {"role": who}, "text": text}, "user", "bot")
        for event in (said, {"from": {"role": "bot"}, "value": {"text": said["text"]}})
    ],
    "by_id.json": {"c1": each(lambda n, who, text: {"who": who, "says": text}, "caller", "rep")},
    "realtime_database.json": {
        "chats": {
            "c1": {
                "messages": dict(
                    each(lambda n, who, text: (f"-N{n}x", {"from": who, "msg": text}), "user", "bot")
                )
            }
        }
    },
}
NAMED_JSON = {
    "archive.js": Shape(
        f"window.chats.part0 = {dumps(each(lambda n, who, text: {'from': who, 'text': text}))};", INES
    ),
    "user_numbers.json": Shape(
        dumps({"log": each(lambda n, who, text: {"from": who, "from_id": f"user{len(who)}", "text": text})}),
        INES,
    ),
    "correspondents.json": Shape(
        dumps(
            {
                "messages": [
                    dict(zip(("from", "to"), (number, "shop")[:: 1 if side == "user" else -1], strict=True))
                    | {"direction": "in" if side == "user" else "out", "body": text}
                    for side, text in TALK
                    for number in ("+15550104477", "+15550104478")
                ]
            }
        ),
        copies=2,
    ),
    "slack.json": Shape(
        dumps(
            [
                {
                    "type": "message",
                    "subtype": "channel_join",
                    "user": "U1",
                    "text": "<@U1> has joined the channel",
                },
                *each(
                    lambda n, who, text: {
                        "type": "message",
                        "user": "U1" if who == INES else "U2",
                        "text": text,
                        "ts": f"177788580{n}.000200",
                        "user_profile": {"real_name": who},
                    }
                ),
            ]
        ),
        INES,
    ),
    "telegram.json": Shape(
        dumps(
            {
                "name": INES,
                "id": 5,
                "messages": [
                    {"id": 0, "type": "service", "date": iso(0), "actor": INES, "text": ""},
                    *each(
                        lambda n, who, text: {
                            "id": n + 1,
                            "type": "message",
                            "date": iso(n),
                            "from": who,
                            "text": [text[:3], {"type": "bold", "text": text[3:]}] if n == 2 else text,
                        }
                    ),
                ],
            }
        ),
        INES,
    ),
    "messenger.json": Shape(
        dumps(
            {
                "participants": [{"name": INES}, {"name": TOM}],
                "messages": each(
                    lambda n, who, text: {"sender_name": who, "timestamp_ms": n, "content": text}
                )[::-1],
            }
        ),
        INES,
    ),
    "teams.json": Shape(
        dumps(
            {
                "value": each(
                    lambda n, who, text: {
                        "chatId": "19:a",
                        "messageType": "message",
                        "createdDateTime": iso(n),
                        "from": {
                            "user": {"id": str(len(who)), "displayName": who, "userIdentityType": "aadUser"}
                        },
                        "body": {"contentType": "html", "content": f"<p>{text}</p>"},
                    }
                )[::-1]
            }
        ),
        INES,
    ),
    "azure_speech.json": Shape(
        dumps(
            {
                "combinedRecognizedPhrases": [{"channel": 0, "display": " ".join(text for _, text in TALK)}],
                "recognizedPhrases": each(
                    lambda n, who, text: {
                        "channel": 0,
                        "speaker": who,
                        "offsetInTicks": n,
                        "nBest": [{"lexical": text.lower(), "display": text}, {"display": "Something else"}],
                    },
                    1,
                    2,
                ),
            }
        ),
        "1",
    ),
    "word_by_word.json": Shape(
        dumps(
            {
                "results": [
                    {"type": "word", "alternatives": [{"content": word, "speaker": f"S{n % 2}"}]}
                    for n, (_, text) in enumerate(TALK)
                    for word in text.split()
                ]
            }
        ),
        "S0",
    ),
    "deepgram.json": Shape(
        dumps(
            {
                "results": {
                    "channels": [{"alternatives": [{"transcript": " ".join(text for _, text in TALK)}]}],
                    "utterances": each(
                        lambda n, who, text: {
                            "start": n,
                            "transcript": text,
                            "speaker": who,
                            "words": [{"word": word, "speaker": who} for word in text.split()],
                        },
                        0,
                        1,
                    ),
                }
            }
        ),
        "0",
    ),
    "assemblyai.json": Shape(
        dumps(
            {
                "text": " ".join(text for _, text in TALK),
                "words": [{"text": word, "speaker": side[0]} for side, text in TALK for word in text.split()],
                "utterances": each(lambda n, who, text: {"speaker": who, "text": text, "start": n}, "A", "B"),
            }
        ),
        "A",
    ),
    "gong.json": Shape(
        dumps(
            {
                "callTranscripts": [
                    {
                        "callId": "77",
                        "transcript": each(
                            lambda n, who, text: {
                                "speakerId": who,
                                "topic": "Call Setup",
                                "sentences": [{"start": n, "text": part} for part in text.split(" ", 1)],
                            },
                            "601",
                            "602",
                        ),
                    }
                ]
            }
        ),
        "601",
    ),
    "cloud_logging.jsonl": Shape(
        json_lines(
            each(
                lambda n, who, text: {
                    "severity": "INFO",
                    "jsonPayload": {"session": {"id": "s1"}, "turn": {"role": who, "utterance": text}},
                    "timestamp": iso(n),
                },
                "user",
                "bot",
            )
        )
    ),
}


def mail(n, who, text):
    earlier = TALK[n - 1][1]
    return [
        f"{text}\n\nMany thanks\n{who}\nBuyer | Varga Tiles Ltd\nT: 01225 555 010\n",
        f"{text}\n\n-- \n{who}\nParcel Care\n\nOn Mon, 4 May 2026 at 09:10, {INES} "
        f"<ines@example.org>\nwrote:\n> {earlier}",
        f"{text}\n\nGet Outlook for iOS\n{'_' * 32}\nFrom: {TOM}\nSent: 04 May 2026 09:11\nTo: {INES}\n"
        f"Subject: Re: parcel\n\n{earlier}",
        f"<html><head><title>Re: parcel</title></head><body><div>{text}</div>"
        f"<div class='gmail_signature'>{who}<br>Parcel Care</div>"
        f"<div class='gmail_quote'>On Mon, Ines wrote:<blockquote>{earlier}</blockquote></div></body>",
        f"{text}\n\n{who}\nBuyer | Varga Tiles Ltd\nT: 01225 555 010\n\n"
        "This message and any attachments are confidential and meant only for the addressee.\n\n"
        f"-----Original Message-----\nFrom: {TOM}\n\n{earlier}",
    ][n]


def table(header, rows):
    return delimited([header.split(","), *rows])


def twice(header, make):
    """Two dialogues, interleaved. `make(dialogue, number, is_customers, text)` gives a row."""
    rows = [make(k, n, side == "user", text) for n, (side, text) in enumerate(TALK) for k in (1, 2)]
    return Shape(table(header, rows), copies=2)


TABLES = {
    "codes.csv": twice(
        "room,role,text", lambda k, n, own, text: [f"ab{k}@chat", "user" if own else "bot", text]
    ),
    "rounded_ids.csv": Shape(
        table(
            "post_id,author_id,inbound,text,in_reply_to",
            [
                ["1.8E+18", id if side == "user" else "Shop", side == "user", text, "1.8E+18"]
                for id in (115, 116)
                for side, text in TALK
            ],
        ),
        copies=2,
    ),
    "comment_columns.csv": Shape(
        table(
            "Summary,Reporter,Assignee,Description,Comment,Comment,Comment,Comment",
            2
            * [
                [
                    *("Late parcel", INES, TOM, TALK[0][1]),
                    *each(lambda n, who, text: f"04/May/26 9:1{n} AM;{who};{text}")[1:],
                ]
            ],
        ),
        copies=2,
    ),
    "run_on.csv": Shape(table("id,transcript", [[1, log("09:1{n}:00 {who}: {text} | ")[:-3]]]), INES),
    "signed_cards.csv": Shape(
        table(
            "role,text", each(lambda n, who, text: [who, f"{text}\n\nJo Park\nPark Tiles"], "user", "agent")
        )
    ),
    "reply_chains.csv": twice(
        "post_id,inbound,text,in_reply_to",
        lambda k, n, own, text: [f"{k}{n}", own, text, f"{k}{n - 1}" * (n > 0)],
    ),
    "sms.csv": twice(
        "From,To,Direction,Body",
        lambda k, n, own, text: [
            *(f"+44770090000{k}", "+441134960000")[:: 1 if own else -1],
            "in" if own else "out",
            text,
        ],
    ),
    "by_address.csv": twice(
        "Visitor email,Author,Message",
        lambda k, n, own, text: [f"{k}@example.org", "Visitor" if own else "Operator", text],
    ),
    "sides_apart.csv": twice(
        "session_id,type,user_input,response",
        lambda k, n, own, text: [k, "request", text, ""] if own else [k, "text", "", text],
    ),
    "journal.csv": Shape(
        table(
            "element,speaker,value",
            [
                *each(lambda n, who, text: ["comments", who, text], "Caller", "Agent"),
                ["work_notes", "Agent", "Lost again"],
            ],
        )
    ),
    "questions.csv": Shape(
        table(
            "User ID,Question,Answer",
            [[f"u{k}", asked, answer or ""] for asked, answer in PAIRS for k in (1, 2)],
        ),
        copies=2,
    ),
    "restarts.csv": Shape(table("turn,speaker,text", 2 * each(lambda *row: row, "user", "bot")), copies=2),
    "a_turn_a_column.csv": Shape(
        table("Customer 1,Agent 1,Customer 2,Agent 2,Customer 3", 2 * [[text for _, text in TALK]]), copies=2
    ),
    "dataverse.csv": Shape(
        table(
            "conversationtranscriptid,name,content",
            [[id, f"s_{id}", json.dumps(activities())] for id in "ab"],
        ),
        "1",
        copies=2,
    ),
    "copilot_sessions.csv": Shape(
        table(
            "SessionId,InitialUserMessage,ChatTranscript",
            [[id, TALK[0][1], log("{who} says: {text};", "User", "Bot")] for id in "ab"],
        ),
        copies=2,
    ),
    "dialogflow_bigquery.csv": Shape(
        table(
            "agent_id,conversation_name,turn_position,request,response",
            [
                [
                    "a1",
                    "projects/p/sessions/s1",
                    n,
                    json.dumps({"queryInput": {"text": {"text": said}, "languageCode": "en"}}),
                    json.dumps(
                        {"queryResult": {"text": said, "responseMessages": [{"text": {"text": [reply]}}]}}
                    ),
                ]
                for n, (said, reply) in enumerate(exchanges())
            ],
        )
    ),
    "python_lists.csv": Shape(
        table(
            "id,messages",
            [
                [id, each(lambda n, who, text: {"role": who, "content": text}, "user", "assistant")]
                for id in "ab"
            ],
        ),
        copies=2,
    ),
    "salesforce_bodies.csv": Shape(
        table(
            "Chat Transcript Name,Owner,Body",
            [
                [
                    id,
                    TOM,
                    "<p align='center'>Chat Origin: Web</p>"
                    + log("( {n}m 5s ) {who}: {text}<br>", "Visitor"),
                ]
                for id in ("0001", "0002")
            ],
        ),
        "Visitor",
        copies=2,
    ),
    "mailbox.csv": Shape(
        table(
            "Thread ID,From,Subject,Body",
            each(lambda n, who, text: ["t1", who, "Re: my late parcel", mail(n, who, text)]),
        ),
        INES,
    ),
    "viber.csv": Shape(
        delimited(
            each(lambda n, who, text: ["04/05/2026", f"09:1{n}:00", who, f"+4477009005{len(who):02}", text])
        ),
        INES,
    ),
    "names_in_content.csv": Shape(
        table(
            "Case Number,Customer,Message,Direction,Details",
            each(lambda n, who, text: [5, INES, f"MSG-{n}", who, text], "Incoming", "Outgoing"),
        )
    ),
    "two_days.csv": Shape(
        table(
            "Chat ID,Time,Date,Role,Text",
            each(lambda n, who, text: [5, f"{20 - n}:00", f"{27 + n}/05/2026", who, text], "user", "bot")[
                ::-1
            ],
        )
    ),
    "events.csv": Shape(
        table(
            "Conversation,Type,Author Type,Text",
            [
                ["c1", "event", "visitor", f"{INES} joined the chat"],
                *each(lambda n, who, text: ["c1", "message", who, text], "visitor", "agent"),
                ["c1", "note", "agent", "Chased the depot again"],
            ],
        )
    ),
    "pasted_twice.csv": Shape(
        table("chat_id,time,role,body", 2 * each(lambda n, who, text: [1, iso(n), who, text], "user", "bot"))
    ),
    "escaped.csv": Shape(
        table(
            "chat_id,role,body",
            each(lambda n, who, text: [1, who, f"&lt;p&gt;{text}&lt;/p&gt;"], "user", "bot"),
        )
    ),
    "event_store.csv": Shape(
        table(
            "id,sender_id,type_name,data",
            [
                [f"{sender}{n}", sender, side, json.dumps({"text": text})]
                for n, (side, text) in enumerate(TALK)
                for sender in "ab"
            ],
        ),
        copies=2,
    ),
    "voice_bot.csv": Shape(
        table(
            "call_id,caller_said,bot_said",
            [
                [1, said, f'<speak><prosody rate="slow">{reply}</prosody></speak>']
                for said, reply in exchanges()
            ],
        )
    ),
}
SHAPES = TEXT_LOGS | {name: Shape(dumps(value)) for name, value in NESTED_JSON.items()} | NAMED_JSON | TABLES
