"""The public view: an ontology with only what is known to be safe. Start at `policy.py`."""
