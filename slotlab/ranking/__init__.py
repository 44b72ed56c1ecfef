"""Scores for candidates and relations: baselines, the random walk and the slot hierarchy."""
