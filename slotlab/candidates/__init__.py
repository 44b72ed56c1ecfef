"""From user turns to candidate slots, by frames or by values."""
