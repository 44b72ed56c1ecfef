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


def quote(said: object, prompt: str = "") -> Markup:
    """A customer's turn under the agent's turn that led to it."""
    before = html('<p class="sl-muted"><b>Agent</b><span>{}</span></p>', prompt) if prompt else ""
    return html('<div class="sl-quote">{}<p><b>Customer</b><span>{}</span></p></div>', before, said)
