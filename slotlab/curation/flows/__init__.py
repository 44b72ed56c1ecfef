"""Shaping steps and forms: what each edit does, and finding again what it was about."""
