"""Dependency triples, embeddings and edge weights."""
