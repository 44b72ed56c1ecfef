"""Candidates from the values that users give and the things they ask for."""
