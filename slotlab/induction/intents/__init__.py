"""Intents: the reasons for which users write. `induce.py` is the place to start."""
