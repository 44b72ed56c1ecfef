"""Rasa projects: `classic` for Rasa 3 with forms and rules, and `calm` for Rasa Pro with flows."""
