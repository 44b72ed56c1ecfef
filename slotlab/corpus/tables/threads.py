"""The dialogues of a table that has both sides' messages, but no column of ids for them."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise

from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.columns import Chooser, Rows


def threading(chooser: Chooser) -> Callable[[Rows], list[str]] | None:
    """What gives each row a key that its dialogue's other rows share, if the columns tell."""
    columns = chooser.columns
    at = list(columns).index
    for parent in filter(names.names_parent, columns):
        for header, own in columns.items():
            is_key = header != parent and len(own.distinct) == len(own.cells)
            if is_key and columns[parent].share(own.distinct.__contains__) > 0.5:
                return partial(_by_replies, at(header), at(parent))
    for recipient in filter(names.is_recipient, columns):
        for sender in names.named("speaker_column", columns):
            if len(columns[sender].distinct & columns[recipient].distinct) > 1:
                return partial(_by_correspondents, at(sender), at(recipient))
    order = chooser.column("order_column")
    if order and order.cells[0] in ("0", "1") and all(map(str.isdigit, order.cells)):
        return partial(_by_restarts, at(order.header))
    return None


def _by_replies(own: int, parent: int, rows: Rows) -> list[str]:
    from scipy.cluster.hierarchy import DisjointSet

    links = [(row[own].strip(), row[parent].strip() or row[own].strip()) for row in rows]
    threads = DisjointSet(id for link in links for id in link)
    for link in links:
        threads.merge(*link)
    return [threads[id] for id, _ in links]


def _by_correspondents(sender: int, recipient: int, rows: Rows) -> list[str]:
    return ["\n".join(sorted((row[sender].strip(), row[recipient].strip()))) for row in rows]


def _by_restarts(order: int, rows: Rows) -> list[str]:
    numbers = [row[order].strip() for row in rows]
    restarts = (after == numbers[0] != before for before, after in pairwise(numbers))
    return list(map(str, accumulate(restarts, initial=0)))
