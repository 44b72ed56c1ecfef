"""Learned parts, as pure functions over batches of texts, behind the protocols of `protocols.py`."""
