"""The random walk, coherence and the hierarchy."""
