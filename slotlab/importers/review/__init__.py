"""The review workbook: its layout, and its changes read back as edits."""

from slotlab.importers.review.preview import Change, Review, preview_review

__all__ = ["Change", "Review", "preview_review"]
