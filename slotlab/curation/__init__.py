"""A designer's edits, and how they apply."""
