"""Mail as its programs save it: one message in an .eml file, or many in an mbox. A thread is a dialogue."""

import re
from typing import Any

from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript

_ENVELOPE = re.compile(rb"^From \S+ .*\d{4}\n", re.MULTILINE)
_THREAD_HEADERS = ("References", "In-Reply-To", "Message-ID")
"""Their ids run from the thread's first mail to this one."""
_MESSAGE_ID = re.compile(r"<[^<>]+>")


def recognises(source: Source) -> bool:
    return source.suffix in (".eml", ".mbox")


def read(source: Source, transcript: Transcript) -> None:
    from email import message_from_bytes, policy
    from email.message import EmailMessage

    source.check_size()
    threads: dict[str, str] = {}
    lines = b"\n".join(map(bytes.rstrip, source.data.splitlines()))
    for data in filter(bytes.strip, _ENVELOPE.split(lines)):
        mail = message_from_bytes(data, EmailMessage, policy=policy.default)
        body = mail.get_body(("plain", "html"))
        if not (body and mail["From"] and mail["From"].addresses):
            transcript.skip("a mail without a sender or a text")
            continue
        ids = _MESSAGE_ID.findall(" ".join(mail.get(key, "") for key in _THREAD_HEADERS))
        thread = threads.get(ids[0], ids[0]) if ids else f"{source.name}#{transcript.turns}"
        threads |= dict.fromkeys(ids[-1:], thread)
        payload: Any = body.get_payload(decode=True)
        try:
            text = payload.decode(body.get_content_charset("utf-8"), "replace")
        except LookupError:
            transcript.skip("a mail in an unknown encoding")
            continue
        sender = mail["From"].addresses[0]
        if transcript.add_message(thread, sender.display_name or sender.addr_spec, text):
            sent = mail["Date"] and mail["Date"].datetime
            transcript.times.setdefault(thread, []).append(str(sent.timestamp()) if sent else "")
