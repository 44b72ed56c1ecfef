"""The dialogues of a table that has both sides' messages, but no column of ids for them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, compress, pairwise
from typing import NamedTuple

from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.cells import Rows, is_rounded
from slotlab.corpus.tables.columns import Chooser


class Threading(NamedTuple):
    """From the cells of some columns, a key for each row that its dialogue's other rows share."""

    headers: tuple[str, ...]
    rule: Callable[..., list[str]]

    def first_rows(self, headers: Sequence[str], rows: Rows) -> list[int]:
        """For each row, the first of its dialogue. The keys may be telephone numbers, and make no ids."""
        cells = ([row[at].strip() for row in rows] for at in map(headers.index, self.headers))
        firsts: dict[str, int] = {}
        return [firsts.setdefault(key, at) for at, key in enumerate(self.rule(*cells))]


def threading(chooser: Chooser) -> Threading | None:
    columns = chooser.columns
    # Inside one conversation, a chain of replies is only an exchange.
    for parent in () if chooser.groups else filter(names.names_parent, columns):
        for header, own in columns.items():
            is_key = header != parent and len(own.distinct) == len(own.cells) and not own.share(is_rounded)
            if is_key and columns[parent].share(own.distinct.__contains__) > 0.5:
                return Threading((header, parent), _by_replies)
    senders = names.named("speaker_column", columns)
    for recipient in filter(names.is_recipient, columns):
        for sender in senders if all(columns[recipient].cells) else ():
            if len(columns[sender].distinct & columns[recipient].distinct) > 1:
                return Threading((sender, recipient), _by_correspondents)
    order = chooser.column("order_column")
    if order and order.cells[0] in ("0", "1") and all(map(str.isdigit, order.cells)) and not chooser.groups:
        return Threading((order.header,), _by_restarts)
    speakers = chooser.column("speaker_column")
    if speakers and len(speakers.roles) == 2 and not chooser.groups:
        is_customer = {label: side == "user" for label, side in speakers.sides.items()}
        for sender in senders:
            ids = set(compress(columns[sender].cells, map(is_customer.get, speakers.cells)))
            if sender != speakers.header and len(ids) > 1 and columns[sender].is_key:
                return Threading((sender, speakers.header), partial(_by_customer, is_customer))
    return None


def _by_replies(own: Sequence[str], parents: Sequence[str]) -> list[str]:
    from scipy.cluster.hierarchy import DisjointSet

    links = [(id, parent or id) for id, parent in zip(own, parents, strict=True)]
    threads = DisjointSet(id for link in links for id in link)
    for link in links:
        threads.merge(*link)
    return [threads[id] for id in own]


def _by_correspondents(senders: Sequence[str], recipients: Sequence[str]) -> list[str]:
    return ["\n".join(sorted(pair)) for pair in zip(senders, recipients, strict=True)]


def _by_restarts(numbers: Sequence[str]) -> list[str]:
    restarts = (after == numbers[0] != before for before, after in pairwise(numbers))
    return list(map(str, accumulate(restarts, initial=0)))


def _by_customer(is_customer: dict[str, bool], senders: Sequence[str], labels: Sequence[str]) -> list[str]:
    """An agent answers the customer who spoke last."""
    ids = [id if is_customer.get(label) else "" for id, label in zip(senders, labels, strict=True)]
    return list(accumulate(ids, lambda last, id: id or last, initial=next(filter(None, ids))))[1:]
