"""The review workbook: its layout, and its changes read back as edits."""

from slotlab.importers.review.changes import read_review

__all__ = ["read_review"]
