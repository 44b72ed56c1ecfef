"""The report that a client signs off."""
