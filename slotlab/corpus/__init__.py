"""Turns, and one reader a format."""
