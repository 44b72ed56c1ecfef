"""Steering intents: what each edit does, finding edited intents again, and the classifier that results."""
