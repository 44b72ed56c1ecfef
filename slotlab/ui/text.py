"""Text from a corpus, shown as text.

Streamlit reads labels, captions, headings, alerts and toasts as Markdown, in which `![](url)` makes a
request. So whatever a user wrote is drawn from here: `Markup.format` escapes all that it is given.
Select boxes, text boxes, data frames and `st.code` are safe as they are.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import streamlit as st
from markupsafe import Markup, escape

from slotlab.errors import SlotlabError
from slotlab.ui.messages import for_dashboard

Tone = Literal["plain", "good", "warn", "bad"]


def html(template: str, *values: object) -> Markup:
    """`template` with each `{}` filled by a value, escaped unless it is markup already."""
    return Markup(template).format(*values)


def joined(parts: Iterable[object], separator: str = "") -> Markup:
    return escape(separator).join(map(escape, parts))


def show(*parts: Markup) -> None:
    st.html(html('<div class="sl">{}</div>', joined(parts)))


def muted(text: object) -> Markup:
    return html('<span class="sl-muted">{}</span>', text)


def badge(text: str, tone: Tone = "plain") -> Markup:
    return html('<span class="sl-badge sl-{}">{}</span>', tone, text)


def chip(text: str, count: int | None = None) -> Markup:
    tally = html("<small>{:,}</small>", count) if count else ""
    return html('<span class="sl-chip"><span>{}</span>{}</span>', text, tally)


def chips(parts: Iterable[Markup]) -> Markup:
    return html('<div class="sl-chips">{}</div>', joined(parts))


def bar(share: float) -> Markup:
    return html('<span class="sl-bar"><i style="width:{:.1%}"></i></span>', share)


def notice(message: object, tone: Tone = "plain") -> None:
    role = "alert" if tone == "bad" else "status"
    message = message if isinstance(message, Markup) else for_dashboard(message)
    show(html('<div class="sl-notice sl-{}" role="{}">{}</div>', tone, role, message))


@contextmanager
def reporting(stop: bool = False) -> Iterator[None]:
    """Show a failure that the user can put right as a message. The page goes on unless told to `stop`."""
    try:
        yield
    except SlotlabError as error:
        notice(error, "bad")
        if stop:
            st.stop()


def empty(title: str, advice: str) -> None:
    """Say why there is nothing to show, and what to do about it."""
    show(html('<div class="sl-empty"><b>{}</b>{}</div>', title, advice))


def figures(*pairs: tuple[object, str]) -> None:
    """A row of headline numbers, each with its caption."""
    tiles = (html("<div><b>{}</b>{}</div>", figure, muted(caption)) for figure, caption in pairs)
    show(html('<div class="sl-figures">{}</div>', joined(tiles)))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    """A short table to read. Long or selectable ones are data frames."""
    head = joined(html("<th>{}</th>", header) for header in headers)
    body = joined(html("<tr>{}</tr>", joined(html("<td>{}</td>", cell) for cell in row)) for row in rows)
    return html('<table class="sl-table"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>', head, body)


def highlighted(text: str, spans: Iterable[tuple[int, int, str]]) -> Markup:
    """`text` with each (start, end, label) marked. Of spans that overlap, the first is marked."""
    parts: list[object] = []
    done = 0
    for start, end, label in sorted(spans):
        if start >= done:
            tag = html("<small>{}</small>", label) if label else ""
            parts += [text[done:start], html("<mark>{}{}</mark>", text[start:end], tag)]
            done = end
    return joined([*parts, text[done:]])


def excerpt(text: str, start: int, end: int, before: int, after: int) -> tuple[str, int]:
    """`text[start:end]` with the whole words within so many characters, and how far left it has moved."""
    first = 0 if start <= before else text.find(" ", start - before - 1, start) + 1 or start
    last = len(text) if len(text) - end <= after else max(text.rfind(" ", end, end + after + 1), end)
    opening, closing = "… " if first else "", " …" if last < len(text) else ""
    return opening + text[first:last] + closing, first - len(opening)


def ending(text: str, length: int) -> str:
    """The last words, which are those that a customer answers."""
    return excerpt(text, len(text), len(text), length, 0)[0] if " " in text[-length:] else text


def quote(said: object, prompt: str = "") -> Markup:
    """A customer's turn under the agent's turn that led to it."""
    before = html('<p class="sl-muted"><b>Agent</b><span>{}</span></p>', prompt) if prompt else ""
    return html('<div class="sl-quote">{}<p><b>Customer</b><span>{}</span></p></div>', before, said)
