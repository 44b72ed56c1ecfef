"""Nested records: where their messages lie, which are then read as the rows of a table."""
