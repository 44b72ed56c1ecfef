"""Train the small networks that group, cut and name what the tagger finds."""
